#pragma once

#include "action_queue.hpp"

#include <acdream/client/detail/tap.hpp>
#include <acdream/ext/chat.h>
#include <acdream/ext/events.h>
#include <acdream/ext/packets.h>
#include <acdream/ext/state.h>

namespace acdream::plugin {

using client::detail::Inside;

/// The listeners of the events extension.
struct EventListeners {
    template <class Event, class Data = std::monostate>
    using Of = Listeners<void (*)(void*, const Event*), Data>;

    Of<acdream_tick> tick;
    Of<acdream_stage_event> stage;
    Of<acdream_login_event, bool> login;  ///< With whether it has heard of this one.
    Of<acdream_login_event> logout;
    Of<acdream_portal_event> portal;
    Of<acdream_object_event> object;
    Of<acdream_change_event> change;
    Of<acdream_chat_line> chat;
    Of<acdream_popup_event> popup;
    Of<acdream_combat_event> combat;
    Of<acdream_effect_event> effect;
    Of<acdream_salvage_event> salvage;

    /// Any but a stage or a line of chat, which the rest of the host has a say in.
    void tell(const client::Event& event);
};

/// The chat extension.
struct Console {
    struct Command {
        std::string name, usage;
    };

    Listeners<void (*)(void*, const char*), Command> commands;
    Listeners<bool (*)(void*, const char*)> input_filters;
    Listeners<bool (*)(void*, const acdream_chat_line*)> output_filters;
    std::vector<client::event::Chat> unprinted;

    /// True if a plugin has taken it.
    bool take(std::string_view line);
    [[nodiscard]] std::vector<std::string> help();
    [[nodiscard]] acdream_chat_line screen(const client::event::Chat& chat);
};

/// The packets extension.
class Pipeline {
public:
    Listeners<bool (*)(void*, const acdream_message*), acdream_direction> filters;
    Listeners<void (*)(void*, const acdream_message*), acdream_direction> watchers;

    /// False if a plugin drops it.
    bool pass(Bytes& message, bool from_server);
    /// False outside a filter.
    bool replace(ByteView message);
    [[nodiscard]] ActionStatus inject(client::Client& client, Bytes message, bool from_server);

private:
    std::optional<Bytes> replacement_;
    bool filtering_ = false, injecting_ = false;
};

/// The context of the extensions that need a client.
struct Bridge {
    client::Client& client;
    ActionQueue actions{*this};
    EventListeners listeners;
    Console console;
    Pipeline pipeline;
};

extern const acdream_ext_state state_table;
extern const acdream_ext_events events_table;
extern const acdream_ext_actions actions_table;
extern const acdream_ext_chat chat_table;
extern const acdream_ext_packets packets_table;

[[nodiscard]] inline bool is_channel(acdream_channel channel) {
    static_assert(ACDREAM_CHANNEL_OLTHOI == std::to_underlying(client::Channel::olthoi));
    return channel >= 0 && channel <= ACDREAM_CHANNEL_OLTHOI;
}

[[nodiscard]] inline client::ObjectId id_in(acdream_object_id id) {
    return client::ObjectId{id};
}
[[nodiscard]] inline acdream_object_id id_out(client::ObjectId id) {
    return std::to_underlying(id);
}

}  // namespace acdream::plugin
