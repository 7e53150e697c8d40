#pragma once

#include "town/interior.hpp"
#include "town/props.hpp"

namespace acdream::demo {

/// A house's size and materials. The origin is the middle of the floor, and the door is at -Y.
struct HouseStyle {
    float half_width, half_depth;  ///< Of the room.
    Material plaster, roof;
    bool two_storeys = false;
    bool gable_in_front = false;
    bool has_cellar = false;  ///< Needs a `half_depth` of 5.
};

class House {
public:
    House(DatBuilder& dats, const TownMaterials& materials, const Props& props, const HouseStyle& style);

    /// Adds the house to a landblock. A building must lie within one outdoor cell, which holds no other.
    void place(DatBuilder& dats, const Frame& frame, dat::LandblockInfo& block) const;

private:
    dat::ModelId shell_;
    dat::ModelId shadow_;
    dat::StaticObject chimney_pot_;
    Interior interior_;
};

}  // namespace acdream::demo
