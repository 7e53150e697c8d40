#include "support/gl_test.hpp"

#include <acdream/scene/streamer.hpp>
#include <acdream/world/cells.hpp>

#include <set>

namespace acdream::test {
namespace {

/// Four cells of a cottage in Holtburg, with retail's polygons and portals. Only its terrain is green.
class Cottage : public GlTest {
protected:
    void SetUp() override {
        const std::filesystem::path dats = ACDREAM_SHARED_DIR "/conformance/retail/cases/cottage";
        if (!std::filesystem::exists(dats)) GTEST_SKIP() << "needs " << dats;
        assets = world::Assets::open(dats, {.log = log.logger()}).value();
        scene::Streamer{*assets, {.radius = 1}}.finish(scene, {door, {{155, 16, 95}}});
    }
    double share_of_terrain(CellId cell, const Vec3& eye, float heading) {
        return share_of(capture(view_from({cell, {eye, from_heading(heading)}})), [](std::uint32_t rgb) {
            return channel(rgb, 1) > std::max(channel(rgb, 0), channel(rgb, 2)) + 20;
        });
    }

    static constexpr CellId door{0xA9B40100}, room{0xA9B40101}, cellar{0xA9B40102}, stairwell{0xA9B40103};
    std::optional<world::Assets> assets;
};

TEST_F(Cottage, ShowsTheTerrainThroughItsDoorButNeverFromBelowGround) {
    EXPECT_GT(share_of_terrain(room, {155, 12, 95.6F}, 0), 0.01);
    EXPECT_EQ(share_of_terrain(room, {154, 10.5F, 95.6F}, 180), 0)
        << "it passes under the floor, over the stairs";

    world::CellSearch search{*assets};
    std::set<CellId> visited;
    for (int step = 0; step < 30; ++step) {
        const float along = static_cast<float>(step) / 30;
        const Position eye =
            search.locate({cellar, {{154, 5 + 3.5F * along, 92.2F + 1.75F * along}}}).value();
        visited.insert(eye.cell);
        for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F})
            EXPECT_EQ(share_of_terrain(eye.cell, eye.frame.origin, heading), 0) << to_string(eye);
    }
    EXPECT_EQ(visited, (std::set{cellar, stairwell}));
}

}  // namespace
}  // namespace acdream::test
