#include "routes.hpp"
#include "typed.hpp"

#include <acdream/net/messages/chat.hpp>

// The staff's chat channels. The server checks who may join and list them.

namespace acdream::client {
namespace {

std::optional<net::Channel> staff_channel(std::string_view name) {
    using enum net::Channel;
    for (const auto& [names, channel] : {std::pair{"abuse", abuse},
                                         {"admin", admin},
                                         {"audit", audit},
                                         {"av1 advocate1", advocate1},
                                         {"av2 advocate2", advocate2},
                                         {"av3 advocate3", advocate3},
                                         {"sentinel", sentinel},
                                         {"help", net::Channel::help}})
        if (is_among(name, names)) return channel;
    return std::nullopt;
}

void print_names(Game& game, std::string line, const std::vector<std::string>& names) {
    for (const std::string& name : names) line += (&name == names.data() ? " " : ", ") + name;
    game.print(std::move(line));
}

}  // namespace

CommandResult join_channel_command(Typed& typed, bool on) {
    const auto channel = staff_channel(typed.rest);
    if (!channel) return std::nullopt;
    return on ? typed.game.ledger.send(c2s::JoinChannel{*channel})
              : typed.game.ledger.send(c2s::LeaveChannel{*channel});
}

CommandResult list_members_command(Typed& typed) {
    const auto channel = staff_channel(typed.rest);
    return channel ? CommandResult{typed.game.ledger.send(c2s::ListChannelMembers{*channel})} : std::nullopt;
}

void route_channels(Routes& routes) {
    routes.add<s2c::ChannelMembers>(
        [](Game& game, auto& members) { print_names(game, "On that channel:", members.names); });
    routes.add<s2c::ChannelNames>([](Game& game, auto& index) {
        for (const auto& names : index.lists) print_names(game, "You can join these channels:", names);
    });
}

}  // namespace acdream::client
