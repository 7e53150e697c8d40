#pragma once

#include <optional>
#include <string>
#include <string_view>

// Conversions between UTF-8 and the encodings of records and messages.

namespace acdream::detail {

/// Converts Windows-1252 to UTF-8. Every byte has a character.
[[nodiscard]] std::string from_windows_1252(std::string_view bytes);
/// Converts UTF-8 to Windows-1252, or gives nothing if that lacks one of the characters.
[[nodiscard]] std::optional<std::string> to_windows_1252(std::string_view text);
/// Converts UTF-16 to UTF-8, or gives nothing for an unpaired surrogate.
[[nodiscard]] std::optional<std::string> from_utf16(std::u16string_view units);
/// Converts UTF-8 to UTF-16, or gives nothing for invalid UTF-8.
[[nodiscard]] std::optional<std::u16string> to_utf16(std::string_view text);

}  // namespace acdream::detail
