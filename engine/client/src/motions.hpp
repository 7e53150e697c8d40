#pragma once

#include <acdream/world/motion.hpp>

#include <string_view>

namespace acdream::client {

/// The whole command of which a server sent the low half.
[[nodiscard]] world::Motion whole_motion(std::uint16_t low_half);
/// The emote that a ChatPoseTable calls so, or `none`.
[[nodiscard]] world::Motion emote_named(std::string_view name);

}  // namespace acdream::client
