#pragma once

#include <acdream/base/ids.hpp>
#include <acdream/base/packed.hpp>
#include <acdream/base/result.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What all records share. Records are plain structs; their text is UTF-8 whatever the file holds.

namespace acdream::dat {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Each record's static `kind`: its name and the ids that it may have.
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

/// Keys and values in file order.
template <class Key, class Value>
struct Table {
    struct Entry {
        Key key{};
        Value value{};
    };
    std::vector<Entry> entries;
    /// The hash size, in formats that store one. Unset, a usual size is written.
    std::optional<std::uint16_t> buckets;

    /// The first value with this key, or null. Immediate where keys count up from 0; otherwise a search.
    [[nodiscard]] const Value* find(const Key& key) const {
        if constexpr (std::unsigned_integral<Key>) {
            if (key < entries.size() && entries[key].key == key) return &entries[key].value;
        }
        for (const Entry& entry : entries) {
            if (entry.key == key) return &entry.value;
        }
        return nullptr;
    }
    void add(Key key, Value value) { entries.push_back({std::move(key), std::move(value)}); }
    [[nodiscard]] auto begin() const { return entries.begin(); }
    [[nodiscard]] auto end() const { return entries.end(); }
    [[nodiscard]] std::size_t size() const { return entries.size(); }
    [[nodiscard]] bool empty() const { return entries.empty(); }
};

struct Color {
    std::uint8_t blue = 0, green = 0, red = 0, alpha = 0xFF;

    /// From 0xAARRGGBB.
    [[nodiscard]] static constexpr Color from_argb(std::uint32_t argb) {
        return {static_cast<std::uint8_t>(argb), static_cast<std::uint8_t>(argb >> 8),
                static_cast<std::uint8_t>(argb >> 16), static_cast<std::uint8_t>(argb >> 24)};
    }
    [[nodiscard]] constexpr std::uint32_t argb() const {
        return std::uint32_t{alpha} << 24 | std::uint32_t{red} << 16 | std::uint32_t{green} << 8 | blue;
    }
    bool operator==(const Color&) const = default;
};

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
using ModelId = Id<Model>;

[[nodiscard]] constexpr bool is_gfx_obj(ModelId id) {
    return id.value >> 24 == 0x01;
}
[[nodiscard]] constexpr bool is_setup(ModelId id) {
    return id.value >> 24 == 0x02;
}

}  // namespace acdream::dat
