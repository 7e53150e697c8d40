#include "company.hpp"

#include "inventory.hpp"
#include "places.hpp"
#include "pursuits.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <charconv>

namespace acdream::serve {
namespace {

/// ACE misreads what is not ASCII, and passes on a question mark for each such letter.
std::string as_heard(std::string_view text) {
    std::string heard;
    for (const unsigned char byte : text)
        if ((byte & 0xC0) != 0x80) heard += byte < 0x80 ? static_cast<char>(byte) : '?';
    return heard;
}

/// ACE drops a message whose text ends in a byte that would begin a UTF-8 sequence: 0xC2 to 0xF4.
bool is_lost(std::string_view text) {
    const std::string_view last = text.substr(text.size() - std::min<std::size_t>(text.size(), 2));
    return last >= "\u00C2" && last <= "\u00F4";
}

void jump_to(Player& player, const std::string& argument) {
    const auto place = parse_place(argument);
    if (!place || place->precision != Place::Precision::exact)
        return player.print("Give a place as /loc prints it.");
    const auto room = player.realm.space.add({.model = {player.self.physics.setup}}, place->position);
    if (!room) return player.print("Nobody can stand there.");
    if (!player.dead && !player.leaving) teleport(player, room->position());
}

void conjure(Player& player, const std::string& argument) {
    std::uint32_t class_id = 0;
    int amount = 1;
    const char* const last = argument.data() + argument.size();
    const char* end = std::from_chars(argument.data(), last, class_id).ptr;
    if (*end == ' ') end = std::from_chars(end + 1, last, amount).ptr;
    const Kind* const kind = find_kind(class_id);
    if (end != last || !kind || !kind->portable() || amount < 1 || amount > std::max<int>(1, kind->max_stack))
        return player.print("Give an item's class, and no more of it than one stack holds.");
    if (!can_take(player, kind->role != Role::pack, kind->role == Role::pack, kind->burden * amount))
        return player.print("You cannot carry that much!");
    grant(player, player.realm.make(class_id, amount));
}

void run_command(Player& player, const std::string& line) {
    const std::size_t gap = std::min(line.find(' '), line.size());
    const std::string name = folded(line.substr(0, gap)), argument = folded(line.substr(gap));
    if (name == "teleloc") return jump_to(player, argument);
    if (name == "ci") return conjure(player, argument);
    if (name == "grantxp") {
        int amount = 0;
        const auto [end, error] = std::from_chars(argument.data(), argument.data() + argument.size(), amount);
        if (*end != 0 || amount < 1 || amount > 1'000'000'000)
            return player.print("Give an amount from 1 to 1000000000.");
        return earn(player, amount);
    }
    if (name != "help" && name != "acehelp") player.print("Unknown command: " + name, ChatType::help);
    player.print("This server knows @teleloc PLACE, @ci CLASS [AMOUNT] and @grantxp AMOUNT.", ChatType::help);
}

template <class Message>
void sound_nearby(Player& speaker, const Message& message, ChatType type = ChatType::emote) {
    constexpr float earshot = 96;
    for (const Player* witness : speaker.realm.witnesses(speaker.self))
        if (gap_between(speaker.self, witness->self) <= earshot && !squelches(*witness, speaker, type))
            witness->send(message);
}

void say(Player& player, const c2s::Say& order) {
    if (is_lost(order.text)) return;
    const std::string text = as_heard(order.text);
    if (text.starts_with('@')) return run_command(player, text.substr(1));
    sound_nearby(player, s2c::Speech{text, player.name(), player.id(), ChatType::speech}, ChatType::speech);
}

void tell_thing(Player& player, Thing* listener, const std::string& text) {
    if (is_lost(text)) return;
    if (!listener || !listener->in_world() || !listener->kind->alive())
        return player.send(s2c::Notice{ErrorCode::character_not_available});
    if (listener != &player.self)
        player.print(fmt::format("You tell {}, \"{}\"", listener->game.name, as_heard(text)),
                     ChatType::outgoing_tell);
    const Player* const other = player.realm.online(listener->id);
    if (other && squelches(*other, player, ChatType::tell))
        return player.send(
            s2c::NoticeWithText{ErrorCode::message_blocked, other->name() + " has you squelched."});
    if (other) tell(*other, player.self, as_heard(text));
}

bool hears(Player& speaker, const Player& listener, Channel channel) {
    const ObjectId monarch = monarch_of(speaker.realm, speaker);
    if (squelches(listener, speaker,
                  channel == Channel::fellow ? ChatType::fellowship : ChatType::allegiance))
        return false;
    switch (channel) {
    case Channel::fellow: return listener.party == speaker.party;
    case Channel::vassals: return listener.patron == speaker.id();
    case Channel::patron: return listener.id() == speaker.patron;
    case Channel::monarch: return listener.id() == monarch;
    case Channel::co_vassals:
        return speaker.patron && (listener.patron == speaker.patron || listener.id() == speaker.patron);
    case Channel::allegiance_broadcast: return monarch_of(speaker.realm, listener) == monarch;
    default: return false;
    }
}

void say_on_channel(Player& player, const c2s::ChannelText& order) {
    if (is_lost(order.text)) return;
    if (order.channel < Channel::fellow)
        return player.send(s2c::Notice{ErrorCode::you_cant_use_that_channel});
    if (order.channel == Channel::fellow && !player.party)
        return player.send(s2c::Notice{ErrorCode::you_do_not_belong_to_a_fellowship});
    if (order.channel != Channel::fellow && !monarch_of(player.realm, player))
        return player.send(s2c::Notice{ErrorCode::you_are_not_in_allegiance});
    for (const Player* listener : player.realm.online())
        if (listener == &player || hears(player, *listener, order.channel))
            listener->send(s2c::ChannelText{order.channel, listener == &player ? "" : player.name(),
                                            as_heard(order.text)});
}

/// The option that a public room's listeners have on; 0 for any other room.
std::uint32_t room_option(std::uint32_t room) {
    const s2c::Rooms rooms = rooms_for({});
    if (room == rooms.society) return option2_bit::hear_society_chat;
    return room >= rooms.general && room <= rooms.roleplay
               ? option2_bit::hear_general_chat << (room - rooms.general)
               : 0;
}

void say_in_room(Player& player, const c2s::RoomChat& order) {
    const RoomEnvelope envelope{.size_excess = 8};
    const std::uint32_t option = room_option(order.room);
    for (const Player* listener : player.realm.online()) {
        if (option != 0 && squelches(*listener, player, ChatType::all_channels)) continue;
        if (option != 0 ? listener->chose2(option)
                        : order.room != 0 && monarch_of(player.realm, *listener).value == order.room &&
                              listener->chose(option_bit::hear_allegiance_chat) &&
                              hears(player, *listener, Channel::allegiance_broadcast))
            listener->send(s2c::RoomChat{.room = order.room,
                                         .speaker_name = player.name(),
                                         .text = order.text,
                                         .speaker = player.id(),
                                         .room_kind = order.room_kind,
                                         .envelope = envelope});
    }
    player.send(s2c::RoomChat{.receipt = true, .counter = order.counter, .envelope = envelope});
}

}  // namespace

s2c::Rooms rooms_for(ObjectId monarch) {
    return {.allegiance = monarch.value, .general = 2, .trade = 3, .group = 4, .roleplay = 5, .society = 7};
}

void add_chat(Handlers& handlers) {
    handlers.add_all(
        say, say_on_channel, say_in_room, take_answer,
        [](Player& player, const c2s::Emote& order) {
            if (is_lost(order.text)) return;
            sound_nearby(player, s2c::Emote{player.id(), player.name(), as_heard(order.text)});
        },
        [](Player& player, const c2s::SoulEmote& order) {
            if (is_lost(order.text)) return;
            sound_nearby(player, s2c::SoulEmote{player.id(), player.name(), as_heard(order.text)});
        },
        [](Player& player, const c2s::TellObject& order) {
            tell_thing(player, player.realm.find(order.listener), order.text);
        },
        [](Player& player, const c2s::Tell& order) {
            if (is_lost(order.name)) return;
            Player* const listener = player.realm.character(order.name);
            tell_thing(player, listener ? &listener->self : nullptr, order.text);
        },
        [](Player& player, const c2s::Ping&) { player.send(s2c::Pong{}); });
}

}  // namespace acdream::serve
