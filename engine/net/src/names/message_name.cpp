#include <acdream/net/message.hpp>

#include <acdream/base/detail/fail.hpp>
#include <acdream/net/messages.hpp>

#include <algorithm>

namespace acdream::net {
namespace {

struct MessageType {
    bool from_server;
    MessageKind kind;
    const char* name;
    const char* ace_name;
    Result<> (*check)(ByteView);
};

template <class Message>
Result<> check_as(ByteView bytes) {
    Message message;
    return detail::read_message(bytes, Message::kind, detail::walk<Message>, &message);
}

const MessageType* find_type(MessageKind kind, bool from_server) {
    constexpr bool by_s2c = true, by_c2s = false;
    static constexpr MessageType all[]{
#define ACDREAM_MESSAGE(direction, Name, ace_name)                                                           \
    {by_##direction, direction::Name::kind, #Name, ace_name, check_as<direction::Name>},
#include "messages/all.inc"
#undef ACDREAM_MESSAGE
    };
    const auto* const found = std::ranges::find_if(
        all, [&](const MessageType& type) { return type.kind == kind && type.from_server == from_server; });
    return found == std::end(all) ? nullptr : found;
}

}  // namespace

const char* message_name(MessageKind kind, bool from_server) {
    const MessageType* type = find_type(kind, from_server);
    return type == nullptr ? "" : type->name;
}

const char* ace_message_name(MessageKind kind, bool from_server) {
    const MessageType* type = find_type(kind, from_server);
    return type == nullptr ? "" : type->ace_name;
}

Result<> check_message(ByteView bytes, bool from_server) {
    const MessageKind kind = peek_kind(bytes);
    if (const MessageType* type = find_type(kind, from_server)) return type->check(bytes);
    if (kind == MessageKind::none) return fail("the header is cut short or zero");
    return fail("{}: the kind is unknown", kind_text(kind));
}

}  // namespace acdream::net
