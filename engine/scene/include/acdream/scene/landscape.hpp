#pragma once

#include <acdream/scene/image.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/terrain_palette.hpp>

#include <array>
#include <memory>
#include <vector>

namespace acdream::scene {

/// A Region's terrain textures, alpha masks and detail textures. Those in one list have one size.
struct Landscape {
    /// A detail texture. It is blended over walls by its alpha, and with `Scene::set_terrain_detail` over
    /// terrain.
    struct Detail {
        std::shared_ptr<const Image> image;  ///< Null for none.
        float tiling = 1;
    };

    world::TerrainPalette palette;
    std::vector<std::shared_ptr<const Image>> textures;  ///< The textures, in the palette's order.
    std::vector<std::shared_ptr<const Image>> masks;     ///< Its alpha masks, copied to every channel.
    std::array<Detail, 3> details;                       ///< For terrain, buildings and EnvCells.
};

/// Loads the Region's landscape through the cache. An unreadable texture is logged and becomes its terrain
/// type's colour.
[[nodiscard]] std::shared_ptr<const Landscape> load_landscape(const world::Assets& assets);

}  // namespace acdream::scene
