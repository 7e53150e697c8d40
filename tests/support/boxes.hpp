#pragma once

#include <acdream/base/math.hpp>
#include <acdream/dat/geometry.hpp>

#include <algorithm>
#include <vector>

namespace acdream::test {

/// An upright box as the dats hold one. Its faces are, in order: west, east, south, north, bottom and top.
struct BoxGeometry {
    enum class Facing : std::uint8_t { outwards, inwards };

    BoxGeometry(const Vec3& low, const Vec3& high, Facing facing) {
        for (std::uint16_t corner = 0; corner < 8; ++corner) {
            const auto pick = [&](int axis) { return (corner >> axis & 1) != 0 ? high[axis] : low[axis]; };
            vertices.add(corner, {.position = {pick(0), pick(1), pick(2)}});
        }
        const std::vector<std::vector<std::uint16_t>> faces{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                                            {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
        const bool inwards = facing == Facing::inwards;
        const dat::Sphere bounds{pack(Vec3{(low + high) / 2}), (high - low).norm() / 2};
        for (std::uint16_t face = 0; face < 6; ++face) {
            dat::Polygon polygon{.stippling = dat::Polygon::no_front_uvs, .vertices = faces[face]};
            if (inwards) std::ranges::reverse(polygon.vertices);
            polygons.add(face, polygon);

            const Vec3 normal = Vec3::Unit(face / 2) * ((face % 2 == 1) != inwards ? 1.F : -1.F);
            const dat::Plane plane{pack(normal), -normal.dot(face % 2 == 1 ? high : low)};
            const auto next = static_cast<std::int32_t>(tree.nodes.size()) + 1;
            if (inwards) {
                tree.nodes.push_back({.tag = dat::BspTag::front, .plane = plane, .front = next});
            } else {
                tree.nodes.push_back({.tag = dat::BspTag::both,
                                      .plane = plane,
                                      .front = next,
                                      .back = next + 1,
                                      .bounds = bounds});
                tree.nodes.emplace_back();
            }
        }
        if (inwards) {
            // As in retail, a cell's tree ends in a plane with no children.
            tree.nodes.back() = {.tag = dat::BspTag::childless, .plane = tree.nodes.back().plane};
        } else {
            tree.nodes.push_back({.solid = 1, .bounds = bounds, .polygons = {0, 1, 2, 3, 4, 5}});
        }
    }

    dat::VertexTable vertices;
    dat::PolygonTable polygons;
    dat::BspTree tree;  ///< Facing outwards, a physics tree; facing inwards, a cell's.
};

}  // namespace acdream::test
