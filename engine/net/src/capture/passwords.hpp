#pragma once

#include <acdream/base/bytes.hpp>

namespace acdream::net::wire {

/// Replaces the arguments of a server command that takes a password, such as `@passwd`, by `***`.
/// `message` is a client's message or its first fragment. Returns whether it was such a command; it is then
/// whole.
bool hide_password(Bytes& message);

}  // namespace acdream::net::wire
