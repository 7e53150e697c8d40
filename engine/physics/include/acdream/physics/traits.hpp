#pragma once

#include <cstdint>

namespace acdream::physics {

/// Names a body in its world. 0 is none.
enum class BodyId : std::uint64_t { none = 0 };

/// The kind of object that a body is.
enum class Role : std::uint8_t {
    thing,     ///< An item, a door or a projectile. It plays its motions in the air too.
    creature,  ///< A monster or an NPC. No body can stand on its spheres.
    player,    ///< A creature that passes through other players, unless they can fight each other.
};

/// A body's role and physics flags. The defaults are a player's.
struct Traits {
    /// The kind of object that the body is.
    Role role = Role::player;
    /// Whether the body falls.
    bool gravity = true;
    /// Whether the body slides along the edge of a drop that is deeper than it can step down, and does not
    /// walk off it. It is retail's EdgeSlide.
    bool edge_slide = true;
    /// Whether the body passes through other bodies, and they through it. Touches are still reported.
    bool ethereal = false;
    /// Whether touches of an ethereal body go unreported too.
    bool ignores_collisions = false;
    /// Whether the body animates but never moves, as with retail's Static. It blocks ethereal bodies too.
    bool fixed = false;
    /// Whether the body neither animates nor moves.
    bool frozen = false;
    /// Whether the body stops at the first thing that it hits. The hit clears this flag.
    bool missile = false;
    /// Whether the body points the way that it moves. It is retail's AlignPath.
    bool aligns_to_path = false;
    /// Whether the body stops on a hit, and does not bounce.
    bool inelastic = false;
    /// Whether the body is a player killer (PK). Two of them block each other.
    bool killer = false;
    /// Whether the body is a PK Lite player. Two of them block each other.
    bool light_killer = false;
    /// Whether the body is a player who blocks all other players.
    bool impenetrable = false;

    /// Returns these traits, with the flags that a server's PhysicsState carries taken from that.
    [[nodiscard]] Traits with_state(std::uint32_t physics_state) const;
};

/// The kind of ground that a body is in contact with.
enum class Support : std::uint8_t {
    air,       ///< The body has no contact plane.
    steep,     ///< The contact plane is too steep to walk on.
    walkable,  ///< The contact plane is no steeper than 48.4 degrees.
};

}  // namespace acdream::physics
