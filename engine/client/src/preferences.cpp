#include "preferences.hpp"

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

}  // namespace

void take_options(Game& game, net::PlayerOptions options) {
    Player& player = game.state.player;
    for (std::size_t i = 0; i < option_bits.size(); ++i)
        player.options[i] = (option_words(options) >> option_bits[i] & 1) != 0;
    options.spell_bars.resize(Player::spell_bar_count);
    std::ranges::copy(options.spell_bars, player.spell_bars.begin());
    for (const net::Shortcut& shortcut : options.shortcuts)
        if (shortcut.slot < player.shortcuts.size()) player.shortcuts[shortcut.slot] = ours(shortcut.item);
    game.visit.options = std::move(options);
}

void Client::add_to_spell_bar(std::size_t bar, std::size_t place, std::uint32_t spell) {
    Player& player = game_->state.player;
    if (!game_->in_world() || bar >= player.spell_bars.size() || !player.spells.contains(spell)) return;
    remove_from_spell_bar(bar, spell);
    std::vector<std::uint32_t>& spells = player.spell_bars[bar];
    place = std::min(place, spells.size());
    spells.insert(spells.begin() + static_cast<std::ptrdiff_t>(place), spell);
    game_->send(
        c2s::AddToSpellBar{spell, static_cast<std::uint32_t>(place), static_cast<std::uint32_t>(bar)});
    game_->changed(Part::player);
}

void Client::remove_from_spell_bar(std::size_t bar, std::uint32_t spell) {
    Player& player = game_->state.player;
    if (!game_->in_world() || bar >= player.spell_bars.size() ||
        std::erase(player.spell_bars[bar], spell) == 0)
        return;
    game_->send(c2s::RemoveFromSpellBar{spell, static_cast<std::uint32_t>(bar)});
    game_->changed(Part::player);
}

void Client::set_shortcut(std::size_t place, ObjectId item) {
    Player& player = game_->state.player;
    if (!game_->in_world() || place >= player.shortcuts.size()) return;
    const auto slot = static_cast<std::uint32_t>(place);
    if (std::exchange(player.shortcuts[place], item) != ObjectId::none)
        game_->send(c2s::RemoveShortcut{slot});
    if (item != ObjectId::none) game_->send(c2s::AddShortcut{{slot, theirs(item)}});
    game_->changed(Part::player);
}

void Client::set_option(Option option, bool on) {
    const std::uint32_t number = std::to_underlying(option);
    if (number >= Player::option_count || !game_->act(c2s::SetOption{net::Option{number}, on})) return;
    game_->state.player.options[number] = on;
    game_->changed(Part::player);
}

void Client::save_options() {
    if (state().stage != Stage::playing) return;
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
    game_->send(c2s::SetOptions{std::move(options)});
}

}  // namespace acdream::client
