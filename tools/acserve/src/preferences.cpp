#include "characters.hpp"
#include "company.hpp"
#include "looks.hpp"

#include <algorithm>

// Options, shortcuts and spell bars. ACE stores them and answers nothing.

namespace acdream::serve {
namespace {

void set_option(Player& player, const c2s::SetOption& order) {
    // Each option's bit, counting on into the second word.
    constexpr std::uint8_t bits[]{1,  2,  3,  17, 16, 32, 6,  7,  8,  9,  10, 11, 12, 13, 15, 18, 19, 20,
                                  29, 21, 22, 23, 25, 26, 27, 28, 31, 30, 33, 37, 34, 35, 36, 38, 39, 40,
                                  41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57};
    const auto index = static_cast<std::size_t>(order.option);
    if (index >= std::size(bits)) return;
    std::uint32_t& word = bits[index] < 32 ? player.options.options : *player.options.options2;
    const std::uint32_t bit = 1U << bits[index] % 32;
    word = order.on ? word | bit : word & ~bit;
    if (bits[index] < 32) return;
    if (bit == option2_bit::appear_offline) greet_friends(player);
    if (bit != option2_bit::show_helm && bit != option2_bit::show_cloak) return;
    dress(player.realm, player.self);
    report_looks(player);
}

/// Shortcuts and spell bars are in the message too, and ACE ignores them there.
void set_options(Player& player, const c2s::SetOptions& order) {
    player.options.options = order.options.options;
    if (order.options.options2) player.options.options2 = order.options.options2;
    if (!order.options.window_layout.empty()) player.options.window_layout = order.options.window_layout;
}

void remove_shortcut(Player& player, const c2s::RemoveShortcut& order) {
    std::erase_if(player.options.shortcuts, [&](const Shortcut& each) { return each.slot == order.slot; });
}

void add_shortcut(Player& player, const c2s::AddShortcut& order) {
    constexpr std::uint32_t slots = 18;
    remove_shortcut(player, {order.shortcut.slot});
    if (order.shortcut.slot < slots) player.options.shortcuts.push_back(order.shortcut);
}

void add_to_bar(Player& player, const c2s::AddToSpellBar& order) {
    if (order.bar >= player.options.spell_bars.size() || !player.spells.contains(order.spell)) return;
    auto& bar = player.options.spell_bars[order.bar];
    if (std::ranges::count(bar, order.spell) == 0)
        bar.insert(bar.begin() + std::min<std::ptrdiff_t>(order.place, std::ssize(bar)), order.spell);
}

void remove_from_bar(Player& player, const c2s::RemoveFromSpellBar& order) {
    if (order.bar < player.options.spell_bars.size())
        std::erase(player.options.spell_bars[order.bar], order.spell);
}

}  // namespace

void add_preferences(Handlers& handlers) {
    handlers.add_all(set_option, set_options, add_shortcut, remove_shortcut, add_to_bar, remove_from_bar,
                     [](Player& player, const c2s::SetSpellFilters& order) {
                         player.options.spell_filters = order.filters;
                     });
}

}  // namespace acdream::serve
