#include "chat/command_line.hpp"
#include "core/message_router.hpp"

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

void print_names(ClientContext& context, std::string line, const std::vector<std::string>& names) {
    for (const std::string& name : names) line += (&name == names.data() ? " " : ", ") + name;
    context.print(std::move(line));
}

}  // namespace

CommandResult join_channel_command(CommandLine& command, bool on) {
    const auto channel = staff_channel(command.rest);
    if (!channel) return std::nullopt;
    return on ? command.context.actions.send(c2s::JoinChannel{*channel})
              : command.context.actions.send(c2s::LeaveChannel{*channel});
}

CommandResult list_members_command(CommandLine& command) {
    const auto channel = staff_channel(command.rest);
    return channel ? CommandResult{command.context.actions.send(c2s::ListChannelMembers{*channel})}
                   : std::nullopt;
}

void route_channels(MessageRouter& router) {
    router.add<s2c::ChannelMembers>([](ClientContext& context, auto& members) {
        print_names(context, "On that channel:", members.names);
    });
    router.add<s2c::ChannelNames>([](ClientContext& context, auto& index) {
        for (const auto& names : index.lists) print_names(context, "You can join these channels:", names);
    });
}

}  // namespace acdream::client
