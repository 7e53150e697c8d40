#pragma once

#include <acdream/base/bytes.hpp>
#include <acdream/base/ids.hpp>
#include <acdream/base/result.hpp>

#include <cstdint>
#include <string>
#include <utility>

// Reading and writing messages. They are plain structs, in `s2c` if the server sends them and in `c2s` if a
// client does; their text is UTF-8. The bytes of a message start with its opcode.

namespace acdream::net {

struct GameObject;
/// The server's number for a player, creature or item. 0 means none.
using ObjectId = Id<GameObject>;
/// The whole id of a dat record. 0 means none.
using DataId = std::uint32_t;
/// Flags that were read and that no member stands for, kept so that writing gives the same bytes. Leave it 0:
/// the flag that announces a member is set when that member is filled.
using OtherFlags = std::uint32_t;

/// The opcode of every game event. ACE: `GameEvent`.
inline constexpr std::uint32_t event_opcode = 0xF7B0;
/// The opcode of every game action. ACE: `GameAction`.
inline constexpr std::uint32_t action_opcode = 0xF7B1;

/// Each message's static `kind`: its opcode, and its type if it is an event or action.
/// The same kind can be a different message in each direction.
enum class MessageKind : std::uint64_t { none = 0 };

/// Makes the kind of a message from its opcode and type.
[[nodiscard]] constexpr MessageKind message_kind(std::uint32_t opcode, std::uint32_t type = 0) {
    return MessageKind{std::uint64_t{type} << 32 | opcode};
}
/// Makes the kind of a game event from its type.
[[nodiscard]] constexpr MessageKind event_kind(std::uint32_t type) {
    return message_kind(event_opcode, type);
}
/// Makes the kind of a game action from its type.
[[nodiscard]] constexpr MessageKind action_kind(std::uint32_t type) {
    return message_kind(action_opcode, type);
}
/// The opcode of a kind.
[[nodiscard]] constexpr std::uint32_t opcode_of(MessageKind kind) {
    return static_cast<std::uint32_t>(kind);
}
/// The event or action type of a kind, or 0 for any other message.
[[nodiscard]] constexpr std::uint32_t type_of(MessageKind kind) {
    return static_cast<std::uint32_t>(static_cast<std::uint64_t>(kind) >> 32);
}

/// The header fields between the opcode and the type of an event or action.
struct Envelope {
    std::uint32_t counter = 0;
    ObjectId player;  ///< Events only.
};

/// Which message these bytes hold, or `none` if they are too few to say.
[[nodiscard]] MessageKind peek_kind(ByteView bytes);
/// A kind's number as text, such as `event 0x01CB`.
[[nodiscard]] std::string kind_text(MessageKind kind);
/// The name of a message's struct, such as `CreateObject`. Empty if the kind is unknown.
[[nodiscard]] const char* message_name(MessageKind kind, bool from_server);
/// ACE's name for a message, such as `ObjectCreate`. Empty if the kind is unknown, or if ACE has no name for
/// it.
[[nodiscard]] const char* ace_message_name(MessageKind kind, bool from_server);
/// Reads the envelope of an event or action. For other bytes it is all zeros.
[[nodiscard]] Envelope peek_envelope(ByteView bytes);
/// Whether the bytes are of a known kind and can be decoded. An error names the kind and the cause.
[[nodiscard]] Result<> check_message(ByteView bytes, bool from_server);

namespace detail {

class Io;
using Walk = void (*)(Io&, void* message);
/// Runs a message's field list.
template <class Message>
void walk(Io& io, void* message);

Result<> read_message(ByteView bytes, MessageKind kind, Walk list, void* message);
Result<Bytes> write_message(MessageKind kind, Envelope envelope, Walk list, const void* message);

}  // namespace detail

/// Reads a message. An error names the field and the cause. Bytes after the message's end are ignored.
template <class Message>
[[nodiscard]] Result<Message> decode(ByteView bytes) {
    Result<Message> message{std::in_place};
    if (auto read = detail::read_message(bytes, Message::kind, detail::walk<Message>, &*message); !read) {
        message = std::unexpected{std::move(read.error())};
    }
    return message;
}

/// Writes a message. Fails if a value does not fit, such as text with a character that Windows-1252 lacks.
template <class Message>
[[nodiscard]] Result<Bytes> encode(const Message& message, Envelope envelope = {}) {
    return detail::write_message(Message::kind, envelope, detail::walk<Message>, &message);
}

}  // namespace acdream::net
