#include "core/message_router.hpp"

#include "session/login.hpp"

#include <acdream/net/messages/chat.hpp>
#include <acdream/net/messages/login.hpp>

namespace acdream::client {
namespace {

void route_pongs(MessageRouter& router) {
    router.add<s2c::Pong>([](ClientContext& context, auto&) { context.actions.handle_pong(); });
}

}  // namespace

void MessageRouter::add(net::MessageKind kind, Route route) {
    routes_.emplace(kind, route);
}

bool MessageRouter::deliver(ClientContext& context, net::ByteView message) const {
    const auto found = routes_.find(net::peek_kind(message));
    if (found == routes_.end()) return false;
    if (const auto taken = found->second.run(found->second.handler, context, message); !taken) {
        ++context.state.skipped_messages;
        context.assets.log().debug(taken.error().message);
    }
    return true;
}

void receive(ClientContext& context, net::ByteView message) {
    // GDLE sends these two game events without their envelope.
    if (const auto kind = net::event_kind(net::opcode_of(net::peek_kind(message)));
        kind == s2c::Rooms::kind || kind == s2c::Popup::kind) {
        constexpr std::size_t envelope_size = 12;
        net::Bytes wrapped{net::event_opcode & 0xFF, net::event_opcode >> 8};
        wrapped.resize(envelope_size);
        wrapped.insert(wrapped.end(), message.begin(), message.end());
        return receive(context, wrapped);
    }
    const auto gather = [](std::initializer_list<void (*)(MessageRouter&)> parts) {
        MessageRouter router;
        for (const auto part : parts) part(router);
        return router;
    };
    static const MessageRouter at_any_stage =
        gather({route_login, route_character_list, route_chat, route_confirmations});
    static const MessageRouter in_the_world =
        gather({route_pongs,      route_objects,   route_properties,  route_bodies,   route_containers,
                route_use,        route_inventory, route_inspection,  route_vendor,   route_trade,
                route_salvage,    route_books,     route_advancement, route_titles,   route_contracts,
                route_barber,     route_combat,    route_combat_text, route_channels, route_fellowship,
                route_allegiance, route_friends,   route_squelches,   route_chess,    route_houses});

    if (at_any_stage.deliver(context, message)) return;
    // The server's queues overtake each other, so messages about the world can follow a log-off.
    if (context.state.stage < Stage::entering) return void(++context.state.skipped_messages);
    if (context.state.player.id == ObjectId::none)
        context.state.player.id = from_wire(net::peek_envelope(message).player);
    if (!in_the_world.deliver(context, message)) ++context.state.skipped_messages;
    if (!context.options.waits_for_loading) finish_arriving(context);
}

}  // namespace acdream::client
