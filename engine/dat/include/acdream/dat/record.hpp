#pragma once

#include <acdream/base/bytes.hpp>
#include <acdream/base/ids.hpp>
#include <acdream/base/packed.hpp>
#include <acdream/base/result.hpp>
#include <acdream/base/table.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What all records share. Records are plain structs; their text is UTF-8 whatever the file holds.

namespace acdream::dat {

using acdream::Bytes;
using acdream::ByteView;
using acdream::Table;

/// A record type's name and range of ids. Each record has one as its static `kind`.
struct RecordKind {
    std::string_view name;
    std::uint32_t first = 0;
    std::uint32_t last = 0;

    [[nodiscard]] constexpr bool holds(std::uint32_t id) const { return id >= first && id <= last; }
};

/// Reads a record. An error names the field and the cause. Bytes after the record's end are ignored.
template <class Record>
[[nodiscard]] Result<Record> decode(ByteView bytes);

/// Writes a record; one that was decoded gives the bytes that it came from. A flag that only says that a
/// field is present is set for you when that field is filled. Fails if a value does not fit the format.
template <class Record>
[[nodiscard]] Result<Bytes> encode(const Record& record);

/// A colour with alpha, in stored order.
struct Color {
    std::uint8_t blue = 0, green = 0, red = 0, alpha = 0xFF;

    /// Makes a colour from 0xAARRGGBB.
    [[nodiscard]] static constexpr Color from_argb(std::uint32_t argb) {
        return {static_cast<std::uint8_t>(argb), static_cast<std::uint8_t>(argb >> 8),
                static_cast<std::uint8_t>(argb >> 16), static_cast<std::uint8_t>(argb >> 24)};
    }
    [[nodiscard]] constexpr std::uint32_t argb() const {
        return std::uint32_t{alpha} << 24 | std::uint32_t{red} << 16 | std::uint32_t{green} << 8 | blue;
    }
    bool operator==(const Color&) const = default;
};

/// A bounding or collision sphere.
struct Sphere {
    PackedVec3 center;
    float radius = 0;
};

/// A cell, and a frame measured from its landblock's corner.
struct Location {
    CellId cell;
    PackedFrame frame;
};

struct Animation;
struct ClothingTable;
struct CombatTable;
struct DegradeTable;
struct Environment;
struct GfxObj;
struct MotionTable;
struct Palette;
struct PaletteSet;
struct ParticleEmitter;
struct PhysicsScript;
struct PhysicsScriptTable;
struct RenderSurface;
struct SceneryList;
struct Setup;
struct SoundTable;
struct Surface;
struct SurfaceTexture;
struct Wave;

/// A GfxObj or a Setup; the id's high byte says which.
struct Model;
/// The id of a GfxObj or a Setup.
using ModelId = Id<Model>;

/// Whether a model id is a GfxObj's.
[[nodiscard]] constexpr bool is_gfx_obj(ModelId id) {
    return id.value >> 24 == 0x01;
}
/// Whether a model id is a Setup's.
[[nodiscard]] constexpr bool is_setup(ModelId id) {
    return id.value >> 24 == 0x02;
}

}  // namespace acdream::dat
