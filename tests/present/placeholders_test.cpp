#include "effects/effects_test.hpp"

#include <acdream/present/presenter.hpp>

namespace acdream::test {
namespace {

class Placeholders : public EffectsTest {
protected:
    static constexpr client::ObjectId player{1}, crate{2};
    static constexpr Id<dat::Setup> missing{0x0200FFFF};

    void show(bool placeholders) {
        if (!assets) open();
        if (presenter) presenter->clear(scene);
        presenter.emplace(*assets, present::PresenterOptions{placeholders});
        presenter->finish(scene, *effects, state);
    }
    [[nodiscard]] std::shared_ptr<const scene::Model> model_for(client::ObjectId id) const {
        return scene.model(presenter->instance_of(id));
    }

    client::State state;
    std::optional<present::Presenter> presenter;
};

TEST_F(Placeholders, StandForMissingModelsOnlyWhenAskedFor) {
    constexpr auto creature = static_cast<std::uint32_t>(client::ItemType::creature);
    state.objects[player] = {.id = player, .type = creature, .look = {.setup = missing}, .position = spot};
    state.objects[crate] = {.id = crate, .position = spot};
    show(false);
    EXPECT_EQ(scene.instance_count(), 0);
    show(true);
    ASSERT_TRUE(model_for(player) && model_for(crate));
    EXPECT_FLOAT_EQ(model_for(player)->parts.at(0).shape->center.z(), 0.9F);
    EXPECT_FLOAT_EQ(model_for(crate)->parts.at(0).shape->center.z(), 0.15F);
}

TEST_F(Placeholders, LeaveAModelItsOwnPartsWhereOthersAreMissing) {
    const client::Look look{.setup = {two_part_setup({}).value},
                            .changes = {.part_changes = {{0, {0x0100FFFF}}}}};
    state.objects[crate] = {.id = crate, .look = look, .position = spot};
    for (const bool placeholders : {true, false}) {
        show(placeholders);
        EXPECT_TRUE(model_for(crate)->setup && model_for(crate)->parts.at(0).shape);
    }
}

TEST_F(Placeholders, PutAMissingCellOutOfDoorsOnAFloor) {
    const Position env_cell{CellId{0x12340105}, {{10, -30, -6}}};
    state.player.id = player;
    state.objects[player] = {.id = player, .position = env_cell};
    show(true);
    const Position drawn = scene.position(presenter->instance_of(player)).value();
    EXPECT_FALSE(drawn.cell.indoors());
    EXPECT_EQ(drawn.seen_from(env_cell.cell.block()), env_cell.frame.origin);
    EXPECT_EQ(scene.instance_count(), 2);
    state.objects.clear();
    presenter->finish(scene, *effects, state);
    EXPECT_EQ(scene.instance_count(), 0);
}

}  // namespace
}  // namespace acdream::test
