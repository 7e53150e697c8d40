#pragma once

#include <acdream/world/sound_cue.hpp>

namespace acdream::audio {

struct StereoGain {
    float left = 0;
    float right = 0;

    [[nodiscard]] bool silent() const { return left == 0 && right == 0; }
};

/// Returns a cue's gain in each ear, after distance attenuation and panning. `master` scales both.
[[nodiscard]] StereoGain gain_of(const world::SoundCue& cue, const Position& listener, float master);

}  // namespace acdream::audio
