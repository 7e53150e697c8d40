#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// Trimming and comparing typed text. Letter case is that of A to Z, whatever the locale.

namespace acdream {

/// Returns the text without the spaces, tabs and line ends around it, or a byte-order mark.
[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n", byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Converts one character to lower case.
[[nodiscard]] inline char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Converts text to lower case.
[[nodiscard]] inline std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

/// Returns the text trimmed and in lower case.
[[nodiscard]] inline std::string trimmed_lower_case(std::string_view text) {
    return lower_case(trimmed(text));
}

/// Whether two texts are equal but for letter case.
[[nodiscard]] inline bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

}  // namespace acdream
