#pragma once

#include "arrival.hpp"
#include "character.hpp"
#include "free_camera.hpp"
#include "surroundings.hpp"
#include "walk_camera.hpp"

#include <array>
#include <cstdint>

namespace acdream::game {

/// The keys 1 to 4 choose these.
enum class Mode : std::uint8_t { orbit, fly, walk, play };
inline constexpr std::array<const char*, 4> mode_names{"orbit", "fly", "walk", "play"};

/// Gives the user's input to one of the cameras, or to a character.
class Pilot {
public:
    Pilot(const world::Assets& assets, Surroundings& surroundings, const Arrival& arrival);

    /// Carries on from where the eye is. A failure changes nothing.
    [[nodiscard]] Result<> set_mode(Mode mode);
    /// Goes there in a mode. A failure changes nothing.
    [[nodiscard]] Result<> enter(Mode mode, const Arrival& arrival);
    void update(const Input& input, float seconds);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] Position eye() const;
    [[nodiscard]] Position lamp() const;
    /// Where the user is: the body if there is one, else the eye.
    [[nodiscard]] Position place() const;
    /// Null for a free camera.
    [[nodiscard]] const physics::Body* body() const;
    /// Null unless playing.
    [[nodiscard]] const Character* character() const { return character_.get(); }
    [[nodiscard]] physics::World& physics() { return physics_; }

private:
    [[nodiscard]] Position floor_under(const Position& eye);

    world::Assets assets_;
    Surroundings& surroundings_;
    physics::World physics_;
    Mode mode_;
    FreeCamera free_;
    std::optional<WalkCamera> walker_;
    std::unique_ptr<Character> character_;
};

}  // namespace acdream::game
