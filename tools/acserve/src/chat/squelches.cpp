#include "chat/chat.hpp"

namespace acdream::serve {
namespace {

/// A bit for each ChatType that can be squelched. With all of them, ACE sets every bit.
constexpr std::uint32_t legal_types = 0x03EF10CC, every_type = ~0U;

std::uint32_t mask_of(ChatType type) {
    return type == ChatType::all_channels ? every_type : 1U << std::to_underlying(type) % 32;
}

/// Squelches or unsquelches a chat type in a mask. Returns whether the mask changed.
bool change_mask(std::uint32_t& mask, ChatType type, bool on) {
    const std::uint32_t types = (on ? mask | mask_of(type) : mask & ~mask_of(type)) & legal_types;
    const std::uint32_t before = std::exchange(mask, types == legal_types ? every_type : types);
    return mask != before;
}

/// Sends the squelch list. Accounts come among the characters, each under the name that it was squelched by.
void send_squelches(const Player& player) {
    s2c::Squelches list;
    for (const auto& [id, squelched] : player.squelched)
        list.characters.add(id, {std::vector(4, squelched.whole_account ? every_type : squelched.types),
                                 player.world.find_player(id)->name(), squelched.whole_account});
    if (player.global_squelch != 0) list.everyone.filters = {player.global_squelch};
    player.send(list);
}

/// Returns `other` if it may be squelched, or null. ACE refuses with a line of chat, and sends no list.
Player* squelchable(const Player& player, Player* other, const std::string& name, bool by_account) {
    if (!other) return player.print(name + " not found."), nullptr;
    if (other == &player || (by_account && other->account == player.account))
        return player.print("You can't squelch yourself!"), nullptr;
    return other;
}

void handle_squelch_character(Player& player, const c2s::SquelchCharacter& request) {
    if ((mask_of(request.type) & legal_types) == 0)
        return player.print("That is not a legal squelch channel");
    ServerWorld& world = player.world;
    const Player* const other = squelchable(
        player, request.character ? world.find_player(request.character) : world.find_player(request.name),
        request.name, false);
    if (!other) return;
    SquelchEntry& squelched = player.squelched[other->id()];
    const bool changed = change_mask(squelched.types, request.type, request.on);
    player.print(fmt::format("{} {} {}squelched.", other->name(), changed ? "has been" : "is already",
                             request.on ? "" : "un"));
    if (squelched.types == 0 && !squelched.whole_account) player.squelched.erase(other->id());
    send_squelches(player);
}

void handle_squelch_account(Player& player, const c2s::SquelchAccount& request) {
    const Player* const other =
        squelchable(player, player.world.find_player(request.name), request.name, true);
    if (!other) return;
    const auto is_it = [&](const auto& entry) {
        return entry.second.whole_account && player.world.find_player(entry.first)->account == other->account;
    };
    if (std::ranges::any_of(player.squelched, is_it) == request.on)
        return player.print(
            fmt::format("{}'s account is {} squelched.", other->name(), request.on ? "already" : "not"));
    std::erase_if(player.squelched, is_it);
    if (request.on) player.squelched[other->id()].whole_account = true;
    player.print(fmt::format("{}'s account has been {}squelched.", other->name(), request.on ? "" : "un"));
    send_squelches(player);
}

void handle_squelch_everyone(Player& player, const c2s::SquelchEveryone& request) {
    const bool changed = change_mask(player.global_squelch, request.type, request.on);
    player.print(fmt::format("That channel {} {}squelched.", changed ? "has been" : "is already",
                             request.on ? "" : "un"));
    if (changed) send_squelches(player);
}

}  // namespace

bool squelches(const Player& listener, const Player& speaker, ChatType type) {
    const auto covers = [wanted = mask_of(type)](std::uint32_t mask) { return (mask & wanted) == wanted; };
    return covers(listener.global_squelch) || std::ranges::any_of(listener.squelched, [&](const auto& entry) {
               return entry.second.whole_account
                          ? listener.world.find_player(entry.first)->account == speaker.account
                          : entry.first == speaker.id() && covers(entry.second.types);
           });
}

void send_squelches_at_login(const Player& player) {
    if (!player.squelched.empty() || player.global_squelch != 0) send_squelches(player);
}

void add_squelch_handlers(Handlers& handlers) {
    handlers.add_all(handle_squelch_character, handle_squelch_account, handle_squelch_everyone);
}

}  // namespace acdream::serve
