#pragma once

#include <acdream/base/detail/strings.hpp>

#include <string>
#include <string_view>

namespace acdream::settings {

/// What is left of a name without its letter case and spacing: "Page Up", "page_up" and "PAGEUP" are one.
[[nodiscard]] inline std::string folded(std::string_view name) {
    std::string plain;
    for (const char c : trimmed(name)) {
        if (c == ' ' || c == '_' || c == '-') continue;
        plain += to_lower(c);
    }
    return plain;
}

}  // namespace acdream::settings
