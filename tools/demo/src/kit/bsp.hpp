#pragma once

#include "kit/mesh.hpp"

// The BSP trees of models and cells. A polygon's key is its index in the mesh.

#include <bit>

namespace acdream::demo {

/// What retail's files hold in floats that were never set.
inline constexpr float unset_float = std::bit_cast<float>(0xCDCDCDCDU);

enum class Filling : std::uint8_t {
    solid,   ///< A body may not be placed behind the faces.
    hollow,  ///< For a room: what lies behind its walls may be another room.
};

/// `walls` and `gaps` together must close their solids; only `walls` collide.
[[nodiscard]] dat::BspTree physics_tree(const Mesh& walls, const Mesh& gaps, Filling filling);

/// The first `drawn` faces are ordinary; each one after them is the doorway of the next building portal.
[[nodiscard]] dat::BspTree drawing_tree(const Mesh& mesh, std::size_t drawn);

/// The inside of a convex room whose faces look inwards.
[[nodiscard]] dat::BspTree cell_tree(const Mesh& hull);

}  // namespace acdream::demo
