#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Maps each kind of message from the server to its handler.
class MessageRouter {
public:
    template <class Message>
    void add(void (*handler)(ClientContext&, Message&)) {
        add(Message::kind, {reinterpret_cast<Handler>(handler), run<Message>});
    }

    /// Decodes a message and calls its handler. Returns false if there is none. A damaged message is counted
    /// and skipped.
    bool deliver(ClientContext& context, net::ByteView message) const;

private:
    using Handler = void (*)();
    struct Route {
        Handler handler;
        Result<> (*run)(Handler, ClientContext&, net::ByteView);
    };

    template <class Message>
    static Result<> run(Handler handler, ClientContext& context, net::ByteView bytes) {
        auto message = net::decode<Message>(bytes);
        if (!message) return std::unexpected{std::move(message.error())};
        reinterpret_cast<void (*)(ClientContext&, Message&)>(handler)(context, *message);
        return {};
    }
    void add(net::MessageKind kind, Route route);

    std::unordered_map<net::MessageKind, Route> routes_;
};

// Each of these registers the handlers of the source file that it is named for.
void route_login(MessageRouter& router);
void route_character_list(MessageRouter& router);
void route_objects(MessageRouter& router);
void route_properties(MessageRouter& router);
void route_bodies(MessageRouter& router);
void route_containers(MessageRouter& router);
void route_use(MessageRouter& router);
void route_inventory(MessageRouter& router);
void route_inspection(MessageRouter& router);
void route_vendor(MessageRouter& router);
void route_trade(MessageRouter& router);
void route_salvage(MessageRouter& router);
void route_books(MessageRouter& router);
void route_advancement(MessageRouter& router);
void route_titles(MessageRouter& router);
void route_contracts(MessageRouter& router);
void route_barber(MessageRouter& router);
void route_combat(MessageRouter& router);
void route_combat_text(MessageRouter& router);
void route_chat(MessageRouter& router);
void route_confirmations(MessageRouter& router);
void route_channels(MessageRouter& router);
void route_fellowship(MessageRouter& router);
void route_allegiance(MessageRouter& router);
void route_friends(MessageRouter& router);
void route_squelches(MessageRouter& router);
void route_chess(MessageRouter& router);
void route_houses(MessageRouter& router);

/// Acts on one message from the server.
void receive(ClientContext& context, net::ByteView message);

}  // namespace acdream::client
