#include <acdream/net/message.hpp>

#include <cstring>

namespace acdream::net {
namespace {

/// How many 32-bit words come before a message's own fields. In an event or action the last is its type.
std::size_t header_words(std::uint32_t opcode) {
    return opcode == event_opcode ? 4 : opcode == action_opcode ? 3 : 1;
}

std::uint32_t word_at(ByteView bytes, std::size_t index) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + index * sizeof word, sizeof word);
    return word;
}

}  // namespace

MessageKind peek_kind(ByteView bytes) {
    if (bytes.size() < 4) return MessageKind::none;
    const std::uint32_t opcode = word_at(bytes, 0);
    const std::size_t words = header_words(opcode);
    if (bytes.size() < words * 4) return MessageKind::none;
    return message_kind(opcode, words > 1 ? word_at(bytes, words - 1) : 0);
}

Envelope peek_envelope(ByteView bytes) {
    switch (opcode_of(peek_kind(bytes))) {
    case event_opcode: return {.counter = word_at(bytes, 2), .player = {word_at(bytes, 1)}};
    case action_opcode: return {.counter = word_at(bytes, 1)};
    default: return {};
    }
}

}  // namespace acdream::net
