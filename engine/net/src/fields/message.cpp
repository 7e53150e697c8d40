#include "fields/io.hpp"

#include <acdream/base/detail/fail.hpp>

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

std::string kind_text(MessageKind kind) {
    switch (opcode_of(kind)) {
    case event_opcode: return fmt::format("event 0x{:04X}", type_of(kind));
    case action_opcode: return fmt::format("action 0x{:04X}", type_of(kind));
    default: return fmt::format("message 0x{:04X}", opcode_of(kind));
    }
}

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

void detail::header(Io& io, MessageKind kind, Envelope envelope) {
    const std::uint32_t opcode = io.derived("opcode", opcode_of(kind), hex);
    if (header_words(opcode) == 1) return;
    if (opcode == event_opcode) io("player", envelope.player);
    io("counter", envelope.counter);
    io.derived("type", type_of(kind), hex);
}

Result<> detail::read_message(ByteView bytes, MessageKind kind, Walk list, void* message) {
    const MessageKind found = peek_kind(bytes);
    if (found == MessageKind::none) return fail("{}: the header is cut short", kind_text(kind));
    if (found != kind) return fail("{}: the bytes hold {}", kind_text(kind), kind_text(found));
    try {
        Io io{bytes};
        header(io, kind, {});
        list(io, message);
        return {};
    } catch (const acdream::detail::FieldError& error) {
        return fail("{}: {}", kind_text(kind), error.what());
    }
}

Result<Bytes> detail::write_message(MessageKind kind, Envelope envelope, Walk list, const void* message) {
    try {
        Io io;
        header(io, kind, envelope);
        list(io, const_cast<void*>(message));
        return io.finish();
    } catch (const acdream::detail::FieldError& error) {
        return fail("{}: {}", kind_text(kind), error.what());
    }
}

}  // namespace acdream::net
