#include "library.hpp"

#include "files.hpp"
#include "text.hpp"

#include <acdream/base/detail/fail.hpp>

#include <boost/dll/library_info.hpp>

#include <exception>
#include <utility>

namespace acdream::plugin {
namespace {

namespace fs = std::filesystem;

/// The system's loader maps a file that is cut short and then crashes on it. An ELF file's table of
/// sections comes last, so reading that first shows that the rest is there.
bool is_whole_library(const fs::path& file) {
    try {
        return !boost::dll::library_info{file}.sections().empty();
    } catch (const std::exception&) {
        return false;
    }
}

/// Lets the copy find the libraries that the original finds through $ORIGIN. One that it needs and that
/// cannot be linked is named by the loader.
void link_neighbours(const fs::path& original, const fs::path& folder) {
    const std::string suffix = utf8(boost::dll::shared_library::suffix());
    std::error_code ignored;
    for (const auto& entry : sorted_entries(original.parent_path(), {})) {
        if (fs::is_directory(entry, ignored))
            fs::create_directory_symlink(entry, folder / entry.filename(), ignored);
        else if (entry != original && utf8(entry.filename()).contains(suffix))
            fs::create_symlink(entry, folder / entry.filename(), ignored);
    }
}

}  // namespace

Result<std::shared_ptr<const Library>> Library::load(const fs::path& file, const fs::path& copies_folder) {
    auto library = std::make_shared<Library>(file);
    auto step = library->copy_into(copies_folder);
    if (step) step = library->load_copy();
    if (!step) return fail(step);
    // Now, so that a crash leaves nothing behind. Windows refuses until it is unloaded.
    library->remove_copy();
    return library;
}

Library::~Library() {
    loaded_.unload();
    remove_copy();
}

Result<> Library::copy_into(fs::path copies_folder) {
    std::error_code error;
    if (copies_folder.empty()) copies_folder = fs::temp_directory_path(error);
    if (error) return fail("cannot be copied: there is no temporary folder: {}", error.message());
    folder_ = fs::absolute(copies_folder / ("acdream-plugin-" + unique_name()), error);

    const Stamp before = stamp_of(file_);
    if (!error) fs::create_directories(folder_, error);
    if (!error) fs::permissions(folder_, fs::perms::owner_all, error);
    if (!error) fs::copy_file(file_, folder_ / file_.filename(), error);
    if (stamp_of(file_) != before) return fail("cannot be loaded: it is still being written");
    if (error) return fail("cannot be copied to {}: {}", utf8(copies_folder), error.message());
    link_neighbours(file_, folder_);
    return {};
}

Result<> Library::load_copy() {
    const fs::path copy = folder_ / file_.filename();
    if (!is_whole_library(copy)) return fail("cannot be loaded: cut short, or not a library for this system");
    try {
        // Binding now makes a missing symbol an error here, and not a crash later.
        // Only the throwing form passes on the system's explanation.
        loaded_.load(copy, boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
    } catch (const std::exception& error) {
        return fail("cannot be loaded: {}", error.what());
    }
    constexpr const char* entry_name = "acdream_plugin_entry";
    if (!loaded_.has(entry_name)) return fail("does not export {}", entry_name);
    entry_ = &loaded_.get<decltype(acdream_plugin_entry)>(entry_name);
    return {};
}

void Library::remove_copy() {
    std::error_code error;
    if (!folder_.empty()) fs::remove_all(folder_, error);
    if (!error) folder_.clear();
}

}  // namespace acdream::plugin
