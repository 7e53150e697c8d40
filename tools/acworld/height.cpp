#include "commands.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/tool/files.hpp>
#include <acdream/tool/text.hpp>
#include <acdream/world/terrain.hpp>

#include <algorithm>
#include <sstream>

namespace acdream::acworld {
namespace {

/// Commas part the words only if they part all three, so `1,5` is never read as two numbers.
std::vector<std::string_view> words_of(std::string_view line) {
    line = line.substr(0, line.find('#'));
    const bool has_columns =
        std::ranges::count(line, ',') == 2 && tool::split_words(line, " \t,").size() == 3;
    return tool::split_words(line, has_columns ? " \t," : " \t;");
}

Result<float> height_of_point(const world::Assets& assets, std::span<const std::string_view> words) {
    if (words.size() != 3) return fail("expected BLOCK X Y, such as 0xA9B4 84 7.1");
    static const auto parse_metres = tool::number_between(0.0F, block_size);
    const auto id = parse_landblock(words[0]);
    if (!id) return fail(id);
    const auto x = parse_metres(words[1]);
    const auto y = parse_metres(words[2]);
    if (!x || !y) return fail(x ? y : x);
    const auto block = assets.dats().landblock(*id);
    if (!block) return fail(block);
    return world::ground_at(*block, assets.region().height_table, *x, *y).height;
}

}  // namespace

tool::Action height_command(tool::Arguments& arguments) {
    const auto& folder = arguments.dat_folder();
    const auto& points = arguments.required(
        "--points", "A file of lines BLOCK X Y, in metres from the block's south-west corner",
        tool::parse_path);
    return [&]() -> Result<> {
        const auto assets = open_assets(folder);
        if (!assets) return fail(assets);
        auto text = tool::read_text(points);
        if (!text) return fail(text);
        std::istringstream lines{std::move(*text)};
        std::string heights;
        std::size_t number = 1;
        for (std::string line; std::getline(lines, line); ++number) {
            const auto words = words_of(line);
            if (words.empty()) continue;
            const auto height = height_of_point(*assets, words);
            if (!height) return fail("{}, line {}: {}", points.string(), number, height.error().message);
            heights += tool::json_number(*height) + '\n';
        }
        fmt::print("{}", heights);
        return {};
    };
}

}  // namespace acdream::acworld
