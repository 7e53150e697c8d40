#include "sight.hpp"

#include "objects.hpp"

#include <acdream/dat/cell.hpp>
#include <acdream/dat/model.hpp>

#include <cstdlib>

namespace acdream::client {
namespace {

/// ACE waits 25 s. Forgetting sooner than it does would lose an object for good.
constexpr double seconds_remembered = 27;

/// ACE's rule, which is laxer indoors when it is the object that has moved.
/// A cell that the dats lack counts as open to the sky.
bool can_see(const world::Assets& assets, CellId from, CellId to, bool object_moved) {
    if (!are_adjacent(from.block(), to.block())) return false;
    const auto room = from.indoors() ? assets.env_cell(from) : nullptr;
    if (room && from.block() == to.block() &&
        (from == to || std::ranges::count(room->visible_cells, to.index()) > 0))
        return true;
    const auto other = to.indoors() && !(room && object_moved) ? assets.env_cell(to) : nullptr;
    return (!room || (room->flags & dat::EnvCell::seen_outside) != 0) &&
           (!other || (other->flags & dat::EnvCell::seen_outside) != 0);
}

bool is_in_sight(const Game& game, const Object& object, Tracking& tracking, CellId from) {
    const State& state = game.state;
    if (object.position) {
        // ACE judges only when one of the two changes cell, and sends nothing again that it holds to be seen.
        const CellId to = object.position->cell;
        const bool player_moved = std::exchange(tracking.seen_from, from) != from;
        const bool object_moved = std::exchange(tracking.seen_in, to) != to;
        if (player_moved || object_moved) tracking.is_seen = can_see(game.assets, from, to, !player_moved);
        return tracking.is_seen;
    }
    if (state.owns(object.id) || state.find(object.parent) != nullptr ||
        state.find(object.wielder) != nullptr)
        return true;
    if (state.trade && std::ranges::count(state.trade->received, object.id) > 0) return true;
    const Object* container = state.find(object.container);
    return container != nullptr && state.open_container != ObjectId::none &&
           (container->id == state.open_container || container->container == state.open_container);
}

/// Metres, for the player's radius and a step back.
constexpr float slack = 5;

float radius_of(const Game& game, const Object& object) {
    const auto setup =
        game.assets.dats().contains(object.look.setup) ? game.assets.get(object.look.setup) : nullptr;
    return setup ? setup->radius * object.look.scale : 0;
}

bool is_out_of_reach(Game& game, ObjectId id) {
    if (game.state.owns(id)) return false;
    const auto distance = game.state.distance_to(id);
    return !distance ||
           *distance > game.visit.tracking[id].use_radius + radius_of(game, *game.find(id)) + slack;
}

bool has_left_the_book(Game& game) {
    const std::optional<Position>& spot = game.visit.reading_spot;
    if (!spot) return is_out_of_reach(game, game.state.book->id);
    const Position& here = *game.self()->position;
    return (spot->seen_from(here.cell.block()) - here.frame.origin).norm() > slack;
}

void close_what_is_out_of_reach(Game& game) {
    State& state = game.state;
    if (state.open_container != ObjectId::none && is_out_of_reach(game, state.open_container))
        close_container(game);
    if (state.vendor && is_out_of_reach(game, state.vendor->id)) {
        state.vendor.reset();
        game.changed(Part::vendor);
    }
    if (state.house_offer && is_out_of_reach(game, state.house_offer->crystal)) {
        state.house_offer.reset();
        game.changed(Part::house_offer);
    }
    if (state.book && has_left_the_book(game)) {
        state.book.reset();
        game.changed(Part::book);
    }
}

}  // namespace

bool are_adjacent(LandblockId one, LandblockId other) {
    return std::abs(one.x() - other.x()) <= 1 && std::abs(one.y() - other.y()) <= 1;
}

void drop_what_is_left_behind(Game& game) {
    constexpr double interval = 0.5;
    State& state = game.state;
    const Object* player = game.self();
    if (player == nullptr || !player->position || state.time < game.visit.next_sweep) return;
    game.visit.next_sweep = state.time + interval;
    close_what_is_out_of_reach(game);

    std::vector<ObjectId> left_behind;
    for (const auto& [id, object] : state.objects) {
        Tracking& tracking = game.visit.tracking[id];
        double& last_in_sight = tracking.last_in_sight;
        // In a replay, objects can come before the first update has told the time.
        if (last_in_sight == 0 || is_in_sight(game, object, tracking, player->position->cell))
            last_in_sight = state.time;
        if (state.time - last_in_sight > seconds_remembered) left_behind.push_back(id);
    }
    for (auto& [id, stray] : game.visit.strays) {
        if (state.time - stray.since > seconds_remembered / 2 && !std::exchange(stray.requested, true))
            game.act(c2s::RequestAppearance{theirs(id)});
        if (state.time - stray.since > seconds_remembered) left_behind.push_back(id);
    }
    for (const ObjectId id : left_behind) remove_object(game, id);
    if (!state.vendor)
        std::erase_if(state.appraisals, [&](const auto& entry) { return !state.find(entry.first); });
}

}  // namespace acdream::client
