#pragma once

#include "support/world_folder.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/movement.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/world/assets.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <functional>

namespace acdream::physics {

/// Two landblocks of flat terrain at height 10, with a few models to put on them.
class FlatWorld : public testing::Test {
protected:
    static constexpr LandblockId block{0x4040};
    static constexpr LandblockId east_block{0x4140};
    static constexpr float ground_z = 10;
    /// A human's foot sphere reaches 5 mm below its origin.
    static constexpr float standing_z = ground_z + 0.005F;

    static constexpr dat::ModelId human{0x02000001};
    static constexpr dat::ModelId small_sphere{
        0x02000002};                                 ///< One sphere of radius 0.1, resting on the origin.
    static constexpr dat::ModelId door{0x02000003};  ///< 2 m wide along X. Open, it has slid 3 m along X.
    static constexpr dat::ModelId post{0x02000004};  ///< A cylinder of radius 0.5 and height 3.
    /// No collision shape, and a selection sphere of radius 1.
    static constexpr dat::ModelId sign{0x02000005};
    /// A cube as its one part: 10 m east in the default placement, at the origin at rest, and 10 m west in
    /// 103.
    static constexpr dat::ModelId furniture{0x02000006};
    static constexpr dat::ModelId cube{0x01000001};  ///< 4 m each way, standing on the origin.
    static constexpr dat::ModelId wall{0x01000003};  ///< From -10 to 10 along X, 0.4 m thick and 5 m high.

    static constexpr std::uint32_t house = 0x74040001;  ///< Its plot is from 24 to 48 each way.

    /// Returns the dats. A wall stands along y = 150 from x = 40 to 60, a cube at (100, 150), and another at
    /// (191, 100).
    static const world::Assets& assets();

    [[nodiscard]] static Position at(float x, float y, float height = 0, float heading = 0) {
        return outdoor_position(block, {{x, y, ground_z + height}, from_heading(heading)});
    }
    [[nodiscard]] static Vec3 origin_of(const Body& body) { return body.position().seen_from(block); }
    [[nodiscard]] static float heading(const Body& body) {
        return heading_of(body.position().frame.rotation);
    }

    [[nodiscard]] Body add_player(const Position& position, const Traits& traits = {}) {
        return world.add({.model = human, .traits = traits}, position).value();
    }
    [[nodiscard]] Body add_creature(const Position& position) {
        return add_player(position, {.role = Role::creature});
    }
    [[nodiscard]] Body add_object(dat::ModelId model, const Position& position) {
        const Traits traits{.role = Role::thing, .gravity = false};
        return world.add({.model = model, .traits = traits, .placing = Placing::exact}, position).value();
    }

    void run_for(float seconds) {
        run_until([] { return false; }, seconds);
    }
    /// Ticks the world until `done` holds. Returns false if the time ran out first.
    bool run_until(const std::function<bool()>& done, float seconds = 30) {
        for (auto ticks = std::lround(seconds / min_tick); ticks > 0 && !done(); --ticks) {
            world.tick(min_tick);
        }
        return done();
    }

    static constexpr MotionInput walking{.forward = {Motion::walk_forward}};

    World world{assets()};
};

}  // namespace acdream::physics
