#pragma once

#include "bodies/follower.hpp"
#include "bodies/interpreter.hpp"
#include "bodies/navigator.hpp"
#include "bodies/stall_recovery.hpp"
#include "collision/sweep.hpp"

#include <acdream/physics/body.hpp>

#include <boost/intrusive/list.hpp>

#include <memory>
#include <optional>
#include <unordered_map>

namespace acdream::physics::detail {

struct Stage;

/// All that there is to a `Body`.
class Actor
    : public boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
public:
    /// It is nowhere until it is placed.
    Actor(std::shared_ptr<Stage> stage, BodyId id, const BodyOptions& options);
    Actor(const Actor&) = delete;
    Actor& operator=(const Actor&) = delete;
    ~Actor();

    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] const Position& position() const { return figure_.position(); }
    [[nodiscard]] const Vec3& velocity() const { return velocity_; }
    [[nodiscard]] const Footing& footing() const { return footing_; }
    [[nodiscard]] const Encounters& encounters() const { return encounters_; }
    [[nodiscard]] Interpreter& interpreter() { return interpreter_; }
    [[nodiscard]] Errand errand() const { return errand_; }

    // actor.cpp: the laws of motion.
    void tick(float seconds);
    bool move(const Vec3& way);
    bool walk(const Vec3& way);
    Result<> place(const Position& position, Placing placing);
    void turn(const Quat& rotation);
    void set_velocity(const Vec3& velocity);
    void set_spin(const Vec3& spin);
    void set_traits(const Traits& traits);
    void set_barriers(std::function<bool(std::uint32_t)> is_barred) {
        figure_.is_barred = std::move(is_barred);
    }
    Jump jump(float power);
    /// Skips to the pose that its motion ends in.
    void skip_links();

    // guidance.cpp: errands, sticking to a target, and following a server.
    void start_errand(const Navigator& navigator);
    void cancel_errand();
    void stick_to(BodyId target);
    Result<> follow(const Report& report, const Position& player);

private:
    struct Trip {
        Navigator navigator;
        Position start;
        std::optional<MotionInput> keys;  ///< As last pressed.
    };
    /// A move in the world's axes, and the rotation at its end.
    using Lead = Follower::Lead;

    [[nodiscard]] Lead animate(float seconds);
    void take_pose();
    [[nodiscard]] Vec3 coast(float seconds);
    bool stride(const Vec3& way, const Quat& rotation);
    bool travel(const Vec3& way, const Quat& rotation);
    void commit(const Sweep& sweep);
    void bounce(const Vec3& normal);
    void relocate(const Position& position);
    void leave_ground(float upward_speed);
    [[nodiscard]] bool needs_ground() const;
    void tell_interpreter_of_ground();
    void solidify_if_clear();

    [[nodiscard]] std::optional<Lead> guided_move(float seconds);
    [[nodiscard]] std::optional<Lead> sticky_move(float seconds);
    [[nodiscard]] std::optional<Bearings> take_bearings() const;
    void run_errand();
    void end_errand(Errand how);
    void break_all_ties();
    Result<> leap_to(const Position& position);
    [[nodiscard]] const Figure* find(BodyId id) const;

    std::shared_ptr<Stage> stage_;
    Vec3 velocity_ = Vec3::Zero();
    Vec3 spin_ = Vec3::Zero();
    float friction_;
    float elasticity_;
    Footing footing_;
    StallRecovery stall_recovery_;
    bool wants_to_be_solid_ = false;
    Errand errand_ = Errand::none;
    BodyId stuck_to_{};
    float seconds_left_stuck_ = 0;
    int actions_while_stuck_ = 0;  ///< Queued, as last seen.
    std::unique_ptr<Trip> trip_;
    std::unique_ptr<Follower> follower_;         ///< Only for a body that a server reports on.
    const dat::AnimationFrame* pose_ = nullptr;  ///< The one that its trees are in; only ever compared.
    Interpreter interpreter_;
    Encounters encounters_;
    Figure figure_;
};

/// All that there is to a `World`.
struct Stage {
    explicit Stage(world::Assets assets) : surroundings{std::move(assets)} {}

    Surroundings surroundings;
    boost::intrusive::list<Actor, boost::intrusive::constant_time_size<false>> oldest_first;
    std::unordered_map<BodyId, Actor*> by_id;
    std::uint64_t last_chosen_id = std::uint64_t{1} << 32U;
};

}  // namespace acdream::physics::detail
