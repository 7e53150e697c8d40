#pragma once

#include <acdream/base/detail/strings.hpp>

#include <algorithm>
#include <string_view>

namespace acdream::client {

/// Compares two character names, ignoring letter case and the plus that marks a server's staff.
[[nodiscard]] inline bool same_name(std::string_view a, std::string_view b) {
    const auto bare = [](std::string_view name) {
        return trimmed(name).substr(trimmed(name).starts_with('+'));
    };
    return equal_ignoring_case(bare(a), bare(b));
}

}  // namespace acdream::client
