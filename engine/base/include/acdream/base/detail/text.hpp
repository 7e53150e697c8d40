#pragma once

#include <optional>
#include <string>
#include <string_view>

// Between UTF-8 and what records and messages hold. Text that the other side cannot hold gives nothing.

namespace acdream::detail {

[[nodiscard]] std::string from_windows_1252(std::string_view bytes);
[[nodiscard]] std::optional<std::string> to_windows_1252(std::string_view text);
[[nodiscard]] std::optional<std::string> from_utf16(std::u16string_view units);
[[nodiscard]] std::optional<std::u16string> to_utf16(std::string_view text);

}  // namespace acdream::detail
