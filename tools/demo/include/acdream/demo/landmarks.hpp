#pragma once

#include <acdream/base/ids.hpp>
#include <acdream/base/position.hpp>
#include <acdream/dat/record.hpp>

#include <array>
#include <cstdint>

// What is the same in every demo world, whatever its seed. docs/demo-world.md describes each.

namespace acdream::demo {

inline constexpr LandblockId town_block{0xA9B4};
inline constexpr LandblockId dungeon_block{0x01D9};
/// A copy of the dungeon whose cells lie 960 m south of their landblock, in the same space as the original's.
inline constexpr LandblockId far_dungeon_block{0x01DE};
/// The height of the town's level ground, in metres.
inline constexpr float town_height = 16;

/// A spot on the ground or a floor where a human has room to stand. `to_string(position())` is a `/loc` line.
struct Landmark {
    CellId cell;
    PackedVec3 origin;
    float heading = 0;  ///< Degrees clockwise from north.

    /// `height` metres above the spot, in the same cell.
    [[nodiscard]] Position position(float height = 0) const {
        return {cell, {unpack(origin) + Vec3{0, 0, height}, from_heading(heading)}};
    }
};

namespace places {

/// The south end of the square, facing the statue.
inline constexpr Landmark square{CellId::outdoors(town_block, 4, 4), {98, 108, town_height}};
/// Facing the statue, whose pedestal begins 4 m ahead.
inline constexpr Landmark statue{CellId::outdoors(town_block, 4, 4), {96.5F, 114, town_height}};
/// Facing the fountain, whose middle is 8 m ahead.
inline constexpr Landmark fountain{CellId::outdoors(town_block, 4, 5), {96.5F, 136, town_height}};
/// Facing a dozen townsfolk, 4 to 8 m away.
inline constexpr Landmark crowd{CellId::outdoors(town_block, 3, 5), {89, 125, town_height}};
/// At the fence of a pasture with one of each animal.
inline constexpr Landmark pasture{CellId::outdoors(town_block, 2, 6), {58, 146, town_height}};
/// 3 m short of a ramp that rises 2 m in 6 m, to a platform 3 m deep.
inline constexpr Landmark ramp{CellId::outdoors(town_block, 5, 3), {126, 78, town_height}, 45};
/// On a road through the woods, facing a ring of stones. Needs a size of 3 or more.
inline constexpr Landmark forest{CellId::outdoors(LandblockId{0xA9B5}, 3, 6), {72, 144, town_height}, 315};

// Walking north from `inn_outside` passes through the other four, in this order.
inline constexpr Landmark inn_outside{CellId::outdoors(town_block, 5, 5), {131, 123, town_height}};
inline constexpr Landmark inn_door{CellId::in(town_block, 0x100), {131, 126.8F, 16.02F}};
inline constexpr Landmark inn_room{CellId::in(town_block, 0x101), {131, 129, 16.02F}};
inline constexpr Landmark inn_stairs{CellId::in(town_block, 0x102), {131, 135.5F, 13.7F}};
/// Under the grass behind the inn.
inline constexpr Landmark inn_cellar{CellId::in(town_block, 0x103), {131, 140, 12.82F}};

/// The dungeon's first room. Walking east passes along a corridor to `dungeon_hall`.
inline constexpr Landmark dungeon{CellId::in(dungeon_block, 0x100), {8, -10, 0}, 90};
/// An eight-sided hall, facing the crystal in its middle.
inline constexpr Landmark dungeon_hall{CellId::in(dungeon_block, 0x102), {25, -10, 0}, 90};
/// At the foot of the stairs, facing south between the pillars.
inline constexpr Landmark dungeon_crypt{CellId::in(dungeon_block, 0x104), {30, -28, -5}, 180};
/// The far dungeon's first room, which looks the same as `dungeon`.
inline constexpr Landmark far_dungeon{CellId::in(far_dungeon_block, 0x100), {8, -970, 0}, 90};

}  // namespace places

namespace ids {

inline constexpr Id<dat::Setup> human{0x02000001};
inline constexpr Id<dat::Setup> wolf{0x02000002};
inline constexpr Id<dat::Setup> deer{0x02000003};
inline constexpr Id<dat::Setup> boar{0x02000004};
inline constexpr Id<dat::Setup> sheep{0x02000005};
inline constexpr Id<dat::Setup> statue{0x02000010};
inline constexpr Id<dat::Setup> fountain{0x02000011};
inline constexpr Id<dat::Setup> torch{0x02000012};
inline constexpr Id<dat::Setup> crystal{0x02000013};
inline constexpr Id<dat::Setup> windmill{0x02000014};
inline constexpr Id<dat::Setup> crate{0x02000015};
/// A wedge 3 m wide that rises along +Y from its origin, as at `places::ramp`.
inline constexpr Id<dat::Setup> ramp{0x02000016};
inline constexpr Id<dat::Setup> oak{0x02000020};
inline constexpr Id<dat::Setup> pine{0x02000021};

/// A creature's motion table and sound table have the low half of its Setup's id.
[[nodiscard]] constexpr Id<dat::MotionTable> motions_of(Id<dat::Setup> creature) {
    return {0x09000000 | (creature.value & 0xFFFF)};
}
[[nodiscard]] constexpr Id<dat::SoundTable> sounds_of(Id<dat::Setup> creature) {
    return {0x20000000 | (creature.value & 0xFFFF)};
}

inline constexpr Id<dat::Palette> human_palette{0x0400007E};
inline constexpr Id<dat::PaletteSet> skin_tones{0x0F000001};
inline constexpr Id<dat::PaletteSet> hair_colors{0x0F000002};
inline constexpr Id<dat::ClothingTable> shirt{0x10000001};
inline constexpr Id<dat::ClothingTable> trousers{0x10000002};
inline constexpr Id<dat::ClothingTable> robe{0x10000003};
inline constexpr Id<dat::ClothingTable> armor{0x10000004};
inline constexpr Id<dat::ClothingTable> hat{0x10000005};
/// The palette templates that every garment has: blue, brown, green, grey, purple, red and yellow.
inline constexpr std::array<std::uint32_t, 7> dyes{2, 4, 8, 9, 13, 14, 17};

inline constexpr Id<dat::PhysicsScriptTable> effects{0x34000001};

}  // namespace ids
}  // namespace acdream::demo
