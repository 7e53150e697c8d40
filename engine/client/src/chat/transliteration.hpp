#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace acdream::client {

/// Transliterates text to ASCII: no accents, and plain quotes and dashes. Empty if a character has no such
/// spelling.
[[nodiscard]] std::optional<std::string> to_ascii(std::string_view text);

}  // namespace acdream::client
