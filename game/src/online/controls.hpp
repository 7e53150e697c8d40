#pragma once

#include "chase_camera.hpp"
#include "hud/hud.hpp"
#include "retail_keys.hpp"
#include "settings/settings.hpp"
#include "sights.hpp"
#include "targets.hpp"

namespace acdream::game {

/// Turns the keys and the mouse into a client's actions, and moves the camera.
class Controls {
public:
    Controls(client::Client& client, hud::Hud& hud, const settings::Settings& settings)
        : client_{client}, hud_{hud}, settings_{settings} {}

    /// Call it every frame that the player is in the world. `sights` is the picture that was clicked on.
    void act(const Input& input, const Sights& sights, float seconds);
    /// Lets go of every key, for when the player has left the world.
    void rest() { gait_ = {}; }

    ChaseCamera camera;
    bool options_open = false;
    bool plugins_open = false;

private:
    void move(const settings::Commands& commands);
    void look(const settings::Commands& commands, const Input& input, float seconds);
    void point(const Input& input, const Sights& sights);
    void carry_out(settings::Command command);
    void fight(settings::Command command);
    void cancel();

    client::Client& client_;
    hud::Hud& hud_;
    const settings::Settings& settings_;
    Gait gait_;
    Targets targets_;
};

}  // namespace acdream::game
