#include "support/grid_dungeon.hpp"
#include "support/property.hpp"

#include <acdream/scene/detail/draw_list.hpp>
#include <acdream/scene/pick.hpp>

#include <random>

namespace acdream::test {
namespace {

using scene::Instance;
using scene::detail::DrawList;

class Visibility : public testing::Test {
protected:
    /// Where each listed part is, along the x axis of the home landblock.
    std::vector<float> listed(const scene::View& view) {
        list = &builder.build(scene, view);
        std::vector<float> places;
        for (const auto* batches : {&list->indoors, &list->outdoors, &list->blended}) {
            for (const auto& batch : *batches) {
                for (const auto entry : std::span{list->parts}.subspan(batch.first, batch.count)) {
                    const auto& part = scene::detail::render_data(scene).parts[list->part_of(entry)];
                    places.push_back(part.origin.x + block_offset(home_block, part.block).x());
                }
            }
        }
        std::ranges::sort(places);
        return places;
    }

    std::shared_ptr<const scene::Model> speck = square(plain(0xFFFFFFFF), 0.1F);
    scene::Scene scene;
    scene::detail::DrawListBuilder builder;
    const DrawList* list = nullptr;
};

TEST_F(Visibility, AStaleHandleDoesNothing) {
    const Instance first = scene.add(speck, at(1, 20, 0));
    scene.remove(first);
    const Instance second = scene.add(speck, at(2, 20, 0));
    scene.move(first, at(3, 20, 0));
    scene.set_finish(first, {.opacity = 0});
    scene.remove(first);
    scene.remove({});
    EXPECT_FALSE(scene.contains(first));
    EXPECT_TRUE(scene.contains(second));
    EXPECT_FALSE(scene.add(nullptr, {}));
    EXPECT_EQ(listed(view_from(at(0, 0, 0))), std::vector<float>{2});
}

TEST_F(Visibility, AfterAnyChangesItListsExactlyWhatIsInView) {
    check_property(
        [&](unsigned seed) {
            scene = {};
            std::minstd_rand random{seed};
            // Never near the edge of the view, which runs along x = y and x = -y.
            const auto somewhere = [&] {
                return at(static_cast<float>(random() % 400) * 2 - 400,
                          static_cast<float>(random() % 300) * 2 - 199, 0);
            };
            std::vector<std::pair<Instance, float>> live;
            for (int step = 0; step < 400; ++step) {
                if (live.empty() || random() % 3 == 0) live.emplace_back(scene.add(speck, somewhere()), 1);
                const auto chosen = live.begin() + static_cast<std::ptrdiff_t>(random() % live.size());
                switch (random() % 5) {
                case 0: scene.remove(chosen->first), live.erase(chosen); break;
                case 1: scene.set_model(chosen->first, square(plain(0xFF000000), 0.1F)); break;
                case 2:
                    scene.set_finish(chosen->first,
                                     {.opacity = chosen->second = static_cast<float>(random() % 3) / 2});
                    break;
                default: scene.move(chosen->first, somewhere());
                }
            }
            std::vector<float> expected;
            for (const auto& [instance, opacity] : live) {
                const Vec3 point = scene.position(instance)->seen_from(home_block);
                if (opacity > 0 && std::abs(point.x()) < point.y()) expected.push_back(point.x());
            }
            std::ranges::sort(expected);
            RC_ASSERT(listed(view_from(at(0, 0, 0))) == expected);
            RC_ASSERT(scene.instance_count() == live.size());
        },
        40);
}

TEST_F(Visibility, DetailFallsWithDistanceOverScale) {
    const auto model = model_of({{.mesh = square_mesh(), .materials = {plain(0)}, .max_distance = 60},
                                 {.mesh = square_mesh(), .materials = {plain(0)}, .max_distance = 100},
                                 {}},
                                2);
    const auto level_at = [&](float distance, float scale) -> std::ptrdiff_t {
        scene = {};
        scene.add(model, at(0, distance, 0), {.scale = scale});
        return listed(view_from(at(0, 0, 0))).empty()
                   ? -1
                   : list->outdoors[0].level - model->parts[0].shape->levels.data();
    };
    EXPECT_EQ(level_at(59, 1), 0);
    EXPECT_EQ(level_at(61, 1), 1);
    EXPECT_EQ(level_at(101, 1), -1);
    EXPECT_EQ(level_at(119, 2), 0);
}

TEST_F(Visibility, APoseAndAFinishSurviveANewAppearance) {
    const Instance instance = scene.add(speck, at(0, 20, 0));
    scene.set_pose(instance, std::array{Frame{{5, 0, 0}}, Frame{}});
    scene.set_finish(instance, 0, {.opacity = 0.5F});
    scene.set_model(instance, square(plain(0xFF00FF00)));
    EXPECT_EQ(listed(view_from(at(0, 0, 0))), std::vector<float>{5});
    EXPECT_EQ(list->blended.size(), 1U);
}

TEST_F(Visibility, CellsShowOnlyThroughTheirDoors) {
    const GridDungeon dungeon{12, 1};
    scene.set_interior(home_block, dungeon.interior());
    for (int x = 0; x < 12; ++x) scene.add(speck, dungeon.middle(x, 0));
    scene.add(speck, at(15, 0, 0));
    Position eye = dungeon.middle(0, 0, 90);
    eye.frame.origin.x() = -1;
    // The third door is out of line.
    EXPECT_EQ(listed(view_from(eye)), (std::vector<float>{0, 10, 20}));
    EXPECT_FALSE(list->sees_outdoors);

    eye.frame.origin.x() = 9;
    EXPECT_EQ(listed(view_from(eye)), (std::vector<float>{10, 20})) << "the cell named is only a hint";
}

TEST_F(Visibility, WhatReachesIntoSeveralCellsIsListedOnceIfAnyShows) {
    const GridDungeon dungeon{12, 1};
    scene.set_interior(home_block, dungeon.interior());
    scene.add(speck, {dungeon.id(9, 0), {{7, 0, 0}}},
              {.also_in = std::array{dungeon.id(0, 0), dungeon.id(1, 0), dungeon.id(1, 0)}});
    EXPECT_EQ(listed(view_from(dungeon.middle(0, 0, 90))), std::vector<float>{7});
}

TEST_F(Visibility, PortalsThatLoopEnd) {
    const GridDungeon dungeon{3, 1};
    for (auto& cell : dungeon.interior()->cells) {
        cell.portals.assign(3, dungeon.interior()->cells[0].portals[0]);
        for (int x = 0; x < 3; ++x) cell.portals[x].leads_to = dungeon.id(x, 0);
    }
    scene.set_interior(home_block, dungeon.interior());
    listed(view_from(dungeon.middle(0, 0, 90)));
    EXPECT_EQ(list->cells, 3U);
}

TEST_F(Visibility, ALargeDungeonShowsNoMoreCellsThanASmallOne) {
    std::vector<std::size_t> cells;
    for (const int side : {20, 63}) {
        const GridDungeon dungeon{side, side};
        scene.set_interior(home_block, dungeon.interior());
        listed(view_from(dungeon.middle(9, 9, 20)));
        cells.push_back(list->cells);
    }
    EXPECT_EQ(cells[0], cells[1]);
    EXPECT_LT(cells[0], 12U);
}

TEST_F(Visibility, PickingFindsTheNearestSolidObject) {
    const scene::View view = view_from(at(0, 0, 0));
    const Instance wall = scene.add(square(plain(0xFFFFFFFF), 5), at(0, 20, 0));
    const Instance post = scene.add(square(plain(0xFFFFFFFF)), at(2, 10, 0), {.scale = 0.5F});
    scene.add(square({.image = plain_image(0x00FFFFFF), .alpha_test = 0.5F}), at(0, 2, 0));
    scene.add(square(plain(0xFFFFFFFF, scene::Blend::additive)), at(0, 3, 0));

    const auto middle = scene::pick(scene, view, {32, 32}).value();
    EXPECT_EQ(middle.instance, wall);
    EXPECT_NEAR(middle.distance, 20, 1e-4);
    const auto aside = scene::pick(scene, view, {38.4F, 32}).value();
    EXPECT_EQ(aside.instance, post);
    EXPECT_TRUE(aside.point.seen_from(home_block).isApprox(Vec3{2, 10, 0}, 1e-4F));
    EXPECT_FALSE(scene::pick(scene, view, {1, 1}));
}

}  // namespace
}  // namespace acdream::test
