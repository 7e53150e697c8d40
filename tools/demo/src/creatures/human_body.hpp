#pragma once

#include "creatures/body_materials.hpp"
#include "creatures/rig.hpp"

#include <map>

namespace acdream::demo::human {

/// The parts of the human model. The head is part 16, as in retail.
enum Part : std::uint8_t {
    abdomen,
    left_thigh,
    left_shin,
    left_foot,
    left_toe,
    right_thigh,
    right_shin,
    right_foot,
    right_toe,
    chest,
    left_arm,
    left_forearm,
    left_hand,
    right_arm,
    right_forearm,
    right_hand,
    head,
};

/// Metres from the middle to a leg and to an arm.
inline constexpr float leg_x = 0.095F, arm_x = 0.215F;

/// The same part on the left (-1) or the right (1).
[[nodiscard]] constexpr std::size_t on_side(float side, Part left) {
    if (side < 0) return left;
    return left + (left < chest ? right_thigh - left_thigh : right_arm - left_arm);
}

[[nodiscard]] Rig rig_for(const Body& body);

/// The default body, in a short-sleeved shirt, trousers and boots.
[[nodiscard]] Body plain_body(const BodyMaterials& materials);

/// The parts that something worn replaces.
using Garment = std::map<std::size_t, Mesh>;
using GarmentFactory = Garment (*)(const BodyMaterials&);

Garment tunic(const BodyMaterials& materials);
Garment breeches(const BodyMaterials& materials);
Garment robe(const BodyMaterials& materials);
Garment armor(const BodyMaterials& materials);
Garment hat(const BodyMaterials& materials);
Garment helmet(const BodyMaterials& materials);
Garment long_hair(const BodyMaterials& materials);

}  // namespace acdream::demo::human
