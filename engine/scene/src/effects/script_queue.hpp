#pragma once

#include "effects/context.hpp"

#include <optional>

namespace acdream::scene {

/// One instance's physics scripts. They play in turn, never together.
class ScriptQueue {
public:
    struct Step {
        std::shared_ptr<const dat::Hook> hook;
        double time = 0;
    };

    /// Queues a script to start at `time`, or when those before it have ended.
    void play(const EffectContext& context, Id<dat::PhysicsScript> id, double time);
    /// Adds a script to the queue only once `time` has come.
    void play_later(Id<dat::PhysicsScript> id, double time);
    /// Takes the next step that is due.
    [[nodiscard]] std::optional<Step> next(const EffectContext& context);
    void clear();

private:
    struct Queued {
        std::shared_ptr<const dat::PhysicsScript> script;
        double start = 0;
        std::size_t step = 0;
    };
    struct Call {
        Id<dat::PhysicsScript> id;
        double time = 0;
    };

    std::vector<Queued> queue_;
    std::vector<Call> calls_;
    double last_start_ = -1;
    std::size_t starts_at_once_ = 0;  // Scripts that were queued to start at `last_start_`.
};

}  // namespace acdream::scene
