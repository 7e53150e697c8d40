#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Fills the power bar, sends a queued attack, and replaces a target that has died.
void update_combat(ClientContext& context);
/// Cancels the attack in progress, if there is one.
void cancel_attack(ClientContext& context);
/// Whether the player is moving away from an attack whose end the server has not confirmed yet.
[[nodiscard]] bool is_cancelling_attack(const ClientContext& context);
/// Asks the server for a combat mode. Returns a refusal if the request cannot be sent.
std::optional<ActionId> request_stance(ClientContext& context, CombatMode mode);

}  // namespace acdream::client
