#include "commands.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/tool/files.hpp>
#include <acdream/tool/progress.hpp>
#include <acdream/tool/text.hpp>
#include <acdream/world/terrain.hpp>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace acdream::acworld {
namespace {

/// Splits a line into its columns, which may be quoted. A comma separates columns only where nothing else
/// does, or where a space or a quote is beside it; otherwise it is a decimal mark.
std::vector<std::string_view> columns_of(std::string_view line) {
    std::vector<std::string_view> columns;
    for (std::string_view word : tool::split_words(line, " \t;|\"")) {
        word.remove_prefix(std::min(word.find_first_not_of(','), word.size()));
        if (!word.empty()) columns.push_back(word.substr(0, word.find_last_not_of(',') + 1));
    }
    const bool comma_separated = std::ranges::count(line, ',') >= 2 && columns.size() < 3;
    return comma_separated ? tool::split_words(line, " \t,\"") : columns;
}

/// Whether the columns are headings in the order that we read, such as `landblock,x,y`.
bool is_header(std::span<const std::string_view> columns) {
    return columns.size() == 3 && equal_ignoring_case(columns[1], "x") &&
           equal_ignoring_case(columns[2], "y");
}

/// Reads a column, which is a view into `line`. Refuses ` ,5`, whose comma may be a decimal mark or a
/// separator.
Result<float> parse_metres(std::string_view line, std::string_view column) {
    std::string_view before = line.substr(0, static_cast<std::size_t>(column.data() - line.data()));
    if (before.ends_with(',') && !column.contains('.')) {
        before.remove_suffix(1);
        if (before.find_last_of(" \t;|,") == before.find_last_not_of('"'))
            return fail("it is unclear whether \",{0}\" is 0.{0} or {0}; write one of those", column);
    }
    static const auto in_landblock = tool::number_between(0.0F, block_size);
    std::string digits{column};
    std::ranges::replace(digits, ',', '.');
    return in_landblock(digits);
}

Result<float> height_at(const world::Assets& assets, LandblockId id, float x, float y) {
    const auto block = assets.dats().landblock(id);
    if (!block) return fail(block);
    return world::ground_at(*block, assets.region().height_table, x, y).height;
}

Result<float> height_of_point(const world::Assets& assets, std::string_view line,
                              std::span<const std::string_view> columns) {
    const bool starts_with_id = parse_id(columns.front()).has_value();
    std::optional<Error> column_error;
    if (starts_with_id && columns.size() == 3) {
        const auto id = parse_landblock(columns[0]);
        if (!id) return fail(id);
        const auto x = parse_metres(line, columns[1]);
        const auto y = parse_metres(line, columns[2]);
        if (x && y) return height_at(assets, *id, *x, *y);
        column_error = (x ? y : x).error();
    }
    const auto place = parse_place(line);
    if (place && place->precision != Place::Precision::landblock && !place->position.cell.indoors()) {
        const auto& [cell, frame] = place->position;
        return height_at(assets, cell.block(), frame.origin.x(), frame.origin.y());
    }
    if (column_error) return std::unexpected{*column_error};
    if (place) return fail("it names no point outdoors");
    if (!starts_with_id) return fail(place);
    return fail("expected BLOCK X Y, such as 0xA9B4 84 7.1, or a place; {}", place.error().message);
}

/// One line of output for each point, and why some have no height.
struct Heights {
    static constexpr std::size_t max_errors_named = 20;

    std::string lines;
    std::vector<std::string> errors;
    std::size_t points = 0;
    std::size_t unanswered = 0;
};

Heights find_heights(const world::Assets& assets, std::string_view text) {
    Heights heights;
    tool::Progress progress{"finding heights", text.size()};
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        progress.advance(line.size() + 1);
        line = line.substr(0, line.find('#'));
        const auto columns = columns_of(line);
        if (columns.empty() || is_header(columns)) continue;
        const auto height = height_of_point(assets, line, columns);
        heights.lines += height ? tool::json_number(*height) + '\n' : "null\n";
        ++heights.points;
        if (!height && heights.unanswered++ < Heights::max_errors_named)
            heights.errors.push_back(fmt::format("line {}: {}", number, height.error().message));
    }
    return heights;
}

}  // namespace

tool::Action height_command(tool::Arguments& arguments) {
    const auto& folder = arguments.dat_folder();
    const auto& points = arguments.required(
        "--points",
        "A file of lines BLOCK X Y, in metres from the landblock's south-west corner, or of places",
        tool::parse_path);
    return [&]() -> Result<> {
        const auto assets = open_assets(folder);
        if (!assets) return fail(assets);
        const auto text = tool::read_text(points);
        if (!text) return fail(text);
        const Heights heights = find_heights(*assets, *text);
        if (auto printed = print_result(*assets, heights.lines); !printed || heights.errors.empty())
            return printed;
        const std::string name = detail::path_to_utf8(points);
        for (const std::string& error : heights.errors)
            std::fputs(
                fmt::format("acworld: {}\n", tool::printable(fmt::format("{}, {}", name, error))).c_str(),
                stderr);
        return fail("{}: no height for {} of {} points, printed as null", name, heights.unanswered,
                    heights.points);
    };
}

}  // namespace acdream::acworld
