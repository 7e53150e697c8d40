#pragma once

#include <acdream/dat/animation.hpp>
#include <acdream/world/motion.hpp>

#include <memory>
#include <unordered_map>

namespace acdream::world {

/// A motion command and its playback speed.
struct MotionCommand {
    Motion motion = Motion::none;
    float speed = 1;
};

/// An index of a motion table. Each look-up gives null where the table has nothing.
class MotionLookup {
public:
    /// Indexes a table. A null table counts as empty.
    explicit MotionLookup(std::shared_ptr<const dat::MotionTable> table);

    [[nodiscard]] Motion default_stance() const;
    [[nodiscard]] Motion default_state(Motion stance) const;
    [[nodiscard]] const dat::MotionData* cycle(Motion stance, Motion state) const;
    [[nodiscard]] const dat::MotionData* modifier(Motion stance, Motion motion) const;
    [[nodiscard]] const dat::MotionData* link(Motion stance, MotionCommand from, MotionCommand to) const;

private:
    /// Looks up one link. `from` may be none, for the links that any state of the stance may take.
    [[nodiscard]] const dat::MotionData* stored_link(Motion stance, Motion from, Motion to) const;

    std::shared_ptr<const dat::MotionTable> table_;
    std::unordered_map<std::uint32_t, const dat::MotionData*> cycles_;
    std::unordered_map<std::uint64_t, const dat::MotionData*> links_;
};

}  // namespace acdream::world
