#include "preferences.hpp"

#include "items.hpp"

namespace acdream::client {
namespace {

/// Each option's bit in the two stored words, the second counting from 32.
constexpr std::array<std::uint8_t, Player::option_count> option_bits{
    1,  2,  3,  17, 16, 32, 6,  7,  8,  9,  10, 11, 12, 13, 15, 18, 19, 20,
    29, 21, 22, 23, 25, 26, 27, 28, 31, 30, 33, 37, 34, 35, 36, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57};

std::uint64_t option_words(const net::PlayerOptions& options) {
    return std::uint64_t{options.options2.value_or(0)} << 32 | options.options;
}

/// Returns whether the server had to be told.
bool store_shortcut(Game& game, std::size_t place, ObjectId item) {
    const auto slot = static_cast<std::uint32_t>(place);
    const bool was_set = std::exchange(game.state.player.shortcuts[place], item) != ObjectId::none;
    if (was_set) game.send(c2s::RemoveShortcut{slot});
    if (item != ObjectId::none) game.send(c2s::AddShortcut{{slot, theirs(item)}});
    game.changed(Part::player);
    return was_set || item != ObjectId::none;
}

}  // namespace

void take_options(Game& game, net::PlayerOptions options) {
    Player& player = game.state.player;
    for (std::size_t i = 0; i < option_bits.size(); ++i)
        player.options[i] = (option_words(options) >> option_bits[i] & 1) != 0;
    options.spell_bars.resize(Player::spell_bar_count);
    std::ranges::copy(options.spell_bars, player.spell_bars.begin());
    for (const net::Shortcut& shortcut : options.shortcuts)
        if (shortcut.slot < player.shortcuts.size()) player.shortcuts[shortcut.slot] = ours(shortcut.item);
    constexpr std::uint32_t all_spells = 0x3FFF;
    player.spell_filters = options.spell_filters.value_or(all_spells);
    player.wanted_components.clear();
    for (const auto& [weenie_class, amount] : options.wanted_components)
        player.wanted_components[weenie_class] = static_cast<int>(std::min(amount, 1'000'000U));
    game.visit.options = std::move(options);
}

void repoint_shortcuts(Game& game, ObjectId from, ObjectId to) {
    const auto& shortcuts = game.state.player.shortcuts;
    for (std::size_t place = 0; place < shortcuts.size(); ++place)
        if (shortcuts[place] == from) store_shortcut(game, place, game.state.owns(to) ? to : ObjectId::none);
}

ActionId Client::add_to_spell_bar(std::size_t bar, std::size_t place, std::uint32_t spell) {
    Game& game = *game_;
    if (bar >= Player::spell_bar_count) return game.ledger.refuse_argument("spell bar");
    if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    if (!game.state.player.spells.contains(spell)) return game.ledger.refuse(unknown_spell);
    std::vector<std::uint32_t>& spells = game.state.player.spell_bars[bar];
    if (std::erase(spells, spell) != 0)
        game.send(c2s::RemoveFromSpellBar{spell, static_cast<std::uint32_t>(bar)});
    place = std::min(place, spells.size());
    spells.insert(spells.begin() + static_cast<std::ptrdiff_t>(place), spell);
    game.changed(Part::player);
    return game.ledger.send(
        c2s::AddToSpellBar{spell, static_cast<std::uint32_t>(place), static_cast<std::uint32_t>(bar)});
}

ActionId Client::remove_from_spell_bar(std::size_t bar, std::uint32_t spell) {
    Game& game = *game_;
    if (bar >= Player::spell_bar_count) return game.ledger.refuse_argument("spell bar");
    if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    if (std::erase(game.state.player.spell_bars[bar], spell) == 0) return game.ledger.end_now();
    game.changed(Part::player);
    return game.ledger.send(c2s::RemoveFromSpellBar{spell, static_cast<std::uint32_t>(bar)});
}

ActionId Client::set_shortcut(std::size_t place, ObjectId item) {
    Game& game = *game_;
    if (place >= Player::shortcut_count) return game.ledger.refuse_argument("shortcut");
    if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    if (item != ObjectId::none && game.find(item) == nullptr) return game.ledger.refuse(object_gone);
    return game.ledger.end_now(store_shortcut(game, place, item) ? ActionResult::sent : ActionResult::done);
}

ActionId Client::set_option(Option option, bool on) {
    Game& game = *game_;
    if (std::to_underlying(option) >= Player::option_count) return game.ledger.refuse_argument("option");
    const auto request = [](Option which, bool value) {
        return c2s::SetOption{net::Option{std::to_underlying(which)}, value};
    };
    if (const auto refused = game.ledger.send_or_refuse(net::encode(request(option, on)))) return *refused;
    Player& player = game.state.player;
    player.options[std::to_underlying(option)] = on;
    // ACE tests "ignore" first, so accepting would have no effect while that is on.
    constexpr Option ignore = Option::ignore_fellowship_requests, accept = Option::accept_fellowships;
    if (on && player.has(ignore) && player.has(accept) && (option == ignore || option == accept)) {
        const Option other = option == ignore ? accept : ignore;
        player.options[std::to_underlying(other)] = false;
        game.send(request(other, false));
    }
    game.changed(Part::player);
    return game.ledger.end_now(ActionResult::sent);
}

ActionId Client::set_spell_filters(std::uint32_t filters) {
    Game& game = *game_;
    if (const auto refused = game.ledger.send_or_refuse(net::encode(c2s::SetSpellFilters{filters})))
        return *refused;
    game.visit.options.spell_filters = game.state.player.spell_filters = filters;
    game.changed(Part::player);
    return game.ledger.end_now(ActionResult::sent);
}

ActionId Client::set_wanted_components(std::uint32_t weenie_class, int amount) {
    Game& game = *game_;
    if (amount < 0) return game.ledger.refuse_argument("amount");
    const c2s::SetWantedComponents request{weenie_class, static_cast<std::uint32_t>(amount)};
    if (const auto refused = game.ledger.send_or_refuse(net::encode(request))) return *refused;
    game.state.player.wanted_components[weenie_class] = amount;
    if (amount == 0) game.state.player.wanted_components.erase(weenie_class);
    game.changed(Part::player);
    return game.ledger.end_now(ActionResult::sent);
}

ActionId Client::save_options() {
    if (const auto refused = game_->ledger.refuse_unless_in_world()) return *refused;
    if (state().self() == nullptr) return game_->ledger.refuse("You are not in the world.");
    const Player& player = state().player;
    net::PlayerOptions options = game_->visit.options;
    std::uint64_t words = option_words(options);
    for (std::size_t i = 0; i < option_bits.size(); ++i) {
        const std::uint64_t bit = std::uint64_t{1} << option_bits[i];
        words = player.options[i] ? words | bit : words & ~bit;
    }
    options.options = static_cast<std::uint32_t>(words);
    options.options2 = static_cast<std::uint32_t>(words >> 32);
    options.spell_bars.assign(player.spell_bars.begin(), player.spell_bars.end());
    options.shortcuts.clear();
    for (std::uint32_t slot = 0; slot < player.shortcuts.size(); ++slot)
        if (player.shortcuts[slot] != ObjectId::none)
            options.shortcuts.push_back({slot, theirs(player.shortcuts[slot])});
    options.wanted_components.entries.clear();
    for (const auto& [weenie_class, amount] : player.wanted_components)
        options.wanted_components.add(weenie_class, static_cast<std::uint32_t>(amount));
    return game_->ledger.send(c2s::SetOptions{std::move(options)});
}

}  // namespace acdream::client
