#pragma once

#include <acdream/base/position.hpp>
#include <acdream/dat/sound.hpp>

namespace acdream::world {

/// A sound to be played once.
struct SoundCue {
    Id<dat::Wave> wave;
    Position position;  ///< With no cell it is not positional, and is heard everywhere.
    float volume = 1;
    float priority = 0;  ///< When every voice is busy, it steals that of a lower priority.
};

}  // namespace acdream::world
