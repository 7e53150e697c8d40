#pragma once

#include "records/common.hpp"

#include <acdream/dat/geometry.hpp>
#include <array>
#include <string>

namespace acdream::dat::format {

template <>
inline constexpr bool is_plain<Uv> = sizeof(Uv) == 8;
template <>
inline constexpr bool is_plain<Plane> = sizeof(Plane) == 16;

void fields(auto& io, RecordOf<Uv> auto& uv) {
    io("u", uv.u);
    io("v", uv.v);
}

void fields(auto& io, RecordOf<Vertex> auto& vertex) {
    const auto uvs = io.count("uvs", vertex.uvs.size(), Width::u16);
    io("position", vertex.position);
    io("normal", vertex.normal);
    io("uvs", vertex.uvs, exactly(uvs));
}

/// The stippling, with the bits that say which UV indices there are made true.
inline std::uint8_t stippling_of(const Polygon& polygon) {
    if (polygon.vertices.empty()) return polygon.stippling;
    std::uint32_t bits = polygon.stippling;
    const auto note = [&](const Bytes& uvs, std::uint32_t none) {
        bits = uvs.empty() ? bits | none : bits & ~none;
    };
    note(polygon.front_uvs, Polygon::no_front_uvs);
    if (polygon.sides == Sides::separate) note(polygon.back_uvs, Polygon::no_back_uvs);
    return static_cast<std::uint8_t>(bits);
}

void fields(auto& io, RecordOf<Polygon> auto& polygon) {
    const auto corners = exactly(io.count("vertices", polygon.vertices.size(), Width::u8));
    const auto stippling = completed(io, "stippling", polygon.stippling, stippling_of(polygon), Hex{});
    io("sides", polygon.sides);
    io("front_surface", polygon.front_surface);
    io("back_surface", polygon.back_surface);
    io("vertices", polygon.vertices, corners);
    if (!(stippling & Polygon::no_front_uvs)) io("front_uvs", polygon.front_uvs, corners);
    if (polygon.sides == Sides::separate && !(stippling & Polygon::no_back_uvs)) {
        io("back_uvs", polygon.back_uvs, corners);
    }
}

/// Of a GfxObj or a CellStructure.
void vertex_fields(auto& io, auto& mesh) {
    io("vertex_type", mesh.vertex_type);
    io("vertices", mesh.vertices);
}

void fields(auto& io, RecordOf<Plane> auto& plane) {
    io("normal", plane.normal);
    io("d", plane.d);
}

void fields(auto& io, RecordOf<BspPortal> auto& portal) {
    io("polygon", portal.polygon);
    io("portal", portal.portal);
}

enum class BspKind : std::uint8_t { cell, physics, drawing };

inline constexpr auto bsp_tag_names = std::to_array<Name>({{0x4C454146, "LEAF"},
                                                           {0x504F5254, "PORT"},
                                                           {0x42506E6E, "BPnn"},
                                                           {0x4250496E, "BPIn"},
                                                           {0x42706E4E, "BpnN"},
                                                           {0x4270494E, "BpIN"},
                                                           {0x42506E4E, "BPnN"},
                                                           {0x4250494E, "BPIN"},
                                                           {0x4270496E, "BpIn"},
                                                           {0x4250464C, "BPFL"},
                                                           {0x42504F4C, "BPOL"}});

constexpr bool has_both(BspTag tag) {
    return tag == BspTag::portal || tag == BspTag::both || tag == BspTag::both_with_polygons;
}
constexpr bool has_front(BspTag tag) {
    return has_both(tag) || tag == BspTag::front || tag == BspTag::front_with_polygons;
}
constexpr bool has_back(BspTag tag) {
    return has_both(tag) || tag == BspTag::back || tag == BspTag::back_with_polygons;
}

void fields_before_children(auto& io, RecordOf<BspNode> auto& node) {
    io("tag", node.tag, Named{bsp_tag_names});
    if (node.is_leaf()) {
        io("leaf_index", node.leaf_index);
    } else {
        io("plane", node.plane);
    }
}

void fields_after_children(auto& io, RecordOf<BspNode> auto& node, BspKind kind) {
    if (kind == BspKind::physics) {
        if (node.is_leaf()) io("solid", node.solid);
        io("bounds", node.bounds);
        if (node.is_leaf()) io("polygons", node.polygons);
    } else if (kind == BspKind::drawing && !node.is_leaf()) {
        const bool portal = node.tag == BspTag::portal;
        io("bounds", node.bounds);
        const auto polygons = io.count("polygons", node.polygons.size(), Width::u32);
        const auto portals = portal ? io.count("portals", node.portals.size(), Width::u32) : 0;
        io("polygons", node.polygons, exactly(polygons));
        if (portal) io("portals", node.portals, exactly(portals));
    }
}

/// A tree as it is stored: each node has its children in its middle.
template <class Io, class Nodes>
struct NestedNodes {
    Io& io;
    Nodes& nodes;
    BspKind kind;
    std::size_t visited = 0;

    void visit(std::size_t index, int depth) {
        io.at(index);
        if (depth > BspTree::max_depth)
            io.fail("the tree is deeper than " + std::to_string(BspTree::max_depth));
        if (++visited > nodes.size()) io.fail("a node has two parents");
        fields_before_children(io, nodes[index]);
        child(index, &BspNode::front, has_front(nodes[index].tag), depth);
        child(index, &BspNode::back, has_back(nodes[index].tag), depth);
        fields_after_children(io, nodes[index], kind);
    }

    void child(std::size_t parent, std::int32_t BspNode::* side, bool expected, int depth) {
        if constexpr (Io::reading) {
            if (expected) {
                io.claim(sizeof(BspNode));
                nodes[parent].*side = static_cast<std::int32_t>(nodes.size());
                nodes.emplace_back();
            }
        }
        if (expected != (nodes[parent].*side != BspNode::none))
            io.fail("the tag does not agree with the children");
        if (!expected) return;
        const auto index = static_cast<std::size_t>(nodes[parent].*side);
        if (index <= parent || index >= nodes.size()) io.fail("a child is not one of the later nodes");
        visit(index, depth + 1);
        io.at(parent);
    }
};

template <class Io>
void tree_fields(Io& io, RecordOf<BspTree> auto& tree, BspKind kind) {
    if constexpr (Io::binary) {
        if (tree.nodes.empty()) {
            if constexpr (Io::reading) {
                tree.nodes.emplace_back();
            } else {
                const BspTree leaf{{BspNode{}}};
                return tree_fields(io, leaf, kind);
            }
        }
        io.enter("nodes");
        io.enter_list();
        NestedNodes<Io, decltype((tree.nodes))> nested{io, tree.nodes, kind};
        nested.visit(0, 1);
        io.leave();
        if (nested.visited != tree.nodes.size()) io.fail("a node has no parent");
        io.leave();
    } else {
        io("nodes", tree.nodes, list32.of([kind](Io& json, auto& node) {
            fields_before_children(json, node);
            if (has_front(node.tag)) json("front", node.front);
            if (has_back(node.tag)) json("back", node.back);
            fields_after_children(json, node, kind);
        }));
    }
}

/// The `how` of a BspTree.
inline auto bsp(BspKind kind) {
    return [kind](auto& io, auto& tree) { tree_fields(io, tree, kind); };
}

}  // namespace acdream::dat::format
