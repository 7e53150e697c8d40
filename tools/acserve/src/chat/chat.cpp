#include "chat/chat.hpp"
#include "character/character.hpp"
#include "social/social.hpp"

namespace acdream::serve {
namespace {

/// Converts chat as ACE does: it misreads what is not ASCII, and passes on a question mark for each such
/// letter.
std::string as_ace_reads(std::string_view text) {
    std::string heard;
    for (const unsigned char byte : text)
        if ((byte & 0xC0) != 0x80) heard += byte < 0x80 ? static_cast<char>(byte) : '?';
    return heard;
}

/// Whether ACE would drop a message, as it does if the text ends in a byte that would begin a UTF-8 sequence:
/// 0xC2 to 0xF4.
bool is_dropped_by_ace(std::string_view text) {
    const std::string_view last = text.substr(text.size() - std::min<std::size_t>(text.size(), 2));
    return last >= "\u00C2" && last <= "\u00F4";
}

template <class Message>
void broadcast_locally(Player& speaker, const Message& message, ChatType type = ChatType::emote) {
    constexpr float hearing_range = 96;
    for (const Player* observer : speaker.world.observers(speaker.self))
        if (distance_between(speaker.self, observer->self) <= hearing_range &&
            !squelches(*observer, speaker, type))
            observer->send(message);
}

void handle_say(Player& player, const c2s::Say& request) {
    if (is_dropped_by_ace(request.text)) return;
    const std::string text = as_ace_reads(request.text);
    if (text.starts_with('@')) return run_command(player, text.substr(1));
    broadcast_locally(player, s2c::Speech{text, player.name(), player.id(), ChatType::speech},
                      ChatType::speech);
}

void tell_object(Player& player, WorldObject* listener, const std::string& text) {
    if (is_dropped_by_ace(text)) return;
    if (!listener || !listener->in_world() || !listener->weenie->is_creature())
        return player.send(s2c::Notice{ErrorCode::character_not_available});
    if (listener != &player.self)
        player.print(fmt::format("You tell {}, \"{}\"", listener->game.name, as_ace_reads(text)),
                     ChatType::outgoing_tell);
    const Player* const other = player.world.find_online(listener->id);
    if (other && squelches(*other, player, ChatType::tell))
        return player.send(
            s2c::NoticeWithText{ErrorCode::message_blocked, other->name() + " has you squelched."});
    if (other) send_tell(*other, player.self, as_ace_reads(text));
}

bool hears(Player& speaker, const Player& listener, Channel channel) {
    const ObjectId monarch = monarch_of(speaker.world, speaker);
    if (squelches(listener, speaker,
                  channel == Channel::fellow ? ChatType::fellowship : ChatType::allegiance))
        return false;
    switch (channel) {
    case Channel::fellow: return listener.fellowship == speaker.fellowship;
    case Channel::vassals: return listener.patron == speaker.id();
    case Channel::patron: return listener.id() == speaker.patron;
    case Channel::monarch: return listener.id() == monarch;
    case Channel::co_vassals:
        return speaker.patron && (listener.patron == speaker.patron || listener.id() == speaker.patron);
    case Channel::allegiance_broadcast: return monarch_of(speaker.world, listener) == monarch;
    default: return false;
    }
}

void handle_channel_text(Player& player, const c2s::ChannelText& request) {
    if (is_dropped_by_ace(request.text)) return;
    if (request.channel < Channel::fellow)
        return player.send(s2c::Notice{ErrorCode::you_cant_use_that_channel});
    if (request.channel == Channel::fellow && !player.fellowship)
        return player.send(s2c::Notice{ErrorCode::you_do_not_belong_to_a_fellowship});
    if (request.channel != Channel::fellow && !monarch_of(player.world, player))
        return player.send(s2c::Notice{ErrorCode::you_are_not_in_allegiance});
    for (const Player* listener : player.world.online_players())
        if (listener == &player || hears(player, *listener, request.channel))
            listener->send(s2c::ChannelText{request.channel, listener == &player ? "" : player.name(),
                                            as_ace_reads(request.text)});
}

/// The option that a public room's listeners have on; 0 for any other room.
std::uint32_t room_option(std::uint32_t room) {
    const s2c::Rooms rooms = rooms_for({});
    if (room == rooms.society) return option2_bit::hear_society_chat;
    return room >= rooms.general && room <= rooms.roleplay
               ? option2_bit::hear_general_chat << (room - rooms.general)
               : 0;
}

void handle_room_chat(Player& player, const c2s::RoomChat& request) {
    const RoomEnvelope envelope{.size_excess = 8};
    const std::uint32_t option = room_option(request.room);
    for (const Player* listener : player.world.online_players()) {
        if (option != 0 && squelches(*listener, player, ChatType::all_channels)) continue;
        if (option != 0 ? listener->has_option2(option)
                        : request.room != 0 && monarch_of(player.world, *listener).value == request.room &&
                              listener->has_option(option_bit::hear_allegiance_chat) &&
                              hears(player, *listener, Channel::allegiance_broadcast))
            listener->send(s2c::RoomChat{.room = request.room,
                                         .speaker_name = player.name(),
                                         .text = request.text,
                                         .speaker = player.id(),
                                         .room_kind = request.room_kind,
                                         .envelope = envelope});
    }
    player.send(s2c::RoomChat{.receipt = true, .counter = request.counter, .envelope = envelope});
}

}  // namespace

s2c::Rooms rooms_for(ObjectId monarch) {
    return {.allegiance = monarch.value, .general = 2, .trade = 3, .group = 4, .roleplay = 5, .society = 7};
}

void send_tell(const Player& listener, const WorldObject& speaker, const std::string& text) {
    listener.send(s2c::Tell{text, speaker.game.name, speaker.id, listener.id(), ChatType::tell});
}

void add_chat_handlers(Handlers& handlers) {
    handlers.add_all(
        handle_say, handle_channel_text, handle_room_chat, handle_answer,
        [](Player& player, const c2s::Emote& request) {
            if (is_dropped_by_ace(request.text)) return;
            broadcast_locally(player, s2c::Emote{player.id(), player.name(), as_ace_reads(request.text)});
        },
        [](Player& player, const c2s::SoulEmote& request) {
            if (is_dropped_by_ace(request.text)) return;
            broadcast_locally(player, s2c::SoulEmote{player.id(), player.name(), as_ace_reads(request.text)});
        },
        [](Player& player, const c2s::TellObject& request) {
            tell_object(player, player.world.find(request.listener), request.text);
        },
        [](Player& player, const c2s::Tell& request) {
            if (is_dropped_by_ace(request.name)) return;
            Player* const listener = player.world.find_player(request.name);
            tell_object(player, listener ? &listener->self : nullptr, request.text);
        },
        [](Player& player, const c2s::Ping&) { player.send(s2c::Pong{}); });
}

}  // namespace acdream::serve
