#pragma once

#include "figures/rig.hpp"
#include "figures/wardrobe.hpp"

#include <map>

namespace acdream::demo::human {

/// The head is part 16, as in retail.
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

/// In a short-sleeved shirt, trousers and boots.
[[nodiscard]] Body plain_body(const Wardrobe& wardrobe);

/// The parts that something worn replaces.
using Garment = std::map<std::size_t, Mesh>;
using Tailor = Garment (*)(const Wardrobe&);

Garment tunic(const Wardrobe& wardrobe);
Garment breeches(const Wardrobe& wardrobe);
Garment robe(const Wardrobe& wardrobe);
Garment armor(const Wardrobe& wardrobe);
Garment hat(const Wardrobe& wardrobe);
Garment helmet(const Wardrobe& wardrobe);
Garment long_hair(const Wardrobe& wardrobe);

}  // namespace acdream::demo::human
