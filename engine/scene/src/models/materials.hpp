#pragma once

#include <acdream/scene/appearance.hpp>
#include <acdream/scene/material.hpp>

#include <span>
#include <vector>

namespace acdream::scene {

/// The changes that an appearance makes to one part's surfaces.
struct MaterialOverrides {
    std::vector<dat::TextureChange> textures;
    Id<dat::Palette> base_palette;
    std::span<const PaletteRange> ranges;
    bool textures_only = false;  ///< Untextured surfaces are not drawn, as on buildings and in EnvCells.

    [[nodiscard]] static MaterialOverrides of_part(const Appearance& appearance, std::size_t part);
    /// A copy that has no ranges unless the first palette among `surfaces` is the base palette.
    [[nodiscard]] MaterialOverrides for_surfaces(const world::Assets& assets,
                                                 std::span<const Id<dat::Surface>> surfaces) const;
    [[nodiscard]] std::uint64_t key() const;
};

/// Loads a material for each surface. One that is unreadable is logged, and has no image.
[[nodiscard]] std::vector<Material> load_materials(const world::Assets& assets,
                                                   std::span<const Id<dat::Surface>> surfaces,
                                                   const MaterialOverrides& overrides);

}  // namespace acdream::scene
