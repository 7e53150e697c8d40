#pragma once

#include <acdream/net/messages.hpp>

#include <memory>
#include <string_view>

namespace acdream::fuzz {

struct MessageType {
    std::string_view name;
    net::MessageKind kind;
    net::detail::Walk list;
    void* (*make)();
    void (*destroy)(void*);

    [[nodiscard]] bool from_client() const { return name.starts_with("c2s"); }
    [[nodiscard]] std::unique_ptr<void, void (*)(void*)> blank() const { return {make(), destroy}; }
};

template <class Message>
constexpr MessageType message_type(std::string_view name) {
    return {name, Message::kind, net::detail::walk<Message>, []() -> void* { return new Message{}; },
            [](void* message) { delete static_cast<Message*>(message); }};
}

inline constexpr MessageType message_types[]{
#define ACDREAM_MESSAGE(direction, Name, ace_name) message_type<net::direction::Name>(#direction "::" #Name),
#include "messages/all.inc"
#undef ACDREAM_MESSAGE
};

}  // namespace acdream::fuzz
