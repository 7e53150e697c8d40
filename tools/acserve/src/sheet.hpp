#pragma once

#include "realm.hpp"

// A character's numbers, worked out as ACE does, and their growth.

namespace acdream::serve {

inline constexpr std::array all_vitals{Vital::health, Vital::stamina, Vital::mana};

/// With enchantments and vitae, unless `base`.
[[nodiscard]] int attribute_of(const Player& player, Attribute which, bool base = false);
[[nodiscard]] int skill_of(const Player& player, Skill which, bool base = false);
[[nodiscard]] int maximum_of(const Player& player, Vital which, bool base = false);
[[nodiscard]] int current_of(const Player& player, Vital which);
[[nodiscard]] float run_rate_of(const Player& player);
/// The chance that a skill overcomes a difficulty.
[[nodiscard]] double odds(int skill, int difficulty, double steepness = 0.03);

/// Keeps it between 0 and its maximum, and returns by how much it changed.
int change_vital(Player& player, Vital which, int change);
void earn(Player& player, int experience);
[[nodiscard]] Enchantment vitae_of(const Player& player);

void add_advancement(Handlers& handlers);

}  // namespace acdream::serve
