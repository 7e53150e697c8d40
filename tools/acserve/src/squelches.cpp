#include "pursuits.hpp"

namespace acdream::serve {
namespace {

/// A bit for each ChatType that can be squelched. With all of them, ACE sets every bit.
constexpr std::uint32_t legal_types = 0x03EF10CC, every_type = ~0U;

std::uint32_t mask_of(ChatType type) {
    return type == ChatType::all_channels ? every_type : 1U << std::to_underlying(type) % 32;
}

/// False if it was so already.
bool change_mask(std::uint32_t& mask, ChatType type, bool on) {
    const std::uint32_t types = (on ? mask | mask_of(type) : mask & ~mask_of(type)) & legal_types;
    const std::uint32_t before = std::exchange(mask, types == legal_types ? every_type : types);
    return mask != before;
}

/// Accounts come among the characters, each under the name that it was squelched by.
void report_squelches(const Player& player) {
    s2c::Squelches list;
    for (const auto& [id, muted] : player.muted)
        list.characters.add(id, {std::vector(4, muted.whole_account ? every_type : muted.types),
                                 player.realm.character(id)->name(), muted.whole_account});
    if (player.filtered != 0) list.everyone.filters = {player.filtered};
    player.send(list);
}

/// ACE refuses with a line of chat, and sends no list.
Player* squelchable(const Player& player, Player* other, const std::string& name, bool by_account) {
    if (!other) return player.print(name + " not found."), nullptr;
    if (other == &player || (by_account && other->account == player.account))
        return player.print("You can't squelch yourself!"), nullptr;
    return other;
}

void squelch_character(Player& player, const c2s::SquelchCharacter& order) {
    if ((mask_of(order.type) & legal_types) == 0) return player.print("That is not a legal squelch channel");
    Realm& realm = player.realm;
    const Player* const other =
        squelchable(player, order.character ? realm.character(order.character) : realm.character(order.name),
                    order.name, false);
    if (!other) return;
    Muted& muted = player.muted[other->id()];
    const bool changed = change_mask(muted.types, order.type, order.on);
    player.print(fmt::format("{} {} {}squelched.", other->name(), changed ? "has been" : "is already",
                             order.on ? "" : "un"));
    if (muted.types == 0 && !muted.whole_account) player.muted.erase(other->id());
    report_squelches(player);
}

void squelch_account(Player& player, const c2s::SquelchAccount& order) {
    const Player* const other = squelchable(player, player.realm.character(order.name), order.name, true);
    if (!other) return;
    const auto is_it = [&](const auto& entry) {
        return entry.second.whole_account && player.realm.character(entry.first)->account == other->account;
    };
    if (std::ranges::any_of(player.muted, is_it) == order.on)
        return player.print(
            fmt::format("{}'s account is {} squelched.", other->name(), order.on ? "already" : "not"));
    std::erase_if(player.muted, is_it);
    if (order.on) player.muted[other->id()].whole_account = true;
    player.print(fmt::format("{}'s account has been {}squelched.", other->name(), order.on ? "" : "un"));
    report_squelches(player);
}

void squelch_everyone(Player& player, const c2s::SquelchEveryone& order) {
    const bool changed = change_mask(player.filtered, order.type, order.on);
    player.print(fmt::format("That channel {} {}squelched.", changed ? "has been" : "is already",
                             order.on ? "" : "un"));
    if (changed) report_squelches(player);
}

}  // namespace

bool squelches(const Player& listener, const Player& speaker, ChatType type) {
    const auto covers = [wanted = mask_of(type)](std::uint32_t mask) { return (mask & wanted) == wanted; };
    return covers(listener.filtered) || std::ranges::any_of(listener.muted, [&](const auto& entry) {
               return entry.second.whole_account
                          ? listener.realm.character(entry.first)->account == speaker.account
                          : entry.first == speaker.id() && covers(entry.second.types);
           });
}

void show_squelches(const Player& player) {
    if (!player.muted.empty() || player.filtered != 0) report_squelches(player);
}

void add_squelches(Handlers& handlers) {
    handlers.add_all(squelch_character, squelch_account, squelch_everyone);
}

}  // namespace acdream::serve
