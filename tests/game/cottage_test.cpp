#include "client/scripted_server.hpp"
#include "test_session.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/value_to.hpp>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

// A cottage of retail's Holtburg: a doorway, a room, a hatch, and a cellar with a ramp.

namespace acdream::game {
namespace {

constexpr CellId cottage_outside{0xA9B40031}, cottage_doorway{0xA9B40100}, cottage_room{0xA9B40101},
    cottage_cellar{0xA9B40102}, cottage_hatch{0xA9B40103};

bool is_upstairs(const Position& position) {
    const Vec3& origin = position.frame.origin;
    return position.cell == cottage_room && std::abs(origin.z() - 94.005F) < 0.003F && origin.y() > 10.5F;
}

bool is_in_the_cellar(const Position& position) {
    return position.cell == cottage_cellar && position.frame.origin.z() < 90.7F;
}

/// One of the walks up or down the cellar's ramp.
struct CellarWalk {
    std::string name;
    Position start;
    int run_skill = 0;
    bool runs = false;
};

std::vector<CellarWalk> read_cellar_walks() {
    using boost::json::value_to;
    std::ifstream file{ACDREAM_RETAIL_CASES "/cellar.json"};
    const auto json = boost::json::parse(std::string{std::istreambuf_iterator<char>{file}, {}});
    std::vector<CellarWalk> walks;
    for (const auto& walk : json.at("scenarios").as_array()) {
        const auto origin = value_to<std::array<float, 3>>(walk.at("position"));
        walks.push_back({value_to<std::string>(walk.at("name")),
                         {{parse_id(value_to<std::string>(walk.at("cell"))).value()},
                          {Vec3{origin.data()}, from_heading(value_to<float>(walk.at("heading")))}},
                         value_to<int>(walk.at("motion").at("run_skill")),
                         walk.at("steps").at(0).at("input").at("run").as_bool()});
    }
    return walks;
}

#define SKIP_WITHOUT_THE_COTTAGE()                                                                           \
    if (!std::filesystem::exists(ACDREAM_RETAIL_CASES)) GTEST_SKIP() << "there is no " ACDREAM_RETAIL_CASES

world::Assets cottage_assets() {
    return world::Assets::open(ACDREAM_RETAIL_CASES "/cottage").value();
}

/// A logged-in client in the cottage. The parameters are its frames a second and its run skill.
class CottageOnline : public test::ScriptedServerTest,
                      public testing::WithParamInterface<std::tuple<int, int>> {
protected:
    void enter_with_run_skill(int skill) {
        player = test::RecordingClient{cottage_assets()};
        description.skills = {};
        description.skills.add(net::Skill::run, {.ranks = static_cast<std::uint16_t>(skill),
                                                 .training = net::Training::trained});
        auto self = creature(me, "Ann", 0, 0);
        self.object.physics.position = {cottage_room, {{155, 12, 94.005F}}};
        self.object.physics.motion_table = 0x09000001;
        choose("ann");
        send(net::s2c::ReadyToEnter{});
        send(description, net::s2c::PlayerIs{test::wire(me)}, self);
        run(std::chrono::seconds{1});
    }

    bool arrives(const CellarWalk& walk, int frames_a_second) {
        constexpr int seconds_allowed = 5;
        player.steer({});
        run(std::chrono::seconds{1});
        send(net::s2c::UpdatePosition{.object = test::wire(me),
                                      .position = {walk.start.cell, pack(walk.start.frame)},
                                      .grounded = true,
                                      .forced_position_stamp = ++stamp_});
        EXPECT_LT((player.position().frame.origin - walk.start.frame.origin).norm(), 0.02F) << walk.name;
        player.steer({.forward = {world::Motion::walk_forward}, .run = walk.runs});
        const auto is_there = walk.name.starts_with("up-") ? is_upstairs : is_in_the_cellar;
        for (int frame = 0; frame < seconds_allowed * frames_a_second; ++frame) {
            now += std::chrono::nanoseconds{std::chrono::seconds{1}} / frames_a_second;
            player.step(now);
            if (is_there(player.position())) return true;
        }
        return false;
    }

private:
    std::uint16_t stamp_ = 0;
};

TEST_P(CottageOnline, NoWalkUpOrDownTheCellarRampStalls) {
    SKIP_WITHOUT_THE_COTTAGE();
    const auto [frames_a_second, run_skill] = GetParam();
    enter_with_run_skill(run_skill);
    ASSERT_EQ(state().player.skills.at(std::to_underlying(net::Skill::run)).value, run_skill);
    int walked = 0;
    std::vector<std::string> stalled;
    for (const CellarWalk& walk : read_cellar_walks()) {
        ASSERT_THAT(walk.run_skill, testing::AnyOf(0, 200, 500));
        if (walk.run_skill != run_skill) continue;
        ++walked;
        if (!arrives(walk, frames_a_second)) stalled.push_back(walk.name);
    }
    EXPECT_GT(walked, 100);
    EXPECT_EQ(stalled.size(), 0) << testing::PrintToString(stalled);
}

INSTANTIATE_TEST_SUITE_P(EvenFrameRates, CottageOnline,
                         testing::Combine(testing::Values(5, 10, 30, 60, 144), testing::Values(0, 200, 500)));

TEST(CottageOffline, ThePlayerWalksFromTheDoorToTheCellarAndBackWithTheCameraInside) {
    SKIP_WITHOUT_THE_COTTAGE();
    const world::Assets assets = cottage_assets();
    world::CellSearch search{assets};
    TestSession session{{cottage_outside, {{155.4F, 19, 94}, from_heading(180)}}, ViewerMode::play, assets};
    std::vector<CellId> cells{cottage_outside};
    // Turns on the spot until it faces the point, and then walks there.
    const auto walk_to = [&](const Vec2& goal) {
        for (int frame = 0; frame < 600; ++frame) {
            const Position here = session.rig.place();
            const Vec2 left = goal - here.frame.origin.head<2>();
            if (left.norm() < 0.3F) return true;
            const float turn = std::remainder(
                degrees(std::atan2(left.x(), left.y())) - heading_of(here.frame.rotation), 360.0F);
            const int key = std::abs(turn) < 8 ? GLFW_KEY_W : turn > 0 ? GLFW_KEY_D : GLFW_KEY_A;
            session.step(holding({key, GLFW_KEY_LEFT_SHIFT}));
            if (session.rig.place().cell != cells.back()) cells.push_back(session.rig.place().cell);

            const Position eye = session.view().eye;
            EXPECT_EQ(search.locate(eye).value().cell, eye.cell) << to_string(eye);
            EXPECT_TRUE(eye.cell.indoors() || (eye.frame.origin.y() > 15.8F && eye.frame.origin.z() > 94))
                << to_string(eye);
        }
        return false;
    };
    const std::vector<Vec2> route{{155.4F, 19}, {155.4F, 14}, {153.9F, 11.5F}, {153.9F, 5.5F}, {158, 5.5F}};
    for (const Vec2& point : route) ASSERT_TRUE(walk_to(point)) << to_string(session.rig.place());
    EXPECT_TRUE(is_in_the_cellar(session.rig.place()));
    EXPECT_EQ(std::set(cells.begin(), cells.end()),
              (std::set{cottage_outside, cottage_doorway, cottage_room, cottage_hatch, cottage_cellar}));
    const std::vector<Vec2> way_back{route.rbegin(), route.rend()};
    for (const Vec2& point : way_back) ASSERT_TRUE(walk_to(point)) << to_string(session.rig.place());
    EXPECT_EQ(cells.back(), cottage_outside);
}

}  // namespace
}  // namespace acdream::game
