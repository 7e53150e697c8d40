#pragma once

#include "routes.hpp"

namespace acdream::client {

void route_salvage(Routes& routes);
void route_titles(Routes& routes);
void route_contracts(Routes& routes);
void route_squelches(Routes& routes);
void route_houses(Routes& routes);
void route_writing(Routes& routes);

/// For a verdict where the server has given its reason in a line of chat, or gives none.
inline constexpr const char* nothing_changed = "Nothing was changed.";

[[nodiscard]] inline Verdict worked_if(bool worked, std::string_view otherwise = nothing_changed) {
    return std::string{worked ? "" : otherwise};
}

/// Null, silently, if the dats lack it.
template <class Record>
[[nodiscard]] std::shared_ptr<const Record> optional_table(const world::Assets& assets, Id<Record> id) {
    return assets.dats().contains(id) ? assets.get(id) : nullptr;
}

/// Items that are about to be used up, as they are now.
class Outlay {
public:
    Outlay(const State& state, std::span<const ObjectId> items);

    /// Why the server would pass over one of them; empty if it would not.
    [[nodiscard]] const std::string& objection() const { return objection_; }
    /// Each once: ACE would count one that is named twice as two.
    [[nodiscard]] std::vector<net::ObjectId> ids() const;
    /// How many have gone or shrunk.
    [[nodiscard]] std::size_t spent(const State& state) const;

private:
    std::map<ObjectId, int> sizes_;
    std::string objection_;
};

/// Refuses to name a player to the server, or else makes `name` fit to send.
[[nodiscard]] std::optional<ActionId> refuse_unless_named(Game& game, std::string& name);

void print_guests(Game& game, const House& house);

}  // namespace acdream::client
