#pragma once

#include <acdream/base/math.hpp>
#include <acdream/dat/record.hpp>

#include <vector>

namespace acdream::world {

class Assets;

/// One scenery object: a tree, plant or rock. The frame is measured from its landblock's south-west corner.
struct Placement {
    dat::ModelId model;
    Frame frame;
    float scale = 1;
};

/// Places a landblock's procedural scenery as retail does, from its terrain and the Region's scenes, always
/// in the same order. Empty if the landblock is missing or damaged. Objects whose scene or model cannot be
/// read are left out.
[[nodiscard]] std::vector<Placement> place_scenery(const Assets& assets, LandblockId block);

}  // namespace acdream::world
