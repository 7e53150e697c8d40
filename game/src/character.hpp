#pragma once

#include "chase_camera.hpp"
#include "human.hpp"
#include "mover.hpp"
#include "retail_keys.hpp"
#include "surroundings.hpp"

#include <acdream/world/cells.hpp>

namespace acdream::game {

/// A human whom the user steers with no server, in the scene for as long as this lives.
class Character {
public:
    /// Fails if the dats have no human, or there is no room at `feet`.
    [[nodiscard]] static Result<std::unique_ptr<Character>> add(const world::Assets& assets,
                                                                physics::World& physics,
                                                                Surroundings& surroundings,
                                                                const Position& feet);
    Character(const world::Assets& assets, physics::World physics, Surroundings& surroundings,
              const Human& human, Mover mover);
    Character(const Character&) = delete;
    Character& operator=(const Character&) = delete;
    ~Character();

    void update(const Input& input, float seconds);

    [[nodiscard]] const Position& eye() const { return camera_.eye(); }
    [[nodiscard]] Position shown() const { return mover_.shown(); }
    [[nodiscard]] const physics::Body& body() const { return mover_.body; }
    /// From 0 to 1, while the jump key is held.
    [[nodiscard]] std::optional<float> jump_power() const { return jump_power_; }

private:
    void charge_jump(const Input& input, float seconds);
    void show();

    physics::World physics_;
    Surroundings& surroundings_;
    world::CellSearch cells_;
    Mover mover_;
    RetailKeys keys_;
    physics::MotionInput motion_;
    std::optional<float> jump_power_;
    ChaseCamera camera_;
    scene::Instance figure_;
    scene::Traits traits_;
};

}  // namespace acdream::game
