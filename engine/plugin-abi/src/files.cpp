#include "files.hpp"

#include "text.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/plugin-abi/host.hpp>

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

#include <algorithm>
#include <random>
#include <utility>

namespace acdream::plugin {
namespace {

namespace fs = std::filesystem;

/// `file` if it exists, else its neighbour that differs only in letter case, else `file` again.
fs::path in_any_case(const fs::path& file, const Logger& logger = {}) {
    std::error_code ignored;
    if (fs::exists(file, ignored)) return file;
    for (const auto& entry : sorted_entries(file.parent_path(), logger)) {
        if (same_name(utf8(entry.filename()), utf8(file.filename()))) return entry;
    }
    return file;
}

bool lies_inside(const fs::path& file, const fs::path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

}  // namespace

Stamp stamp_of(const fs::path& file) {
    std::error_code ignored;
    return {fs::file_size(file, ignored), fs::last_write_time(file, ignored)};
}

std::string unique_name() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

std::vector<fs::path> sorted_entries(const fs::path& folder, const Logger& logger) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end; entry.increment(error))
        entries.push_back(entry->path());
    if (error && error != std::errc::no_such_file_or_directory)
        logger.error(fmt::format("{}: cannot look for plugins: {}", utf8(folder), error.message()));
    std::ranges::sort(entries);
    return entries;
}

std::vector<fs::path> find_manifests(const fs::path& folder, const Logger& logger) {
    std::vector<fs::path> manifests;
    std::error_code ignored;
    const auto look_in = [&](const fs::path& entry) {
        if (!fs::is_directory(entry, ignored)) return;
        auto manifest = in_any_case(entry / "plugin.json", logger);
        if (fs::exists(fs::symlink_status(manifest, ignored))) manifests.push_back(std::move(manifest));
    };
    for (const auto& entry : sorted_entries(fs::absolute(folder, ignored), logger)) look_in(entry);
    if (manifests.empty()) look_in(fs::absolute(folder, ignored));  // It may be one plugin's own folder.
    return manifests;
}

Result<fs::path> find_library(const fs::path& folder, std::string entry_dll) {
    std::ranges::replace(entry_dll, '\\', '/');
    const fs::path suffix = boost::dll::shared_library::suffix();
    fs::path named = in_any_case(folder / std::u8string{entry_dll.begin(), entry_dll.end()});
    std::error_code error;
    if (named.extension() != suffix && !fs::is_regular_file(named, error))
        named = in_any_case(named += suffix);

    fs::path library = fs::weakly_canonical(named, error);
    if (error) return fail("\"entryDll\" {}: {}", entry_dll, error.message());
    const fs::path real_folder = fs::canonical(folder, error);
    if (error || !lies_inside(library, real_folder))
        return fail("\"entryDll\" {} leaves the plugin's folder", entry_dll);
    if (!fs::is_regular_file(library, error))
        return fail("\"entryDll\" {}: there is no file {}", entry_dll, utf8(named));
    return library;
}

Result<fs::path> program_folder() {
    std::error_code error;
    fs::path program = boost::dll::program_location(error);
    if (!error) program = fs::canonical(program, error);
    if (error) return fail("cannot find the program's own folder: {}", error.message());
    return program.parent_path();
}

}  // namespace acdream::plugin
