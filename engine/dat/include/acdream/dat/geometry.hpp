#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

// The vertices, polygons and BSP trees that models and cells are made of.

namespace acdream::dat {

/// Texture coordinates.
struct Uv {
    float u = 0;
    float v = 0;
};

/// A vertex of a model or a cell.
struct Vertex {
    PackedVec3 position;
    PackedVec3 normal;    ///< May be zero.
    std::vector<Uv> uvs;  ///< Each polygon corner picks one.
};

/// Which sides of a polygon are drawn.
enum class Sides : std::uint32_t {
    front = 0,     ///< One-sided.
    both = 1,      ///< The front's surface and UVs on both sides.
    separate = 2,  ///< The back has a surface and UVs of its own.
};

/// A convex polygon, anticlockwise from the front.
struct Polygon {
    static constexpr std::uint8_t stipple_front = 0x1;
    static constexpr std::uint8_t stipple_back = 0x2;
    static constexpr std::uint8_t no_front_uvs = 0x4;
    static constexpr std::uint8_t no_back_uvs = 0x8;
    static constexpr std::int16_t no_surface = -1;

    std::uint8_t stippling = 0;
    Sides sides = Sides::front;
    std::int16_t front_surface = 0;  ///< Into the GfxObj's or the EnvCell's surfaces.
    std::int16_t back_surface = no_surface;
    std::vector<std::uint16_t> vertices;  ///< Keys of the vertex table.
    std::vector<std::uint8_t> front_uvs;  ///< For each corner, an index into Vertex::uvs; or empty.
    std::vector<std::uint8_t> back_uvs;   ///< The back's UV indices, with Sides::separate.
};

/// Vertices by their key.
using VertexTable = Table<std::uint16_t, Vertex>;
/// Polygons by their key.
using PolygonTable = Table<std::uint16_t, Polygon>;
/// The only vertex type that retail has.
inline constexpr std::uint32_t standard_vertex_type = 1;

/// A plane: the points p with dot(normal, p) + d = 0. The front is where that is positive.
struct Plane {
    PackedVec3 normal;
    float d = 0;
};

/// A BSP node's type: four letters that say which children follow. A branch with any other tag has none.
enum class BspTag : std::uint32_t {
    leaf = 0x4C454146,                 ///< LEAF
    portal = 0x504F5254,               ///< PORT, with both children.
    front = 0x42506E6E,                ///< BPnn
    front_with_polygons = 0x4250496E,  ///< BPIn
    back = 0x42706E4E,                 ///< BpnN
    back_with_polygons = 0x4270494E,   ///< BpIN
    both = 0x42506E4E,                 ///< BPnN
    both_with_polygons = 0x4250494E,   ///< BPIN
    childless = 0x4270496E,            ///< BpIn
    polygons_only = 0x42504F4C,        ///< BPOL
};

/// A portal polygon of a building.
struct BspPortal {
    std::uint16_t polygon = 0;
    std::uint16_t portal = 0;  ///< Into Building::portals.
};

/// A branch or a leaf of a BSP tree.
struct BspNode {
    static constexpr std::int32_t none = -1;

    BspTag tag = BspTag::leaf;
    Plane plane;                ///< Branches only.
    std::int32_t front = none;  ///< Into BspTree::nodes. The tag must agree with which children there are.
    std::int32_t back = none;
    std::int32_t leaf_index = 0;
    std::int32_t solid = 0;  ///< Physics leaves only; other than 0 is solid.
    Sphere bounds;           ///< Every physics node, and drawing branches.
    std::vector<std::uint16_t>
        polygons;  ///< Keys of the polygon table: in physics leaves and in drawing branches.
    std::vector<BspPortal> portals;  ///< Portal nodes only.

    [[nodiscard]] constexpr bool is_leaf() const { return tag == BspTag::leaf; }
};

/// A BSP tree as a list of nodes. The root is first, and a child always comes after its parent. An empty list
/// is written as one empty leaf.
struct BspTree {
    static constexpr int max_depth = 512;

    std::vector<BspNode> nodes;
};

}  // namespace acdream::dat
