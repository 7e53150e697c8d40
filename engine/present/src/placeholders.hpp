#pragma once

#include <acdream/client/state.hpp>
#include <acdream/scene/scene.hpp>

// What is shown for models and places that the dats lack.

namespace acdream::present {

/// A chequered box: as tall as a person for a creature, and small for anything else.
[[nodiscard]] std::shared_ptr<const scene::Model> placeholder_model(const world::Assets& assets,
                                                                    bool is_creature);
/// Returns an ObjDesc without the changes that name what the dats lack, so that those parts look as the model
/// has them.
[[nodiscard]] dat::ObjDesc available_part_of(const world::Assets& assets, dat::ObjDesc changes);
/// Returns the position, or the same point outdoors if the dats lack its EnvCell, in which nothing would be
/// drawn.
[[nodiscard]] Position visible_position(const world::Assets& assets, const Position& position);

/// A grid under the player's feet, while it is in a place that the dats lack.
class PlaceholderFloor {
public:
    void update(const world::Assets& assets, scene::Scene& scene, const client::State& state);
    void remove(scene::Scene& scene);

private:
    scene::Instance instance_;
};

}  // namespace acdream::present
