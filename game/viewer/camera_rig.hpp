#pragma once

#include "core/movement_keys.hpp"
#include "platform/input.hpp"

#include <acdream/viewer/avatar.hpp>
#include <acdream/viewer/cameras.hpp>
#include <acdream/viewer/start_point.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace acdream::game {

/// The viewer's camera modes, which the keys 1 to 4 choose.
enum class ViewerMode : std::uint8_t { orbit, fly, walk, play };
inline constexpr std::array<const char*, 4> mode_names{"orbit", "fly", "walk", "play"};

/// Gives the user's input to the camera of the current mode, or to an avatar and its chase camera.
class CameraRig {
public:
    CameraRig(viewer::WorldView& view, const viewer::StartPoint& start);

    /// Switches the mode, and carries on from where the eye is. A failure changes nothing.
    [[nodiscard]] Result<> set_mode(ViewerMode mode);
    /// Moves to a start point, in a mode. A failure changes nothing.
    [[nodiscard]] Result<> enter(ViewerMode mode, const viewer::StartPoint& start);
    void update(const Input& input, float seconds);

    [[nodiscard]] ViewerMode mode() const { return mode_; }
    [[nodiscard]] Position eye() const;
    /// Where the user is: the body if there is one, else the eye.
    [[nodiscard]] Position place() const;
    /// The body that walks. Null for a free camera.
    [[nodiscard]] const physics::Body* body() const;
    /// The character of play mode. Empty in the others.
    [[nodiscard]] const std::optional<viewer::Avatar>& avatar() const { return avatar_; }
    [[nodiscard]] physics::World& physics() { return physics_; }

private:
    void play(const Input& input, float seconds);
    [[nodiscard]] Position floor_under(const Position& eye);

    viewer::WorldView& world_;
    physics::World physics_;
    ViewerMode mode_;
    viewer::FreeCamera free_;
    std::optional<viewer::WalkCamera> walker_;
    std::optional<viewer::Avatar> avatar_;
    viewer::ChaseCamera chase_;
    OfflineKeys keys_;
};

}  // namespace acdream::game
