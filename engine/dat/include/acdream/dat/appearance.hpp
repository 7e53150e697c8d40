#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// Copies a range of another palette's colours to the same positions.
struct SubPalette {
    Id<Palette> palette;
    std::uint8_t offset = 0;  ///< In eights of colours.
    std::uint8_t length = 0;  ///< In eights of colours; 0 means all 2,048.
};

/// Replaces one texture of one part.
struct TextureChange {
    std::uint8_t part = 0;
    Id<SurfaceTexture> old_texture;
    Id<SurfaceTexture> new_texture;
};

/// Replaces one part's mesh.
struct PartChange {
    std::uint8_t part = 0;
    Id<GfxObj> gfx_obj;
};

/// Changes to a Setup's appearance: palettes, textures and parts.
struct ObjDesc {
    std::uint8_t version = 0x11;
    Id<Palette> palette;  ///< Stored only with sub-palettes.
    std::vector<SubPalette> sub_palettes;
    std::vector<TextureChange> texture_changes;
    std::vector<PartChange> part_changes;
};

/// Replaces one texture of a ClothingPart.
struct ClothingTexture {
    Id<SurfaceTexture> old_texture;
    Id<SurfaceTexture> new_texture;
};

/// The mesh and textures that a garment gives one part of a body.
struct ClothingPart {
    std::uint32_t part = 0;
    Id<GfxObj> gfx_obj;
    std::vector<ClothingTexture> textures;
};

/// A range of a palette, counted in single colours.
struct ColorRange {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
};

/// The palette ranges that a dye fills, and the shades that it fills them from.
struct ClothingPalette {
    std::vector<ColorRange> ranges;
    Id<PaletteSet> palette_set;
};

/// One colour scheme of a garment, with its icon.
struct ClothingDye {
    Id<RenderSurface> icon;
    std::vector<ClothingPalette> palettes;
};

/// How a garment changes each body that can wear it.
struct ClothingTable {
    static constexpr RecordKind kind{"ClothingTable", 0x10000000, 0x1000FFFF};

    Id<ClothingTable> id;
    Table<Id<Setup>, std::vector<ClothingPart>> bodies;
    Table<std::uint32_t, ClothingDye> dyes;  ///< By palette template.
};

}  // namespace acdream::dat
