#pragma once

#include <acdream/base/math.hpp>
#include <acdream/dat/animation.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/motion.hpp>

#include <memory>
#include <span>

namespace acdream::world {

/// What to draw: two frames, which may be of different animations, and how far to go from one to the other.
/// The pointers last until the sequencer is next changed, and are null if it has nothing to play.
struct PoseBlend {
    const dat::AnimationFrame* from = nullptr;
    const dat::AnimationFrame* to = nullptr;
    float fraction = 0;  ///< 0 to 1.
};

/// Plays one object's animations: a queue of clips whose last one loops, filled from a motion table.
/// For one thread at a time.
class Sequencer {
public:
    /// One `advance` passes at most this many frames and fires at most this many hooks; the rest is dropped.
    static constexpr int max_frames_at_once = 1024;
    static constexpr std::size_t max_hooks_at_once = 64;
    /// A command that finds more links than this waiting drops them.
    static constexpr std::size_t max_links = 64;

    /// Starts in the table's default state. With no table, or an unreadable one, it plays nothing.
    explicit Sequencer(Assets assets, Id<dat::MotionTable> table = {});
    Sequencer(Sequencer&&) noexcept;
    Sequencer& operator=(Sequencer&&) noexcept;
    ~Sequencer();

    /// Drops what is queued and loops one clip: `loop({setup.default_animation})`.
    void loop(const dat::AnimationClip& clip);

    /// Queues the way to a stance, state or action, or adds a modifier. A negative speed plays backwards.
    /// False if the table has no such motion from here.
    bool perform(Motion motion, float speed = 1);
    /// Ends a state, for the stance's default one, or a modifier. False if it was not in force.
    bool stop(Motion motion);
    /// Skips to the looping clip.
    void drop_links();

    /// Plays on, and returns the root motion: where the object gets to, in its own space before its scale.
    /// Allocates nothing.
    Frame advance(float seconds);
    /// The hooks that the last `advance` passed, in order.
    [[nodiscard]] std::span<const std::shared_ptr<const dat::Hook>> hooks() const;

    /// The pose now, or as it will be `ahead` seconds on: for drawing between calls of `advance`.
    [[nodiscard]] PoseBlend pose(float ahead = 0) const;
    /// The animation playing, or null, and the place in it.
    [[nodiscard]] const dat::Animation* animation() const;
    [[nodiscard]] float frame() const;

    /// The stance and state that the queue ends in.
    [[nodiscard]] Motion stance() const;
    [[nodiscard]] Motion state() const;
    /// The command whose link is playing; none once the queue has reached its loop.
    [[nodiscard]] Motion link() const;
    /// Actions that have not finished.
    [[nodiscard]] int actions_queued() const;

private:
    class Player;
    std::unique_ptr<Player> player_;
};

}  // namespace acdream::world
