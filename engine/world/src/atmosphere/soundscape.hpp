#pragma once

#include <acdream/base/position.hpp>
#include <acdream/world/assets.hpp>

#include <array>
#include <optional>
#include <vector>

namespace acdream::world {

/// The land round a listener that has one of the Region's ambient tables.
struct SoundingLand {
    static constexpr int compass_points = 8;

    /// In metres.
    struct Reach {
        float nearest = 0;
        float farthest = 0;
    };
    float share = 0;  ///< Of all sounding land, with the nearer counting more.
    std::array<std::optional<Reach>, compass_points> reach;  ///< Clockwise from north.

    void add(const SoundingLand& other);
};

/// One for each of Region::ambient_tables; or none, where the outdoors cannot be heard.
[[nodiscard]] std::vector<SoundingLand> survey_soundscape(const Assets& assets, const Position& listener);

}  // namespace acdream::world
