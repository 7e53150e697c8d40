#include "company.hpp"

#include "stage.hpp"

namespace acdream::serve {
namespace {

std::vector<const Player*> vassals_of(const Player& patron) {
    std::vector<const Player*> vassals;
    for (const auto& [id, other] : patron.realm.players)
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

/// The monarch, the patron, the player and its vassals. The patron is listed as the monarch's own vassal.
void show_allegiance(const Player& player) {
    Realm& realm = player.realm;
    s2c::AllegianceUpdate update;
    if (const Player* const monarch = realm.character(monarch_of(realm, player))) {
        update = {1,
                  {.total_members = 1 + followers_of(*monarch),
                   .total_vassals = followers_of(player),
                   .room = monarch->id().value,
                   .name = monarch->name(),
                   .members = {as_member(*monarch, {})}}};
        auto& members = update.allegiance.members;
        if (player.patron && player.patron != monarch->id())
            members.push_back(as_member(*realm.character(player.patron), monarch->id()));
        if (player.patron) members.push_back(as_member(player, player.patron));
        for (const Player* vassal : vassals_of(player)) members.push_back(as_member(*vassal, player.id()));
    }
    player.send(update);
    player.send(s2c::AllegianceUpdateDone{});
}

/// Tells of every change of monarch that an oath or its end has brought.
void rebind(Player& vassal, Player& patron, bool sworn) {
    Realm& realm = vassal.realm;
    vassal.patron = sworn ? patron.id() : ObjectId{};
    for (auto& [id, player] : realm.players) {
        const ObjectId monarch = monarch_of(realm, player);
        if (std::exchange(player.self.game.monarch, monarch) == monarch) continue;
        realm.broadcast(player.self, player.self.stamped(s2c::ObjectInstance{
                                         .object = id, .key = InstanceProperty::monarch, .value = monarch}));
        player.send(rooms_for(monarch));
    }
    show_allegiance(vassal);
    show_allegiance(patron);
}

bool may_swear(const Player& player, const Player& patron) {
    ErrorCode error = ErrorCode::none;
    if (patron.level < player.level) error = ErrorCode::allegiance_illegal_level;
    if (player.patron) error = ErrorCode::youve_already_sworn_allegiance;
    if (patron.chose(option_bit::ignore_allegiance_requests))
        error = ErrorCode::your_offer_of_allegiance_was_ignored;
    const bool circular = &patron == &player || monarch_of(player.realm, patron) == player.id();
    if (error != ErrorCode::none)
        player.send(s2c::Notice{error});
    else if (circular)
        player.print(fmt::format("You cannot swear allegiance to {}.", patron.name()));
    return error == ErrorCode::none && !circular;
}

void swear(Player& player, const c2s::SwearAllegiance& order) {
    constexpr float reach = 2;
    Player* const patron = player.realm.online(order.patron);
    if (!patron || player.busy() || !may_swear(player, *patron)) return;
    const auto conclude = [&player, patron](bool yes) {
        if (!yes) return player.print(patron->name() + " has declined your offer of allegiance.");
        if (!may_swear(player, *patron)) return;
        patron->print(player.name() + " has sworn Allegiance to you.");
        player.print(patron->name() + " has accepted your oath of Allegiance!");
        rebind(player, *patron, true);
    };
    approach(
        player, patron->self,
        [&player, patron, conclude](bool there) {
            if (there && !ask(*patron, QuestionType::swear_allegiance, player.name(), conclude))
                player.print(patron->name() + " is busy.");
        },
        reach);
}

void break_oath(Player& player, const c2s::BreakAllegiance& order) {
    Player* const other = player.realm.character(order.other);
    if (!other || (player.patron != other->id() && other->patron != player.id())) return;
    other->print(player.name() + " has broken their Allegiance to you!");
    player.print(fmt::format("You have broken your Allegiance to {}!", other->name()));
    if (player.patron == other->id()) return rebind(player, *other, false);
    rebind(*other, player, false);
}

}  // namespace

ObjectId monarch_of(Realm& realm, const Player& player) {
    if (player.patron) return monarch_of(realm, *realm.character(player.patron));
    return vassals_of(player).empty() ? ObjectId{} : player.id();
}

void add_allegiance(Handlers& handlers) {
    handlers.add_all(swear, break_oath,
                     [](Player& player, const c2s::WatchAllegiance&) { show_allegiance(player); });
}

}  // namespace acdream::serve
