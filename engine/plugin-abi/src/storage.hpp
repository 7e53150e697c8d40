#pragma once

#include "commit_queue.hpp"

#include <acdream/ext/storage.h>
#include <acdream/plugin-abi/detail/listeners.hpp>
#include <acdream/plugin-abi/extensions.hpp>

#include <cstdint>
#include <filesystem>
#include <string>

namespace acdream::plugin {

/// The context of the extension acdream.storage, for one host.
struct Storage {
    /// `root` is absolute, or empty for no storage.
    Storage(const std::filesystem::path& root, const Logger& logger) : folder{root}, commits{root, logger} {}

    /// Adds the extension, unless there is no `folder`.
    void add_to(Extensions& extensions);
    /// Calls the `on_saved` callbacks whose values have been committed.
    void report_saved();

    std::filesystem::path folder;
    std::string server;     ///< Normalized, or empty if there is none.
    std::string character;  ///< Normalized, or empty if there is none.
    std::string returned;   ///< The text that a plugin was last given a pointer to.
    CommitQueue commits;
    /// Each with the batch of commits that it waits for.
    Listeners<acdream_storage_saved_callback, std::uint64_t> saved_listeners{"on_saved"};
};

}  // namespace acdream::plugin
