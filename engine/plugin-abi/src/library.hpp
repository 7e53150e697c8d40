#pragma once

#include <acdream/base/result.hpp>
#include <acdream/plugin.h>

#include <boost/dll/shared_library.hpp>

#include <filesystem>
#include <memory>

namespace acdream::plugin {

/// A loaded copy of a plugin's library. The original stays free to be written, and the system's loader, which
/// knows libraries by name, never takes a new one for the old.
class Library {
public:
    /// An empty `copies_folder` is the system's temporary one. An error gives the cause alone.
    [[nodiscard]] static Result<std::shared_ptr<const Library>>
    load(const std::filesystem::path& file, const std::filesystem::path& copies_folder);
    explicit Library(std::filesystem::path file) : file_{std::move(file)} {}
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    /// The original.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const acdream_plugin* enter(const acdream_host* host) const { return entry_(host); }

private:
    Result<> copy_into(std::filesystem::path copies_folder);
    Result<> load_copy();
    void remove_copy();

    std::filesystem::path file_;
    std::filesystem::path folder_;  ///< Holds the copy; empty once removed.
    boost::dll::shared_library loaded_;
    decltype(&acdream_plugin_entry) entry_ = nullptr;
};

}  // namespace acdream::plugin
