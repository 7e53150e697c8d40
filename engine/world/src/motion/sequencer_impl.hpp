#pragma once

#include "clip_queue.hpp"
#include "motion_lookup.hpp"

#include <acdream/world/sequencer.hpp>

#include <initializer_list>
#include <vector>

namespace acdream::world {

/// Turns commands into clips, by the rules of a motion table.
class Sequencer::Impl {
public:
    Impl(Assets assets, Id<dat::MotionTable> table);

    void loop(const dat::AnimationClip& clip);
    bool perform(MotionCommand command);
    bool stop(Motion motion);
    void drop_links();
    Frame advance(float seconds);

    [[nodiscard]] const ClipQueue& clips() const { return clips_; }
    [[nodiscard]] Motion stance() const { return stance_; }
    [[nodiscard]] Motion state() const { return state_.motion; }
    [[nodiscard]] Motion link() const;
    [[nodiscard]] int actions_queued() const;

private:
    /// A link or a cycle, which may be null, and the speed to play it at.
    struct Segment {
        const dat::MotionData* data = nullptr;
        float speed = 1;
    };
    /// A command, and how many of the queue's links are still its own.
    struct Request {
        Motion motion = Motion::none;
        std::size_t links = 0;
    };

    bool start(MotionCommand command);
    bool change_stance(MotionCommand stance);
    bool change_state(MotionCommand state);
    void change_speed(const dat::MotionData& cycle, float speed);
    bool start_action(MotionCommand action);
    bool add_modifier(MotionCommand modifier);
    bool remove_modifier(Motion motion);
    void apply_modifiers_again();
    void queue(std::initializer_list<Segment> segments);
    void add_velocity(const dat::MotionData& data, float speed);
    void record(Motion motion);
    void remove_redundant_links();

    [[nodiscard]] MotionCommand rest() const { return {table_->default_state(stance_)}; }
    [[nodiscard]] const dat::MotionData* link(MotionCommand from, MotionCommand to) const {
        return table_->link(stance_, from, to);
    }

    Assets assets_;
    std::shared_ptr<const MotionLookup> table_;
    ClipQueue clips_;
    Motion stance_ = Motion::none;
    MotionCommand state_;
    std::vector<MotionCommand> modifiers_;  ///< Oldest first.
    std::vector<Request> requests_;         ///< Oldest first. Their links add up to the queue's.
    bool reapplying_ = false;
};

}  // namespace acdream::world
