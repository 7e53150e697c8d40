#include "capture/passwords.hpp"

#include <acdream/net/message.hpp>

#include <algorithm>
#include <cstring>

namespace acdream::net::wire {
namespace {

/// Where the name of a command that takes a password ends, or 0. ACE's are `passwd`, `set-accountpassword`
/// and `accountcreate`. It accepts any case, extra spaces, a second `@` or `/`, and `sudo` in front.
std::size_t password_command_end(std::string text) {
    if (!text.starts_with('@')) return 0;
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    for (std::size_t end = 0;;) {
        const std::size_t start = text.find_first_not_of("@/ \t\"", end);
        end = text.find_first_of(" \t\"", start);
        if (end == std::string::npos) return 0;
        const std::string_view word = std::string_view{text}.substr(start, end - start);
        if (word != "sudo") return word.contains("passw") || word == "accountcreate" ? end : 0;
    }
}

}  // namespace

bool hide_password(Bytes& message) {
    constexpr MessageKind talk = action_kind(0x15);
    constexpr std::size_t length_at = 12, text_at = 14, max_kept = 0xFF00;
    constexpr std::string_view stars = " ***";
    if (peek_kind(message) != talk || message.size() <= text_at) return false;
    const std::size_t length = message[length_at] | message[length_at + 1] << 8;
    // The long form has 32 more bits of length.
    const std::size_t start = std::min(length == 0xFFFF ? text_at + 4 : text_at, message.size());
    const auto text = std::span{message}.subspan(start, std::min(length, message.size() - start));
    const std::size_t kept = std::min(password_command_end({text.begin(), text.end()}), max_kept);
    if (kept == 0) return false;
    std::memmove(&message[text_at], text.data(), kept);
    message.resize(text_at + kept);
    message.insert(message.end(), stars.begin(), stars.end());
    message[length_at] = static_cast<std::uint8_t>(kept + stars.size());
    message[length_at + 1] = static_cast<std::uint8_t>((kept + stars.size()) >> 8);
    message.resize((message.size() + 3) / 4 * 4);
    return true;
}

}  // namespace acdream::net::wire
