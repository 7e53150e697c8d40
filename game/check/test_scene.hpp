#pragma once

#include <acdream/scene/scene.hpp>
#include <acdream/scene/view.hpp>

#include <array>
#include <string>
#include <vector>

namespace acdream::game::check {

/// Colours as 0xAARRGGBB or 0xRRGGBB: north-west, north-east, south-west, south-east.
using Quarters = std::array<std::uint32_t, 4>;

/// A scene that needs no dats: one flat landblock seen from above, with a test over each of several cells.
struct TestScene {
    /// Pixels along each side of a terrain cell.
    static constexpr int cell_pixels = 32;

    /// What one cell must look like, away from the edges of its quarters.
    struct Tile {
        std::string name;
        int column = 0;  ///< From the frame's left.
        int row = 0;     ///< From its top.
        Quarters expected{};
    };

    scene::Scene scene;
    scene::View view;
    std::vector<Tile> tiles;
};

[[nodiscard]] TestScene make_test_scene();

}  // namespace acdream::game::check
