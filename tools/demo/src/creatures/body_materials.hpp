#pragma once

#include "authoring/material.hpp"

#include <acdream/dat/appearance.hpp>

// Figures are painted with palette indices, so that each range of the palette can be dyed.

namespace acdream::demo {

/// Skin, hair and eyes lie where ACE expects them.
namespace range {
inline constexpr dat::ColorRange skin{0, 192}, hair{192, 64}, eyes{256, 64};
inline constexpr dat::ColorRange shirt{320, 64}, trousers{512, 64}, robe{640, 64}, armor{768, 64};
inline constexpr dat::ColorRange trim{1024, 64}, leather{1280, 64}, greys{1536, 64}, hat{1920, 64};
}  // namespace range

/// The colours of a body's palette ranges, as 0xRRGGBB.
struct Coloring {
    std::uint32_t skin = 0xE0AC88, hair = 0x6C4424, shirt = 0xD8CCA8, trousers = 0x586478;
    std::uint32_t robe = 0x803838, armor = 0xB4BCC8, hat = 0x8C6C3C;
};

[[nodiscard]] dat::Palette palette_of(const Coloring& coloring);
/// Every range in one colour.
[[nodiscard]] dat::Palette palette_of(const Color& dye);

struct PalettedMaterial {
    Material material;
    Id<dat::SurfaceTexture> texture;
};

struct BodyMaterials {
    /// `face` runs from the crown, 0.27 m down to the neck.
    PalettedMaterial skin, face, hair, shirt, trousers, robe, armor, hat, leather, trim;
};

[[nodiscard]] BodyMaterials add_body_materials(DatBuilder& dats, Id<dat::Palette> palette,
                                               bool bearded = false);
/// A chequered cloth in one range.
[[nodiscard]] PalettedMaterial add_plaid(DatBuilder& dats, Id<dat::Palette> palette, dat::ColorRange colors);

}  // namespace acdream::demo
