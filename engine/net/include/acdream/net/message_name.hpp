#pragma once

#include <acdream/net/message.hpp>

namespace acdream::net {

/// The name of a message's struct, such as `CreateObject`. Empty if the kind is unknown.
[[nodiscard]] const char* message_name(MessageKind kind, bool from_server);

}  // namespace acdream::net
