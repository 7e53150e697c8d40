#include <acdream/serve/server.hpp>

#include "characters.hpp"
#include "combat.hpp"
#include "company.hpp"
#include "inventory.hpp"
#include "lobby.hpp"
#include "places.hpp"
#include "pursuits.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <acdream/base/detail/fail.hpp>

namespace acdream::serve {
namespace {

constexpr double tick_length = 0.05;

Handlers all_handlers() {
    Handlers handlers;
    for (const auto add : {add_advancement, add_allegiance, add_appraisal,  add_chat,    add_combat,
                           add_fellowship,  add_friends,    add_item_moves, add_magic,   add_preferences,
                           add_shopping,    add_trade,      add_travel,     add_uses,    add_books,
                           add_crafts,      add_estate,     add_guests,     add_journal, add_squelches})
        add(handlers);
    return handlers;
}

Result<Tables> load_tables(const world::Assets& assets) {
    const auto load = [&]<class Record>(std::shared_ptr<const Record>& table,
                                        std::uint32_t id = Record::kind.first) {
        if (assets.dats().contains(Id<Record>{id})) table = assets.get(Id<Record>{id});
        return table != nullptr;
    };
    Tables tables;
    const bool whole = load(tables.char_gen) && load(tables.skills) && load(tables.vitals) &&
                       load(tables.experience) && load(tables.spells) && load(tables.components) &&
                       load(tables.component_classes, 0x27000002);
    const dat::Spell* const spell = whole ? tables.spells->spells.find(demo::spells::flame_bolt) : nullptr;
    if (!spell || spell->name != find_kind(classes::flame_bolt)->name)
        return fail("these are not the demo world's dats, and the practice server runs on no others");
    return tables;
}

/// The server's clock at noon on the calendar's first day.
double first_noon(const dat::Region& region) {
    return region.calendar.day_length / 2.0 - region.calendar.zero_time_of_year;
}

void tend(Player& player, double last_tick) {
    constexpr double loading_patience = 300;
    constexpr float viewing_range = 3;
    Realm& realm = player.realm;
    const auto every = [&](double seconds) {
        return std::floor(realm.now / seconds) > std::floor(last_tick / seconds);
    };
    advance_task(player);
    if (const Thing* viewed = realm.find(player.viewing);
        viewed && gap_between(player.self, *viewed) > viewing_range)
        close_container(player);
    if (!every(0.5)) return;
    look_around(player);
    expire_enchantments(player);
    if (every(5)) recover(player);
    if (player.hidden() && realm.now > player.hidden_since + loading_patience) log_off(player);
}

}  // namespace

struct Server::State {
    Instant start;
    Options options;
    Realm realm;
    Listener listener{options.seed, first_noon(realm.assets.region()), start, options.timeout};
    Lobby lobby{realm, listener, all_handlers(), options};
    double last_tick = 0;
};

Result<Server> Server::open(world::Assets assets, Instant now, const Options& options) {
    auto tables = load_tables(assets);
    if (!tables) return fail(tables);
    std::unique_ptr<State> state{
        new State{now, options, {std::move(assets), std::move(*tables), std::mt19937{options.seed}}}};
    populate(state->realm);
    return Server{std::move(state)};
}

Server::Server(std::unique_ptr<State> state) : state_{std::move(state)} {}
Server::Server(Server&&) noexcept = default;
Server::~Server() = default;

void Server::receive(const PeerDatagram& arrival, Instant now) {
    state_->listener.receive(arrival, now);
}

std::vector<PeerDatagram> Server::update(Instant now) {
    Realm& realm = state_->realm;
    realm.now = std::chrono::duration<double>{now - state_->start}.count();
    while (!realm.timers.empty() && realm.timers.begin()->first <= realm.now)
        realm.timers.extract(realm.timers.begin()).mapped()();
    state_->lobby.flush();
    while (const auto event = state_->listener.next_event()) {
        state_->lobby.take(*event);
        state_->lobby.flush();
    }
    if (const double elapsed = realm.now - state_->last_tick; elapsed >= tick_length) {
        for (Player* player : realm.online()) tend(*player, state_->last_tick);
        state_->last_tick = realm.now;
        run_beasts(realm, std::min(static_cast<float>(elapsed), physics::max_tick));
        state_->lobby.flush();
    }
    return state_->listener.update(now);
}

void Server::boot(const std::string& account, const std::string& reason) {
    state_->lobby.boot(account, reason);
}

}  // namespace acdream::serve
