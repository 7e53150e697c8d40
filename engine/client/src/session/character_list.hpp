#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Shows the character list, or enters the world as the character that `connect` named. It waits for a dat
/// patch, which may follow the list and must be complete first.
void offer_characters(ClientContext& context);
/// Names the chosen character to the server, once.
void send_enter_world(ClientContext& context);

}  // namespace acdream::client
