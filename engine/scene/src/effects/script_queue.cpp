#include "effects/script_queue.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::scene {
namespace {

/// Returns a step's delay. One that is negative or NaN counts as 0, so that it cannot landblock the queue for
/// ever.
double delay_of(const dat::ScriptStep& step) {
    return std::isfinite(step.start_time) ? std::max(step.start_time, 0.0) : 0;
}

/// The script with its steps in order of time, as retail sorts them on loading.
std::shared_ptr<const dat::PhysicsScript> load_sorted(const world::Assets& assets,
                                                      Id<dat::PhysicsScript> id) {
    struct Sorted : dat::PhysicsScript {};
    auto script = assets.get(id);
    if (!script || std::ranges::is_sorted(script->steps, {}, delay_of)) return script;
    return assets.shared<Sorted>(id.value, [&] {
        Sorted sorted{*script};
        std::ranges::stable_sort(sorted.steps, {}, delay_of);
        return sorted;
    });
}

}  // namespace

void ScriptQueue::play(const EffectContext& context, Id<dat::PhysicsScript> id, double time) {
    if (queue_.size() >= Effects::max_scripts) return;
    auto script = load_sorted(context.assets, id);
    if (!script || script->steps.empty()) return;
    // A script that repeats itself does not catch up after sleeping.
    time = std::max(time, context.now - Effects::max_seconds_per_update);
    if (!queue_.empty())
        time = std::max(time, queue_.back().start + delay_of(queue_.back().script->steps.back()));
    starts_at_once_ = std::exchange(last_start_, time) == time ? starts_at_once_ + 1 : 1;
    if (starts_at_once_ > Effects::max_scripts) {
        context.assets.report(fail("PhysicsScript {} is dropped: over {} scripts start at one moment, as "
                                   "when one calls itself at once",
                                   to_string(id), Effects::max_scripts)
                                  .error());
        return;
    }
    queue_.push_back({std::move(script), time});
}

void ScriptQueue::play_later(Id<dat::PhysicsScript> id, double time) {
    if (calls_.size() < Effects::max_scripts) calls_.push_back({id, time});
}

std::optional<ScriptQueue::Step> ScriptQueue::next(const EffectContext& context) {
    std::erase_if(calls_, [&](const Call& call) {
        if (call.time > context.now) return false;
        play(context, call.id, call.time);
        return true;
    });
    if (queue_.empty()) return std::nullopt;

    Queued& playing = queue_.front();
    const dat::ScriptStep& stored = playing.script->steps[playing.step];
    const double time = playing.start + delay_of(stored);
    if (time > context.now) return std::nullopt;
    Step step{{playing.script, &stored.hook}, time};
    if (++playing.step == playing.script->steps.size()) queue_.erase(queue_.begin());
    return step;
}

void ScriptQueue::clear() {
    queue_.clear();
    calls_.clear();
}

}  // namespace acdream::scene
