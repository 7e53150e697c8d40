#include "effects/theatre.hpp"

#include <acdream/present/presenter.hpp>

namespace acdream::test {
namespace {

class Placeholders : public Theatre {
protected:
    static constexpr client::ObjectId player{1}, crate{2};
    static constexpr Id<dat::Setup> missing{0x0200FFFF};

    void show(bool placeholders) {
        if (!assets) open();
        if (presenter) presenter->clear(stage);
        presenter.emplace(*assets, present::PresenterOptions{placeholders});
        presenter->finish(stage, *effects, state);
    }
    [[nodiscard]] std::shared_ptr<const scene::Model> model_for(client::ObjectId id) const {
        return stage.model(presenter->instance_of(id));
    }

    client::State state;
    std::optional<present::Presenter> presenter;
};

TEST_F(Placeholders, StandForMissingModelsOnlyWhenAskedFor) {
    constexpr auto creature = static_cast<std::uint32_t>(client::ItemType::creature);
    state.objects[player] = {.id = player, .type = creature, .look = {.setup = missing}, .position = spot};
    state.objects[crate] = {.id = crate, .position = spot};
    show(false);
    EXPECT_EQ(stage.instance_count(), 0);
    show(true);
    ASSERT_TRUE(model_for(player) && model_for(crate));
    EXPECT_FLOAT_EQ(model_for(player)->parts.at(0).shape->center.z(), 0.9F);
    EXPECT_FLOAT_EQ(model_for(crate)->parts.at(0).shape->center.z(), 0.15F);
}

TEST_F(Placeholders, LeaveAModelItsOwnPartsWhereOthersAreMissing) {
    const client::Look look{.setup = {figure({}).value}, .changes = {.part_changes = {{0, {0x0100FFFF}}}}};
    state.objects[crate] = {.id = crate, .look = look, .position = spot};
    for (const bool placeholders : {true, false}) {
        show(placeholders);
        EXPECT_TRUE(model_for(crate)->setup && model_for(crate)->parts.at(0).shape);
    }
}

TEST_F(Placeholders, PutAMissingRoomOutOfDoorsOnAFloor) {
    const Position room{CellId{0x12340105}, {{10, -30, -6}}};
    state.player.id = player;
    state.objects[player] = {.id = player, .position = room};
    show(true);
    const Position drawn = stage.position(presenter->instance_of(player)).value();
    EXPECT_FALSE(drawn.cell.indoors());
    EXPECT_EQ(drawn.seen_from(room.cell.block()), room.frame.origin);
    EXPECT_EQ(stage.instance_count(), 2);
    state.objects.clear();
    presenter->finish(stage, *effects, state);
    EXPECT_EQ(stage.instance_count(), 0);
}

}  // namespace
}  // namespace acdream::test
