#pragma once

#include <acdream/scene/scene.hpp>

#include <vector>

// A landblock's static instances. Any thread may load them; what is damaged is left out.

namespace acdream::scene {

/// A building, EnvCell, static object or piece of scenery, as the arguments of `Scene::add`.
struct StaticInstance {
    std::shared_ptr<const Model> model;
    Position position;
    Role role = Role::object;
    float scale = 1;
    std::vector<CellId> also_in;
};

/// Loads a landblock's buildings, outdoor static objects and scenery.
[[nodiscard]] std::vector<StaticInstance> load_outdoors(const world::Assets& assets, LandblockId block);
/// Loads a landblock's EnvCells and the static objects in them.
[[nodiscard]] std::vector<StaticInstance> load_indoors(const world::Assets& assets, LandblockId block);

}  // namespace acdream::scene
