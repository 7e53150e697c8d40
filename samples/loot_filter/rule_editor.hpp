#pragma once

#include "rule.hpp"

#include <acdream/ext/overlay.hpp>

namespace loot {

/// Lists the rules, and lets the player edit the `chosen` one. True if any has changed.
bool edit_rules(sdk::Ui ui, std::vector<Rule>& rules, std::size_t& chosen);

}  // namespace loot
