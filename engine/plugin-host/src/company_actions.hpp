#pragma once

#include "bridge.hpp"

// The actions that concern other players: trade, fellowship, allegiance and friends.

namespace acdream::plugin {

[[nodiscard]] Plan open_trade(client::Client& client, acdream_object_id partner);
[[nodiscard]] Plan offer(client::Client& client, acdream_object_id item);
[[nodiscard]] Plan accept_trade(client::Client& client, bool accept);
[[nodiscard]] Plan clear_trade(client::Client& client);
[[nodiscard]] Plan create_fellowship(client::Client& client, const std::string& name, bool share_experience);
[[nodiscard]] Plan recruit(client::Client& client, acdream_object_id player);
[[nodiscard]] Plan dismiss(client::Client& client, acdream_object_id fellow);
[[nodiscard]] Plan make_leader(client::Client& client, acdream_object_id fellow);
[[nodiscard]] Plan open_fellowship(client::Client& client, bool open);
[[nodiscard]] Plan leave_fellowship(client::Client& client, bool disband);
[[nodiscard]] Plan swear_allegiance(client::Client& client, acdream_object_id patron);
[[nodiscard]] Plan break_allegiance(client::Client& client, acdream_object_id id);
[[nodiscard]] Plan add_friend(client::Client& client, const std::string& name);
[[nodiscard]] Plan remove_friend(client::Client& client, acdream_object_id id);

}  // namespace acdream::plugin
