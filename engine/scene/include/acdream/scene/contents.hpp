#pragma once

#include <acdream/scene/scene.hpp>

#include <vector>

// What stands on a landblock, ready for `Scene::add`. Any thread may load it; what is damaged is left out.

namespace acdream::scene {

struct Fixture {
    std::shared_ptr<const Model> model;
    Position position;
    Role role = Role::object;
    float scale = 1;
    std::vector<CellId> also_in;
};

/// Its buildings, outdoor objects and scenery.
[[nodiscard]] std::vector<Fixture> load_outdoors(const world::Assets& assets, LandblockId block);
/// Its cells' walls and the objects in them.
[[nodiscard]] std::vector<Fixture> load_indoors(const world::Assets& assets, LandblockId block);

}  // namespace acdream::scene
