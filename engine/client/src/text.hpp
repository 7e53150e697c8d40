#pragma once

#include <algorithm>
#include <string_view>

namespace acdream::client {

[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n", byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

[[nodiscard]] inline char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Ignores letter case.
[[nodiscard]] inline bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_case, lower_case);
}

/// A server marks its staff's names with a plus.
[[nodiscard]] inline bool same_name(std::string_view a, std::string_view b) {
    const auto bare = [](std::string_view name) {
        return trimmed(name).substr(trimmed(name).starts_with('+'));
    };
    return same_word(bare(a), bare(b));
}

}  // namespace acdream::client
