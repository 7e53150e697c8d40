#pragma once

#include <acdream/base/bytes.hpp>

namespace acdream::net::wire {

/// Puts stars for what follows a server command such as `@passwd`, in a client's message or its first
/// fragment.
void hide_password(Bytes& message);

}  // namespace acdream::net::wire
