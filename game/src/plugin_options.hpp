#pragma once

#include "settings/settings.hpp"

#include <acdream/plugin-abi/host.hpp>

namespace acdream::game {

/// Plugins keep their values in the user's data folder, if there is one.
[[nodiscard]] inline plugin::HostOptions plugin_options() {
    const std::filesystem::path data = settings::data_folder();
    return {.storage_folder = data.empty() ? data : data / "plugin-data"};
}

}  // namespace acdream::game
