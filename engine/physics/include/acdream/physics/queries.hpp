#pragma once

#include <acdream/base/position.hpp>
#include <acdream/physics/traits.hpp>

#include <cstdint>
#include <optional>

namespace acdream::physics {

struct CastOptions {
    static constexpr float max_radius = 10;
    static constexpr float max_length = 2000;  ///< Metres. A longer cast ends there.

    enum class Bodies : std::uint8_t {
        none,
        solid_things,  ///< Shut doors, but not creatures: for a camera.
        all,           ///< For picking. One with nothing to collide by is met by its selection sphere.
    };

    float radius = 0;  ///< 0 is a ray.
    Bodies bodies = Bodies::solid_things;
    BodyId except{};
};

struct Hit {
    Vec3 normal = Vec3::UnitZ();
    BodyId body{};  ///< None for land, walls and static objects.
};

struct Cast {
    Position end;        ///< Where the centre stopped, and the cell there. The rotation is the start's.
    float distance = 0;  ///< Metres from the start.
    std::optional<Hit> hit;
};

/// An edge of something that bodies collide with.
struct Line {
    enum class Of : std::uint8_t { land, wall, object, body, portal };

    Vec3 from = Vec3::Zero();
    Vec3 to = Vec3::Zero();
    Of of = Of::land;
};

}  // namespace acdream::physics
