#pragma once

#include "flags.hpp"

#include <acdream/base/position.hpp>
#include <acdream/render-gl/renderer.hpp>

#include <filesystem>
#include <optional>

namespace acdream::game {

/// What the command line and the environment ask for. docs/client.md describes each.
struct Options {
    using Path = std::optional<std::filesystem::path>;

    Path dat_folder, plugins, screenshot, stats;
    bool offline = false;
    bool offscreen = false;
    std::optional<Place> at;
    std::optional<int> radius;
    std::optional<float> time;  ///< A fraction of the day.
    std::optional<scene::Viewport> size;
    std::optional<int> frames;
    std::optional<render::TexturePath> textures;
    std::optional<int> gpu_mebibytes;
};

/// A failure is wrong usage, and names the flag or variable.
[[nodiscard]] Result<Options> read_options(const Flags& flags);

}  // namespace acdream::game
