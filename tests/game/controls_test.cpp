#include "hud/hud_driver.hpp"
#include "online/controls.hpp"

#include <gtest/gtest.h>

// The character options that the keys and the mouse act on.

namespace acdream::game {
namespace {

using namespace std::chrono_literals;

class ControlOptions : public testing::TestWithParam<bool>, protected test::HudDriver {
protected:
    void act_with(client::Option option, const Input& input) {
        enter();
        player.set_option(option, GetParam());
        controls.camera.follow(player.physics(), player.position(), 10);
        heading = heading_of(player.position().frame.rotation);
        controls.handle_input(input, {scene, view, presenter, state()}, 0.1F);
        frame();
    }

    settings::Settings settings;
    Controls controls{player, hud, settings};
    scene::Scene scene;
    scene::View view;
    present::Presenter presenter{test::demo_assets()};
    float heading = 0;
};

TEST_P(ControlOptions, RunByDefault) {
    Input input;
    input.held[GLFW_KEY_W] = true;
    act_with(client::Option::run_by_default, input);
    EXPECT_EQ(state().self()->body->motion().forward.motion,
              GetParam() ? world::Motion::run_forward : world::Motion::walk_forward);
}

TEST_P(ControlOptions, MouseTurning) {
    act_with(client::Option::mouse_turning, {.right_drag = {100, 0}});
    const float turned = std::remainder(heading_of(player.position().frame.rotation) - heading, 360.0F);
    EXPECT_EQ(turned > 1, GetParam());
    EXPECT_EQ(controls.camera.offset.yaw != 0, !GetParam());
}

INSTANTIATE_TEST_SUITE_P(OffAndOn, ControlOptions, testing::Bool());

}  // namespace
}  // namespace acdream::game
