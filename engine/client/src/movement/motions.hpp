#pragma once

#include <acdream/world/motion.hpp>

#include <string_view>

namespace acdream::client {

/// Expands the low 16 bits that a server sends of a motion command.
[[nodiscard]] world::Motion expand_motion(std::uint16_t low_half);
/// The emote that a ChatPoseTable calls so, or `none`.
[[nodiscard]] world::Motion emote_named(std::string_view name);

}  // namespace acdream::client
