#include "sources.hpp"

#include "image/image_file.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/strings.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/dat-json/record_type.hpp>
#include <acdream/tool/files.hpp>
#include <acdream/tool/progress.hpp>

#include <algorithm>
#include <optional>
#include <tuple>

namespace acdream::acdat {
namespace {

/// The id that starts a name such as `0100ABCD.bin` or `0x0E000004 skills.json`. Without `0x` it must have
/// seven or eight digits, so that `face.json` is not taken for one.
std::optional<std::uint32_t> id_in_name(std::string_view name) {
    const std::string word = lower_case(name.substr(0, name.find_first_of(" ._-")));
    const auto id = parse_id(word);
    return id && (word.starts_with("0x") || word.size() >= 7) ? std::optional{*id} : std::nullopt;
}

Result<std::uint32_t> id_in_json(const std::filesystem::path& file) {
    const auto text = tool::read_text(file);
    return text ? dat::json_record_id(*text) : fail(text);
}

}  // namespace

Result<std::vector<Source>> list_sources(const std::filesystem::path& folder, const Logger& log) {
    const tool::BusyIndicator busy{"listing the folder"};
    std::vector<Source> sources;
    std::error_code error;
    for (std::filesystem::directory_iterator file{folder, error}, end; !error && file != end;
         file.increment(error)) {
        const std::filesystem::path& path = file->path();
        const std::string name = path_to_utf8(path.filename()), extension = extension_of(path);
        if (name.starts_with('.')) continue;
        std::error_code unreadable;  // Reading the file reports it.
        const bool is_file = file->is_regular_file(unreadable) || !file->exists(unreadable);
        if (!is_file || (extension != ".bin" && extension != ".json" && !is_image_extension(extension))) {
            log.warning(path_to_utf8(path) + " is skipped: it is not a .bin, a .json or an image file");
        } else if (const auto id = id_in_name(name)) {
            sources.push_back({*id, path});
        } else if (const auto own = extension == ".json" ? id_in_json(path) : fail("it has no id")) {
            sources.push_back({*own, path});
        } else {
            return fail("{}: {}; start its name with the record's id, as in 0100ABCD{}", path_to_utf8(path),
                        own.error().message, extension);
        }
    }
    if (error) return fail("{}: cannot be read as a folder: {}", path_to_utf8(folder), error.message());
    if (sources.empty()) return fail("{}: there is no record in this folder", path_to_utf8(folder));
    std::ranges::sort(sources, {}, [](const Source& source) { return std::tie(source.id, source.path); });
    return sources;
}

}  // namespace acdream::acdat
