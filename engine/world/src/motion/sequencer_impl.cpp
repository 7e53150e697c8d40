#include "sequencer_impl.hpp"

#include <acdream/world/shapes.hpp>

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::world {
namespace {

/// Bits of a cycle's `bitfield`.
constexpr std::uint8_t refuses_modifiers = 0x1;
constexpr std::uint8_t only_from_rest = 0x2;

/// Capacity for what ordinary play queues, so that a change of motion does not allocate.
constexpr std::size_t reserved_clips = 16;
constexpr std::size_t reserved_modifiers = 4;

bool same_sign(float a, float b) {
    return (a < 0) == (b < 0) && (a > 0) == (b > 0);
}

}  // namespace

Sequencer::Impl::Impl(Assets assets, Id<dat::MotionTable> table)
    : assets_{std::move(assets)},
      table_{assets_.shared<MotionLookup>(table.value, [&] { return MotionLookup{assets_.get(table)}; })} {
    const Motion stance = table_->default_stance();
    const dat::MotionData* cycle = table_->cycle(stance, table_->default_state(stance));
    if (cycle == nullptr) return;
    clips_.reserve(reserved_clips);
    requests_.reserve(reserved_clips);
    modifiers_.reserve(reserved_modifiers);
    stance_ = stance;
    state_ = rest();
    queue({{cycle}});
    record(Motion::ready);
}

void Sequencer::Impl::loop(const dat::AnimationClip& clip) {
    drop_links();
    queue({});
    clips_.append(assets_.get(clip.animation), clip, 1);
}

bool Sequencer::Impl::perform(MotionCommand command) {
    if (state_.motion == Motion::none || !std::isfinite(command.speed)) return false;
    if (clips_.links() > max_links) drop_links();
    // Being told to stand does not end a turn or a sidestep on the spot.
    if (command.motion == rest().motion && is(state_.motion, MotionKind::modifier)) return true;
    if (!start(command)) return false;
    record(command.motion);
    return true;
}

bool Sequencer::Impl::stop(Motion motion) {
    if (motion != state_.motion || !is(motion, MotionKind::state)) return remove_modifier(motion);
    start(rest());
    record(Motion::ready);
    return true;
}

void Sequencer::Impl::drop_links() {
    clips_.drop_links(clips_.links());
    requests_.clear();
}

Frame Sequencer::Impl::advance(float seconds) {
    const std::size_t links_before = clips_.links();
    Frame root = clips_.advance(seconds);
    std::size_t finished = links_before - clips_.links();
    while (!requests_.empty() && requests_.front().links <= finished) {
        finished -= requests_.front().links;
        requests_.erase(requests_.begin());
    }
    if (!requests_.empty()) requests_.front().links -= finished;
    return root;
}

Motion Sequencer::Impl::link() const {
    const auto playing =
        std::ranges::find_if(requests_, [](const Request& request) { return request.links > 0; });
    return playing == requests_.end() ? Motion::none : playing->motion;
}

int Sequencer::Impl::actions_queued() const {
    return static_cast<int>(std::ranges::count_if(requests_, [](const Request& request) {
        return request.links > 0 && is(request.motion, MotionKind::action);
    }));
}

bool Sequencer::Impl::start(MotionCommand command) {
    return (is(command.motion, MotionKind::stance) && change_stance(command)) ||
           (is(command.motion, MotionKind::state) && change_state(command)) ||
           (is(command.motion, MotionKind::action) && start_action(command)) ||
           (is(command.motion, MotionKind::modifier) && add_modifier(command));
}

/// Comes to rest, then links to the stance: directly, or by way of the table's default stance.
bool Sequencer::Impl::change_stance(MotionCommand stance) {
    if (stance.motion == stance_) return true;
    const MotionCommand resting{rest().motion, stance.speed};
    const dat::MotionData* cycle = table_->cycle(stance.motion, resting.motion);
    if (cycle == nullptr) return false;
    if ((cycle->bitfield & refuses_modifiers) != 0) modifiers_.clear();

    const dat::MotionData* to_rest = state_.motion != resting.motion ? link(state_, resting) : nullptr;
    const dat::MotionData* out = link({resting.motion, state_.speed}, stance);
    const dat::MotionData* onward = nullptr;
    if (out == nullptr) {
        const Motion default_stance = table_->default_stance();
        out = link(rest(), {default_stance});
        onward = table_->link(default_stance, {table_->default_state(default_stance)}, {stance.motion});
    }
    queue({{to_rest, stance.speed}, {out, stance.speed}, {onward, stance.speed}, {cycle, stance.speed}});
    stance_ = stance.motion;
    state_ = resting;
    apply_modifiers_again();
    return true;
}

/// Links to the state: directly, or by way of rest if there is no link or the direction of play changes.
bool Sequencer::Impl::change_state(MotionCommand state) {
    const dat::MotionData* cycle = table_->cycle(stance_, state.motion);
    if (cycle == nullptr) cycle = table_->cycle(table_->default_stance(), state.motion);
    if (cycle == nullptr) return false;
    const bool same_state = state.motion == state_.motion;
    if ((cycle->bitfield & only_from_rest) != 0 && !same_state && state_.motion != rest().motion)
        return false;
    if (same_state && clips_.size() > 0 && same_sign(state.speed, state_.speed)) {
        change_speed(*cycle, state.speed);
        return true;
    }
    if ((cycle->bitfield & refuses_modifiers) != 0) modifiers_.clear();

    Segment out{link(state_, state), state_.speed < 0 && state.speed > 0 ? -state.speed : state.speed};
    Segment onward{nullptr, state.speed};
    if (out.data == nullptr || !same_sign(state.speed, state_.speed)) {
        out.data = link(state_, rest());
        onward.data = link(rest(), state);
        if (onward.data != nullptr) out.speed = state_.speed;
    }
    queue({out, onward, {cycle, state.speed}});

    // A turn or sidestep that is displaced lives on as a modifier.
    if (!same_state && is(state_.motion, MotionKind::modifier) && state.motion != rest().motion) {
        std::erase_if(modifiers_, [&](MotionCommand modifier) { return modifier.motion == state_.motion; });
        modifiers_.push_back(state_);
    }
    state_ = state;
    apply_modifiers_again();
    return true;
}

void Sequencer::Impl::change_speed(const dat::MotionData& cycle, float speed) {
    if (std::abs(state_.speed) > tolerance) clips_.scale_loop_rate(speed / state_.speed);
    add_velocity(cycle, speed - state_.speed);
    state_.speed = speed;
}

/// Plays the action from this state or else from rest, and then goes back to this state's cycle.
bool Sequencer::Impl::start_action(MotionCommand action) {
    const Segment cycle{table_->cycle(stance_, state_.motion), state_.speed};
    if (cycle.data == nullptr) return false;
    if (const dat::MotionData* direct = link(state_, action)) {
        queue({{direct, action.speed}, cycle});
    } else {
        const dat::MotionData* to_rest = link(state_, rest());
        const dat::MotionData* from_rest = link(rest(), action);
        if (to_rest == nullptr || from_rest == nullptr) return false;
        queue({{to_rest}, {from_rest, action.speed}, {link(rest(), state_)}, cycle});
    }
    apply_modifiers_again();
    return true;
}

bool Sequencer::Impl::add_modifier(MotionCommand modifier) {
    const dat::MotionData* cycle = table_->cycle(stance_, state_.motion);
    const dat::MotionData* data = table_->modifier(stance_, modifier.motion);
    if (cycle == nullptr || (cycle->bitfield & refuses_modifiers) != 0 || data == nullptr) return false;
    remove_modifier(modifier.motion);
    modifiers_.push_back(modifier);
    add_velocity(*data, modifier.speed);
    return true;
}

bool Sequencer::Impl::remove_modifier(Motion motion) {
    const auto found = std::ranges::find(modifiers_, motion, &MotionCommand::motion);
    if (found == modifiers_.end()) return false;
    if (const dat::MotionData* data = table_->modifier(stance_, motion)) add_velocity(*data, -found->speed);
    modifiers_.erase(found);
    return true;
}

/// Applies the modifiers again after queueing has reset the velocity. At rest, one of them may become the
/// state. The state that it displaces stays a modifier, or a table could have two of them alternate for ever.
void Sequencer::Impl::apply_modifiers_again() {
    const boost::container::small_vector<MotionCommand, reserved_modifiers> waiting(modifiers_.rbegin(),
                                                                                    modifiers_.rend());
    modifiers_.clear();
    const bool nested = std::exchange(reapplying_, true);
    for (const MotionCommand modifier : waiting) {
        if (nested) {
            add_modifier(modifier);
        } else {
            start(modifier);
        }
    }
    reapplying_ = nested;
}

/// Replaces the looping clip. The last segment sets the velocity, which applies at once and not after the
/// links.
void Sequencer::Impl::queue(std::initializer_list<Segment> segments) {
    clips_.set_velocity(Vec3::Zero(), Vec3::Zero());
    clips_.drop_loop();
    for (const auto& [data, speed] : segments) {
        if (data == nullptr) continue;
        clips_.set_velocity(unpack(data->velocity) * speed, unpack(data->omega) * speed);
        for (const dat::AnimationClip& clip : data->clips)
            clips_.append(assets_.get(clip.animation), clip, speed);
    }
}

void Sequencer::Impl::add_velocity(const dat::MotionData& data, float speed) {
    clips_.add_velocity(unpack(data.velocity) * speed, unpack(data.omega) * speed);
}

/// Gives the links that have just been queued to a command.
void Sequencer::Impl::record(Motion motion) {
    std::size_t unclaimed = clips_.links();
    for (Request& request : requests_) {
        request.links = std::min(request.links, unclaimed);
        unclaimed -= request.links;
    }
    if (unclaimed > 0) {
        if (requests_.size() > 2 * max_links)
            std::erase_if(requests_, [](Request old) { return old.links == 0; });
        requests_.push_back({motion, unclaimed});
        remove_redundant_links();
    } else if (is(motion, MotionKind::stance) && (requests_.empty() || requests_.back().motion != motion)) {
        requests_.push_back({motion, 0});  // A marker at which a change of stance and back can be cut.
    }
}

/// Drops the links since an earlier request for the same motion as the newest, which are not needed.
void Sequencer::Impl::remove_redundant_links() {
    const Motion wanted = requests_.back().motion;
    const auto is_plain_state = [](Motion motion) {
        return is(motion, MotionKind::state) && !is(motion, MotionKind::modifier) &&
               !is(motion, MotionKind::action) && !is(motion, MotionKind::stance);
    };
    const auto is_stance = [](Motion motion) { return is(motion, MotionKind::stance); };
    if (!is_plain_state(wanted) && !is_stance(wanted)) return;

    std::size_t redundant = requests_.back().links;
    for (auto earlier = requests_.rbegin() + 1; earlier != requests_.rend(); ++earlier) {
        if (earlier->motion == wanted) {
            clips_.drop_links(redundant);
            requests_.erase(earlier.base(), requests_.end());
            return;
        }
        const bool same_kind =
            is_stance(wanted) ? is_stance(earlier->motion) : is_plain_state(earlier->motion);
        if (earlier->links > 0 && !same_kind) return;
        redundant += earlier->links;
    }
}

}  // namespace acdream::world
