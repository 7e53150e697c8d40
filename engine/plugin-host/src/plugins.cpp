#include <acdream/plugin-host/plugins.hpp>

#include "bridge.hpp"
#include "query_context.hpp"

namespace acdream::plugin {

using client::Stage;

static_assert(ACDREAM_STAGE_LEAVING == std::to_underlying(Stage::leaving));

struct ClientPlugins::Parts final : client::detail::Tap {
    Parts(client::Client& joined, const std::filesystem::path& folder, ClientPluginOptions options)
        : client{joined}, server{std::move(options.server)},
          host{std::in_place, folder, joined.assets().log(), with_ours(std::move(options.extensions)),
               options.host} {
        Inside::attach(client, this);
        if (stage == Stage::playing) note_login();
        name_storage();
    }
    ~Parts() override {
        host.reset();  // While the client still asks for the keys that plugins held.
        Inside::attach(client, nullptr);
    }
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    bool pass(net::Bytes& message, bool from_server) override {
        return bridge.pipeline.pass(message, from_server);
    }
    bool take(std::string_view line) override { return bridge.console.take(line); }
    std::vector<std::string> help() override { return bridge.console.help(); }
    physics::MotionInput merge_keys(const physics::MotionInput& keys) override {
        return bridge.actions.merge_keys(keys);
    }

    Extensions with_ours(Extensions all) {
        // One that is already there stays.
        std::ignore = all.add(ACDREAM_EXT_STATE, ACDREAM_EXT_STATE_VERSION, &state_table, bridge);
        std::ignore = all.add(ACDREAM_EXT_EVENTS, ACDREAM_EXT_EVENTS_VERSION, &events_table, bridge);
        std::ignore = all.add(ACDREAM_EXT_ACTIONS, ACDREAM_EXT_ACTIONS_VERSION, &actions_table, bridge);
        std::ignore = all.add(ACDREAM_EXT_CHAT, ACDREAM_EXT_CHAT_VERSION, &chat_table, bridge);
        std::ignore = all.add(ACDREAM_EXT_PACKETS, ACDREAM_EXT_PACKETS_VERSION, &packets_table, bridge);
        queries.add_to(all);
        all.on_stop([this](const Caller& caller) { bridge.actions.forget(caller); });
        return all;
    }

    /// A login keeps its storage until plugins have heard of its end.
    void name_storage() {
        if (player != 0) return;
        const client::State& state = client.state();
        const client::Object* self = state.self();
        host->set_character(server.empty() ? state.world_name : server, self != nullptr ? self->name : "");
    }

    void note_login() {
        name_storage();
        const client::Object* self = client.state().self();
        if (self == nullptr) return;  // It ended within the same update.
        player = id_out(self->id);
        name = self->name;
    }

    void tell_of_login() {
        if (player == 0 || stage != Stage::playing) return;
        const acdream_login_event event{sizeof event, player, name.c_str()};
        bridge.listeners.login.for_each([&](auto& listener) {
            if (!std::exchange(listener.data, true)) listener(&event);
        });
    }

    void tell_of_stage(Stage reached) {
        EventListeners& listeners = bridge.listeners;
        const acdream_stage_event event{sizeof event, std::to_underlying(reached),
                                        std::to_underlying(std::exchange(stage, reached))};
        listeners.stage.call(&event);
        if (player == 0) {
            if (stage == Stage::playing) note_login();
            tell_of_login();
        } else if (stage == Stage::arriving || stage == Stage::playing) {
            const acdream_portal_event portal{sizeof portal, stage == Stage::playing};
            listeners.portal.call(&portal);
        } else if (stage != Stage::leaving) {
            const acdream_login_event logout{sizeof logout, std::exchange(player, 0), name.c_str()};
            listeners.logout.call(&logout);
            listeners.login.for_each([](auto& listener) { listener.data = false; });
            name_storage();
        }
    }

    /// False to hide it.
    bool tell(const client::Event& event) {
        if (const auto* chat = std::get_if<client::event::Chat>(&event)) {
            const acdream_chat_line line = bridge.console.screen(*chat);
            bridge.listeners.chat.call(&line);
            return !line.hidden;
        }
        if (const auto* changed = std::get_if<client::event::StageChanged>(&event)) {
            tell_of_stage(changed->stage);
        } else if (const auto* end = std::get_if<client::event::ActionEnded>(&event)) {
            bridge.actions.note(*end);
        } else {
            bridge.listeners.tell(event);
        }
        return true;
    }

    std::span<const client::Event> tell(std::span<const client::Event> events) {
        std::vector<const client::Event*> hidden;
        for (const client::Event& event : events)
            if (!tell(event)) hidden.push_back(&event);
        if (hidden.empty()) return events;
        shown.clear();
        for (const client::Event& event : events)
            if (!std::binary_search(hidden.begin(), hidden.end(), &event)) shown.push_back(event);
        return shown;
    }

    void tick() {
        const double now = client.state().time;
        // A replay's clock can go back.
        const acdream_tick event{sizeof event, now, std::max(now - time.value_or(now), 0.0)};
        time = now;
        bridge.listeners.tick.call(&event);
    }

    client::Client& client;
    std::string server;
    Bridge bridge{client};
    QueryContext queries{client.assets(), client.physics()};
    Stage stage = client.state().stage;  ///< As plugins have been told.
    acdream_object_id player = 0;        ///< From logging in to logging out.
    std::string name;
    std::optional<double> time;
    std::vector<client::Event> shown;
    std::optional<Host> host;  ///< Last, as plugins use the rest from their first call.
};

ClientPlugins::ClientPlugins(client::Client& client, const std::filesystem::path& folder,
                             ClientPluginOptions options)
    : parts_{std::make_unique<Parts>(client, folder, std::move(options))} {}

ClientPlugins::~ClientPlugins() = default;

std::span<const client::Event> ClientPlugins::update(std::span<const client::Event> events) {
    Parts& parts = *parts_;
    parts.name_storage();
    parts.host->update();
    const auto shown = parts.tell(events);
    parts.tell_of_login();
    parts.bridge.actions.report();
    parts.tick();
    for (client::event::Chat& chat : std::exchange(parts.bridge.console.unprinted, {}))
        parts.client.print(std::move(chat.line), chat.channel);
    parts.bridge.actions.run();
    return shown;
}

void ClientPlugins::set_server(std::string server) {
    parts_->server = std::move(server);
}

Host& ClientPlugins::host() {
    return *parts_->host;
}

const Host& ClientPlugins::host() const {
    return *parts_->host;
}

}  // namespace acdream::plugin
