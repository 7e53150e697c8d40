#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Does what the recorded client did to its own state on sending a message, which no answer will tell of.
void repeat_request(Client& client, ClientContext& context, net::ByteView message);
/// Does what the recorded client did on an answer to one of its actions.
void repeat_answer(ClientContext& context, net::ByteView message);

}  // namespace acdream::client
