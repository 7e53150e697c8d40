#pragma once

#include "game.hpp"

namespace acdream::client {

/// Which function takes each kind of message from the server.
class Routes {
public:
    template <class Message>
    void add(void (*handler)(Game&, Message&)) {
        add(Message::kind, {reinterpret_cast<Handler>(handler), run<Message>});
    }

    /// Skips and counts what has no route or is damaged. False if it has no route.
    bool deliver(Game& game, net::ByteView message) const;

private:
    using Handler = void (*)();
    struct Route {
        Handler handler;
        Result<> (*run)(Handler, Game&, net::ByteView);
    };

    template <class Message>
    static Result<> run(Handler handler, Game& game, net::ByteView bytes) {
        auto message = net::decode<Message>(bytes);
        if (!message) return std::unexpected{std::move(message.error())};
        reinterpret_cast<void (*)(Game&, Message&)>(handler)(game, *message);
        return {};
    }
    void add(net::MessageKind kind, Route route);

    std::unordered_map<net::MessageKind, Route> routes_;
};

void route_login(Routes& routes);
void route_objects(Routes& routes);
void route_properties(Routes& routes);
void route_containers(Routes& routes);
void route_bodies(Routes& routes);
void route_sheet(Routes& routes);
void route_use(Routes& routes);
void route_inventory(Routes& routes);
void route_inspection(Routes& routes);
void route_vendor(Routes& routes);
void route_trade(Routes& routes);
void route_combat_text(Routes& routes);
void route_confirmations(Routes& routes);
void route_channels(Routes& routes);
void route_chess(Routes& routes);
void route_barber(Routes& routes);
void route_combat(Routes& routes);
void route_chat(Routes& routes);
void route_fellowship(Routes& routes);
void route_allegiance(Routes& routes);
void route_friends(Routes& routes);
void route_pursuits(Routes& routes);

/// Acts on one message from the server.
void receive(Game& game, net::ByteView message);

}  // namespace acdream::client
