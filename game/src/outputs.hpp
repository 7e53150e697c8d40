#pragma once

#include "frame_times.hpp"

#include <acdream/render-gl/renderer.hpp>

#include <filesystem>

// The files that a run leaves. Every error names the file.

namespace acdream::game {

/// Of the frames since the view loaded.
struct Timings {
    static constexpr std::size_t most_frames = 100'000;

    double first_frame_ms = 0;
    int frames = 0;
    FrameTimes cpu{most_frames};
    FrameTimes gpu{most_frames};
};

/// Finds out before a run whether its file can be written, and changes nothing.
[[nodiscard]] Result<> check_writable(const std::filesystem::path& path);

/// So that a reader finds the old bytes or the new, never a part.
[[nodiscard]] Result<> replace_file(const std::filesystem::path& path, std::string_view bytes);

[[nodiscard]] Result<> save_screenshot(const std::filesystem::path& path, const dat::Image& picture);
[[nodiscard]] Result<> save_statistics(const std::filesystem::path& path, const render::Renderer& renderer,
                                       const scene::Scene& scene, const scene::View& view,
                                       const Timings& timings);

}  // namespace acdream::game
