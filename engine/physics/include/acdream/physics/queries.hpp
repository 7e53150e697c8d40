#pragma once

#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/physics/traits.hpp>

#include <cstdint>
#include <optional>

namespace acdream::physics {

/// Options for a raycast or a sphere cast with `World::cast`.
struct CastOptions {
    static constexpr float max_radius = 10;    ///< The greatest `radius` that is accepted, in metres.
    static constexpr float max_length = 2000;  ///< The length at which a longer cast ends, in metres.

    /// The kinds of body that a cast can hit.
    enum class Bodies : std::uint8_t {
        none,           ///< The cast hits no body.
        solid_objects,  ///< The cast hits shut doors and the like, but not creatures. This suits a camera.
        all,  ///< The cast hits every body, for picking. One with no collision shape has its selection
              ///< sphere.
    };

    float radius = 0;                       ///< The radius of the sphere. 0 casts a ray.
    Bodies bodies = Bodies::solid_objects;  ///< The kinds of body that the cast can hit.
    BodyId except{};                        ///< A body that the cast ignores.
};

/// The surface that a cast hit.
struct CastHit {
    Vec3 normal = Vec3::UnitZ();  ///< The surface's normal, in the world's axes.
    BodyId body{};                ///< The body that was hit; `none` for terrain, walls and static objects.
};

/// The outcome of `World::cast`.
struct CastResult {
    Position end;        ///< Where the centre stopped, in the cell that holds it, with the start's rotation.
    float distance = 0;  ///< The metres from the start to `end`.
    std::optional<CastHit> hit;  ///< What stopped the cast, if anything did.
};

/// An edge of a collision shape, for debug drawing.
struct DebugLine {
    /// The kinds of collision shape.
    enum class Of : std::uint8_t { terrain, wall, object, body, portal };

    Vec3 from = Vec3::Zero();  ///< The edge's first end.
    Vec3 to = Vec3::Zero();    ///< The edge's second end.
    Of of = Of::terrain;       ///< The kind of shape that the edge belongs to.
};

}  // namespace acdream::physics
