#include "company_actions.hpp"

namespace acdream::plugin {

using client::Client;
using client::State;

namespace {

/// Seconds, for what takes a walk or another player's answer.
constexpr double while_asking = 40;

template <class Person>
bool lists(const std::vector<Person>& people, acdream_object_id id) {
    for (const Person& each : people)
        if (each.id == id_in(id)) return true;
    return false;
}

Plan no_trade() {
    return Plan::failed("No trade is open.");
}

bool is_fellow(const State& state, acdream_object_id id) {
    return state.fellowship && lists(state.fellowship->members, id);
}

Plan no_fellowship() {
    return Plan::failed("You are not in a fellowship.");
}

Plan no_such_fellow() {
    return Plan::failed("That player is not in your fellowship.");
}

bool is_patron(const State& state, acdream_object_id id) {
    return state.allegiance && state.allegiance->patron && state.allegiance->patron->id == id_in(id);
}

}  // namespace

Plan open_trade(Client& client, acdream_object_id partner) {
    if (client.state().find(id_in(partner)) == nullptr) return not_there();
    client.open_trade(id_in(partner));
    return Plan::until(
        [partner](const State& state) { return state.trade && state.trade->partner == id_in(partner); },
        while_asking);
}

Plan offer(Client& client, acdream_object_id item) {
    if (!client.state().trade) return no_trade();
    client.offer(id_in(item));
    return Plan::until([item](const State& state) {
        return state.trade && std::ranges::count(state.trade->offered, id_in(item)) > 0;
    });
}

/// Not awaited: if the partner has accepted, the trade is made and cleared within one update.
Plan accept_trade(Client& client, bool accept) {
    if (!client.state().trade) return no_trade();
    client.accept_trade(accept);
    return Plan::sent();
}

Plan clear_trade(Client& client) {
    if (!client.state().trade) return no_trade();
    client.clear_trade();
    return Plan::until([](const State& state) { return !state.trade || state.trade->offered.empty(); });
}

Plan create_fellowship(Client& client, const std::string& name, bool share_experience) {
    if (client.state().fellowship) return Plan::failed("You are already in a fellowship.");
    client.create_fellowship(name, share_experience);
    return Plan::until([](const State& state) { return state.fellowship.has_value(); });
}

Plan recruit(Client& client, acdream_object_id player) {
    if (!client.state().fellowship) return no_fellowship();
    client.recruit(id_in(player));
    return Plan::until([player](const State& state) { return is_fellow(state, player); }, while_asking);
}

Plan dismiss(Client& client, acdream_object_id fellow) {
    if (!is_fellow(client.state(), fellow)) return no_such_fellow();
    client.dismiss(id_in(fellow));
    return Plan::until([fellow](const State& state) { return !is_fellow(state, fellow); });
}

Plan make_leader(Client& client, acdream_object_id fellow) {
    if (!is_fellow(client.state(), fellow)) return no_such_fellow();
    client.make_leader(id_in(fellow));
    return Plan::until([fellow](const State& state) {
        return state.fellowship && state.fellowship->leader == id_in(fellow);
    });
}

Plan open_fellowship(Client& client, bool open) {
    if (!client.state().fellowship) return no_fellowship();
    client.open_fellowship(open);
    return Plan::until(
        [open](const State& state) { return state.fellowship && state.fellowship->open == open; });
}

Plan leave_fellowship(Client& client, bool disband) {
    if (!client.state().fellowship) return no_fellowship();
    client.leave_fellowship(disband);
    return Plan::until([](const State& state) { return !state.fellowship; });
}

Plan swear_allegiance(Client& client, acdream_object_id patron) {
    if (client.state().find(id_in(patron)) == nullptr) return not_there();
    client.swear_allegiance(id_in(patron));
    return Plan::until([patron](const State& state) { return is_patron(state, patron); }, while_asking);
}

/// The client may not have heard of the tie, as the server lists an allegiance only when it is watched.
Plan break_allegiance(Client& client, acdream_object_id id) {
    const auto is_broken = [id](const State& state) {
        return !is_patron(state, id) && !(state.allegiance && lists(state.allegiance->vassals, id));
    };
    client.break_allegiance(id_in(id));
    return is_broken(client.state()) ? Plan::sent() : Plan::until(is_broken);
}

Plan add_friend(Client& client, const std::string& name) {
    const auto bare = [](std::string_view given) {  // A server marks its staff's names with a plus.
        given = trimmed(given);
        return lower_case(given.substr(given.starts_with('+') ? 1 : 0));
    };
    client.add_friend(name);
    return Plan::until([bare, wanted = bare(name)](const State& state) {
        for (const client::Friend& each : state.friends)
            if (bare(each.name) == wanted) return true;
        return false;
    });
}

Plan remove_friend(Client& client, acdream_object_id id) {
    if (!lists(client.state().friends, id)) return Plan::failed("That player is not among your friends.");
    client.remove_friend(id_in(id));
    return Plan::until([id](const State& state) { return !lists(state.friends, id); });
}

}  // namespace acdream::plugin
