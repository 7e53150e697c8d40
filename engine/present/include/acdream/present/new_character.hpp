#pragma once

#include <acdream/client/creation.hpp>
#include <acdream/scene/appearance.hpp>

namespace acdream::present {

/// The body, motions and appearance of a character.
struct CharacterModel {
    Id<dat::Setup> setup;
    Id<dat::MotionTable> motions;
    scene::Appearance appearance;
};

/// How a server will show a character that is made with these choices. `sex` is the one that it names.
[[nodiscard]] CharacterModel model_of(const world::Assets& assets, const dat::Sex& sex,
                                      const client::NewCharacter& character);

}  // namespace acdream::present
