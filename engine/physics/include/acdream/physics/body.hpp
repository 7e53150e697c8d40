#pragma once

#include <acdream/base/position.hpp>
#include <acdream/base/result.hpp>
#include <acdream/dat/appearance.hpp>
#include <acdream/dat/record.hpp>
#include <acdream/physics/movement.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/world/sequencer.hpp>
#include <acdream/world/shapes.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace acdream::physics {

/// Retail keeps its ticks between these, in seconds. A body falls too slowly in shorter ones.
inline constexpr float min_tick = 1.0F / 30;
inline constexpr float max_tick = 0.2F;

enum class Placing : std::uint8_t {
    /// Out of walls and up out of the ground, aside by up to 4 m if there is no room, then down on to
    /// whatever is within a step.
    settle,
    exact,  ///< Just there, whatever is in the way: for doors, signs and missiles.
};

struct BodyOptions {
    static constexpr float min_scale = 0.001F;
    static constexpr float max_scale = 100;

    /// It moves as its Setup's first two spheres; with none, ticks only turn it. Others meet its parts'
    /// trees, else its cylinders, else its spheres.
    dat::ModelId model;
    float scale = 1;
    Id<dat::MotionTable> motion_table;  ///< 0 takes the Setup's.
    Traits traits;
    Skills skills;
    std::optional<MotionState> motion;  ///< What it is already doing, such as standing open.
    float friction = 0.95F;             ///< The share of its speed that it loses in a second on the ground.
    float elasticity = 0.05F;           ///< At most 0.1 counts.
    BodyId id{};                        ///< The server's, say. 0 has the world choose one above 32 bits.
    BodyId target{};                    ///< A missile with a target flies through other creatures.
    Placing placing = Placing::settle;
    /// The key of the Setup's placement frame that its parts collide in until an animation poses them. A key
    /// that the Setup lacks means key 0. Empty means the resting placement.
    std::optional<std::uint32_t> placement_frame;
    /// Replacements for the Setup's parts. They count only if the Setup collides by its parts' BSP trees.
    std::vector<dat::PartChange> part_changes;
};

namespace detail {
class Actor;
}

/// Something that moves or is in the way. `World::add` makes one, and it leaves its world when destroyed.
/// Velocities and displacements are in the world's axes. A number that is not finite is ignored.
class Body {
public:
    Body(Body&&) noexcept;
    Body& operator=(Body&&) noexcept;
    ~Body();

    [[nodiscard]] BodyId id() const;
    /// The cell is the one that holds the centre of its foot sphere.
    [[nodiscard]] const Position& position() const;
    /// Walking leaves this at zero: it is the animation that moves a walker.
    [[nodiscard]] const Vec3& velocity() const;
    [[nodiscard]] Support support() const;
    /// What it stands on, measured from its landblock's corner.
    [[nodiscard]] std::optional<world::Plane> contact_plane() const;
    [[nodiscard]] const Traits& traits() const;
    /// Its pose, and the hooks of the last tick.
    [[nodiscard]] const world::Sequencer& sequencer() const;
    /// The first 16 bodies that it met in the last tick or move.
    [[nodiscard]] std::span<const BodyId> touched() const;
    /// Whether it flew into land, a wall or a static object in the last tick or move.
    [[nodiscard]] bool struck_scenery() const;

    /// Animates, falls, slides and collides for this long, at most 2 s. Allocates only to load from the dats.
    void tick(float seconds);
    /// One sweep, in no time. False if it could not start: straight into a wall that it is already
    /// sliding along, or further than 1,000 times its radius.
    bool move(const Vec3& displacement);
    /// Moves the body by one stride of a walk that no animation drives. It is `move`, but a player who is
    /// stalled at a lip or a corner recovers, as in `tick`.
    bool walk(const Vec3& displacement);
    /// A position that is not a number, is in no cell or has no room is refused, and changes nothing.
    [[nodiscard]] Result<> place(const Position& position, Placing placing = Placing::settle);
    /// Degrees clockwise from north.
    void set_heading(float heading);
    /// At most 50 m/s counts.
    void set_velocity(const Vec3& velocity);
    /// Radians a second. It ends on walkable ground.
    void set_spin(const Vec3& spin);
    /// A body stays ethereal until nobody is inside it, so a door never shuts on anyone.
    void set_traits(const Traits& traits);

    void set_skills(const Skills& skills);
    /// Keeps it out of the cells of houses for whose object id `is_barred` is true. It may always leave one.
    void set_barriers(std::function<bool(std::uint32_t house)> is_barred);
    /// These two replace all that it was doing, an errand too. Call them when something has changed.
    void set_input(const MotionInput& input);
    void set_motion(const MotionState& state);
    [[nodiscard]] const MotionState& motion() const;
    /// Plays an action once. False in the air, if its table lacks it, or if six are waiting.
    bool act(Motion action, float speed = 1);
    /// For when the jump key goes down. A body that stands still then stays put, whatever keys follow,
    /// and leaps in their direction.
    Jump charge_jump();
    /// `power` is from 0 to 1.
    Jump jump(float power);

    void move_to(const MoveTo& order);
    void turn_to(const TurnTo& order);
    [[nodiscard]] Errand errand() const;
    /// Keeps 0.3 m from a body and faces it, as an attacker does: for a second, or until an action ends.
    void stick_to(BodyId target);

    /// Eases towards where the server says it is, or jumps there if that is far from it or from `player`.
    /// Between reports its motion state carries it on.
    [[nodiscard]] Result<> follow(const Report& report, const Position& player);

private:
    friend class World;
    explicit Body(std::unique_ptr<detail::Actor> actor);

    std::unique_ptr<detail::Actor> actor_;
};

}  // namespace acdream::physics
