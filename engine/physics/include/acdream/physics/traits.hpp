#pragma once

#include <cstdint>

namespace acdream::physics {

/// Names a body in its world. 0 is none.
enum class BodyId : std::uint64_t { none = 0 };

enum class Role : std::uint8_t {
    thing,     ///< An item, a door, a projectile. Its motions do not wait for the ground.
    creature,  ///< Cannot be stood on by its spheres.
    player,    ///< A creature that passes through other players, unless they can fight.
};

/// How a body behaves. The defaults are a player's.
struct Traits {
    Role role = Role::player;
    bool gravity = true;
    bool slides_along_edges = true;   ///< Never walks off a drop deeper than it can step down.
    bool ethereal = false;            ///< Passes through other bodies and they through it, but is touched.
    bool ignores_collisions = false;  ///< If it is ethereal too, it is not even touched.
    bool fixed = false;               ///< Animates, but never moves. It stops ethereal bodies too.
    bool frozen = false;              ///< Neither animates nor moves.
    bool missile = false;             ///< Stops at what it first meets, and is then no longer a missile.
    bool faces_its_path = false;
    bool inelastic = false;  ///< Stops dead instead of bouncing.
    bool killer = false;     ///< Two player killers block each other, and so do two of the light kind.
    bool light_killer = false;
    bool impenetrable = false;  ///< A player who blocks all others.

    /// These traits, with those that the server's physics state carries taken from it.
    [[nodiscard]] Traits with_state(std::uint32_t physics_state) const;
};

/// What a body stands on.
enum class Support : std::uint8_t {
    air,
    steep,     ///< In contact with something too steep to walk on.
    walkable,  ///< No steeper than 48.4 degrees.
};

}  // namespace acdream::physics
