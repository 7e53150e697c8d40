#pragma once

#include "chase_camera.hpp"
#include "free_camera.hpp"
#include "hud/hud.hpp"
#include "options.hpp"

#include <acdream/client/replay.hpp>

namespace acdream::game {

/// The capture that `--replay` names, at the time that `--seek` names. It adds its patches to `assets`, and
/// logs its notes.
[[nodiscard]] Result<client::Replay> open_replay(const Options& options, world::Assets& assets);

/// What a replay adds to the game: its keys, its bar and a free camera. docs/replay.md describes them.
class Deck {
public:
    /// Starts playing. With `skips_login`, it hurries on to where the player is first seen.
    Deck(client::Client& client, hud::Hud& hud, client::Replay replay, bool skips_login);

    /// Call it before the client's update. It gives the input that is left for the game's own controls.
    [[nodiscard]] Input act(Input input, float seconds);
    /// Gives the events to the Hud, whose panels then stay open when the replay goes back.
    void pass_to_hud(std::span<const client::Event> events);
    /// Where to look from, given the camera that has just followed `feet`.
    [[nodiscard]] Position eye(const ChaseCamera& chase, const Position& feet);
    /// Within an ImGui frame.
    void draw();

    /// It has reached the time that it was to start at.
    [[nodiscard]] bool cued() const { return !skips_login_ && !replay.seeking(); }
    /// How far fires and fountains go on in a frame of so many seconds.
    [[nodiscard]] float passed_in(float seconds) const;
    /// The view is from within the player's head.
    [[nodiscard]] bool inside(const ChaseCamera& chase) const {
        return !free_ && !is_lost(chase) && chase.inside();
    }
    [[nodiscard]] const hud::Places& places() const { return places_; }

    client::Replay replay;

private:
    /// Where the dats lack the place, the camera has no way to look for walls, and stays at the head.
    [[nodiscard]] bool is_lost(const ChaseCamera& chase) const;
    void toggle_pause();
    void set_free(bool free);
    void draw_bar();
    bool button(const char* label, float width);
    void note_place(std::string_view name);

    client::Client& client_;
    hud::Hud& hud_;
    bool skips_login_;
    Position eye_;
    std::optional<FreeCamera> free_;
    std::optional<float> dragged_to_;  // Seconds, while the bar is held.
    hud::Places places_;
};

}  // namespace acdream::game
