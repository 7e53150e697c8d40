#pragma once

#include "creatures/rig.hpp"

#include <cstdint>
#include <vector>

namespace acdream::demo {

/// Motion commands, as retail numbers them.
namespace command {
inline constexpr std::uint32_t hand_combat = 0x8000003C, non_combat = 0x8000003D, sword_combat = 0x8000003E;
inline constexpr std::uint32_t bow_combat = 0x8000003F, magic = 0x80000049;
inline constexpr std::uint32_t aim = 0x4000001E, blast = 0x4000002B, hand_on_heart = 0x4000002D;
inline constexpr std::uint32_t on = 0x4000000B, off = 0x4000000C;
inline constexpr std::uint32_t ready = 0x41000003, walk_forward = 0x45000005, walk_backwards = 0x45000006,
                               run_forward = 0x44000007;
inline constexpr std::uint32_t turn_right = 0x6500000D, sidestep_right = 0x6500000F, dead = 0x40000011,
                               falling = 0x40000015;
inline constexpr std::uint32_t crouch = 0x41000012, sitting = 0x41000013, pick_up = 0x40000018;
inline constexpr std::uint32_t attack_high = 0x10000062, attack_medium = 0x10000063, attack_low = 0x10000064;
inline constexpr std::uint32_t slash_high = 0x1000005B, slash_medium = 0x1000005C, slash_low = 0x1000005D,
                               twitch = 0x10000051;
inline constexpr std::uint32_t cheer = 0x1300004C, bow_deep = 0x1300007D, nod = 0x13000083,
                               point = 0x13000084, wave = 0x13000087;
}  // namespace command

/// A motion that plays once. It is eased in from the stance's ready pose, and out again.
struct Action {
    std::uint32_t command;
    int frames;
    Motion motion;
    std::uint32_t sound = 0;  ///< A sound type. An attack's also brings an attack hook.
};

struct Stance {
    std::uint32_t style;
    Motion ready;
    std::vector<Action> actions;
};

/// A state that holds one pose.
struct Posture {
    std::uint32_t command;
    Pose pose;
};

struct MotionSet {
    std::vector<Stance> stances;  ///< The first is the default.
    /// The feet fall at phases 0.25 and 0.75.
    Motion walk, run, sidestep, turn;
    Motion fall;
    std::vector<Posture> postures;
};

/// `action`, begun and ended in `ready`.
[[nodiscard]] Motion eased(const Motion& ready, const Motion& action);
[[nodiscard]] Motion held(const Pose& pose);

/// Adds a table with its animations. Gaits move at retail's speeds.
void add_motion_table(DatBuilder& dats, Id<dat::MotionTable> id, const Rig& rig, const MotionSet& motion_set);

}  // namespace acdream::demo
