#pragma once

#include <acdream/scene/appearance.hpp>

namespace acdream::viewer {

/// The records that make up a character. The defaults are retail's man, undressed.
struct Human {
    Id<dat::Setup> setup{0x02000001};
    Id<dat::MotionTable> motions{0x09000001};
    Id<dat::SoundTable> sounds;
    scene::Appearance look;
};

/// An Aluvian man with the first of each choice in character creation, if the dats offer those.
/// Fails if they lack his body or his motions.
[[nodiscard]] Result<Human> first_human(const world::Assets& assets);

}  // namespace acdream::viewer
