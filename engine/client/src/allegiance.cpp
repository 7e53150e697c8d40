#include "errors.hpp"
#include "items.hpp"
#include "routes.hpp"

#include <acdream/net/messages/social.hpp>

namespace acdream::client {
namespace {

bool is_patron(const State& state, ObjectId id) {
    return state.allegiance && state.allegiance->patron && state.allegiance->patron->id == id;
}

bool is_vassal(const State& state, ObjectId id) {
    return state.allegiance && std::ranges::count(state.allegiance->vassals, id, &AllegianceMember::id) > 0;
}

void take_allegiance(Game& game, s2c::AllegianceUpdate& update) {
    const net::Allegiance& sent = update.allegiance;
    game.changed(Part::allegiance);
    if (sent.members.empty()) return game.state.allegiance.reset();
    Allegiance& allegiance = game.state.allegiance.emplace(
        Allegiance{sent.name, static_cast<int>(update.rank), static_cast<int>(sent.total_members),
                   static_cast<int>(sent.total_vassals)});
    const net::ObjectId own_id = theirs(game.state.player.id);
    const auto own = std::ranges::find(sent.members, own_id, &net::AllegianceMember::id);
    for (const net::AllegianceMember& each : sent.members) {
        const AllegianceMember member{ours(each.id),
                                      each.name,
                                      static_cast<int>(each.level),
                                      each.rank,
                                      (each.flags & net::member_flag::online) != 0,
                                      each.tithed_experience};
        if (!allegiance.monarch) allegiance.monarch = member;
        if (own != sent.members.end() && each.id == own->patron) allegiance.patron = member;
        if (each.patron == own_id && each.id != own_id) allegiance.vassals.push_back(member);
    }
}

/// The answer to `/allegiance info`: a member, with its monarch, patron and vassals.
void take_allegiance_info(Game& game, s2c::AllegianceInfo& info) {
    const auto& members = info.allegiance.members;
    const auto subject = std::ranges::find(members, info.player, &net::AllegianceMember::id);
    if (subject == members.end()) return;
    const auto show = [&](const char* role, const net::AllegianceMember& member) {
        game.print(role + member.name + ((member.flags & net::member_flag::online) != 0 ? " (online)" : ""));
    };
    show("Allegiance of ", *subject);
    for (const net::AllegianceMember& each : members) {
        if (each.id == subject->patron) show("  Patron: ", each);
        if (each.patron == subject->id) show("  Vassal: ", each);
    }
}

void take_allegiance_login(Game& game, s2c::AllegianceLogin& login) {
    if (!game.state.allegiance) return;
    Allegiance& allegiance = *game.state.allegiance;
    const auto mark = [&](AllegianceMember& member) {
        if (member.id == ours(login.member)) member.online = login.online;
    };
    if (allegiance.monarch) mark(*allegiance.monarch);
    if (allegiance.patron) mark(*allegiance.patron);
    std::ranges::for_each(allegiance.vassals, mark);
    game.changed(Part::allegiance);
}

}  // namespace

void route_allegiance(Routes& routes) {
    routes.add(take_allegiance);
    routes.add(take_allegiance_info);
    routes.add(take_allegiance_login);
    routes.add<s2c::AllegianceUpdateDone>(
        [](Game& game, auto& done) { tell_of_error(game, std::to_underlying(done.error)); });
}

ActionId Client::watch_allegiance(bool on) {
    return game_->spectating ? game_->ledger.end_now() : game_->ledger.send(c2s::WatchAllegiance{on});
}

ActionId Client::swear_allegiance(ObjectId patron) {
    if (state().find(patron) == nullptr) return game_->ledger.refuse(object_gone);
    return game_->ledger.request(
        c2s::SwearAllegiance{theirs(patron)}, [patron](const State& now) { return is_patron(now, patron); },
        Latency::deferred);
}

/// The client may not have heard of the tie, as the server lists an allegiance only when it is watched.
ActionId Client::break_allegiance(ObjectId patron_or_vassal) {
    const auto is_broken = [patron_or_vassal](const State& now) {
        return !is_patron(now, patron_or_vassal) && !is_vassal(now, patron_or_vassal);
    };
    const c2s::BreakAllegiance request{theirs(patron_or_vassal)};
    return is_broken(state()) ? game_->ledger.send(request) : game_->ledger.request(request, is_broken);
}

}  // namespace acdream::client
