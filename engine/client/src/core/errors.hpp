#pragma once

#include "core/context.hpp"

namespace acdream::client {

// Refusals that several subjects give.
inline constexpr const char* object_gone = "That is no longer there.";
inline constexpr const char* not_owned = "You do not have that.";
inline constexpr const char* unknown_spell = "You do not know that spell.";

/// Prints a WeenieError. Unless it only informs, the action in progress will fail with it.
void report_error(ClientContext& context, std::uint32_t code, std::string_view detail = {});

}  // namespace acdream::client
