#include "motions.hpp"
#include "typed.hpp"

#include <acdream/net/messages/chat.hpp>
#include <acdream/net/messages/login.hpp>
#include <acdream/net/messages/social.hpp>

#include <fmt/core.h>

// What a player types.

namespace acdream::client {
namespace {

struct SlashCommand {
    std::string_view names;  ///< Parted by spaces.
    std::string_view usage;
    CommandResult (*run)(Typed&);
};

template <Channel On>
CommandResult speak(Typed& typed) {
    return typed.rest.empty() ? std::nullopt : CommandResult{typed.client.say(typed.rest, On)};
}

/// Names have spaces, so a comma ends one. Without any, the first word is the name.
CommandResult tell_by_name(Typed& typed) {
    const std::size_t comma = typed.rest.find(',');
    const std::string_view name =
        comma == std::string_view::npos ? typed.word() : typed.rest.substr(0, comma);
    const std::string_view text = trimmed(typed.rest.substr(comma + 1));
    if (trimmed(name).empty() || text.empty()) return std::nullopt;
    return typed.client.tell(name, text);
}

template <std::string Visit::* Who>
CommandResult tell_again(Typed& typed) {
    const std::string name = typed.game.visit.*Who;
    if (typed.rest.empty()) return std::nullopt;
    return name.empty() ? typed.game.ledger.refuse("There is nobody to answer yet.")
                        : typed.client.tell(name, typed.rest);
}

template <bool On>
CommandResult listen(Typed& typed) {
    constexpr std::pair<std::string_view, Option> rooms[]{
        {"allegiance", Option::hear_allegiance}, {"general", Option::hear_general},
        {"trade", Option::hear_trade},           {"lfg", Option::hear_group},
        {"roleplay", Option::hear_roleplay},     {"society", Option::hear_society}};
    for (const auto& [name, option] : rooms)
        if (same_word(name, typed.rest)) return typed.client.set_option(option, On);
    return std::nullopt;
}

CommandResult befriend(Typed& typed) {
    return typed.rest.empty() ? std::nullopt : CommandResult{typed.client.add_friend(typed.rest)};
}

CommandResult unfriend(Typed& typed) {
    if (same_word(typed.rest, "-all")) return typed.client.remove_all_friends();
    const std::vector<Friend>& friends = typed.game.state.friends;
    const auto found =
        std::ranges::find_if(friends, [&](const Friend& each) { return same_name(each.name, typed.rest); });
    if (found == friends.end()) return std::nullopt;
    return typed.client.remove_friend(found->id);
}

CommandResult manage_friends(Typed& typed) {
    const std::string_view verb = typed.word();
    const std::vector<Friend>& friends = typed.game.state.friends;
    if (verb.empty()) {
        if (friends.empty()) typed.game.print("You have listed no friends.");
        for (const Friend& each : friends) typed.game.print(each.name + (each.online ? " (online)" : ""));
        return typed.game.ledger.end_now();
    }
    if (same_word(verb, "add")) return befriend(typed);
    return same_word(verb, "remove") ? unfriend(typed) : std::nullopt;
}

CommandResult permit(Typed& typed) {
    const std::string_view verb = typed.word();
    if (same_word(verb, "add")) return send_text<c2s::PermitLooting>(typed);
    return same_word(verb, "remove") ? send_text<c2s::ForbidLooting>(typed) : std::nullopt;
}

CommandResult consent(Typed& typed) {
    const std::string_view verb = typed.word();
    if (same_word(verb, "who")) return just_send<c2s::ListConsents>(typed);
    if (same_word(verb, "clear")) return just_send<c2s::ClearConsents>(typed);
    return same_word(verb, "remove") ? send_text<c2s::RemoveConsent>(typed) : std::nullopt;
}

CommandResult away(Typed& typed) {
    const std::string_view verb = typed.word();
    if (same_word(verb, "msg"))
        return typed.rest.empty() ? just_send<c2s::SetAwayText>(typed) : send_text<c2s::SetAwayText>(typed);
    if (!verb.empty() && !is_among(verb, "on off")) return std::nullopt;
    return typed.game.ledger.send(c2s::SetAway{!same_word(verb, "off")});
}

CommandResult locate_corpse(Typed& typed) {
    const std::optional<Position>& corpse = typed.game.state.corpse;
    return show(typed, corpse ? fmt::format("You last died outdoors at {}.", map_coordinates(*corpse))
                              : "The server has no record of your dying outdoors.");
}

CommandResult list_poses(Typed& typed) {
    std::set<std::string> poses;
    for (const auto& pose : typed.game.rules->poses->poses) poses.insert(pose.key);
    std::string line = "Poses:";
    for (const std::string& pose : poses) line += fmt::format(" *{}*", pose);
    return show(typed, std::move(line));
}

CommandResult locate(Typed& typed) {
    if (const Object* player = typed.game.self(); player != nullptr && player->position)
        typed.game.print("You are at " + to_string(*player->position));
    return typed.game.ledger.end_now();
}

CommandResult die(Typed& typed) {
    ask_player(typed.game, "Do you really want your character to die?",
               [&game = typed.game](Client&, bool yes) {
                   if (yes) game.act(c2s::Die{});
               });
    return typed.game.ledger.end_now();
}

CommandResult log_out(Typed& typed) {
    return typed.client.log_off();
}

CommandResult help(Typed& typed);

constexpr SlashCommand slash_commands[]{
    {"say s", "TEXT", speak<Channel::say>},
    {"emote e em me", "TEXT", speak<Channel::emote>},
    {"tell t send whisper w", "NAME, TEXT", tell_by_name},
    {"reply r rp", "TEXT", tell_again<&Visit::last_teller>},
    {"retell rt", "TEXT", tell_again<&Visit::last_told>},
    {"fellowship f fellow fellows g group party", "TEXT", speak<Channel::fellowship>},
    {"vassals v vassal", "TEXT", speak<Channel::vassals>},
    {"patron p", "TEXT", speak<Channel::patron>},
    {"monarch m", "TEXT", speak<Channel::monarch>},
    {"covassals c covassal co-vassals", "TEXT", speak<Channel::covassals>},
    {"a gu guild", "TEXT", speak<Channel::allegiance>},
    {"ab", "TEXT", broadcast_command},
    {"general cg", "TEXT", speak<Channel::general>},
    {"trade ct", "TEXT", speak<Channel::trade>},
    {"lfg clfg", "TEXT", speak<Channel::group>},
    {"roleplay crp", "TEXT", speak<Channel::roleplay>},
    {"society soc", "TEXT", speak<Channel::society>},
    {"olthoi o", "TEXT", speak<Channel::olthoi>},
    {"join", "allegiance|general|trade|lfg|roleplay|society", listen<true>},
    {"leave", "allegiance|general|trade|lfg|roleplay|society", listen<false>},
    {"on", "STAFF_CHANNEL", [](Typed& typed) { return join_channel_command(typed, true); }},
    {"off", "STAFF_CHANNEL", [](Typed& typed) { return join_channel_command(typed, false); }},
    {"clist", "STAFF_CHANNEL", list_members_command},
    {"index", "", just_send<c2s::ListChannels>},
    {"squelch", "[[-account|-TYPE] NAME|-reply]", [](Typed& typed) { return squelch_command(typed, true); }},
    {"unsquelch", "[[-account|-TYPE] NAME|-reply]",
     [](Typed& typed) { return squelch_command(typed, false); }},
    {"filter", "[-TYPE]", [](Typed& typed) { return filter_command(typed, true); }},
    {"unfilter", "[-TYPE]", [](Typed& typed) { return filter_command(typed, false); }},
    {"messagetypes message_types msgtypes msg_types", "", list_topics},
    {"afk", "[on|off|msg TEXT]", away},
    {"friends", "[add NAME|remove NAME|remove -all]", manage_friends},
    {"friends_add", "NAME", befriend},
    {"friends_remove", "NAME", unfriend},
    {"permit", "add NAME|remove NAME", permit},
    {"consent", "who|clear|remove NAME", consent},
    {"lifestone ls lif", "", just_recall<c2s::RecallToLifestone>},
    {"marketplace mp mar", "", just_recall<c2s::RecallToMarketplace>},
    {"house hou",
     "recall|mansion_recall|open|close|abandon|boot NAME|boot -all|hooks on|hooks off, or guest or storage "
     "and then add NAME|remove NAME|add_allegiance|remove_allegiance|remove_all|list",
     house_command},
    {"hslist", "cottage|villa|mansion|apartment", list_houses},
    {"hr hor", "", just_recall<c2s::RecallToHouse>},
    {"hom hoa", "", just_recall<c2s::RecallToMansion>},
    {"allegiance all",
     "hometown|broadcast TEXT|info NAME|boot [-account] NAME|motd or name [set TEXT|clear]|ban add NAME, "
     "remove NAME or list|officer [add 1-3 NAME|remove NAME|clear]|title [set 1-3 TEXT|clear]|lock "
     "[on|off|toggle|bypass [NAME|clear]]|house [guest or storage, open or close]|chat on, off, gag NAME, "
     "ungag NAME or kick NAME",
     allegiance_command},
    {"ah alh", "", just_recall<c2s::RecallToHometown>},
    {"motd", "[set TEXT|clear]", motd_command},
    {"pkarena pka", "", just_recall<c2s::RecallToPkArena>},
    {"pklarena pla", "", just_recall<c2s::RecallToPkLiteArena>},
    {"pklite pkl", "", just_send<c2s::EnterPkLite>},
    {"version", "", just_send<c2s::QueryServerVersion>},
    {"age", "", just_send<c2s::QueryAge>},
    {"birth", "", just_send<c2s::QueryBirth>},
    {"loc", "", locate},
    {"corpse cor", "", locate_corpse},
    {"emotes", "", list_poses},
    {"die", "", die},
    {"logout", "", log_out},
    {"help ?", "", help},
};

std::string usage_of(const SlashCommand& command) {
    const std::string_view name = command.names.substr(0, command.names.find(' '));
    const std::string_view others = trimmed(command.names.substr(name.size()));
    return std::string{trimmed(fmt::format("/{} {}", name, command.usage))} +
           (others.empty() ? "" : fmt::format("  (also {})", others));
}

CommandResult help(Typed& typed) {
    for (const SlashCommand& command : slash_commands) typed.game.print(usage_of(command));
    if (typed.game.tap != nullptr)
        for (std::string& line : typed.game.tap->help()) typed.game.print(std::move(line));
    return show(typed,
                "*wave* strikes a pose, and any other command goes to the server. @ does as well as /.");
}

ActionId run_command(Typed typed) {
    const std::string whole = typed.text();
    std::string_view name = typed.word();
    if (name.ends_with(',')) name.remove_suffix(1);
    for (const SlashCommand& command : slash_commands) {
        if (!is_among(name, command.names)) continue;
        const CommandResult result = command.run(typed);
        return result ? *result : typed.game.ledger.refuse("Usage: " + usage_of(command));
    }
    // The server has commands of its own, and says so if this is not one.
    const CommandResult sent =
        send_with_text(typed, whole, [](const std::string& line) { return c2s::Say{'@' + line}; });
    return sent ? *sent : typed.game.ledger.end_now();
}

/// False if the dats have no such pose.
bool strike_pose(Client& client, Game& game, std::string_view typed) {
    constexpr std::int32_t female = 2;
    const dat::ChatPoseTable& table = *game.rules->poses;
    for (const auto& [words, name] : table.poses) {
        if (!same_word(words, typed)) continue;
        client.gesture(emote_named(name));
        const dat::Emote* emote = table.emotes.find(name);
        if (emote == nullptr) return true;
        std::string text = emote->to_others;
        const bool is_female =
            value_or(game.own_properties().ints, std::to_underlying(net::IntProperty::gender)) == female;
        for (std::size_t at = 0; (at = text.find("%p", at)) != std::string::npos;)
            text.replace(at, 2, is_female ? "her" : "his");
        game.send(c2s::SoulEmote{text});
        return true;
    }
    return false;
}

/// Acts out the first `*pose*`, and says the rest.
ActionId speak_and_pose(Client& client, Game& game, std::string_view line) {
    const std::size_t open = line.find('*');
    const std::size_t close = line.find('*', open + 1);
    if (close == std::string_view::npos ||
        !strike_pose(client, game, trimmed(line.substr(open + 1, close - open - 1))))
        return client.say(line);
    const std::string words =
        fmt::format("{} {}", trimmed(line.substr(0, open)), trimmed(line.substr(close + 1)));
    return trimmed(words).empty() ? game.ledger.end_now(ActionResult::sent) : client.say(words);
}

}  // namespace

bool detail::Inside::is_command(std::string_view name) {
    return std::ranges::any_of(slash_commands,
                               [&](const SlashCommand& command) { return is_among(name, command.names); });
}

ActionId Client::submit(std::string_view line) {
    Game& game = *game_;
    line = trimmed(line);
    if (line.empty() || (game.tap != nullptr && game.tap->take(line))) return game.ledger.end_now();
    const bool is_command = line.front() == '/' || line.front() == '@';
    const bool only_prints = is_command && is_among(trimmed(line.substr(1)), "help ? loc emotes corpse cor");
    if (!game.spectating || !only_prints) {
        if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    }
    if (is_command) return run_command({*this, game, trimmed(line.substr(1))});
    const bool is_emote = (line.front() == ':' || line.front() == ';') && line.size() > 2;  // But not ":)".
    return is_emote ? say(line.substr(1), Channel::emote) : speak_and_pose(*this, game, line);
}

}  // namespace acdream::client
