#include "character/character.hpp"
#include "chat/chat.hpp"
#include "social/social.hpp"

namespace acdream::serve {
namespace {

std::vector<const Player*> vassals_of(const Player& patron) {
    std::vector<const Player*> vassals;
    for (const auto& [id, other] : patron.world.players)
        if (other.patron == patron.id()) vassals.push_back(&other);
    return vassals;
}

std::uint32_t followers_of(const Player& patron) {
    std::uint32_t count = 0;
    for (const Player* vassal : vassals_of(patron)) count += 1 + followers_of(*vassal);
    return count;
}

AllegianceMember as_member(const Player& player, ObjectId patron) {
    AllegianceMember member{.patron = patron,
                            .id = player.id(),
                            .gender = static_cast<std::uint8_t>(player.gender),
                            .heritage = static_cast<std::uint8_t>(player.heritage),
                            .rank = 1,
                            .level = static_cast<std::uint32_t>(player.level),
                            .name = player.name()};
    if (player.self.in_world()) member.flags |= member_flag::online;
    return member;
}

/// Sends the monarch, the patron, the player and its vassals. The patron is listed as the monarch's own
/// vassal.
void send_allegiance(const Player& player) {
    ServerWorld& world = player.world;
    s2c::AllegianceUpdate update;
    if (const Player* const monarch = world.find_player(monarch_of(world, player))) {
        update = {1,
                  {.total_members = 1 + followers_of(*monarch),
                   .total_vassals = followers_of(player),
                   .room = monarch->id().value,
                   .name = monarch->name(),
                   .members = {as_member(*monarch, {})}}};
        auto& members = update.allegiance.members;
        if (player.patron && player.patron != monarch->id())
            members.push_back(as_member(*world.find_player(player.patron), monarch->id()));
        if (player.patron) members.push_back(as_member(player, player.patron));
        for (const Player* vassal : vassals_of(player)) members.push_back(as_member(*vassal, player.id()));
    }
    player.send(update);
    player.send(s2c::AllegianceUpdateDone{});
}

/// Swears or breaks allegiance, and announces every change of monarch that follows.
void set_patron(Player& vassal, Player& patron, bool sworn) {
    ServerWorld& world = vassal.world;
    vassal.patron = sworn ? patron.id() : ObjectId{};
    for (auto& [id, player] : world.players) {
        const ObjectId monarch = monarch_of(world, player);
        if (std::exchange(player.self.game.monarch, monarch) == monarch) continue;
        world.broadcast(player.self, player.self.stamped(s2c::ObjectInstance{
                                         .object = id, .key = InstanceProperty::monarch, .value = monarch}));
        player.send(rooms_for(monarch));
    }
    send_allegiance(vassal);
    send_allegiance(patron);
}

bool may_swear(const Player& player, const Player& patron) {
    ErrorCode error = ErrorCode::none;
    if (patron.level < player.level) error = ErrorCode::allegiance_illegal_level;
    if (player.patron) error = ErrorCode::youve_already_sworn_allegiance;
    if (patron.has_option(option_bit::ignore_allegiance_requests))
        error = ErrorCode::your_offer_of_allegiance_was_ignored;
    const bool circular = &patron == &player || monarch_of(player.world, patron) == player.id();
    if (error != ErrorCode::none)
        player.send(s2c::Notice{error});
    else if (circular)
        player.print(fmt::format("You cannot swear allegiance to {}.", patron.name()));
    return error == ErrorCode::none && !circular;
}

void handle_swear_allegiance(Player& player, const c2s::SwearAllegiance& request) {
    constexpr float reach = 2;
    Player* const patron = player.world.find_online(request.patron);
    if (!patron || player.busy() || !may_swear(player, *patron)) return;
    const auto on_answer = [&player, patron](bool yes) {
        if (!yes) return player.print(patron->name() + " has declined your offer of allegiance.");
        if (!may_swear(player, *patron)) return;
        patron->print(player.name() + " has sworn Allegiance to you.");
        player.print(patron->name() + " has accepted your oath of Allegiance!");
        set_patron(player, *patron, true);
    };
    approach(
        player, patron->self,
        [&player, patron, on_answer](bool there) {
            if (there && !ask_confirmation(*patron, QuestionType::swear_allegiance, player.name(), on_answer))
                player.print(patron->name() + " is busy.");
        },
        reach);
}

void handle_break_allegiance(Player& player, const c2s::BreakAllegiance& request) {
    Player* const other = player.world.find_player(request.other);
    if (!other || (player.patron != other->id() && other->patron != player.id())) return;
    other->print(player.name() + " has broken their Allegiance to you!");
    player.print(fmt::format("You have broken your Allegiance to {}!", other->name()));
    if (player.patron == other->id()) return set_patron(player, *other, false);
    set_patron(*other, player, false);
}

}  // namespace

ObjectId monarch_of(ServerWorld& world, const Player& player) {
    if (player.patron) return monarch_of(world, *world.find_player(player.patron));
    return vassals_of(player).empty() ? ObjectId{} : player.id();
}

void add_allegiance_handlers(Handlers& handlers) {
    handlers.add_all(handle_swear_allegiance, handle_break_allegiance,
                     [](Player& player, const c2s::WatchAllegiance&) { send_allegiance(player); });
}

}  // namespace acdream::serve
