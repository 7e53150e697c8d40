#pragma once

#include <acdream/dat/record.hpp>

// Models for what a server puts in the world.

namespace acdream::demo::ids {

/// The door and the chest, which open and shut; each has a motion table, as `motions_of` names it. The door
/// fills a dungeon corridor.
inline constexpr Id<dat::Setup> door{0x02000040};
inline constexpr Id<dat::Setup> chest{0x02000041};
inline constexpr Id<dat::Setup> portal{0x02000042};

/// The weapons and the shield, which have a placement for being held, and one for lying on the ground.
inline constexpr Id<dat::Setup> sword{0x02000048};
inline constexpr Id<dat::Setup> bow{0x02000049};
inline constexpr Id<dat::Setup> wand{0x0200004A};
inline constexpr Id<dat::Setup> shield{0x0200004B};

inline constexpr Id<dat::Setup> sack{0x02000050};
inline constexpr Id<dat::Setup> flask{0x02000051};
inline constexpr Id<dat::Setup> book{0x02000052};
inline constexpr Id<dat::Setup> key{0x02000053};
inline constexpr Id<dat::Setup> coins{0x02000054};
inline constexpr Id<dat::Setup> gem{0x02000055};

/// The projectiles, which fly along +Y.
inline constexpr Id<dat::Setup> arrow{0x02000058};
inline constexpr Id<dat::Setup> flame_bolt{0x02000059};
inline constexpr Id<dat::Setup> frost_bolt{0x0200005A};

}  // namespace acdream::demo::ids
