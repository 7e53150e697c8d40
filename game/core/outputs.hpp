#pragma once

#include "frame_times.hpp"
#include "options.hpp"

#include <acdream/render-gl/renderer.hpp>
#include <acdream/world/assets.hpp>

#include <filesystem>

// The files that a run leaves. Each appears whole or not at all, and every error names the file.

namespace acdream::game {

/// The timings of the frames since the view loaded.
struct Timings {
    static constexpr std::size_t max_frames = 100'000;

    double first_frame_ms = 0;
    int frames = 0;
    FrameTimes cpu{max_frames};
    FrameTimes gpu{max_frames};
};

/// Fails before the run if an output cannot be written, or is a dat, an input or another output.
[[nodiscard]] Result<> check_outputs(const Options& options, const world::Assets& assets);

/// Saves an image as a PNG file.
[[nodiscard]] Result<> save_screenshot(const std::filesystem::path& path, const dat::Image& frame_image);
/// Saves the file of `--stats`.
[[nodiscard]] Result<> save_statistics(const std::filesystem::path& path, const render::Renderer& renderer,
                                       const scene::Scene& scene, const scene::View& view,
                                       const Timings& timings);

}  // namespace acdream::game
