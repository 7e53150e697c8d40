#pragma once

#include <cstdint>

namespace acdream::world {

/// A motion command, as motion tables and the server name it. Only those that the engine treats specially
/// are listed; any other value is used by casting it.
enum class Motion : std::uint32_t {
    none = 0,
    ready = 0x41000003,
    walk_forward = 0x45000005,
    walk_backward = 0x45000006,
    run_forward = 0x44000007,
    fallen = 0x40000008,
    on = 0x4000000B,  ///< An open door or chest.
    off = 0x4000000C,
    turn_right = 0x6500000D,
    turn_left = 0x6500000E,
    sidestep_right = 0x6500000F,
    sidestep_left = 0x65000010,
    dead = 0x40000011,
    crouch = 0x41000012,
    sitting = 0x41000013,
    sleeping = 0x41000014,
    falling = 0x40000015,
    hand_combat = 0x8000003C,
    non_combat = 0x8000003D,
    cheer = 0x1300004C,
    bow = 0x1300007D,
    cry = 0x1300007F,
    laugh = 0x13000080,
    nod = 0x13000083,
    point = 0x13000084,
    wave = 0x13000087,
    salute = 0x1300008A,
};

/// The kind of a motion command, from its top bits. It may be of several: a turn is both a state and a
/// modifier.
enum class MotionKind : std::uint32_t {
    stance = 0x80000000,    ///< Chooses among the table's sets of motions.
    state = 0x40000000,     ///< Loops until another replaces it.
    modifier = 0x20000000,  ///< Adds velocity or spin to the state.
    action = 0x10000000,    ///< Plays once.
};

/// Whether a motion command is of a kind.
[[nodiscard]] constexpr bool is(Motion motion, MotionKind kind) {
    return (static_cast<std::uint32_t>(motion) & static_cast<std::uint32_t>(kind)) != 0;
}

}  // namespace acdream::world
