#include "support/log_capture.hpp"
#include "support/models.hpp"

#include <acdream/demo/landmarks.hpp>
#include <acdream/scene/static_instances.hpp>
#include <acdream/scene/streamer.hpp>

#include <gmock/gmock.h>

#include <cmath>

namespace acdream::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class ScenePositions : public testing::Test {
protected:
    /// Gives the scene its Assets, and loads nothing.
    void stream() { scene::Streamer{assets, {.radius = -1}}.finish(scene, place); }
    scene::Instance add_in(CellId cell) { return scene.add(model, {cell, place.frame}); }
    [[nodiscard]] Position turned(const Quat& rotation) const {
        return {place.cell, {place.frame.origin, rotation}};
    }
    [[nodiscard]] Quat rotation_of(scene::Instance instance) const {
        return scene.position(instance).value().frame.rotation;
    }

    LogCapture log;
    world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR, {.log = log.logger(), .workers = 1}).value();
    scene::Scene scene;
    std::shared_ptr<const scene::Model> model = square(plain(0xFFFFFFFF));
    Position place = demo::places::square.position();
};

TEST_F(ScenePositions, ARotationIsNormalized) {
    const auto instance = scene.add(model, turned({3, 0, 0, -3}));
    EXPECT_TRUE(rotation_of(instance).isApprox(from_heading(90)));
    scene.move(instance, turned({0.01F, 0, 0, 0}));
    EXPECT_TRUE(rotation_of(instance).isApprox(Quat::Identity()));
}

TEST_F(ScenePositions, ARotationThatCannotBeNormalizedIsRefusedAndLogged) {
    stream();
    const auto instance = scene.add(model, turned(from_heading(90)));
    for (const float w : {0.0F, NAN, INFINITY}) {
        EXPECT_FALSE(scene.add(model, turned({w, 0, 0, 0})));
        scene.move(instance, turned({w, 0, 0, 0}));
        EXPECT_TRUE(rotation_of(instance).isApprox(from_heading(90)));
    }
    EXPECT_EQ(scene.instance_count(), 1U);
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("rotation")));
}

TEST_F(ScenePositions, ACellThatDoesNotExistIsLoggedOnce) {
    add_in({0xA9B40999});
    stream();
    for (const std::uint32_t cell : {0xA9B40041U, 0xA9B40999U, 0xFF100001U, 0xA9B40041U}) add_in({cell});
    scene.move(add_in(place.cell), {CellId{0x12340100}, {}});
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("0xA9B40999"), HasSubstr("0xA9B40041"),
                                         HasSubstr("0xFF100001"), HasSubstr("0x12340100")));
}

TEST_F(ScenePositions, WithoutAStreamerFaultsAreLoggedThroughTheAssetsOfALoadedModel) {
    add_in({0xA9B40041});
    model = scene::load_outdoors(assets, demo::town_block).at(0).model;
    EXPECT_FALSE(scene.add(model, turned({0, 0, 0, 0})));
    add_in({0xA9B40999});
    scene.move(add_in(place.cell), {CellId{0x12340100}, {}});
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("0xA9B40041"), HasSubstr("rotation"),
                                         HasSubstr("0xA9B40999"), HasSubstr("0x12340100")));
}

TEST_F(ScenePositions, ASceneAndItsModelsDoNotKeepTheDatsOpen) {
    stream();
    model = scene::load_outdoors(assets, demo::town_block).at(0).model;
    add_in(place.cell);
    const world::WeakAssets first{assets};
    assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
    EXPECT_TRUE(first.expired());
    EXPECT_TRUE(add_in({0xA9B40999}));
}

TEST_F(ScenePositions, ACellBeyondItsLandblocksCountIsLoggedButOneThatIsNotLoadedYetIsNot) {
    stream();
    add_in(demo::places::far_dungeon.cell);
    const CellId leftover{demo::places::far_dungeon.cell.value +
                          assets.landblock_info(demo::far_dungeon_block)->cell_count};
    add_in(leftover);
    EXPECT_THAT(log.lines(), ElementsAre(AllOf(HasSubstr(to_string(leftover)), HasSubstr("count of cells"))));
}

}  // namespace
}  // namespace acdream::test
