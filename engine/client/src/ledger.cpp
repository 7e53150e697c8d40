#include "ledger.hpp"

#include "game.hpp"

#include <acdream/net/messages/login.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace acdream::client {
namespace {

/// Seconds. ACE walks the player to a target for at most 15.
double patience_for(Awaits awaits) {
    if (awaits == Awaits::errand || awaits == Awaits::entry || awaits == Awaits::log_off) return 600;
    if (awaits == Awaits::chess) return 120;  // ACE answers a move once the pieces have walked and fought.
    if (awaits == Awaits::goal) return 40;
    return awaits == Awaits::appraisal || awaits == Awaits::raising ? 15 : 30;
}

/// Seconds that a Goal still has once the server has had its say.
constexpr double goal_grace = 1;
constexpr const char* not_agreed = "The server did not agree to that.";

bool is_exclusive(const Pending& action) {
    return action.awaits == Awaits::use || action.awaits == Awaits::item || action.awaits == Awaits::outlay;
}

}  // namespace

ActionId Ledger::begin(Awaits awaits, std::uint32_t subject, std::vector<Step> steps) {
    const Pending& action = pending_.emplace_back(Pending{.id = ActionId{++last_id_},
                                                          .awaits = awaits,
                                                          .subject = subject,
                                                          .deadline = game_.state.time + patience_for(awaits),
                                                          .steps = std::move(steps)});
    game_.state.busy |= is_exclusive(action);
    return action.id;
}

ActionId Ledger::start(Awaits awaits, std::vector<Step> steps) {
    const ActionId id = begin(awaits, 0, std::move(steps));
    take_next_step(awaits);
    return id;
}

ActionId Ledger::start_in_stance(Awaits awaits, Step request) {
    if (game_.visit.combat.unanswered_stances == 0) return start(awaits, {std::move(request)});
    const ActionId id = begin(awaits, 0, {std::move(request)});
    pending_.back().awaits_stance = true;
    return id;
}

ActionId Ledger::await_verdict(Awaits awaits, Judge judge) {
    game_.send(c2s::Ping{});
    const ActionId id = begin(awaits, game_.visit.pings);
    pending_.back().judge = std::move(judge);
    return id;
}

ActionId Ledger::await_goal(Goal goal, Latency latency) {
    if (game_.replaying) return end_now(ActionResult::sent);
    if (latency == Latency::immediate) game_.send(c2s::Ping{});
    const ActionId id = begin(Awaits::goal, latency == Latency::immediate ? game_.visit.pings : 0);
    pending_.back().judge = [reached = std::move(goal)](const State& state) {
        return reached(state) ? Verdict{""} : std::nullopt;
    };
    return id;
}

void Ledger::take_pong() {
    game_.visit.pongs = std::min(game_.visit.pongs + 1, game_.visit.pings);
    if (Pending* action = game_.visit.pongs != 0 ? find(Awaits::goal, game_.visit.pongs) : nullptr)
        action->deadline = std::min(action->deadline, game_.state.time + goal_grace);
    pass_verdicts();
}

void Ledger::pass_verdicts() {
    for (std::size_t i = pending_.size(); i-- > 0;) {
        Pending& action = pending_[i];
        if (!action.judge || (action.awaits != Awaits::goal && action.subject > game_.visit.pongs)) continue;
        Verdict verdict = action.judge(game_.state);
        if (!verdict) continue;
        // The server's own complaint, already shown, is the better reason.
        if (verdict->empty() || action.failure.empty()) {
            if (!verdict->empty()) game_.print(*verdict, Channel::error);
            action.failure = std::move(*verdict);
            action.code = 0;
        }
        close(action);
    }
}

std::optional<ActionId> Ledger::send_or_refuse(Result<net::Bytes> message) {
    if (const auto refused = refuse_unless_in_world()) return refused;
    if (auto sent = game_.try_send(std::move(message)); !sent) return refuse(std::move(sent.error().message));
    return std::nullopt;
}

ActionId Ledger::end_now(ActionResult result) {
    const ActionId id{++last_id_};
    game_.emit(event::ActionEnded{.action = id, .result = result});
    return id;
}

ActionId Ledger::refuse(std::string why, ActionResult result) {
    const ActionId id{++last_id_};
    const bool is_recorded = game_.playback && !game_.spectating;
    if (!quiet && !is_recorded) game_.print(why, Channel::error);
    game_.emit(event::ActionEnded{id, std::move(why), 0, result});
    return id;
}

ActionId Ledger::refuse_argument(std::string_view what) {
    return refuse(fmt::format("There is no such {}.", what), ActionResult::bad_argument);
}

std::optional<ActionId> Ledger::refuse_unless_in_world() {
    if (game_.spectating) return refuse("This is a replay: you can only watch.", ActionResult::replay);
    if (!game_.in_world()) return refuse("You are not in the world.");
    return std::nullopt;
}

std::optional<ActionId> Ledger::refuse_unless_ready(bool exclusive) {
    if (const auto refused = refuse_unless_in_world()) return refused;
    const Object* player = game_.self();
    if (game_.state.stage != Stage::playing || player == nullptr) return refuse("You are not in the world.");
    if (player->body && player->body->motion().forward.motion == world::Motion::dead)
        return refuse("You are dead.");
    if (exclusive && game_.state.busy) return refuse("You are busy with something else.", ActionResult::busy);
    return std::nullopt;
}

Pending* Ledger::find(Awaits awaits, std::uint32_t subject) {
    for (Pending& action : pending_)
        if (action.awaits == awaits && (subject == 0 || action.subject == subject)) return &action;
    return nullptr;
}

Pending* Ledger::find(ActionId id) {
    const auto found = std::ranges::find(pending_, id, &Pending::id);
    return found == pending_.end() ? nullptr : &*found;
}

void Ledger::close(Pending& action) {
    if (action.awaits == Awaits::attack) {
        game_.state.player.attacking = {};
        game_.changed(Part::player);
    }
    const bool succeeded = action.failure.empty();
    const auto on_end = std::move(action.on_end);
    game_.emit(event::ActionEnded{action.id, std::move(action.failure), action.code,
                                  succeeded ? ActionResult::done : action.result});
    pending_.erase(pending_.begin() + (&action - pending_.data()));
    game_.state.busy = std::ranges::any_of(pending_, is_exclusive);
    if (on_end) on_end(succeeded);
}

void Ledger::end(Awaits awaits, std::uint32_t subject) {
    if (Pending* action = find(awaits, subject)) close(*action);
}

void Ledger::fail(Awaits awaits, std::string why, std::uint32_t code) {
    Pending* action = find(awaits);
    if (action == nullptr) return;
    if (action->failure != why) game_.print(why, Channel::error);
    action->failure = std::move(why);
    action->code = code;
    close(*action);
}

void Ledger::cancel(Awaits awaits, std::string why) {
    Pending* action = find(awaits);
    if (action == nullptr) return;
    action->failure = std::move(why);
    action->code = 0;
    action->result = ActionResult::cancelled;
    close(*action);
}

void Ledger::complain(const std::string& why, std::uint32_t code) {
    for (Pending& action : pending_) {
        if (action.awaits == Awaits::goal) {
            action.deadline = std::min(action.deadline, game_.state.time + goal_grace);
        } else if (!is_exclusive(action) && action.awaits != Awaits::attack &&
                   action.awaits != Awaits::stance) {
            continue;
        }
        action.failure = why;
        action.code = code;
    }
}

void Ledger::prolong(Awaits awaits) {
    if (Pending* action = find(awaits)) action->deadline = game_.state.time + patience_for(awaits);
}

bool Ledger::take_next_step(Awaits awaits) {
    Pending* action = find(awaits);
    if (action == nullptr || action->steps.empty()) return false;
    if (action->awaits_stance) return true;
    action->subject = std::to_underlying(action->steps.front().item);
    action->request = std::move(action->steps.front().message);
    game_.send_bytes(action->request);
    action->steps.erase(action->steps.begin());
    prolong(awaits);
    return true;
}

bool Ledger::retry(Awaits awaits) {
    constexpr int most_retries = 6;
    constexpr double pause = 0.4;
    Pending* action = find(awaits);
    if (action == nullptr || action->request.empty()) return false;
    if (!action->retry_at && action->retries++ < most_retries) action->retry_at = game_.state.time + pause;
    return action->retry_at.has_value();
}

void Ledger::update() {
    pass_verdicts();
    for (std::size_t i = pending_.size(); i-- > 0;) {
        Pending& action = pending_[i];
        if (game_.visit.combat.unanswered_stances == 0 && std::exchange(action.awaits_stance, false))
            take_next_step(action.awaits);
        if (action.retry_at && *action.retry_at <= game_.state.time) {
            action.retry_at.reset();
            game_.send_bytes(action.request);
        }
        if (action.deadline > game_.state.time) continue;
        if (action.failure.empty()) {
            const bool was_read =
                action.awaits == Awaits::goal && action.subject != 0 && action.subject <= game_.visit.pongs;
            if (!was_read) action.result = ActionResult::timed_out;
            action.failure = action.awaits == Awaits::errand ? "You cannot get there."
                             : action.awaits == Awaits::goal ? not_agreed
                                                             : "The server did not answer.";
            game_.print(action.failure, Channel::error);
        }
        close(action);
    }
}

void Ledger::fail_all(const std::string& why, ActionResult result) {
    if (!pending_.empty()) game_.print(why, Channel::error);
    while (!pending_.empty()) {
        pending_.front().failure = why;
        pending_.front().result = result;
        close(pending_.front());
    }
}

}  // namespace acdream::client
