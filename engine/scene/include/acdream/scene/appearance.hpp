#pragma once

#include <acdream/dat/appearance.hpp>
#include <acdream/world/assets.hpp>

#include <cstdint>
#include <vector>

namespace acdream::scene {

/// A sub-palette: a range of colours that is copied from another palette, at the same positions.
struct PaletteRange {
    Id<dat::Palette> palette;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
};

/// How one object differs from its model, as an ObjDesc does: palettes, textures, parts and scale. Each
/// member is optional. Of two changes to one part or texture the later wins. A change to a part that the
/// model lacks, or to a GfxObj that the dats lack, is ignored.
struct Appearance {
    /// The palette whose parts the ranges recolour. If it is unset, they recolour all that has a palette.
    Id<dat::Palette> base_palette;
    /// The sub-palettes. One that is unreadable or runs past the palette's end cancels them all.
    std::vector<PaletteRange> ranges;
    std::vector<dat::TextureChange> textures;
    std::vector<dat::PartChange> parts;
    std::vector<std::uint32_t> hidden_parts;
    float scale = 1;

    /// Converts the ObjDesc that a server sends.
    [[nodiscard]] static Appearance from(const dat::ObjDesc& description);

    /// Adds a garment, in a dye (a palette template; else the garment's first) and a shade from 0 to 1.
    /// Changes nothing, and returns false, if the garment is unreadable or does not fit the body.
    /// Retail's variant bodies, such as the skeleton, wear what the garment lists for their usual body.
    bool wear(const world::Assets& assets, Id<dat::Setup> body, Id<dat::ClothingTable> garment,
              std::uint32_t dye = 0, double shade = 0);
};

}  // namespace acdream::scene
