#include "company.hpp"

#include "sheet.hpp"
#include "stage.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

constexpr std::size_t most_fellows = 9;

std::vector<Player*> fellows_of(const Player& player) {
    std::vector<Player*> fellows;
    if (player.party)
        for (const ObjectId id : player.party->members) fellows.push_back(player.realm.character(id));
    return fellows;
}

Fellow as_fellow(const Player& player) {
    const auto most = [&](Vital which) { return static_cast<std::uint32_t>(maximum_of(player, which)); };
    return {player.id(),
            0,
            0,
            static_cast<std::uint32_t>(player.level),
            most(Vital::health),
            most(Vital::stamina),
            most(Vital::mana),
            player.vitals.at(Vital::health).current,
            player.vitals.at(Vital::stamina).current,
            player.vitals.at(Vital::mana).current,
            0x10,
            player.name()};
}

void show_party(const Player& player) {
    const Party& party = *player.party;
    s2c::Fellowship message{.name = party.name,
                            .leader = party.members.front(),
                            .shares_experience = party.shares_experience,
                            .even_shares = true,
                            .open = party.open};
    for (const Player* fellow : fellows_of(player)) message.fellows.push_back(as_fellow(*fellow));
    player.send(message);
}

void show_to_all(const Player& member, std::optional<s2c::NoticeWithText> news = {}) {
    for (const Player* fellow : fellows_of(member)) {
        if (news) fellow->send(*news);
        show_party(*fellow);
    }
}

/// Says so if not.
bool leads(const Player& player) {
    if (player.party && player.party->members.front() == player.id()) return true;
    player.send(s2c::Notice{player.party ? ErrorCode::you_must_be_leader_of_fellowship
                                         : ErrorCode::you_do_not_belong_to_a_fellowship});
    return false;
}

/// Null unless it is another member of the fellowship that the player leads.
Player* subordinate(const Player& player, ObjectId id) {
    Player* const other = player.realm.online(id);
    return leads(player) && other && other != &player && other->party == player.party ? other : nullptr;
}

void found_party(Player& player, const c2s::CreateFellowship& order) {
    if (player.party || player.leaving) return;
    player.party = std::make_shared<Party>(Party{order.name,
                                                 order.shares_experience,
                                                 false,
                                                 {player.id()},
                                                 player.chose(option_bit::fellowship_share_loot)});
    show_party(player);
    player.send(s2c::FellowUpdateDone{});
}

void recruit(Player& player, const c2s::RecruitFellow& order) {
    Player* const other = player.realm.online(order.player);
    if (!other || (!(player.party && player.party->open) && !leads(player))) return;
    if (other->party) return player.print(other->name() + " is already a member of a Fellowship.");
    if (other->chose(option_bit::ignore_fellowship_requests)) {
        player.print(other->name() + " is not accepting fellowship requests.", ChatType::fellowship);
        return player.send(s2c::Notice{ErrorCode::fellowship_ignoring_requests});
    }
    const auto join = [&player, other](bool yes) {
        if (!yes) return player.send(s2c::Notice{ErrorCode::fellowship_declined});
        if (!player.party || other->party || other->leaving) return;
        if (player.party->members.size() >= most_fellows)
            return player.send(s2c::Notice{ErrorCode::your_fellowship_is_full});
        for (const Player* fellow : fellows_of(player)) fellow->send(s2c::FellowUpdate{as_fellow(*other)});
        other->party = player.party;
        player.party->members.push_back(other->id());
        show_to_all(player);
    };
    if (other->chose(option_bit::auto_accept_fellow_request)) return join(true);
    if (!ask(*other, QuestionType::fellowship, player.name(), join))
        player.print(other->name() + " is busy.");
}

void dismiss(Player& player, const c2s::DismissFellow& order) {
    Player* const other = subordinate(player, order.fellow);
    if (!other) return;
    for (const Player* fellow : fellows_of(player)) {
        fellow->send(s2c::FellowDismissed{other->id()});
        fellow->print(other->name() + " dismissed from fellowship", ChatType::fellowship);
    }
    std::erase(std::exchange(other->party, {})->members, other->id());
    show_to_all(player);
}

void pass_leadership(Player& player, const c2s::SetFellowshipLeader& order) {
    const Player* const other = subordinate(player, order.fellow);
    if (!other) return;
    std::swap(player.party->members.front(), *std::ranges::find(player.party->members, other->id()));
    player.send(s2c::NoticeWithText{ErrorCode::you_have_passed_fellowship_leadership_to, other->name()});
    show_to_all(player, {{ErrorCode::is_now_leader_of_fellowship, other->name()}});
}

void set_open(Player& player, const c2s::SetFellowshipOpen& order) {
    if (!leads(player)) return;
    player.party->open = order.open;
    show_to_all(player,
                {{order.open ? ErrorCode::is_now_open_fellowship : ErrorCode::is_now_closed_fellowship,
                  player.party->name}});
}

}  // namespace

void leave_party(Player& player, bool disband) {
    const auto party = player.party;
    if (!party) return;
    const bool was_leader = party->members.front() == player.id();
    for (Player* fellow : fellows_of(player)) {
        if (disband && was_leader) {
            fellow->send(s2c::FellowshipDisbanded{});
            fellow->party.reset();
        } else {
            fellow->send(s2c::FellowLeft{player.id()});
        }
    }
    player.party.reset();
    std::erase(party->members, player.id());
    if (!was_leader || party->members.empty()) return;
    const Player& heir = *player.realm.character(party->members.front());
    show_to_all(heir, {{ErrorCode::is_now_leader_of_fellowship, heir.name()}});
}

void report_to_party(const Player& player) {
    constexpr std::uint32_t vitals = 3;
    for (const Player* fellow : fellows_of(player))
        if (fellow->watches_party) fellow->send(s2c::FellowUpdate{as_fellow(player), vitals});
}

void share_experience(Player& player, int experience) {
    if (!player.party || !player.party->shares_experience) return earn(player, experience);
    const auto fellows = fellows_of(player);
    for (Player* fellow : fellows) earn(*fellow, experience / static_cast<int>(fellows.size()));
}

void add_fellowship(Handlers& handlers) {
    handlers.add_all(
        found_party, recruit, dismiss, pass_leadership, set_open,
        [](Player& player, const c2s::LeaveFellowship& order) { leave_party(player, order.disband); },
        [](Player& player, const c2s::WatchFellowship& order) {
            player.watches_party = order.on;
            if (order.on && player.party) show_party(player);
        });
}

}  // namespace acdream::serve
