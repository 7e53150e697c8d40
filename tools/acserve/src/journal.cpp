#include "pursuits.hpp"

#include "inventory.hpp"

// Titles and contracts.

namespace acdream::serve {
namespace {

enum ContractStage : std::uint8_t { available = 1, in_progress, fulfilled, none_counted };

ContractProgress progress_of(const Player& player, std::uint32_t contract) {
    const Undertaking& state = player.undertakings.at(contract);
    const auto left = [&](double until) { return std::max(0.0, until - player.realm.now); };
    ContractProgress progress{0, contract, state.stage, left(state.deadline), left(state.repeats)};
    if (state.stage == fulfilled && state.repeats > 0 && left(state.repeats) == 0) progress.stage = available;
    return progress;
}

void report_contract(const Player& player, std::uint32_t contract) {
    if (player.undertakings.at(contract).tracked)
        player.send(s2c::ContractUpdate{progress_of(player, contract)});
}

/// As on ACE, the quest goes on without its contract.
void abandon_contract(Player& player, const c2s::AbandonContract& order) {
    const auto found = player.undertakings.find(order.contract);
    if (found != player.undertakings.end() && std::exchange(found->second.tracked, false))
        player.send(s2c::ContractUpdate{progress_of(player, order.contract), true});
}

}  // namespace

void show_journal(const Player& player) {
    s2c::Contracts table;
    for (const auto& [contract, state] : player.undertakings)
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

void advance_errand_contract(Player& player, bool done) {
    player.undertakings[demo::contracts::hearthstone].stage = done ? fulfilled : in_progress;
    report_contract(player, demo::contracts::hearthstone);
    if (done) award_title(player, demo::titles::warrior);
}

void take_cull_contract(Player& player, Thing& paper) {
    constexpr double time_allowed = 900;
    Undertaking& cull = player.undertakings[demo::contracts::cull];
    const double now = player.realm.now;
    if (cull.repeats <= now && cull.deadline <= now) cull = {none_counted, now + time_allowed};
    cull.tracked = true;
    consume(player, paper, 1);
    report_contract(player, demo::contracts::cull);
}

void count_kill(Player& player, const Thing& beast) {
    constexpr std::uint32_t wanted = 2;
    constexpr double rest = 3600;
    const auto found = player.undertakings.find(demo::contracts::cull);
    if (beast.game.class_id != classes::wolf || found == player.undertakings.end() ||
        found->second.deadline <= player.realm.now)
        return;
    Undertaking& cull = found->second;
    if (++cull.stage == none_counted + wanted) cull = {fulfilled, 0, player.realm.now + rest, cull.tracked};
    report_contract(player, demo::contracts::cull);
    if (cull.stage == fulfilled) award_title(player, demo::titles::soldier);
}

void add_journal(Handlers& handlers) {
    handlers.add_all(abandon_contract, [](Player& player, const c2s::SetTitle& order) {
        if (player.titles.contains(order.title)) award_title(player, order.title, true);
    });
}

}  // namespace acdream::serve
