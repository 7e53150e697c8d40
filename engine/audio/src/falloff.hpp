#pragma once

#include <acdream/world/sound_cue.hpp>

namespace acdream::audio {

struct StereoGain {
    float left = 0;
    float right = 0;

    [[nodiscard]] bool silent() const { return left == 0 && right == 0; }
};

/// How loud a cue is in each ear. `master` scales everything.
[[nodiscard]] StereoGain gain_of(const world::SoundCue& cue, const Position& listener, float master);

}  // namespace acdream::audio
