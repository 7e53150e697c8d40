#include "serve/practice.hpp"

#include <acdream/present/presenter.hpp>
#include <acdream/scene/pick.hpp>
#include <acdream/scene/streamer.hpp>

namespace acdream::test {
namespace {

class FarDungeon : public GameplayTest {
protected:
    void teleport(const demo::Landmark& place) {
        hero.submit("@teleloc " + to_string(place.position()));
        ASSERT_TRUE(
            run_until([&] { return position().cell == place.cell && !hero.state().self()->hidden(); }));
        run(1s);
    }
    [[nodiscard]] Position position() const { return hero.state().self()->position.value(); }
    /// Picks the middle of a view from behind the player's chest.
    scene::Pick pick_from_behind() {
        scene::View view{.eye = position()};
        view.eye.frame.origin = view.eye.frame.to_outer({0, -1.5F, 1.2F});
        streamer.finish(scene, view.eye);
        presenter.finish(scene, effects, hero.state());
        return scene::pick(scene, view, {640, 360}).value();
    }

    PlayerClient& hero = join("Hero");
    scene::Scene scene;
    scene::Streamer streamer{assets, {.radius = 1}};
    scene::Effects effects{assets};
    present::Presenter presenter{assets};
};

TEST_F(FarDungeon, IsReachedByTeleportFromTheDungeonInTheSameSpaceAndWalkedIn) {
    ASSERT_NO_FATAL_FAILURE(teleport(demo::places::dungeon));
    EXPECT_EQ(presenter.object_of(pick_from_behind().instance), hero.id());
    ASSERT_NO_FATAL_FAILURE(teleport(demo::places::far_dungeon));
    EXPECT_EQ(presenter.object_of(pick_from_behind().instance), hero.id());

    ASSERT_NO_FATAL_FAILURE(walk(hero, {{26, -970, 0}, {30, -974, 0}, {30, -992, -5}}));
    const CellId crypt = CellId::in(demo::far_dungeon_block, demo::places::dungeon_crypt.cell.index());
    EXPECT_EQ(position().cell, crypt);
    const scene::Pick hit = pick_from_behind();
    EXPECT_EQ(presenter.object_of(hit.instance), hero.id());
    EXPECT_EQ(hit.point.cell, crypt);
    EXPECT_EQ(hero.wounds, 0) << "a monster of the dungeon that this one passes through attacked";
}

}  // namespace
}  // namespace acdream::test
