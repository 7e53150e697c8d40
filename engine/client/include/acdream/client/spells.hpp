#pragma once

#include <acdream/dat/magic.hpp>

#include <cstdint>

// What retail derives from a spell's formula.

namespace acdream::client {

/// The ItemType bits that a spell can target, or 0 if it takes no target.
/// The formula's talisman decides; `non_component_target_type` disagrees for 47 of retail's spells.
[[nodiscard]] std::uint32_t spell_target_type(const dat::Spell& spell);
/// The power of a scarab, from 1 (lead) to 10. 0 for any other component.
[[nodiscard]] int scarab_power(std::uint32_t component);

}  // namespace acdream::client
