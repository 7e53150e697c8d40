#include "chat.hpp"
#include "routes.hpp"
#include "text.hpp"

#include <acdream/net/messages/social.hpp>

namespace acdream::client {
namespace {

constexpr std::size_t max_friends = 1024;

void take_friends(Game& game, s2c::Friends& update) {
    std::vector<Friend>& friends = game.state.friends;
    if (update.change == net::FriendsChange::all) friends.clear();
    for (net::Friend& sent : update.friends) {
        const auto known = std::ranges::find(friends, ours(sent.id), &Friend::id);
        if (update.change == net::FriendsChange::removed) {
            if (known != friends.end()) friends.erase(known);
        } else if (known != friends.end()) {
            known->online = sent.online;
        } else if (friends.size() < max_friends) {
            friends.push_back({ours(sent.id), std::move(sent.name), sent.online});
        }
    }
    game.changed(Part::friends);
}

}  // namespace

void route_friends(Routes& routes) {
    routes.add(take_friends);
}

ActionId Client::add_friend(std::string_view name) {
    const auto text = sendable(*game_, name);
    if (!text) return game_->ledger.refuse(text.error().message);
    return game_->ledger.request(c2s::AddFriend{*text}, [wanted = *text](const State& now) {
        return std::ranges::any_of(now.friends,
                                   [&](const Friend& each) { return same_name(each.name, wanted); });
    });
}

ActionId Client::remove_friend(ObjectId id) {
    const auto is_gone = [id](const State& now) {
        return std::ranges::count(now.friends, id, &Friend::id) == 0;
    };
    if (is_gone(state())) return game_->ledger.refuse("That player is not among your friends.");
    return game_->ledger.request(c2s::RemoveFriend{theirs(id)}, is_gone);
}

/// ACE sends no new list.
ActionId Client::remove_all_friends() {
    if (const auto refused = game_->ledger.send_or_refuse(net::encode(c2s::RemoveAllFriends{})))
        return *refused;
    game_->state.friends.clear();
    game_->changed(Part::friends);
    return game_->ledger.end_now(ActionResult::sent);
}

}  // namespace acdream::client
