#pragma once

#include "game.hpp"

namespace acdream::client {

/// Works out all of `Player` that follows from its ranks, properties and enchantments, as ACE does.
void work_out_stats(Game& game);

/// The total experience that each rank of a skill takes; empty unless it is trained.
[[nodiscard]] std::span<const std::uint32_t> rank_costs(const Rules& rules, Training training);

}  // namespace acdream::client
