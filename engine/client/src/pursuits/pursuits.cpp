#include "pursuits.hpp"

#include "spelling.hpp"
#include "text.hpp"

#include <acdream/net/messages/login.hpp>

#include <fmt/core.h>

namespace acdream::client {

void route_pursuits(Routes& routes) {
    for (const auto part :
         {route_salvage, route_titles, route_contracts, route_squelches, route_houses, route_writing})
        part(routes);
    routes.add<s2c::Pong>([](Game& game, auto&) { game.ledger.take_pong(); });
}

Outlay::Outlay(const State& state, std::span<const ObjectId> items) {
    constexpr std::size_t most = 1000;
    if (items.size() > most) objection_ = fmt::format("Choose no more than {} items.", most);
    for (const ObjectId id : items) {
        if (!state.owns(id)) objection_ = "You do not have that.";
        if (!objection_.empty()) return;
        const Object& item = *state.find(id);
        if (item.wielded_at != 0) objection_ = fmt::format("Take off the {} first.", item.name);
        if (state.trade && std::ranges::count(state.trade->offered, id) > 0)
            objection_ = fmt::format("The {} is being traded.", item.name);
        sizes_[id] = item.stack_size;
    }
}

std::vector<net::ObjectId> Outlay::ids() const {
    std::vector<net::ObjectId> ids;
    ids.reserve(sizes_.size());
    for (const auto& [id, size] : sizes_) ids.push_back(theirs(id));
    return ids;
}

std::size_t Outlay::spent(const State& state) const {
    return static_cast<std::size_t>(std::ranges::count_if(sizes_, [&](const auto& before) {
        return !state.owns(before.first) || state.find(before.first)->stack_size < before.second;
    }));
}

std::optional<ActionId> refuse_unless_named(Game& game, std::string& name) {
    if (const auto refused = game.ledger.refuse_unless_in_world()) return refused;
    name = spelt_in_ascii(trimmed(name)).value_or("?");
    if (name.empty()) return game.ledger.refuse("Give a player's name.");
    if (name == "?" || name.size() > Client::max_chat)
        return game.ledger.refuse("No player has such a name.");
    return std::nullopt;
}

}  // namespace acdream::client
