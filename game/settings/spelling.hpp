#pragma once

#include <string>
#include <string_view>

namespace acdream::settings {

[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

[[nodiscard]] inline char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

[[nodiscard]] inline std::string lowered(std::string_view text) {
    std::string small{trimmed(text)};
    for (char& c : small) c = lower(c);
    return small;
}

/// What is left of a name without its letter case and spacing: "Page Up", "page_up" and "PAGEUP" are one.
[[nodiscard]] inline std::string folded(std::string_view name) {
    std::string plain;
    for (const char c : trimmed(name)) {
        if (c == ' ' || c == '_' || c == '-') continue;
        plain += lower(c);
    }
    return plain;
}

}  // namespace acdream::settings
