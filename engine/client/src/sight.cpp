#include "sight.hpp"

#include "objects.hpp"

#include <acdream/dat/cell.hpp>

#include <cstdlib>

namespace acdream::client {
namespace {

/// ACE waits 25 s. Forgetting sooner than it does would lose an object for good.
constexpr double seconds_remembered = 27;

/// ACE's rule. A cell that the dats lack counts as open to the sky.
bool can_see(const world::Assets& assets, CellId from, CellId to) {
    if (std::abs(from.block().x() - to.block().x()) > 1 || std::abs(from.block().y() - to.block().y()) > 1)
        return false;
    const auto room = from.indoors() ? assets.env_cell(from) : nullptr;
    if (room && from.block() == to.block() &&
        (from == to || std::ranges::count(room->visible_cells, to.index()) > 0))
        return true;
    const auto other = to.indoors() ? assets.env_cell(to) : nullptr;
    return (!room || (room->flags & dat::EnvCell::seen_outside) != 0) &&
           (!other || (other->flags & dat::EnvCell::seen_outside) != 0);
}

bool is_in_sight(const Game& game, const Object& object, CellId from) {
    const State& state = game.state;
    if (object.position) return can_see(game.assets, from, object.position->cell);
    if (state.owns(object.id) || state.find(object.parent) != nullptr ||
        state.find(object.wielder) != nullptr)
        return true;
    if (state.trade && std::ranges::count(state.trade->received, object.id) > 0) return true;
    const Object* container = state.find(object.container);
    return container != nullptr && state.open_container != ObjectId::none &&
           (container->id == state.open_container || container->container == state.open_container);
}

bool is_out_of_reach(Game& game, ObjectId id) {
    constexpr float slack = 5;  // For both bodies' radii, and a step back.
    if (game.state.owns(id)) return false;
    const auto distance = game.state.distance_to(id);
    return !distance || *distance > game.visit.tracking[id].use_radius + slack;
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
    if (state.book && is_out_of_reach(game, state.book->id)) {
        state.book.reset();
        game.changed(Part::book);
    }
}

}  // namespace

void drop_what_is_left_behind(Game& game) {
    constexpr double interval = 0.5;
    State& state = game.state;
    const Object* player = game.self();
    if (player == nullptr || !player->position || state.time < game.visit.next_sweep) return;
    game.visit.next_sweep = state.time + interval;
    close_what_is_out_of_reach(game);

    std::vector<ObjectId> left_behind;
    for (const auto& [id, object] : state.objects) {
        double& last_in_sight = game.visit.tracking[id].last_in_sight;
        // In a replay, objects can come before the first update has told the time.
        if (last_in_sight == 0 || is_in_sight(game, object, player->position->cell))
            last_in_sight = state.time;
        if (state.time - last_in_sight > seconds_remembered) left_behind.push_back(id);
    }
    for (const auto& [id, stray] : game.visit.strays)
        if (state.time - stray.since > seconds_remembered) left_behind.push_back(id);
    for (const ObjectId id : left_behind) remove_object(game, id);
    if (!state.vendor)
        std::erase_if(state.appraisals, [&](const auto& entry) { return !state.find(entry.first); });
}

}  // namespace acdream::client
