#pragma once

#include <acdream/base/position.hpp>
#include <acdream/world/assets.hpp>

#include <array>
#include <optional>
#include <vector>

namespace acdream::world {

/// The terrain around a listener that uses one of the Region's ambient tables.
struct AmbientZone {
    static constexpr int compass_points = 8;

    /// A range of distances, in metres.
    struct DistanceRange {
        float nearest = 0;
        float farthest = 0;
    };
    float share = 0;  ///< Of all terrain with ambient sound; the nearer counts more.
    std::array<std::optional<DistanceRange>, compass_points> ranges;  ///< Clockwise from north.

    void add(const AmbientZone& other);
};

/// Returns a zone for each of Region::ambient_tables, or none where the outdoors cannot be heard.
[[nodiscard]] std::vector<AmbientZone> find_ambient_zones(const Assets& assets, const Position& listener);

}  // namespace acdream::world
