#pragma once

#include "messages/items.hpp"
#include "messages/movement.hpp"
#include "messages/objects.hpp"

#include <acdream/net/messages/retail.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, AdminEntry& value) {
    io("name", value.name);
    io("id", value.id);
}

template <std::uint32_t Opcode, class Key>
void fields(Io& io, PlayerRemoval<Opcode, Key>& message) {
    io("stamp", message.stamp);
    io("key", message.key);
}

template <std::uint32_t Opcode, class Key>
void fields(Io& io, ObjectRemoval<Opcode, Key>& message) {
    io("stamp", message.stamp);
    io("object", message.object);
    io("key", message.key);
}

inline void fields(Io& io, s2c::PositionAndMovement& message) {
    fields(io, message.position);
    if (io.reading()) {
        message.motion.object = message.position.object;
        message.motion.instance_stamp = message.position.instance_stamp;
    }
    movement_fields(io, message.motion);
}

inline void fields(Io& io, s2c::ItemAppraiseDone& message) {
    io("unknown", message.unknown);
}

inline void fields(Io& io, s2c::AllegianceUpdateAborted& message) {
    io("error", message.error);
}

inline void fields(Io& io, s2c::TradeOpening& message) {
    io("player", message.player);
}

inline void fields(Io& io, s2c::TradeItemRemoved& message) {
    io("item", message.item);
    io("side", message.side);
}

inline void fields(Io& io, s2c::QueryPluginList& message) {
    io("context", message.context);
}

inline void fields(Io& io, s2c::QueryPlugin& message) {
    io("context", message.context);
    io("name", message.name);
}

inline void fields(Io& io, s2c::PluginReport& message) {
    io("first", message.first);
    io("second", message.second);
    io("third", message.third);
    io("fourth", message.fourth);
    io("fifth", message.fifth);
}

inline void fields(Io& io, s2c::PlayScriptId& message) {
    io("object", message.object);
    io("script", message.script, hex);
}

inline void fields(Io& io, s2c::PlayerAppearance& message) {
    io("appearance", message.appearance);
}

inline void fields(Io& io, s2c::SubscriptionExpiring& message) {
    io("seconds", message.seconds);
}

inline void fields(Io& io, s2c::AdminAccounts& message) {
    io("context", message.context);
    io("accounts", message.accounts);
}

inline void fields(Io& io, s2c::AdminPlayers& message) {
    io("context", message.context);
    io("players", message.players);
}

inline void fields(Io& io, c2s::ReportAbuse& message) {
    io("name", message.name);
    io("status", message.status);
    io("complaint", message.complaint);
}

inline void fields(Io& io, c2s::PluginList& message) {
    io("context", message.context);
    io("plugins", message.plugins);
}

inline void fields(Io& io, c2s::PluginDetails& message) {
    io("context", message.context);
    io("success", message.success);
    io("name", message.name);
    io("author", message.author);
    io("email", message.email);
    io("web_page", message.web_page);
}

inline void fields(Io& io, c2s::DoMovementCommand& message) {
    io("command", message.command, hex);
    io("speed", message.speed);
    io("hold_key", message.hold_key);
}

inline void fields(Io& io, c2s::StopMovementCommand& message) {
    io("command", message.command, hex);
    io("hold_key", message.hold_key);
}

inline void fields(Io& io, c2s::TurnTo& message) {
    io("heading", message.heading);
    io("run", message.run);
}

inline void fields(Io& io, c2s::JumpNonAutonomous& message) {
    io("power", message.power);
}

inline void fields(Io& io, c2s::AutonomyLevel& message) {
    io("level", message.level);
}

}  // namespace acdream::net::detail
