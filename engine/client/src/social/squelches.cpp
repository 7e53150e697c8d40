#include "chat/command_line.hpp"
#include "core/message_router.hpp"

#include <acdream/net/messages/chat.hpp>

#include <fmt/core.h>

// The server holds text back; the client only keeps the list.

namespace acdream::client {
namespace {

constexpr NamedTopic named_topics[]{{Topic::speech, "Speech"},
                                    {Topic::tell, "Tell"},
                                    {Topic::combat, "Combat"},
                                    {Topic::magic, "Magic"},
                                    {Topic::emote, "Emote"},
                                    {Topic::appraisal, "Appraisal"},
                                    {Topic::spellcasting, "Spellcasting"},
                                    {Topic::allegiance, "Allegiance"},
                                    {Topic::fellowship, "Fellowship"},
                                    {Topic::combat_enemy, "Combat_Enemy"},
                                    {Topic::combat_self, "Combat_Self"},
                                    {Topic::recall, "Recall"},
                                    {Topic::craft, "Craft"},
                                    {Topic::salvaging, "Salvaging"}};

Topics topics_of(const net::Squelch& squelch) {
    return {squelch.filters.empty() ? 0 : squelch.filters.front()};
}

void handle_squelches(ClientContext& context, s2c::Squelches& sent) {
    context.state.squelches.clear();
    for (auto& [id, squelch] : sent.characters.entries)
        context.state.squelches.push_back(
            {from_wire(id), std::move(squelch.name), topics_of(squelch), squelch.whole_account});
    std::ranges::sort(context.state.squelches, {}, &Squelch::name);
    context.state.filtered = topics_of(sent.everyone);
    context.changed(Part::squelches);
}

/// An empty one if the player is not listed.
Squelch squelch_of(const State& state, std::string_view name) {
    const auto found = std::ranges::find_if(state.squelches,
                                            [&](const Squelch& each) { return same_name(each.name, name); });
    return found != state.squelches.end() ? *found : Squelch{};
}

bool is_as_asked(Topics held, Topic topic, bool on) {
    return topic == Topic::all && !on ? held.bits == 0 : held.has(topic) == on;
}

std::optional<ActionId> refuse_unless_known(ClientContext& context, Topic topic) {
    if (topic == Topic::all || std::ranges::count(named_topics, topic, &NamedTopic::topic) > 0)
        return std::nullopt;
    return context.actions.refuse("That kind of text cannot be held back.", ActionResult::bad_argument);
}

std::optional<Topic> topic_named(std::string_view name) {
    if (equal_ignoring_case(name, "all")) return Topic::all;
    if (equal_ignoring_case(name, "assessment")) return Topic::appraisal;
    for (const NamedTopic& each : named_topics)
        if (equal_ignoring_case(each.name, name)) return each.topic;
    return std::nullopt;
}

std::string names_of(Topics held) {
    std::string names;
    for (const auto& [topic, name] : named_topics)
        if (held.has(topic)) names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
    return names;
}

std::string summary_of(Topics held) {
    return held.has(Topic::all) ? "everything" : names_of(held);
}

void print_squelches(ClientContext& context) {
    context.print(context.state.squelches.empty() ? "You have squelched nobody." : "You have squelched:");
    for (const Squelch& each : context.state.squelches)
        context.print(fmt::format("  {}: {}", each.name,
                                  each.whole_account ? "the whole account" : summary_of(each.topics)));
}

}  // namespace

std::span<const NamedTopic> topics() {
    return named_topics;
}

void route_squelches(MessageRouter& router) {
    router.add(handle_squelches);
}

ActionId Client::squelch(std::string_view name, bool on, Topic topic) {
    ClientContext& context = *context_;
    std::string who{name};
    if (const auto refused = refuse_unless_named(context, who)) return *refused;
    if (const auto refused = refuse_unless_known(context, topic)) return *refused;
    context.send(c2s::SquelchCharacter{on, {}, who, net::ChatType{std::to_underlying(topic)}});
    return context.actions.confirm_by_ping(ActionKind::ping, [=](const State& state) {
        const Squelch now = squelch_of(state, who);
        if (now.whole_account)
            return succeeded_if(on, fmt::format("The whole account of {} is still squelched.", now.name));
        return succeeded_if(is_as_asked(now.topics, topic, on));
    });
}

ActionId Client::squelch_account(std::string_view name, bool on) {
    ClientContext& context = *context_;
    std::string who{name};
    if (const auto refused = refuse_unless_named(context, who)) return *refused;
    context.send(c2s::SquelchAccount{on, who});
    return context.actions.confirm_by_ping(ActionKind::ping, [=](const State& state) {
        return succeeded_if(squelch_of(state, who).whole_account == on);
    });
}

ActionId Client::filter(Topic topic, bool on) {
    ClientContext& context = *context_;
    if (const auto refused = context.actions.refuse_unless_in_world()) return *refused;
    if (const auto refused = refuse_unless_known(context, topic)) return *refused;
    context.send(c2s::SquelchEveryone{on, net::ChatType{std::to_underlying(topic)}});
    return context.actions.confirm_by_ping(ActionKind::ping, [=](const State& state) {
        return succeeded_if(is_as_asked(state.filtered, topic, on));
    });
}

CommandResult squelch_command(CommandLine& command, bool on) {
    if (command.rest.empty()) return print_squelches(command.context), command.context.actions.end_now();
    bool account = false, reply = false;
    std::optional<Topic> topic = Topic::all;
    while (topic && command.rest.starts_with('-')) {
        const std::string_view flag = command.word().substr(1);
        account |= equal_ignoring_case(flag, "account");
        reply |= equal_ignoring_case(flag, "reply");
        if (!is_among(flag, "account reply")) topic = topic_named(flag);
    }
    const std::string name = reply ? command.context.world_session.chat.last_teller : command.text();
    if (reply && name.empty()) return command.context.actions.refuse("Nobody has sent you a tell yet.");
    if (!topic || name.empty()) return std::nullopt;
    return account ? command.client.squelch_account(name, on) : command.client.squelch(name, on, *topic);
}

CommandResult filter_command(CommandLine& command, bool on) {
    if (command.rest.empty()) {
        const Topics filtered = command.context.state.filtered;
        return show(command,
                    fmt::format("You filter {}.", filtered.bits == 0 ? "nothing" : summary_of(filtered)));
    }
    const auto topic = topic_named(command.rest.substr(command.rest.starts_with('-')));
    return topic ? CommandResult{command.client.filter(*topic, on)} : std::nullopt;
}

CommandResult list_topics(CommandLine& command) {
    return show(command,
                fmt::format("These kinds of text can be squelched or filtered: {}.", names_of({~0U})));
}

}  // namespace acdream::client
