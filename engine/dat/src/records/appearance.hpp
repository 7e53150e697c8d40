#pragma once

#include "records/common.hpp"

#include <acdream/dat/appearance.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/texture.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<SubPalette> auto& range) {
    io("palette", range.palette, PackedId{});
    io("offset", range.offset);
    io("length", range.length);
}

void fields(auto& io, RecordOf<TextureChange> auto& change) {
    io("part", change.part);
    io("old_texture", change.old_texture, PackedId{});
    io("new_texture", change.new_texture, PackedId{});
}

void fields(auto& io, RecordOf<PartChange> auto& change) {
    io("part", change.part);
    io("gfx_obj", change.gfx_obj, PackedId{});
}

void fields(auto& io, RecordOf<ObjDesc> auto& look) {
    io.align();
    io("version", look.version);
    const auto palettes = io.count("sub_palettes", look.sub_palettes.size(), Width::u8);
    const auto textures = io.count("texture_changes", look.texture_changes.size(), Width::u8);
    const auto parts = io.count("part_changes", look.part_changes.size(), Width::u8);
    if (palettes != 0) io("palette", look.palette, PackedId{});
    io("sub_palettes", look.sub_palettes, exactly(palettes));
    io("texture_changes", look.texture_changes, exactly(textures));
    io("part_changes", look.part_changes, exactly(parts));
    io.align();
}

void fields(auto& io, RecordOf<ClothingTexture> auto& texture) {
    io("old_texture", texture.old_texture);
    io("new_texture", texture.new_texture);
}

void fields(auto& io, RecordOf<ClothingPart> auto& part) {
    io("part", part.part);
    io("gfx_obj", part.gfx_obj);
    io("textures", part.textures);
}

void fields(auto& io, RecordOf<ColorRange> auto& range) {
    io("offset", range.offset);
    io("length", range.length);
}

void fields(auto& io, RecordOf<ClothingPalette> auto& palette) {
    io("ranges", palette.ranges);
    io("palette_set", palette.palette_set);
}

void fields(auto& io, RecordOf<ClothingDye> auto& dye) {
    io("icon", dye.icon);
    io("palettes", dye.palettes);
}

void fields(auto& io, RecordOf<ClothingTable> auto& table) {
    io("id", table.id);
    io("bodies", table.bodies, hashed);
    io("dyes", table.dyes, hashed);
}

}  // namespace acdream::dat::format
