#pragma once

#include <acdream/dat/hook.hpp>
#include <acdream/world/sound_cue.hpp>

#include <optional>
#include <random>

namespace acdream::world {

/// Picks one of the table's sounds of that type, and then rolls its chance of being played.
[[nodiscard]] std::optional<SoundCue> table_cue(const dat::SoundTable& table, std::uint32_t sound_type,
                                                const Position& position, std::mt19937& random);

/// Returns the cue that an animation hook plays, if any. `table` is the object's sound table, or null.
[[nodiscard]] std::optional<SoundCue> hook_cue(const dat::Hook& hook, const dat::SoundTable* table,
                                               const Position& position, std::mt19937& random);

}  // namespace acdream::world
