#include "character/character.hpp"
#include "items/inventory.hpp"

// Titles and contracts.

namespace acdream::serve {
namespace {

enum ContractStage : std::uint8_t { available = 1, in_progress, fulfilled, none_counted };

ContractProgress progress_of(const Player& player, std::uint32_t contract) {
    const Contract& state = player.contracts.at(contract);
    const auto left = [&](double until) { return std::max(0.0, until - player.world.now); };
    ContractProgress progress{0, contract, state.stage, left(state.deadline), left(state.repeats)};
    if (state.stage == fulfilled && state.repeats > 0 && left(state.repeats) == 0) progress.stage = available;
    return progress;
}

void send_contract(const Player& player, std::uint32_t contract) {
    if (player.contracts.at(contract).tracked)
        player.send(s2c::ContractUpdate{progress_of(player, contract)});
}

/// Stops tracking a contract. As on ACE, its quest goes on.
void handle_abandon_contract(Player& player, const c2s::AbandonContract& request) {
    const auto found = player.contracts.find(request.contract);
    if (found != player.contracts.end() && std::exchange(found->second.tracked, false))
        player.send(s2c::ContractUpdate{progress_of(player, request.contract), true});
}

}  // namespace

void send_contracts(const Player& player) {
    s2c::Contracts table;
    for (const auto& [contract, state] : player.contracts)
        if (state.tracked) table.contracts.add(contract, progress_of(player, contract));
    if (!table.contracts.empty()) player.send(table);
}

void award_title(Player& player, std::uint32_t title, bool shown) {
    const bool is_new = player.titles.insert(title).second;
    if (!is_new && (!shown || player.title == title)) return;
    if (shown) player.title = title;
    player.send(s2c::TitleAdded{title, shown});
    if (is_new) player.send(s2c::TransientText{"You have been granted a new title."});
}

void update_quest_contract(Player& player, bool done) {
    player.contracts[demo::contracts::hearthstone].stage = done ? fulfilled : in_progress;
    send_contract(player, demo::contracts::hearthstone);
    if (done) award_title(player, demo::titles::warrior);
}

void start_cull_contract(Player& player, WorldObject& paper) {
    constexpr double time_allowed = 900;
    Contract& cull = player.contracts[demo::contracts::cull];
    const double now = player.world.now;
    if (cull.repeats <= now && cull.deadline <= now) cull = {none_counted, now + time_allowed};
    cull.tracked = true;
    consume(player, paper, 1);
    send_contract(player, demo::contracts::cull);
}

void count_kill(Player& player, const WorldObject& monster) {
    constexpr std::uint32_t wanted = 2;
    constexpr double rest = 3600;
    const auto found = player.contracts.find(demo::contracts::cull);
    if (monster.game.class_id != classes::wolf || found == player.contracts.end() ||
        found->second.deadline <= player.world.now)
        return;
    Contract& cull = found->second;
    if (++cull.stage == none_counted + wanted) cull = {fulfilled, 0, player.world.now + rest, cull.tracked};
    send_contract(player, demo::contracts::cull);
    if (cull.stage == fulfilled) award_title(player, demo::titles::soldier);
}

void add_contract_handlers(Handlers& handlers) {
    handlers.add_all(handle_abandon_contract, [](Player& player, const c2s::SetTitle& request) {
        if (player.titles.contains(request.title)) award_title(player, request.title, true);
    });
}

}  // namespace acdream::serve
