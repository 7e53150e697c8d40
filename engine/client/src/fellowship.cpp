#include "chat.hpp"
#include "routes.hpp"

#include <acdream/net/messages/social.hpp>

namespace acdream::client {
namespace {

constexpr std::size_t max_fellows = 1024;
constexpr const char* no_fellowship = "You are not in a fellowship.";
constexpr const char* no_such_fellow = "That player is not in your fellowship.";

bool has_fellow(const State& state, ObjectId id) {
    return state.fellowship && std::ranges::count(state.fellowship->members, id, &Fellow::id) > 0;
}

Fellow convert(const net::Fellow& sent) {
    return {ours(sent.id),
            sent.name,
            static_cast<int>(sent.level),
            {sent.health, sent.stamina, sent.mana},
            {sent.max_health, sent.max_stamina, sent.max_mana},
            sent.shares_loot != 0};
}

void take_fellowship(Game& game, s2c::Fellowship& sent) {
    game.state.fellowship =
        Fellowship{std::move(sent.name), ours(sent.leader), sent.shares_experience, sent.open};
    for (const net::Fellow& fellow : sent.fellows) game.state.fellowship->members.push_back(convert(fellow));
    game.changed(Part::fellowship);
}

void take_fellow(Game& game, s2c::FellowUpdate& update) {
    if (!game.state.fellowship) return;
    std::vector<Fellow>& members = game.state.fellowship->members;
    if (const auto known = std::ranges::find(members, ours(update.fellow.id), &Fellow::id);
        known != members.end()) {
        *known = convert(update.fellow);
    } else if (members.size() < max_fellows) {
        members.push_back(convert(update.fellow));
    }
    game.changed(Part::fellowship);
}

void lose_fellow(Game& game, ObjectId id) {
    std::optional<Fellowship>& fellowship = game.state.fellowship;
    if (!fellowship) return;
    const auto fellow = std::ranges::find(fellowship->members, id, &Fellow::id);
    if (id == game.state.player.id) {
        game.print("You are no longer in a fellowship.", Channel::fellowship);
        fellowship.reset();
    } else if (fellow != fellowship->members.end()) {
        game.print(fellow->name + " is no longer in your fellowship.", Channel::fellowship);
        fellowship->members.erase(fellow);
    }
    game.changed(Part::fellowship);
}

}  // namespace

void route_fellowship(Routes& routes) {
    routes.add(take_fellowship);
    routes.add(take_fellow);
    routes.add<s2c::FellowUpdateDone>([](Game&, auto&) {});  // It only marks the end of a run of updates.
    routes.add<s2c::FellowLeft>([](Game& game, auto& message) { lose_fellow(game, ours(message.fellow)); });
    routes.add<s2c::FellowDismissed>(
        [](Game& game, auto& message) { lose_fellow(game, ours(message.fellow)); });
    routes.add<s2c::FellowshipDisbanded>([](Game& game, auto&) { lose_fellow(game, game.state.player.id); });
}

ActionId Client::create_fellowship(std::string_view name, std::optional<bool> share_experience) {
    if (state().fellowship) return game_->ledger.refuse("You are already in a fellowship.");
    const auto text = sendable(*game_, name);
    if (!text) return game_->ledger.refuse(text.error().message);
    return game_->ledger.request(
        c2s::CreateFellowship{*text, share_experience.value_or(state().player.has(Option::share_experience))},
        [](const State& now) { return now.fellowship.has_value(); });
}

ActionId Client::recruit(ObjectId player) {
    if (!state().fellowship) return game_->ledger.refuse(no_fellowship);
    return game_->ledger.request(
        c2s::RecruitFellow{theirs(player)}, [player](const State& now) { return has_fellow(now, player); },
        Latency::deferred);
}

ActionId Client::dismiss(ObjectId fellow) {
    if (!has_fellow(state(), fellow)) return game_->ledger.refuse(no_such_fellow);
    return game_->ledger.request(c2s::DismissFellow{theirs(fellow)},
                                 [fellow](const State& now) { return !has_fellow(now, fellow); });
}

ActionId Client::make_leader(ObjectId fellow) {
    if (!has_fellow(state(), fellow)) return game_->ledger.refuse(no_such_fellow);
    return game_->ledger.request(c2s::SetFellowshipLeader{theirs(fellow)}, [fellow](const State& now) {
        return now.fellowship && now.fellowship->leader == fellow;
    });
}

ActionId Client::open_fellowship(bool open) {
    if (!state().fellowship) return game_->ledger.refuse(no_fellowship);
    return game_->ledger.request(c2s::SetFellowshipOpen{open}, [open](const State& now) {
        return now.fellowship && now.fellowship->open == open;
    });
}

ActionId Client::leave_fellowship(bool disband) {
    if (!state().fellowship) return game_->ledger.refuse(no_fellowship);
    return game_->ledger.request(c2s::LeaveFellowship{disband},
                                 [](const State& now) { return !now.fellowship; });
}

ActionId Client::watch_fellowship(bool on) {
    return game_->spectating ? game_->ledger.end_now() : game_->ledger.send(c2s::WatchFellowship{on});
}

}  // namespace acdream::client
