#include "bodies.hpp"
#include "errors.hpp"
#include "pilot.hpp"
#include "pursuits.hpp"
#include "text.hpp"

#include <acdream/net/messages/housing.hpp>

#include <fmt/core.h>

namespace acdream::client {
namespace {

constexpr std::uint32_t coin_class = 273;
constexpr const char* no_house = "You own no house.";

std::chrono::days rent_period(HouseKind kind) {
    return std::chrono::days{kind == HouseKind::apartment ? 90 : 30};
}

std::chrono::sys_seconds unix_time(std::uint32_t seconds) {
    return std::chrono::sys_seconds{std::chrono::seconds{seconds}};
}

HouseKind kind_of(net::HouseType type) {
    return type <= net::HouseType::apartment ? static_cast<HouseKind>(type) : HouseKind::none;
}

std::vector<HouseCost> costs_of(std::vector<net::HousePayment>& payments) {
    std::vector<HouseCost> costs;
    costs.reserve(payments.size());
    for (net::HousePayment& sent : payments) {
        std::string plural = sent.plural_name.empty() ? sent.name + 's' : std::move(sent.plural_name);
        costs.push_back({sent.class_id, std::move(sent.name), std::move(plural), std::max(sent.needed, 0),
                         std::max(sent.paid, 0)});
    }
    return costs;
}

bool is_owed(std::span<const HouseCost> costs) {
    return std::ranges::any_of(costs, [](const HouseCost& cost) { return cost.owed() > 0; });
}

void take_offer(Game& game, s2c::HouseOffer& sent) {
    constexpr std::uint32_t active = 1, needs_monarch = 2;
    if (game.find(sent.crystal) == nullptr) return;
    game.state.house_offer = {.crystal = ours(sent.crystal),
                              .kind = kind_of(sent.type),
                              .owner = ours(sent.owner),
                              .owner_name = std::move(sent.owner_name),
                              .for_sale = !sent.owner && (sent.flags & active) != 0,
                              .needs_monarch = (sent.flags & needs_monarch) != 0,
                              .least_level = std::max(sent.min_level, 0),
                              .least_rank = std::max(sent.min_rank, 0),
                              .rent_free = sent.rent_free,
                              .price = costs_of(sent.price),
                              .rent = costs_of(sent.rent)};
    game.changed(Part::house_offer);
}

void take_house(Game& game, s2c::OwnedHouse& sent) {
    House& house = game.state.house ? *game.state.house : game.state.house.emplace();
    house.kind = kind_of(sent.type);
    house.position = position_of(sent.position);
    house.bought = unix_time(sent.bought);
    house.period_ends = unix_time(sent.rent_period_start) + rent_period(house.kind);
    house.rent_free = sent.rent_free;
    house.price = costs_of(sent.price);
    house.rent = costs_of(sent.rent);
    game.changed(Part::house);
}

/// It comes in place of the house, for a player who has none.
void take_no_house(Game& game, s2c::HouseStatus& /*status*/) {
    State& state = game.state;
    if (std::exchange(state.house, std::nullopt)) game.changed(Part::house);
    if (!state.house_offer || state.house_offer->owner != state.player.id) return;
    state.house_offer.reset();
    game.changed(Part::house_offer);
}

/// Null if there is none. The caller is about to change it.
House* change_house(Game& game) {
    if (!game.state.house) return nullptr;
    game.changed(Part::house);
    return &*game.state.house;
}

void take_guests(Game& game, s2c::HouseGuests& sent) {
    constexpr std::uint32_t open = 1, allegiance_visits = 2, allegiance_stores = 4;
    House* house = change_house(game);
    if (house == nullptr) return;
    house->open = (sent.access & open) != 0;
    house->allegiance = (sent.access & allegiance_visits) != 0 ? GuestRight::visit : GuestRight::none;
    if ((sent.access & allegiance_stores) != 0) house->allegiance = GuestRight::storage;
    house->guests.clear();
    for (auto& [id, guest] : sent.guests.entries)
        house->guests.push_back(
            {ours(id), std::move(guest.name), guest.storage ? GuestRight::storage : GuestRight::visit});
    std::ranges::sort(house->guests, {}, &Guest::name);
    if (std::exchange(game.visit.prints_guests, false)) print_guests(game, *house);
}

void take_vacancies(Game& game, s2c::AvailableHouses& sent) {
    constexpr std::size_t most_listed = 400;
    game.print(fmt::format("Houses of that kind for sale: {}.", sent.total));
    for (const CellId cell : std::span{sent.cells}.first(std::min(sent.cells.size(), most_listed))) {
        if (cell.indoors() || !cell) continue;
        constexpr int side = 8;
        constexpr float metres = 24;
        const int index = cell.index() - 1, east = index / side, north = index % side;
        const Vec3 middle{(static_cast<float>(east) + 0.5F) * metres,
                          (static_cast<float>(north) + 0.5F) * metres, 0};
        game.print("  " + map_coordinates({cell, {middle}}));
    }
}

GuestRight right_of(const State& state, std::string_view name) {
    if (!state.house) return GuestRight::none;
    for (const Guest& guest : state.house->guests)
        if (same_name(guest.name, name)) return guest.right;
    return GuestRight::none;
}

std::int64_t worth_towards(const State& state, const HouseCost& cost, const Outlay& outlay) {
    std::int64_t worth = 0;
    for (const net::ObjectId id : outlay.ids()) worth += cost.worth_of(*state.find(ours(id)));
    return worth;
}

std::optional<ActionId> refuse_unless_at_crystal(Game& game, const Outlay& outlay) {
    if (const auto refused = game.ledger.refuse_unless_ready()) return refused;
    if (!game.state.house_offer) return game.ledger.refuse("Use the house's covenant crystal first.");
    if (!outlay.objection().empty()) return game.ledger.refuse(outlay.objection());
    return std::nullopt;
}

}  // namespace

int HouseCost::worth_of(const Object& item) const {
    if (item.weenie_class == weenie_class) return item.stack_size;
    return weenie_class == coin_class && item.is(ItemType::trade_note) ? std::max(item.value, 0) : 0;
}

bool House::owes_rent() const {
    return !rent_free && is_owed(rent);
}

std::chrono::sys_seconds House::rent_due() const {
    return owes_rent() ? period_ends : period_ends + rent_period(kind);
}

std::vector<ObjectId> State::payment_for(std::span<const HouseCost> costs) const {
    std::vector<const Object*> goods = possessions();
    // ACE's own order of taking them.
    std::ranges::stable_sort(goods, {}, [](const Object* item) {
        return std::pair{item->is(ItemType::trade_note) ? 1LL + item->value / item->stack_size : 0,
                         item->stack_size};
    });
    std::vector<ObjectId> payment;
    for (const HouseCost& cost : costs) {
        std::int64_t left = cost.owed();
        for (const Object* item : goods) {
            if (left <= 0 || item->wielded_at != 0 || cost.worth_of(*item) == 0) continue;
            left -= cost.worth_of(*item);
            payment.push_back(item->id);
        }
    }
    return payment;
}

void route_houses(Routes& routes) {
    routes.add(take_offer);
    routes.add(take_house);
    routes.add(take_no_house);
    routes.add(take_guests);
    routes.add(take_vacancies);
    routes.add<s2c::HouseTransaction>(
        [](Game& game, auto& sent) { tell_of_error(game, std::to_underlying(sent.error)); });
    routes.add<s2c::RentPayment>([](Game& game, auto& sent) {
        if (House* house = change_house(game)) house->rent = costs_of(sent.rent);
    });
    routes.add<s2c::RentTime>([](Game& game, auto& sent) {
        if (House* house = change_house(game))
            house->period_ends = unix_time(sent.rent_period_start) + rent_period(house->kind);
    });
}

ActionId Client::buy_house(std::span<const ObjectId> payment) {
    Game& game = *game_;
    const Outlay outlay{game.state, payment};
    if (const auto refused = refuse_unless_at_crystal(game, outlay)) return *refused;
    const HouseOffer& offer = *game.state.house_offer;
    if (game.state.house) return game.ledger.refuse("You already own a house.");
    // ACE would say nothing to either of these.
    if (!offer.for_sale) return game.ledger.refuse("This house is not for sale.");
    for (const HouseCost& cost : offer.price)
        if (const auto lacking = cost.owed() - worth_towards(game.state, cost, outlay); lacking > 0)
            return game.ledger.refuse(
                fmt::format("You need {} more {}.", lacking, lacking == 1 ? cost.name : cost.plural_name));
    game.send(c2s::BuyHouse{theirs(offer.crystal), outlay.ids()});
    // ACE takes the price at once, and describes the house three seconds later.
    return game.ledger.await_verdict(
        Awaits::outlay, [outlay, is_free = !is_owed(offer.price)](const State& state) -> Verdict {
            if (!state.house && (is_free || outlay.spent(state) > 0)) return std::nullopt;
            return worked_if(state.house.has_value(), "The house was not sold to you.");
        });
}

ActionId Client::pay_rent(std::span<const ObjectId> payment) {
    Game& game = *game_;
    const Outlay outlay{game.state, payment};
    if (const auto refused = refuse_unless_at_crystal(game, outlay)) return *refused;
    const HouseOffer& offer = *game.state.house_offer;
    // ACE would take it.
    if (offer.owner == ObjectId::none) return game.ledger.refuse("Nobody owns this house.");
    if (offer.rent_free || !is_owed(offer.rent))
        return game.ledger.refuse("No rent is owed, and it cannot be paid ahead.");
    if (std::ranges::none_of(offer.rent, [&](const HouseCost& cost) {
            return cost.owed() > 0 && worth_towards(game.state, cost, outlay) > 0;
        }))
        return game.ledger.refuse("None of that goes towards the rent.");
    game.send(c2s::PayRent{theirs(offer.crystal), outlay.ids()});
    return game.ledger.await_verdict(Awaits::outlay, [outlay](const State& state) {
        return worked_if(outlay.spent(state) > 0, "No rent was taken.");
    });
}

ActionId Client::close_house_offer() {
    if (std::exchange(game_->state.house_offer, std::nullopt)) game_->changed(Part::house_offer);
    return game_->ledger.end_now();
}

ActionId Client::abandon_house() {
    Game& game = *game_;
    if (!game.in_world() || !game.state.house) return game.ledger.refuse(no_house);
    game.send(c2s::AbandonHouse{});
    return game.ledger.await_verdict(Awaits::verdict,
                                     [](const State& state) { return worked_if(!state.house); });
}

ActionId Client::set_guest(std::string_view name, GuestRight right) {
    Game& game = *game_;
    std::string who{name};
    if (right > GuestRight::storage) return game.ledger.refuse_argument("right");
    if (const auto refused = refuse_unless_named(game, who)) return *refused;
    if (!game.state.house) return game.ledger.refuse(no_house);
    if (right == GuestRight::none) {
        game.send(c2s::RemoveGuest{who});
    } else if (right == GuestRight::storage || right_of(game.state, who) == GuestRight::storage) {
        game.send(c2s::SetGuestStorage{who, right == GuestRight::storage});
    } else {
        game.send(c2s::AddGuest{who});
    }
    game.send(c2s::ListGuests{});
    return game.ledger.await_verdict(
        Awaits::verdict, [=](const State& state) { return worked_if(right_of(state, who) == right); });
}

ActionId Client::open_house(bool open) {
    Game& game = *game_;
    if (!game.in_world() || !game.state.house) return game.ledger.refuse(no_house);
    game.send(c2s::SetHouseOpen{open});
    game.send(c2s::ListGuests{});
    return game.ledger.await_verdict(Awaits::verdict, [open](const State& state) {
        return worked_if(state.house && state.house->open == open);
    });
}

ActionId Client::refresh_house() {
    Game& game = *game_;
    if (game.spectating) return game.ledger.end_now();
    if (const auto refused = game.ledger.send_or_refuse(net::encode(c2s::QueryHouse{}))) return *refused;
    if (game.state.house) game.send(c2s::ListGuests{});
    if (game.state.house_offer) game.send(c2s::QueryHouseOffer{theirs(game.state.house_offer->crystal)});
    return game.ledger.await_verdict(Awaits::verdict, [](const State&) { return worked_if(true); });
}

ActionId Client::recall_to_house() {
    return recall<c2s::RecallToHouse>(*game_);
}

}  // namespace acdream::client
