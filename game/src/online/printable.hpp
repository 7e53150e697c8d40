#pragma once

#include <algorithm>
#include <string>

namespace acdream::game {

/// A server's text as one line that cannot steer a terminal.
[[nodiscard]] inline std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    return text;
}

}  // namespace acdream::game
