/// @file
/// Ray casts, terrain heights and places as text, for C++. collision.h describes each function.
#pragma once

#include <acdream/ext/collision.h>
#include <acdream/ext/types.hpp>

namespace acdream::sdk {

/// Where a sweep stopped.
using SweepEnd = detail::Copy<acdream_sweep_end>;
/// The terrain's height and normal at a point.
using Ground = detail::Copy<acdream_ground>;

/// Casts rays and spheres, finds the terrain, and reads and writes places.
class Collision : public detail::Source<acdream_ext_collision> {
public:
    static constexpr const char* extension_name = ACDREAM_EXT_COLLISION;
    static constexpr std::uint32_t extension_version = ACDREAM_EXT_COLLISION_VERSION;
    explicit Collision(Host& owner) : Source{owner, extension_name, extension_version} {}

    [[nodiscard]] std::optional<SweepEnd> sweep(const Position& from, const Vector& way, float radius = 0,
                                                std::uint32_t meets = ACDREAM_MEETS_THINGS,
                                                ObjectId except = 0) const {
        const acdream_sweep asked{sizeof(acdream_sweep), from, way, radius, meets, except};
        return one<SweepEnd>(table().sweep, &asked);
    }
    /// Whether no terrain, wall or shut door lies between two points, each raised by `height`.
    [[nodiscard]] bool in_sight(Position from, const Position& to, float height = 1.5F) const {
        const Vector way = acdream_way(from, to);
        from.z += height;
        const auto end = sweep(from, way);
        return end && !end->blocked;
    }
    [[nodiscard]] std::optional<Ground> ground(const Position& place) const {
        return one<Ground>(table().get_ground, &place);
    }
    [[nodiscard]] std::optional<Position> locate(const Position& place) const {
        return plain<Position>(table().locate, &place);
    }
    [[nodiscard]] bool is_dungeon(std::uint32_t cell) const { return call(table().is_dungeon, cell); }
    [[nodiscard]] std::optional<Position> parse_place(const std::string& text) const {
        return plain<Position>(table().parse_place, text.c_str());
    }
    /// Writes a position as a `/loc` line.
    [[nodiscard]] std::string format_place(const Position& place) const {
        return buffer<std::string>(table().format_place, &place, false);
    }
    /// Writes a position as map coordinates, such as `42.1N, 33.6E`.
    [[nodiscard]] std::string map_coordinates(const Position& place) const {
        return buffer<std::string>(table().format_place, &place, true);
    }
};

}  // namespace acdream::sdk
