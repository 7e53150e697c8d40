#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// The height that an attack aims at.
enum class AttackHeight : std::uint32_t { high = 1, medium = 2, low = 3 };

/// The motion for one stance, attack height and attack type.
struct CombatManeuver {
    std::uint32_t style = 0;  ///< A stance, as in a MotionTable.
    AttackHeight height = AttackHeight::medium;
    std::uint32_t attack_type = 0;  ///< Bits.
    std::uint32_t min_skill = 0;
    std::uint32_t motion = 0;
};

/// Which motion each attack plays.
struct CombatTable {
    static constexpr RecordKind kind{"CombatTable", 0x30000000, 0x3000FFFF};

    Id<CombatTable> id;
    std::vector<CombatManeuver> maneuvers;
};

}  // namespace acdream::dat
