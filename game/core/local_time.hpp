#pragma once

#include <array>
#include <ctime>
#include <string>

namespace acdream::game {

/// Formats the local time by a pattern of `strftime`. For the main thread.
[[nodiscard]] inline std::string local_time(const char* pattern) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), pattern, std::localtime(&now))};
}

}  // namespace acdream::game
