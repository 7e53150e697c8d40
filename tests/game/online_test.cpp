#include "core/options.hpp"
#include "online/target_cycler.hpp"

#include <gtest/gtest.h>

namespace acdream::game {
namespace {

using client::ObjectId;
using settings::Command;

TEST(Options, AServerIsReadAsPeopleTypeIt) {
    struct Case {
        const char* typed;
        const char* host;
        int port;
    };
    for (const auto& [typed, host, port] : {Case{"localhost", "localhost", 9000},
                                            {" 127.0.0.1 : 9050\r\n", "127.0.0.1", 9050},
                                            {"[::1]:9002", "::1", 9002},
                                            {"::1", "::1", 9000}}) {
        const Login login = read_options({.server = typed}).value().login;
        EXPECT_EQ(login.host, host);
        EXPECT_EQ(login.port, port);
    }
    for (const char* wrong : {"", "localhost:", "localhost:0", "udp://localhost:9000"})
        EXPECT_FALSE(read_options({.server = wrong})) << wrong;
}

class Targeting : public testing::Test {
protected:
    static constexpr ObjectId self{1}, rat{2}, wolf{3}, door{4};

    Targeting() {
        state.player.id = self;
        add(self, "Ann", 0);
        add(wolf, "Wolf", 9);
        add(rat, "Rat", 5);
        add(door, "Door", 7).type = 0;
        add(ObjectId{5}, "Too far", 76);
        add(ObjectId{6}, "Cloaked", 1).physics_state = 0x20;
        add(ObjectId{7}, "Dead", 1).health = 0;
        add(ObjectId{8}, "Shopkeeper", 1).flags = 0;
    }
    client::Object& add(ObjectId id, const char* name, float north) {
        return state.objects[id] = {.id = id,
                                    .name = name,
                                    .type = static_cast<std::uint32_t>(client::ItemType::creature),
                                    .flags = static_cast<std::uint32_t>(client::ObjectFlag::attackable),
                                    .radar_behavior = 4,
                                    .position = outdoor_position({0xA9B4}, {{0, north, 0}})};
    }
    ObjectId press(Command command) {
        settings::Commands commands;
        commands.begun.set(static_cast<std::size_t>(command));
        return state.selection = targets.choose(commands, state).value_or(state.selection);
    }

    client::State state;
    TargetCycler targets;
};

TEST_F(Targeting, GoesRoundTheMonstersByDistance) {
    EXPECT_EQ(press(Command::closest_monster), rat);
    EXPECT_EQ(press(Command::next_monster), wolf);
    EXPECT_EQ(press(Command::next_monster), rat);
    EXPECT_EQ(press(Command::previous_monster), wolf);
    EXPECT_EQ(press(Command::closest_player), wolf) << "there is none";
}

TEST_F(Targeting, RemembersTheLastSelectionAndAttacker) {
    constexpr std::uint32_t current_attacker = 11;
    state.objects[self].properties.objects[current_attacker] = wolf;
    EXPECT_EQ(press(Command::closest_item), door);
    EXPECT_EQ(press(Command::last_attacker), wolf);
    EXPECT_EQ(press(Command::previous_selection), door);
    EXPECT_EQ(press(Command::previous_selection), wolf);
}

}  // namespace
}  // namespace acdream::game
