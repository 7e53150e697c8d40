#pragma once

#include "settings/settings.hpp"

#include <acdream/plugin-abi/host.hpp>

namespace acdream::game {

/// Plugins keep their values in the user's data folder, if there is one.
[[nodiscard]] inline plugin::HostOptions plugin_options() {
    const std::filesystem::path data = settings::data_folder();
    return {.storage_folder = data.empty() ? data : data / "plugin-data"};
}

/// The one that was `named`, else the user's own if there is one, else the one in the program's `home`.
[[nodiscard]] inline std::filesystem::path plugin_folder(const std::optional<std::filesystem::path>& named,
                                                         const std::filesystem::path& home,
                                                         const Logger& log) {
    std::error_code ignored;
    if (named && !std::filesystem::is_directory(*named, ignored))
        log.warning("--plugins " + named->string() + ": there is no such folder");
    const std::filesystem::path data = settings::data_folder();
    const bool has_own = !data.empty() && std::filesystem::is_directory(data / "plugins", ignored);
    return named.value_or((has_own ? data : home) / "plugins");
}

}  // namespace acdream::game
