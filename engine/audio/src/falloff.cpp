#include "falloff.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::audio {
namespace {

/// Within this many metres a sound is at its full volume, and in the middle.
constexpr float near_distance = 5;
constexpr float quietest_decibels = -50;
/// How much quieter the far ear is for a sound straight to one side.
constexpr float side_decibels = -15;

float from_decibels(float decibels) {
    return std::pow(10.F, decibels / 20);
}

}  // namespace

StereoGain gain_of(const world::SoundCue& cue, const Position& listener, float master) {
    Vec3 way = Vec3::Zero();
    if (cue.position.cell) {
        if (!listener.cell) return {};
        way = cue.position.seen_from(listener.cell.block()) - listener.frame.origin;
    }
    const float distances = std::max(way.norm() / near_distance, 1.F);
    const float gain = std::min(cue.volume / (distances * distances), 1.F) * master;
    if (!(gain >= from_decibels(quietest_decibels))) return {};

    const float level_distance = std::hypot(way.x(), way.y());
    if (distances == 1 || level_distance == 0) return {gain, gain};
    const float heading = radians(heading_of(listener.frame.rotation));
    const float rightward = (way.x() * std::cos(heading) - way.y() * std::sin(heading)) / level_distance;
    const float far_gain = gain * from_decibels(side_decibels * std::abs(rightward));
    if (std::isnan(far_gain)) return {gain, gain};
    return rightward > 0 ? StereoGain{far_gain, gain} : StereoGain{gain, far_gain};
}

}  // namespace acdream::audio
