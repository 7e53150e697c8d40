#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Recalculates all of `Player` that follows from its ranks, properties and enchantments, as ACE does.
void update_stats(ClientContext& context);

/// The total experience that each rank of a skill takes; empty unless it is trained.
[[nodiscard]] std::span<const std::uint32_t> rank_costs(const GameTables& rules, Training training);

}  // namespace acdream::client
