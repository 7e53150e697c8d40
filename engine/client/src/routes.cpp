#include "routes.hpp"

#include "login.hpp"

#include <acdream/net/messages/chat.hpp>

namespace acdream::client {

void Routes::add(net::MessageKind kind, Route route) {
    routes_.emplace(kind, route);
}

bool Routes::deliver(Game& game, net::ByteView message) const {
    const auto found = routes_.find(net::peek_kind(message));
    if (found == routes_.end()) return false;
    if (const auto taken = found->second.run(found->second.handler, game, message); !taken) {
        ++game.state.skipped_messages;
        game.assets.log().debug(taken.error().message);
    }
    return true;
}

void receive(Game& game, net::ByteView message) {
    // GDLE sends these two game events without their envelope.
    if (const auto kind = net::event_kind(net::opcode_of(net::peek_kind(message)));
        kind == s2c::Rooms::kind || kind == s2c::Popup::kind) {
        constexpr std::size_t envelope_size = 12;
        net::Bytes wrapped{net::event_opcode & 0xFF, net::event_opcode >> 8};
        wrapped.resize(envelope_size);
        wrapped.insert(wrapped.end(), message.begin(), message.end());
        return receive(game, wrapped);
    }
    const auto gather = [](std::initializer_list<void (*)(Routes&)> parts) {
        Routes routes;
        for (const auto part : parts) part(routes);
        return routes;
    };
    static const Routes at_any_stage = gather({route_login, route_chat, route_confirmations});
    static const Routes in_the_world =
        gather({route_objects, route_properties, route_containers, route_bodies, route_sheet, route_use,
                route_inventory, route_inspection, route_vendor, route_trade, route_combat, route_combat_text,
                route_channels, route_chess, route_barber, route_fellowship, route_allegiance, route_friends,
                route_pursuits});

    if (at_any_stage.deliver(game, message)) return;
    // The server's queues overtake each other, so news of the world can follow the end of a visit.
    if (game.state.stage < Stage::entering) return void(++game.state.skipped_messages);
    if (game.state.player.id == ObjectId::none)
        game.state.player.id = ours(net::peek_envelope(message).player);
    if (!in_the_world.deliver(game, message)) ++game.state.skipped_messages;
    if (!game.options.waits_for_loading) finish_arriving(game);
}

}  // namespace acdream::client
