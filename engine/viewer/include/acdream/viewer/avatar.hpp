#pragma once

#include <acdream/physics/world.hpp>
#include <acdream/viewer/world_view.hpp>

#include <memory>
#include <optional>

namespace acdream::viewer {

/// A human character with retail's movement and no server. It is in the scene for as long as it lives.
class Avatar {
public:
    /// Adds the dats' first choice for a new character, or else Setup 0x02000001, at or near `feet`. Fails if
    /// there is neither, or no space. Destroy it before `world`, and before `WorldView::set_assets`.
    [[nodiscard]] static Result<Avatar> spawn(WorldView& world, physics::World& physics,
                                              const Position& feet);
    Avatar(Avatar&&) noexcept;
    Avatar& operator=(Avatar&&) noexcept;
    ~Avatar();

    /// Moves and animates it for one frame. A jump charges while `jump_held`, and starts when that ends.
    void update(const physics::MotionInput& motion, bool jump_held, float seconds);
    /// Hides or shows its model, for example when `ChaseCamera::first_person`.
    void set_hidden(bool hidden);

    /// Where it is drawn, which is smoothed between physics ticks.
    [[nodiscard]] Position feet() const;
    /// Its physics body.
    [[nodiscard]] const physics::Body& body() const;
    /// The charge of the jump that is being held, from 0 to 1.
    [[nodiscard]] std::optional<float> jump_power() const;

private:
    struct Impl;
    explicit Avatar(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::viewer
