#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Applies the options, spell bars and shortcuts that the server has stored.
void apply_options(ClientContext& context, net::PlayerOptions options);
/// Points the shortcuts of a stack that has been merged away at the stack that it joined.
void repoint_shortcuts(ClientContext& context, ObjectId from, ObjectId to);

}  // namespace acdream::client
