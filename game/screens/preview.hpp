#pragma once

#include <acdream/present/new_character.hpp>

#include <cstdint>

namespace acdream::screens {

/// The character to draw behind the creation screen, which leaves the window's right third free.
struct Preview {
    present::CharacterModel model;
    std::uint64_t revision = 0;  ///< Changes whenever `model` does.
    float turn = 0;              ///< Degrees clockwise from facing the camera.
    bool close_up = false;       ///< The face is being chosen.
};

}  // namespace acdream::screens
