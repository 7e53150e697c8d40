#include "bridge.hpp"

namespace acdream::plugin {

using client::Stage;

Plan Plan::failed(std::string why, acdream_result result) {
    Plan plan;
    plan.result = result;
    plan.failure = std::move(why);
    return plan;
}

Plan Plan::in_replay() {
    return failed("This is a replay: nothing can be done in it.", ACDREAM_RESULT_REPLAY);
}

Plan Plan::done() {
    return failed({}, ACDREAM_RESULT_DONE);
}

Plan Plan::sent() {
    return failed({}, ACDREAM_RESULT_SENT);
}

Plan Plan::until(Goal goal, double patience) {
    Plan plan;
    plan.goal = std::move(goal);
    plan.patience = patience;
    return plan;
}

namespace {

Plan yielded() {
    return Plan::failed("The player is steering.", ACDREAM_RESULT_YIELDED);
}

bool is_in_world(const client::State& state) {
    return state.stage == Stage::arriving || state.stage == Stage::playing;
}

}  // namespace

acdream_action begin_action(HostPointer host, Needs needs, Agenda::Work work) {
    return host == nullptr ? 0
                           : context_of<Bridge>(host).agenda.add(Caller::of(host), needs, std::move(work));
}

acdream_action refuse_action(HostPointer host, const char* why) {
    if (host != nullptr) Caller::of(host).report(why);
    return begin_action(host, Needs::nothing,
                        [why](client::Client&) { return Plan::failed(why, ACDREAM_RESULT_BAD_ARGUMENT); });
}

acdream_action Agenda::add(Caller& caller, Needs needs, Work work) {
    constexpr std::ptrdiff_t most = 1024;
    if (caller.stopped()) return 0;
    if (std::ssize(entries_) >= most && std::ranges::count(entries_, &caller, &Entry::caller) >= most) {
        caller.report("an action was refused: 1,024 have yet to end");
        return 0;
    }
    entries_.push_back({++last_id_, &caller, needs, std::move(work)});
    return last_id_;
}

acdream_subscription Agenda::listen(HostPointer host, acdream_action action, Callback callback, void* user) {
    const auto is_it = [&](const Entry& entry) {
        return entry.id == action && entry.caller == &Caller::of(host);
    };
    if (action != 0 && std::none_of(entries_.rbegin(), entries_.rend(), is_it)) return 0;
    return listeners_.add(host, callback, user, action);
}

void Agenda::forget(const Caller& caller) {
    for (const Entry& entry : entries_)
        if (entry.caller == &caller && entry.plan.walks) Inside::end_errand(bridge_.client);
    entries_.remove_if([&](const Entry& entry) { return entry.caller == &caller; });
    press_keys();
}

bool Agenda::needs_hands() const {
    for (const Entry& entry : entries_)
        if (entry.work && entry.needs == Needs::hands) return true;
    return false;
}

void Agenda::note(const client::event::ActionEnded& end) {
    for (Entry& entry : entries_) {
        if (entry.plan.awaited != end.action) continue;
        const bool has_yielded = entry.plan.walks && player_has_steered_;
        entry.plan = end.failure.empty() ? Plan::done() : has_yielded ? yielded() : Plan::failed(end.failure);
        entry.plan.code = end.code;
    }
}

/// The server does not say what it complains of, so an action still has a moment to prove that it worked.
void Agenda::note_complaint(const std::string& line) {
    constexpr double grace = 1;
    for (Entry& entry : entries_) {
        if (!entry.plan.goal || entry.plan.leaves_world) continue;
        entry.plan.failure = line;
        entry.deadline = std::min(entry.deadline, bridge_.client.state().time + grace);
    }
}

void Agenda::judge(Entry& entry) const {
    const client::State& state = bridge_.client.state();
    Plan& plan = entry.plan;
    if (!plan.goal && !plan.keys) return;
    if (plan.leaves_world ? state.stage == Stage::offline : !is_in_world(state)) {
        plan = Plan::failed("You are no longer in the world.");
    } else if (plan.keys && player_has_steered_) {
        plan = yielded();
    } else if (plan.keys ? state.time >= entry.deadline : plan.goal(state)) {
        plan = Plan::done();
    } else if (state.time >= entry.deadline) {
        plan = Plan::failed(plan.failure.empty() ? "The server did not agree to that." : plan.failure);
    }
}

void Agenda::report() {
    for (Entry& entry : entries_) judge(entry);
    player_has_steered_ = player_steers_;
    // Call-backs only add entries, at the end, that have yet to be tried.
    for (auto next = entries_.begin(); next != entries_.end();) {
        if (!next->plan.result) {
            ++next;
            continue;
        }
        const Entry entry = std::move(*next);
        next = entries_.erase(next);
        const acdream_outcome outcome{sizeof outcome,  *entry.plan.result,
                                      entry.id,        entry.plan.failure.c_str(),
                                      entry.plan.code, entry.plan.failure.empty()};
        listeners_.for_each([&](const auto& listener) {
            if (listener.caller != entry.caller || (listener.data != 0 && listener.data != entry.id)) return;
            listener(&outcome);
            if (listener.data != 0) listener.cancel();
        });
    }
}

std::optional<Plan> Agenda::objection(Needs needs) const {
    const client::State& state = bridge_.client.state();
    if (needs == Needs::nothing) return std::nullopt;
    if (Inside::replaying(bridge_.client)) return Plan::in_replay();
    if (state.stage == Stage::offline) return Plan::failed("You are not connected.");
    if (needs >= Needs::world && !is_in_world(state)) return Plan::failed("You are not in the world.");
    if (needs == Needs::hands && state.busy)
        return Plan::failed("You are busy with something else.", ACDREAM_RESULT_BUSY);
    if (needs != Needs::legs) return std::nullopt;
    if (player_steers_) return yielded();
    const client::Object* self = state.self();
    if (state.stage != Stage::playing || self == nullptr || !self->body ||
        self->body->motion().forward.motion == world::Motion::dead)
        return Plan::failed("You cannot move now.");
    return std::nullopt;
}

/// What has no ActionId shows how it went by what the client printed and sent meanwhile.
Plan Agenda::attempt(Needs needs, const Work& work) {
    if (auto refused = objection(needs)) return std::move(*refused);
    client::Client& client = bridge_.client;
    const std::size_t earlier = Inside::undelivered(client).size();
    const Pipeline::Counts before = bridge_.pipeline.counts();
    Plan plan = work(client);
    if (plan.awaited != client::ActionId::none || !plan.failure.empty() || plan.keys) return plan;
    if (plan.result == ACDREAM_RESULT_DONE) return plan;

    for (const client::Event& event : Inside::undelivered(client).subspan(earlier)) {
        const auto* chat = std::get_if<client::event::Chat>(&event);
        if (chat != nullptr && chat->channel == client::Channel::error) return Plan::failed(chat->line);
    }
    const Pipeline::Counts after = bridge_.pipeline.counts();
    if (after.dropped != before.dropped) return Plan::failed("A plugin dropped its message.");
    if (after.sent != before.sent) return plan.goal ? std::move(plan) : Plan::sent();
    const bool needed_no_message = plan.goal ? plan.goal(client.state()) : !plan.result;
    return needed_no_message ? Plan::done() : Plan::failed("That cannot be done now.");
}

void Agenda::run() {
    // What is asked for meanwhile waits for the next update.
    const acdream_action last = last_id_;
    for (Entry& entry : entries_) {
        if (!entry.work || entry.id > last) continue;
        entry.plan = attempt(entry.needs, std::exchange(entry.work, {}));
        entry.deadline = bridge_.client.state().time + entry.plan.patience;
        if (entry.plan.keys) press_keys();
    }
    press_keys();
}

physics::MotionInput Agenda::merge_keys(const physics::MotionInput& keys) {
    using enum world::Motion;
    player_steers_ = keys.forward.motion != none || keys.sidestep.motion != none || keys.turn.motion != none;
    player_has_steered_ |= player_steers_;
    if (player_steers_) keys_ = {};
    return player_steers_ ? keys : keys_;
}

void Agenda::press_keys() {
    physics::MotionInput wanted;
    for (const Entry& entry : entries_)
        if (entry.plan.keys) wanted = *entry.plan.keys;
    if (!player_steers_ && std::exchange(keys_, wanted) != wanted) bridge_.client.steer({});
}

void Agenda::interrupt(bool walk) {
    for (Entry& entry : entries_) {
        if (entry.plan.keys) entry.plan = Plan::failed("You stopped on the way.");
        if (entry.plan.walks && walk) Inside::end_errand(bridge_.client);
    }
    // Keys that are let go after a walk has begun would end it.
    if (!walk) press_keys();
}

}  // namespace acdream::plugin
