#pragma once

#include <acdream/base/position.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/world/motion.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <variant>

// Motion states, movement requests, and the formulas for running and jumping.

namespace acdream::physics {

using world::Motion;

/// The motion command on one axis of movement, with its speed.
struct MotionCommand {
    Motion motion = Motion::none;  ///< The motion to play, or `none`.
    float speed = 1;               ///< The factor on the animation's own speed.

    bool operator==(const MotionCommand&) const = default;
};

/// The movement keys that a player holds. It is retail's RawMotionState.
struct MotionInput {
    Motion stance = Motion::non_combat;  ///< The combat stance.
    MotionCommand
        forward;  ///< The forward axis: `walk_forward`, `walk_backward`, or a state such as `crouch`.
    MotionCommand sidestep;  ///< The sideways axis: `sidestep_right` or `sidestep_left`.
    MotionCommand turn;      ///< The turning axis: `turn_right` or `turn_left`.
    bool run = false;        ///< Whether the run key is held.

    bool operator==(const MotionInput&) const = default;
};

/// The motions that a body plays. It is retail's InterpretedMotionState, which `interpret` makes from keys
/// and a server sends for other objects. Backward and left are forward and right at a negative speed.
struct MotionState {
    Motion stance = Motion::non_combat;    ///< The combat stance.
    MotionCommand forward{Motion::ready};  ///< The forward axis, or a state such as `ready` or `dead`.
    MotionCommand sidestep;                ///< The sideways axis.
    MotionCommand turn;                    ///< The turning axis.

    bool operator==(const MotionState&) const = default;
};

/// The values that decide how fast a body runs and how high it jumps.
struct Skills {
    std::uint32_t run = 0;   ///< The Run skill.
    std::uint32_t jump = 0;  ///< The Jump skill.
    float burden = 0;        ///< The load as a fraction of carrying capacity.
};

/// The load, in burden units, that is 100% burden. No more than five augmentations count.
[[nodiscard]] int carrying_capacity(int strength, int augmentations = 0);
/// Returns a load as a fraction of carrying capacity. No more than five augmentations count.
[[nodiscard]] float burden_of(int load, int strength, int augmentations = 0);
/// Returns how many times faster than its animation a body runs.
[[nodiscard]] float run_rate(const Skills& skills);
/// Returns the height of a jump in metres, for a power from 0 to 1.
[[nodiscard]] float jump_height(const Skills& skills, float power);
/// Converts a raw motion state to an interpreted one.
[[nodiscard]] MotionState interpret(const MotionInput& input, float run_rate);

/// The seconds for which the jump key must be held to reach full power.
inline constexpr float jump_charge_seconds = 1;

/// Whether a body can jump, or why it cannot.
enum class JumpResult : std::uint8_t {
    allowed,      ///< The body can jump.
    in_the_air,   ///< The body is not on walkable ground.
    overloaded,   ///< The body's burden is 2 or more.
    bad_posture,  ///< The body is crouching, sitting, lying, aiming, casting or picking something up.
};

/// A request to walk or run to a position or a body, after turning to face it. Distances are in metres.
struct MoveTo {
    /// The position or the body to go to.
    std::variant<Position, BodyId> target;
    /// The distance at which the body has arrived.
    float within = 0.6F;
    /// The distance to reach when moving away.
    float min_distance = 0;
    /// Whether the body approaches a target that is further off than `within`.
    bool towards = true;
    /// Whether the body leaves a target that is nearer than `min_distance`. With `towards` it walks
    /// backwards; without, it turns and flees.
    bool away = false;
    /// Whether distances leave out both bodies' radii.
    bool use_radii = true;
    /// The factor on the speed of walking and turning.
    float speed = 1;
    /// The run rate to use, for a body whose skills are not known.
    std::optional<float> run_rate;
    /// The body runs if it has further than this to go, and otherwise walks.
    float run_beyond = 15;
    /// The request fails once the body is this far from where it started.
    float fail_distance = std::numeric_limits<float>::infinity();
    /// The heading to turn to on arrival, in degrees. If the target is a body, its bearing is added.
    std::optional<float> final_heading;
    /// Whether the body sticks to a target body on arrival, as with `Body::stick_to`.
    bool sticky = false;
};

/// A request to turn to a heading, or to face a body.
struct TurnTo {
    std::variant<float, BodyId> target;  ///< The heading in degrees, or the body to face.
    float speed = 1;                     ///< The factor on the speed of turning.
    bool run = false;                    ///< Whether to turn as fast as with the run key held.
    bool keeps_moving = false;  ///< Whether forward and sidestep motions go on until the turn is over.
};

/// The status of the last `MoveTo` or `TurnTo`.
enum class MoveToStatus : std::uint8_t {
    none,                    ///< There has been no request.
    under_way,               ///< The body is still moving or turning.
    done,                    ///< The body has arrived.
    cancelled,               ///< Other input, a jump or a teleport ended the request.
    exceeded_fail_distance,  ///< The body passed `MoveTo::fail_distance`.
    target_gone,             ///< The target body was removed or teleported.
};

/// A body's position as the server sends it, in UpdatePosition.
struct PositionUpdate {
    Position position;        ///< Where the server has the body.
    bool grounded = true;     ///< Whether the body is on the ground. If not, only a teleport is applied.
    bool teleported = false;  ///< Whether the teleport stamp is newer than the last one.
};

}  // namespace acdream::physics
