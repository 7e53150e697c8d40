#pragma once

#include <acdream/base/position.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/world/motion.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <variant>

// What a body can be told to do.

namespace acdream::physics {

using world::Motion;

/// One axis of movement. A speed of 1 is the animation's own.
struct Command {
    Motion motion = Motion::none;
    float speed = 1;

    bool operator==(const Command&) const = default;
};

/// The keys that a player holds: retail's raw motion state.
struct MotionInput {
    Motion stance = Motion::non_combat;
    Command forward;   ///< `walk_forward`, `walk_backward`, or another state such as `crouch`.
    Command sidestep;  ///< `sidestep_right` or `sidestep_left`.
    Command turn;      ///< `turn_right` or `turn_left`.
    bool run = false;

    bool operator==(const MotionInput&) const = default;
};

/// What the keys come to, and what a server sends of others: retail's interpreted motion state.
/// Backward and left are forward and right at a negative speed.
struct MotionState {
    Motion stance = Motion::non_combat;
    Command forward{Motion::ready};
    Command sidestep;
    Command turn;

    bool operator==(const MotionState&) const = default;
};

struct Skills {
    std::uint32_t run = 0;
    std::uint32_t jump = 0;
    float burden = 0;  ///< 1 is a full load.
};

/// A load as a share of what can be carried. No more than five augmentations count.
[[nodiscard]] float burden_of(int load, int strength, int augmentations = 0);
/// How many times faster than its animation a body runs.
[[nodiscard]] float run_rate(const Skills& skills);
/// In metres, for a power from 0 to 1.
[[nodiscard]] float jump_height(const Skills& skills, float power);
[[nodiscard]] MotionState interpret(const MotionInput& input, float run_rate);

/// Seconds for which the jump key is held to reach full power.
inline constexpr float jump_charge_seconds = 1;

enum class Jump : std::uint8_t {
    allowed,
    in_the_air,
    overloaded,   ///< A burden of 2 or more.
    bad_posture,  ///< Crouching, sitting, lying, aiming, casting or picking something up.
};

/// Walk or run to a place or a body, turning to face it first.
struct MoveTo {
    std::variant<Position, BodyId> target;
    float within = 0.6F;  ///< Near enough, in metres.
    float at_least = 0;   ///< Far enough, when moving away.
    bool towards = true;
    bool away = false;             ///< Alone, it turns and flees; with `towards`, it backs off.
    bool between_surfaces = true;  ///< Distances leave out both bodies' radii.
    float speed = 1;
    std::optional<float> run_rate;  ///< For a body whose skills are not known.
    float run_beyond = 15;          ///< It runs if it has further than this to go.
    float give_up_after = std::numeric_limits<float>::infinity();  ///< Metres from the start.
    std::optional<float> final_heading;  ///< Degrees; for a body, added to its bearing.
    bool sticks = false;                 ///< On reaching a body, as `Body::stick_to`.
};

/// Turn to a heading in degrees, or to face a body.
struct TurnTo {
    std::variant<float, BodyId> target;
    float speed = 1;
    bool run = false;
    bool keeps_moving = false;  ///< Its gait and sidestep go on until the turn is over.
};

/// How the last `MoveTo` or `TurnTo` stands.
enum class Errand : std::uint8_t { none, under_way, done, cancelled, went_too_far, target_gone };

/// Where the server says that a body is.
struct Report {
    Position position;
    bool grounded = true;
    bool teleported = false;  ///< Its teleport stamp is newer than the last.
};

}  // namespace acdream::physics
