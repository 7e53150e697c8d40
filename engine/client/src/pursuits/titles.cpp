#include "pursuits.hpp"

#include <acdream/dat/detail/string_hash.hpp>

#include <acdream/net/messages/housing.hpp>

#include <fmt/core.h>

namespace acdream::client {
namespace {

constexpr std::size_t most_titles = 4096;

/// The portal dat names each number, and the hash of that name is a key in the language dat.
std::string name_of_title(const world::Assets& assets, std::uint32_t title) {
    const auto keys = optional_table(assets, Id<dat::EnumMapper>{0x22000041});
    const auto words = optional_table(assets, Id<dat::StringTable>{0x2300000E});
    const std::string* key = keys ? keys->names.find(title) : nullptr;
    const dat::StringEntry* entry =
        key != nullptr && words ? words->strings.find(dat::detail::string_hash(*key)) : nullptr;
    return entry != nullptr && !entry->pieces.empty() ? entry->pieces.front()
                                                      : fmt::format("Title {}", title);
}

void take_titles(Game& game, s2c::Titles& sent) {
    sent.titles.resize(std::min(sent.titles.size(), most_titles));
    game.state.titles = {std::move(sent.titles), sent.shown};
    game.changed(Part::titles);
    // These come once, on entering. The house comes only when asked for.
    game.send(c2s::QueryHouse{});
}

void take_title(Game& game, s2c::TitleAdded& sent) {
    Titles& titles = game.state.titles;
    if (sent.shown) titles.shown = sent.title;
    game.changed(Part::titles);
    if (std::ranges::count(titles.earned, sent.title) > 0 || titles.earned.size() >= most_titles) return;
    titles.earned.push_back(sent.title);
    game.visit.expects_title_notice = true;
    game.print(fmt::format("You have earned the title {}.", name_of_title(game.assets, sent.title)),
               Channel::advancement);
    game.emit(event::TitleEarned{sent.title});
}

}  // namespace

void route_titles(Routes& routes) {
    routes.add(take_titles);
    routes.add(take_title);
}

ActionId Client::set_title(std::uint32_t title) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    // ACE would grant it.
    if (std::ranges::count(game.state.titles.earned, title) == 0)
        return game.ledger.refuse("You have not earned that title.");
    game.send(c2s::SetTitle{title});
    return game.ledger.await_verdict(
        Awaits::verdict, [title](const State& state) { return worked_if(state.titles.shown == title); });
}

std::string Client::title_name(std::uint32_t title) const {
    return name_of_title(assets(), title);
}

}  // namespace acdream::client
