#include "smoothed_body.hpp"

namespace acdream::viewer {

Position SmoothedBody::position() const {
    const Position& now = body.position();
    const float progress = lag_ / physics::min_tick;
    Frame blend{now.frame.origin, history_.front().frame.rotation.slerp(progress, now.frame.rotation)};
    Vec3 later = now.frame.origin;
    for (std::size_t tick = 0; tick < weights.size(); ++tick) {
        const Vec3 earlier = history_[tick].seen_from(now.cell.block());
        blend.origin += (earlier - now.frame.origin + (later - earlier) * progress) * weights[tick];
        later = earlier;
    }
    return {now.cell, blend};
}

}  // namespace acdream::viewer
