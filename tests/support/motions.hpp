#pragma once

#include <acdream/dat/animation.hpp>
#include <acdream/world/motion.hpp>

#include <algorithm>
#include <utility>

namespace acdream::test {

/// One part, which stands at x = the frame's number. Each frame moves the object `stride` metres forward.
[[nodiscard]] inline dat::Animation counting_animation(Id<dat::Animation> id, int frames, float stride = 0) {
    dat::Animation animation{.id = id, .part_count = 1};
    for (int frame = 0; frame < frames; ++frame) {
        animation.frames.push_back({.parts = {{.origin = {static_cast<float>(frame), 0, 0}}}});
        if (stride != 0) animation.root_motion.push_back({.origin = {0, stride, 0}});
    }
    return animation;
}

/// Builds a motion table of one stance.
struct OneStance {
    static constexpr std::uint32_t stance = std::to_underlying(world::Motion::non_combat);

    OneStance(Id<dat::MotionTable> id, world::Motion rest) : table{.id = id, .default_style = stance} {
        table.style_defaults.add(stance, std::to_underlying(rest));
    }

    void cycle(world::Motion state, dat::MotionData data) { table.cycles.add(key(state), std::move(data)); }
    void modifier(world::Motion motion, dat::MotionData data) {
        table.modifiers.add(key(motion), std::move(data));
    }
    void link(world::Motion from, world::Motion to, const dat::AnimationClip& clip) {
        auto& links = table.links.entries;
        auto found = std::ranges::find_if(links, [&](const auto& entry) { return entry.key == key(from); });
        if (found == links.end()) found = links.insert(found, {key(from), {}});
        found->value.add(std::to_underlying(to), {.clips = {clip}});
    }

    [[nodiscard]] static std::uint32_t key(world::Motion motion) {
        return dat::MotionTable::key(stance, std::to_underlying(motion));
    }

    dat::MotionTable table;
};

}  // namespace acdream::test
