#include "keeper.hpp"

#include "settings/address.hpp"
#include "settings/folders.hpp"
#include "settings/spelling.hpp"

#include <utility>

namespace acdream::game {

using client::Stage;

void Keeper::begin(const std::string& host, std::uint16_t port, std::string account,
                   const std::optional<std::filesystem::path>& dat_folder) {
    server_ = settings::server_key({host, port});
    account_ = host.empty() ? "" : std::move(account);
    dat_folder_ = dat_folder ? settings::shown(absolute(*dat_folder)) : "";
    accepted_ = false;
}

Result<> Keeper::take(const client::State& state, std::span<const client::Event> events) {
    if (server_.empty()) return {};
    Result<> saved;
    if (std::exchange(stage_, state.stage) != state.stage) {
        if (state.stage < Stage::arriving) saved = store_.refresh();
        if (state.stage >= Stage::choosing && !std::exchange(accepted_, true)) remember_login();
    }

    const client::Object* self = state.stage >= Stage::arriving ? state.self() : nullptr;
    if (self != nullptr && character_.empty()) {
        character_ = tidied(self->name);
        auto layouts = store_.values.layouts;
        hud_.arrange(layouts[server_][character_]);
        layout_ = hud_.arrangement();
    }
    if (self != nullptr) follow_panels();

    for (const client::Event& event : events) {
        const auto* chat = std::get_if<client::event::Chat>(&event);
        if (chat != nullptr && store_.values.chat_log) chat_.add(chat->line);
    }
    const Result<> logged = character_.empty() ? Result<>{} : chat_.write(server_, character_);
    if (state.stage < Stage::entering) character_.clear();
    return saved ? logged : saved;
}

void Keeper::remember_login() {
    if (account_.empty()) return;
    settings::Server& server = store_.values.servers[server_];
    server.remember(account_);
    server.dat_folder = dat_folder_;
}

void Keeper::follow_panels() {
    for (const auto& [panel, change] : hud_.arrangement()) {
        if (std::exchange(layout_[panel], change) != change)
            store_.values.layouts[server_][character_][panel] = change;
    }
}

std::string Keeper::server_name() const {
    const auto known = store_.values.servers.find(server_);
    return known == store_.values.servers.end() || known->second.name.empty() ? server_ : known->second.name;
}

settings::Settings login_form(settings::Settings saved, const std::string& host, std::uint16_t port,
                              const std::string& account,
                              const std::optional<std::filesystem::path>& dat_folder) {
    if (dat_folder) saved.dat_folder = settings::shown(absolute(*dat_folder));
    if (const std::string key = settings::server_key({host, port});
        !host.empty() && key != settings::server_key(saved.server)) {
        saved.server = key;
        const auto known = saved.servers.find(key);
        const bool played = known != saved.servers.end() && !known->second.accounts.empty();
        saved.account = played ? known->second.accounts.front() : "";
    }
    if (!account.empty()) saved.account = account;
    return saved;
}

}  // namespace acdream::game
