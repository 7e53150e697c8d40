#include "chat.hpp"

#include "errors.hpp"
#include "routes.hpp"
#include "spelling.hpp"
#include "text.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/net/messages/chat.hpp>

#include <fmt/core.h>

namespace acdream::client {
namespace {

/// A channel goes through the game server, or else through a global room.
struct ChannelRoute {
    Channel channel;
    std::string_view label;
    net::Channel number;
    net::RoomKind room;
};

constexpr ChannelRoute channel_routes[]{
    {Channel::fellowship, "Fellowship", net::Channel::fellow, {}},
    {Channel::vassals, "Vassals", net::Channel::vassals, {}},
    {Channel::patron, "Patron", net::Channel::patron, {}},
    {Channel::monarch, "Monarch", net::Channel::monarch, {}},
    {Channel::covassals, "Co-vassals", net::Channel::co_vassals, {}},
    {Channel::allegiance, "Allegiance", {}, net::RoomKind::allegiance},
    {Channel::general, "General", {}, net::RoomKind::general},
    {Channel::trade, "Trade", {}, net::RoomKind::trade},
    {Channel::group, "LFG", {}, net::RoomKind::group},
    {Channel::roleplay, "Roleplay", {}, net::RoomKind::roleplay},
    {Channel::society, "Society", {}, net::RoomKind::society},
    {Channel::olthoi, "Olthoi", {}, net::RoomKind::olthoi},
    {Channel::allegiance, "Allegiance", net::Channel::allegiance_broadcast, {}},
    {Channel::fellowship, "Fellowship", net::Channel::fellow_broadcast, {}},
};

template <class Key>
ChannelRoute route_with(Key ChannelRoute::* member, Key key) {
    const auto* found = std::ranges::find(channel_routes, key, member);
    return key != Key{} && found != std::end(channel_routes) ? *found
                                                             : ChannelRoute{Channel::system, "Channel"};
}

Channel channel_of(net::ChatType type) {
    using enum net::ChatType;
    switch (type) {
    case speech: return Channel::say;
    case tell:
    case outgoing_tell: return Channel::tell;
    case combat:
    case combat_enemy:
    case combat_self: return Channel::combat;
    case magic:
    case spellcasting: return Channel::magic;
    case emote: return Channel::emote;
    case advancement: return Channel::advancement;
    case allegiance: return Channel::allegiance;
    case fellowship: return Channel::fellowship;
    default: return Channel::system;
    }
}

/// ACE ends an Olthoi's name with a mark of whether it speaks the human tongue.
void drop_mark(std::string& name) {
    if (name.ends_with('&') || name.ends_with('^')) name.pop_back();
}

void hear(Game& game, Channel channel, std::string_view label, std::string speaker, net::ObjectId id,
          std::string text) {
    const bool is_own = speaker.empty() || (id && ours(id) == game.state.player.id);
    std::string line = label.empty() ? "" : fmt::format("[{}] ", label);
    line += is_own ? fmt::format("You say, \"{}\"", text) : fmt::format("{} says, \"{}\"", speaker, text);
    game.emit(
        event::Chat{channel, std::move(line), is_own ? "" : std::move(speaker), ours(id), std::move(text)});
}

template <class Message>
void take_speech(Game& game, Message& speech) {
    drop_mark(speech.speaker_name);
    hear(game, speech.type == net::ChatType::spellcasting ? Channel::magic : Channel::say, "",
         std::move(speech.speaker_name), speech.speaker, std::move(speech.text));
}

template <class Message>
void take_emote(Game& game, Message& emote) {
    drop_mark(emote.speaker_name);
    const char* gap = emote.text.starts_with('\'') ? "" : " ";
    game.emit(event::Chat{Channel::emote, emote.speaker_name + gap + emote.text, emote.speaker_name,
                          ours(emote.speaker), emote.text});
}

void take_tell(Game& game, s2c::Tell& tell) {
    constexpr std::uint32_t first_player = 0x50000001, last_player = 0x5FFFFFFF;
    drop_mark(tell.speaker_name);
    const bool is_own = ours(tell.speaker) == game.state.player.id;
    if (!is_own && tell.speaker.value >= first_player && tell.speaker.value <= last_player)
        game.visit.last_teller = tell.speaker_name;
    game.emit(event::Chat{Channel::tell,
                          is_own ? fmt::format("You think, \"{}\"", tell.text)
                                 : fmt::format("{} tells you, \"{}\"", tell.speaker_name, tell.text),
                          tell.speaker_name, ours(tell.speaker), tell.text});
}

void take_room_chat(Game& game, s2c::RoomChat& chat) {
    if (chat.receipt) return;
    using enum net::RoomKind;
    const bool of_a_society = chat.room_kind > society && chat.room_kind < olthoi;
    const ChannelRoute route = route_with(&ChannelRoute::room, of_a_society ? society : chat.room_kind);
    hear(game, route.channel, route.label, std::move(chat.speaker_name), chat.speaker, std::move(chat.text));
}

/// Puts text on one line. Fails, with a sentence for the player, if it is empty or too long.
Result<std::string> one_line(std::string_view text) {
    std::string line{trimmed(text)};
    if (line.empty()) return fail("There is no text to send.");
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    const auto starts_a_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    // ACE's limit is in UTF-16, where a letter of four bytes counts twice.
    const auto counts_twice = [](unsigned char byte) { return byte >= 0xF0; };
    const auto length =
        std::ranges::count_if(line, starts_a_letter) + std::ranges::count_if(line, counts_twice);
    if (std::cmp_less_equal(length, Client::max_chat)) return line;
    return fail("That is too long: keep to {} letters.", Client::max_chat);
}

}  // namespace

Result<std::string> sendable(Game& game, std::string_view text) {
    // ACE reads Windows-1252 as UTF-8: an accented letter becomes `?`, and one at the end loses the message.
    text = trimmed(text);
    const std::optional<std::string> plain = spelt_in_ascii(text);
    if (!plain) return fail("That was not sent: it has a letter or sign that the server cannot take.");
    if (*plain != text && !std::exchange(game.visit.knows_of_spelling, true))
        game.print(
            "Only the global channels take accents and special signs. Elsewhere they are spelt plainly.");
    return one_line(*plain);
}

void route_chat(Routes& routes) {
    routes.add(take_speech<s2c::Speech>);
    routes.add(take_speech<s2c::RangedSpeech>);
    routes.add(take_emote<s2c::Emote>);
    routes.add(take_emote<s2c::SoulEmote>);
    routes.add(take_tell);
    routes.add(take_room_chat);
    routes.add<s2c::SystemText>([](Game& game, auto& message) {
        message.text.erase(message.text.find_last_not_of("\r\n") + 1);
        game.print(std::move(message.text), channel_of(message.type));
    });
    routes.add<s2c::ChannelText>([](Game& game, auto& message) {
        const ChannelRoute route = route_with(&ChannelRoute::number, message.channel);
        if (message.channel == net::Channel::fellow_broadcast)
            return game.print(std::move(message.text), route.channel);
        hear(game, route.channel, route.label, std::move(message.speaker_name), {}, std::move(message.text));
    });
    routes.add<s2c::Rooms>([](Game& game, auto& rooms) {
        game.visit.rooms = {{Channel::allegiance, rooms.allegiance}, {Channel::general, rooms.general},
                            {Channel::trade, rooms.trade},           {Channel::group, rooms.group},
                            {Channel::roleplay, rooms.roleplay},     {Channel::society, rooms.society},
                            {Channel::olthoi, rooms.olthoi}};
    });
    routes.add<s2c::Popup>([](Game& game, auto& popup) { game.emit(event::Popup{std::move(popup.text)}); });
    routes.add<s2c::TransientText>([](Game& game, auto& message) {
        if (std::exchange(game.visit.expects_title_notice, false) && message.text.contains("title")) return;
        game.ledger.complain(message.text);
        // These are complaints, but for those that tell how a trade is going.
        game.print(std::move(message.text), game.state.trade ? Channel::system : Channel::error);
    });
    routes.add<s2c::Notice>(
        [](Game& game, auto& notice) { tell_of_error(game, std::to_underlying(notice.code)); });
    routes.add<s2c::NoticeWithText>(
        [](Game& game, auto& notice) { tell_of_error(game, std::to_underlying(notice.code), notice.text); });
    routes.add<s2c::Age>(
        [](Game& game, auto& age) { game.print(fmt::format("You have played for {}.", age.age)); });
    routes.add<s2c::PortalStormBrewing>(
        [](Game& game, auto&) { game.print("This place is crowded: a portal storm is brewing."); });
    routes.add<s2c::PortalStormImminent>(
        [](Game& game, auto&) { game.print("A portal storm is about to break. Leave now."); });
    routes.add<s2c::PortalStorm>([](Game& game, auto&) { game.print("A portal storm has moved you."); });
    routes.add<s2c::PortalStormSubsided>(
        [](Game& game, auto&) { game.print("The portal storm has passed."); });
}

ActionId Client::say(std::string_view text, Channel channel) {
    Game& game = *game_;
    if (channel > Channel::olthoi) return game.ledger.refuse_argument("channel");
    const ChannelRoute route = route_with(&ChannelRoute::channel, channel);
    const auto line = route.room == net::RoomKind{} ? sendable(game, text) : one_line(text);
    if (!line) return game.ledger.refuse(line.error().message);
    if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    if (channel == Channel::say)
        return game.ledger.send(c2s::Say{line->starts_with('@') ? ' ' + *line : *line});
    if (channel == Channel::emote) return game.ledger.send(c2s::Emote{*line});
    if (route.number != net::Channel::none) return game.ledger.send(c2s::ChannelText{route.number, *line});
    const auto room = game.visit.rooms.find(channel);
    if (room == game.visit.rooms.end() || room->second == 0)
        return game.ledger.refuse("You cannot speak on that channel.");
    return game.ledger.send(
        c2s::RoomChat{++game.action_counter, room->second, *line, theirs(game.state.player.id), route.room});
}

ActionId Client::tell(std::string_view name, std::string_view text) {
    Game& game = *game_;
    const auto listener = sendable(game, name), line = sendable(game, text);
    if (!listener || !line) return game.ledger.refuse((listener ? line : listener).error().message);
    game.visit.last_told = std::string{trimmed(name)};
    // Only players can be reached by name.
    const Object* chosen = game.find(game.state.selection);
    if (chosen != nullptr && chosen->is(ItemType::creature) && same_name(chosen->name, game.visit.last_told))
        return game.ledger.send(c2s::TellObject{*line, theirs(chosen->id)});
    return game.ledger.send(c2s::Tell{*line, *listener});
}

void Client::print(std::string line, Channel channel) {
    game_->print(std::move(line), channel);
}

}  // namespace acdream::client
