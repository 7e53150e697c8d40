#include "chat/chat.hpp"
#include "core/message_router.hpp"
#include "core/names.hpp"

#include <acdream/net/messages/social.hpp>

namespace acdream::client {
namespace {

constexpr std::size_t max_friends = 1024;

void handle_friends(ClientContext& context, s2c::Friends& update) {
    std::vector<Friend>& friends = context.state.friends;
    if (update.change == net::FriendsChange::all) friends.clear();
    for (net::Friend& sent : update.friends) {
        const auto known = std::ranges::find(friends, from_wire(sent.id), &Friend::id);
        if (update.change == net::FriendsChange::removed) {
            if (known != friends.end()) friends.erase(known);
        } else if (known != friends.end()) {
            known->online = sent.online;
        } else if (friends.size() < max_friends) {
            friends.push_back({from_wire(sent.id), std::move(sent.name), sent.online});
        }
    }
    context.changed(Part::friends);
}

}  // namespace

void route_friends(MessageRouter& router) {
    router.add(handle_friends);
}

ActionId Client::add_friend(std::string_view name) {
    const auto text = sendable_text(*context_, name);
    if (!text) return context_->actions.refuse(text.error().message);
    return context_->actions.request(c2s::AddFriend{*text}, [wanted = *text](const State& now) {
        return std::ranges::any_of(now.friends,
                                   [&](const Friend& each) { return same_name(each.name, wanted); });
    });
}

ActionId Client::remove_friend(ObjectId id) {
    const auto is_gone = [id](const State& now) {
        return std::ranges::count(now.friends, id, &Friend::id) == 0;
    };
    if (is_gone(state())) return context_->actions.refuse("That player is not among your friends.");
    return context_->actions.request(c2s::RemoveFriend{to_wire(id)}, is_gone);
}

/// ACE sends no new list.
ActionId Client::remove_all_friends() {
    if (const auto refused = context_->actions.send_or_refuse(net::encode(c2s::RemoveAllFriends{})))
        return *refused;
    context_->state.friends.clear();
    context_->changed(Part::friends);
    return context_->actions.end_now(ActionResult::sent);
}

}  // namespace acdream::client
