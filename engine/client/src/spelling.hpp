#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace acdream::client {

/// The text without accents, and with plain quotes and dashes. Nothing if a character has no such spelling.
[[nodiscard]] std::optional<std::string> spelt_in_ascii(std::string_view text);

}  // namespace acdream::client
