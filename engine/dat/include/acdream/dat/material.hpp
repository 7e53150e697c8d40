#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

// The records of a renderer that never shipped. The retail dats hold five placeholders that nothing uses.

namespace acdream::dat {

/// A texture of the unused renderer.
struct RenderTexture {
    static constexpr RecordKind kind{"RenderTexture", 0x15000000, 0x15FFFFFF};

    Id<RenderTexture> id;
    std::uint32_t category = 0;
    std::uint8_t type = 2;  ///< 2 is a 2D texture.
    std::vector<Id<RenderSurface>> images;
};

/// A material of the unused renderer.
struct RenderMaterial {
    static constexpr RecordKind kind{"RenderMaterial", 0x16000000, 0x16FFFFFF};

    Id<RenderMaterial> id;
    Bytes data;  ///< The rest of the record, whose layout is not known.
};

/// A change to a RenderMaterial.
struct MaterialModifier {
    static constexpr RecordKind kind{"MaterialModifier", 0x17000000, 0x17FFFFFF};

    Id<MaterialModifier> id;
    Bytes data;  ///< The rest of the record, whose layout is not known.
};

/// A RenderMaterial with its modifiers.
struct MaterialInstance {
    static constexpr RecordKind kind{"MaterialInstance", 0x18000000, 0x18FFFFFF};

    Id<MaterialInstance> id;
    Id<RenderMaterial> material;
    std::uint32_t material_type = 0;
    std::vector<Id<MaterialModifier>> modifiers;
    bool allow_stencil_shadows = false;
    bool discard_geometry = false;
};

}  // namespace acdream::dat
