#pragma once

#include "authoring/mesh.hpp"

// The BSP trees of models and cells. A polygon's key is its index in the mesh.

#include <bit>

namespace acdream::demo {

/// What retail's files hold in floats that were never set.
inline constexpr float unset_float = std::bit_cast<float>(0xCDCDCDCDU);

enum class BspFill : std::uint8_t {
    solid,   ///< A body may not be placed behind the faces.
    hollow,  ///< For a cell: what lies behind its walls may be another cell.
};

/// Builds a physics BSP tree. `walls` and `gaps` together must close their solids; only `walls` collide.
[[nodiscard]] dat::BspTree physics_tree(const Mesh& walls, const Mesh& gaps, BspFill filling);

/// Builds a drawing BSP tree. The first `drawn` faces are ordinary; each one after them is the doorway of the
/// next building portal.
[[nodiscard]] dat::BspTree drawing_tree(const Mesh& mesh, std::size_t drawn);

/// Builds the BSP tree that tests whether a point is in a convex cell, whose faces look inwards.
[[nodiscard]] dat::BspTree cell_tree(const Mesh& hull);

}  // namespace acdream::demo
