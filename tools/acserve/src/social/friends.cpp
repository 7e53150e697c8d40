#include "social/social.hpp"

namespace acdream::serve {
namespace {

Friend as_friend(const Player& player) {
    const bool shy = player.has_option2(option2_bit::appear_offline);
    return {.id = player.id(), .online = player.self.in_world() && !shy, .name = player.name()};
}

void handle_add_friend(Player& player, const c2s::AddFriend& request) {
    const Player* const other = player.world.find_player(request.name);
    if (!other) return player.print("That character does not exist");
    if (other == &player) return player.print("You cannot be your own friend.");
    if (!player.friends.insert(other->id()).second)
        return player.print("That character is already in your friends list");
    player.send(s2c::Friends{{as_friend(*other)}, FriendsChange::added});
    player.print(other->name() + " has been added to your friends list.");
}

void handle_remove_friend(Player& player, const c2s::RemoveFriend& request) {
    if (player.friends.erase(request.id) == 0)
        return player.print("That character is not in your friends list!");
    const Player& other = *player.world.find_player(request.id);
    player.send(s2c::Friends{{as_friend(other)}, FriendsChange::removed});
    player.print(other.name() + " has been removed from your friends list.");
}

}  // namespace

void send_friends_status(Player& player) {
    s2c::Friends list;
    for (const ObjectId id : player.friends) list.friends.push_back(as_friend(*player.world.find_player(id)));
    player.send(list);
    for (const Player* other : player.world.online_players())
        if (other->friends.contains(player.id()))
            other->send(s2c::Friends{{as_friend(player)}, FriendsChange::status});
}

void add_friend_handlers(Handlers& handlers) {
    handlers.add_all(handle_add_friend, handle_remove_friend,
                     [](Player& player, const c2s::RemoveAllFriends&) { player.friends.clear(); });
}

}  // namespace acdream::serve
