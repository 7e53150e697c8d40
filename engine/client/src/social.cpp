#include "chat.hpp"
#include "routes.hpp"

#include <acdream/net/messages/social.hpp>

// Fellowships, allegiances and friends.

namespace acdream::client {
namespace {

constexpr std::size_t most_companions = 1024;

Fellow convert(const net::Fellow& sent) {
    return {ours(sent.id),
            sent.name,
            static_cast<int>(sent.level),
            {sent.health, sent.stamina, sent.mana},
            {sent.max_health, sent.max_stamina, sent.max_mana}};
}

void take_fellowship(Game& game, s2c::Fellowship& sent) {
    game.state.fellowship =
        Fellowship{std::move(sent.name), ours(sent.leader), sent.shares_experience, sent.open};
    for (const net::Fellow& fellow : sent.fellows) game.state.fellowship->members.push_back(convert(fellow));
    game.changed(Part::fellowship);
}

void take_fellow(Game& game, s2c::FellowUpdate& update) {
    if (!game.state.fellowship) return;
    std::vector<Fellow>& members = game.state.fellowship->members;
    if (const auto known = std::ranges::find(members, ours(update.fellow.id), &Fellow::id);
        known != members.end()) {
        *known = convert(update.fellow);
    } else if (members.size() < most_companions) {
        members.push_back(convert(update.fellow));
    }
    game.changed(Part::fellowship);
}

void lose_fellow(Game& game, ObjectId id) {
    std::optional<Fellowship>& fellowship = game.state.fellowship;
    if (!fellowship) return;
    const auto fellow = std::ranges::find(fellowship->members, id, &Fellow::id);
    if (id == game.state.player.id) {
        game.print("You are no longer in a fellowship.", Channel::fellowship);
        fellowship.reset();
    } else if (fellow != fellowship->members.end()) {
        game.print(fellow->name + " is no longer in your fellowship.", Channel::fellowship);
        fellowship->members.erase(fellow);
    }
    game.changed(Part::fellowship);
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

void take_friends(Game& game, s2c::Friends& update) {
    std::vector<Friend>& friends = game.state.friends;
    if (update.change == net::FriendsChange::all) friends.clear();
    for (net::Friend& sent : update.friends) {
        const auto known = std::ranges::find(friends, ours(sent.id), &Friend::id);
        if (update.change == net::FriendsChange::removed) {
            if (known != friends.end()) friends.erase(known);
        } else if (known != friends.end()) {
            known->online = sent.online;
        } else if (friends.size() < most_companions) {
            friends.push_back({ours(sent.id), std::move(sent.name), sent.online});
        }
    }
    game.changed(Part::friends);
}

}  // namespace

void route_social(Routes& routes) {
    routes.add(take_fellowship);
    routes.add(take_fellow);
    routes.add(take_allegiance);
    routes.add(take_allegiance_info);
    routes.add(take_allegiance_login);
    routes.add(take_friends);
    routes.add<s2c::FellowLeft>([](Game& game, auto& message) { lose_fellow(game, ours(message.fellow)); });
    routes.add<s2c::FellowDismissed>(
        [](Game& game, auto& message) { lose_fellow(game, ours(message.fellow)); });
    routes.add<s2c::FellowshipDisbanded>([](Game& game, auto&) { lose_fellow(game, game.state.player.id); });
}

void Client::create_fellowship(std::string_view name, bool share_experience) {
    if (std::string text = sendable(*game_, name); !text.empty())
        game_->act(c2s::CreateFellowship{std::move(text), share_experience});
}

void Client::recruit(ObjectId player) {
    game_->act(c2s::RecruitFellow{theirs(player)});
}

void Client::dismiss(ObjectId fellow) {
    game_->act(c2s::DismissFellow{theirs(fellow)});
}

void Client::make_leader(ObjectId fellow) {
    game_->act(c2s::SetFellowshipLeader{theirs(fellow)});
}

void Client::open_fellowship(bool open) {
    game_->act(c2s::SetFellowshipOpen{open});
}

void Client::leave_fellowship(bool disband) {
    game_->act(c2s::LeaveFellowship{disband});
}

void Client::watch_fellowship(bool on) {
    game_->act(c2s::WatchFellowship{on});
}

void Client::watch_allegiance(bool on) {
    game_->act(c2s::WatchAllegiance{on});
}

void Client::swear_allegiance(ObjectId patron) {
    game_->act(c2s::SwearAllegiance{theirs(patron)});
}

void Client::break_allegiance(ObjectId patron_or_vassal) {
    game_->act(c2s::BreakAllegiance{theirs(patron_or_vassal)});
}

void Client::add_friend(std::string_view name) {
    if (std::string text = sendable(*game_, name); !text.empty()) game_->act(c2s::AddFriend{std::move(text)});
}

void Client::remove_friend(ObjectId id) {
    game_->act(c2s::RemoveFriend{theirs(id)});
}

}  // namespace acdream::client
