#pragma once

#include "options.hpp"

#include <acdream/plugin-abi/host.hpp>

#include <filesystem>

namespace acdream::game {

/// The first folder of plugins: the one that `--plugins` names, else the user's.
[[nodiscard]] std::filesystem::path plugin_folder(const Options& options);
/// The plugin host's options. Without `--plugins` they add the built-in plugins. Plugins keep their values in
/// the user's data folder, if there is one.
[[nodiscard]] plugin::HostOptions plugin_options(const Options& options);

}  // namespace acdream::game
