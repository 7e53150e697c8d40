#pragma once

#include <acdream/base/packed.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/model.hpp>

#include <cstdint>
#include <vector>

namespace acdream::scene {

/// One vertex of a mesh, as it lies in the vertex buffer.
struct Vertex {
    PackedVec3 position;
    PackedVec3 normal;  ///< May be zero.
    float u = 0;
    float v = 0;  ///< 0 is the image's top.
};

/// A submesh: the range of indices whose triangles share a surface.
struct MeshRange {
    std::int16_t surface = 0;  ///< Into the GfxObj's or the EnvCell's surfaces; -1 is none.
    bool repeats = false;      ///< A polygon has the wrap bit; otherwise the texture is clamped.
    bool drawn = true;         ///< False with no surface, and for doorways and cell faces without UVs.
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
};

/// An indexed triangle mesh, anticlockwise from the front. A two-sided polygon is in it twice.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshRange> ranges;
    bool has_doorways = false;  ///< Its drawing tree has portals, as a building's does.

    /// The size of its vertices and indices.
    [[nodiscard]] std::size_t bytes() const {
        return vertices.size() * sizeof(Vertex) + indices.size() * sizeof(std::uint32_t);
    }
};

/// Triangulates a GfxObj. Fails if a polygon names a vertex that is missing or not finite.
[[nodiscard]] Result<Mesh> make_mesh(const dat::GfxObj& source);
/// Triangulates an EnvCell's structure. Fails if a polygon names a vertex that is missing or not finite.
[[nodiscard]] Result<Mesh> make_mesh(const dat::CellStructure& source);

}  // namespace acdream::scene
