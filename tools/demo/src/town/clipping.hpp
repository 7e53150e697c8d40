#pragma once

#include "authoring/mesh.hpp"

// Cutting up the flat faces of walls.

namespace acdream::demo {

/// The part of `face` that lies back to back with `other`; empty if they do not touch so.
[[nodiscard]] Face shared_with(const Face& face, const Face& other);

/// Removes `hole` from every face in its plane.
void cut_out_of(Mesh& mesh, const Face& hole);

/// Cuts faces along a grid, as cells are lit only at their vertices.
[[nodiscard]] Mesh subdivided(const Mesh& mesh, float step);

/// Gives each edge the vertices of other faces that lie on it, so that no crack shows between them.
void weld(Mesh& mesh);

}  // namespace acdream::demo
