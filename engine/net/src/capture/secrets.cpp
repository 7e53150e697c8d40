#include "capture/secrets.hpp"

#include <acdream/net/message.hpp>

#include <algorithm>

namespace acdream::net::wire {

void hide_password(Bytes& message) {
    constexpr MessageKind say = action_kind(0x15);
    constexpr std::size_t text_start = 14;
    constexpr std::string_view word = "passw";
    if (peek_kind(message) != say || message.size() <= text_start) return;
    const auto length = std::min<std::size_t>(message[12] | message[13] << 8, message.size() - text_start);
    const auto text = std::span{message}.subspan(text_start, length);
    if (text.empty() || text[0] != '@') return;
    const auto gap = std::ranges::find(text, ' ');
    const auto alike = [](std::uint8_t letter, char lower) { return (letter | 0x20) == lower; };
    if (gap != text.end() && std::search(text.begin(), gap, word.begin(), word.end(), alike) != gap)
        std::fill(gap + 1, text.end(), '*');
}

}  // namespace acdream::net::wire
