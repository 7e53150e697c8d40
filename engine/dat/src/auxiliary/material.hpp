#pragma once

#include "records/common.hpp"

#include <acdream/dat/material.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<RenderTexture> auto& texture) {
    io("id", texture.id);
    io("category", texture.category);
    io("type", texture.type);
    io("images", texture.images);
}

void fields(auto& io, RecordOf<RenderMaterial> auto& material) {
    io("id", material.id);
    io("data", material.data, to_the_end.of(Hex{}));
}

void fields(auto& io, RecordOf<MaterialModifier> auto& modifier) {
    io("id", modifier.id);
    io("data", modifier.data, to_the_end.of(Hex{}));
}

void fields(auto& io, RecordOf<MaterialInstance> auto& instance) {
    io("id", instance.id);
    io("material", instance.material);
    io("material_type", instance.material_type);
    io("modifiers", instance.modifiers);
    io("allow_stencil_shadows", instance.allow_stencil_shadows, OneByte{});
    io("discard_geometry", instance.discard_geometry, OneByte{});
}

}  // namespace acdream::dat::format
