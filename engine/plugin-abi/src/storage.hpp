#pragma once

#include <acdream/plugin-abi/extensions.hpp>

#include <filesystem>
#include <string>

namespace acdream::plugin {

/// The context of the extension acdream.storage, for one host.
struct Storage {
    /// Adds nothing if there is no `folder`.
    void add_to(Extensions& extensions);

    std::filesystem::path folder;
    std::string server;  ///< Folded, like the next; empty if there is none.
    std::string character;
    std::string lent;  ///< What a plugin was last handed.
};

}  // namespace acdream::plugin
