#pragma once

#include "screens/preview.hpp"

#include <acdream/physics/world.hpp>
#include <acdream/scene/view.hpp>
#include <acdream/viewer/world_view.hpp>

namespace acdream::game {

/// Shows the character that is being made, standing in the world behind the creation screen.
class CharacterPreview {
public:
    /// Places the character at `near`, or as close as there is space, facing open ground.
    CharacterPreview(viewer::WorldView& view, physics::World& physics, const Position& near,
                     Id<dat::Setup> body);
    CharacterPreview(const CharacterPreview&) = delete;
    CharacterPreview& operator=(const CharacterPreview&) = delete;
    ~CharacterPreview() { world_.scene().remove(instance_); }

    /// Updates the model, and aims `view` so that the character is in the right third of the frame.
    void update(const screens::Preview& preview, scene::View& view, float seconds);

private:
    viewer::WorldView& world_;
    Position feet_;
    scene::Instance instance_;
    std::optional<std::uint64_t> revision_;
    Id<dat::Setup> body_;
    float closeness_ = 0;  // 1 for the face.
};

}  // namespace acdream::game
