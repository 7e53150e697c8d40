#pragma once

#include "report.hpp"
#include "test_scene.hpp"

#include <acdream/dat/image.hpp>

namespace acdream::game::check {

/// Names each tile of the test scene that a frame shows wrongly, with the colour found and expected.
[[nodiscard]] std::vector<std::string> wrong_tiles(const TestScene& test, const dat::Image& frame);

/// Whether two frames of the test scene are the same, but for rounding and a few pixels on edges.
[[nodiscard]] bool frames_agree(const dat::Image& a, const dat::Image& b);

/// Draws the test scene offscreen on each texture path that the driver has, and checks the pixels.
[[nodiscard]] Section check_graphics();

}  // namespace acdream::game::check
