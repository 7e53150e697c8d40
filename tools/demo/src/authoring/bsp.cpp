#include "authoring/bsp.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace acdream::demo {
namespace {

/// The piece of a face that lies in one node's region.
struct Fragment {
    Face face;
    dat::Plane plane;
    std::size_t key;
    bool spent = false;  ///< Its plane has split the region already.
};
using Fragments = std::vector<Fragment>;

std::pair<Fragments, Fragments> divide(const Fragments& fragments, const dat::Plane& cut) {
    std::pair<Fragments, Fragments> sides;
    for (const Fragment& whole : fragments) {
        const auto [front, back] = whole.face.split(cut);
        const bool is_cut = std::abs(height_above(cut, whole.face.middle())) <= tolerance && front.empty();
        if (!front.empty()) sides.first.push_back({front, whole.plane, whole.key, whole.spent});
        if (!back.empty()) sides.second.push_back({back, whole.plane, whole.key, whole.spent || is_cut});
    }
    return sides;
}

/// The fragment whose plane best halves the rest; null when all are spent.
Fragment* best_splitter(Fragments& fragments) {
    Fragment* best = nullptr;
    int minimum = std::numeric_limits<int>::max();
    for (Fragment& candidate : fragments) {
        if (candidate.spent) continue;
        int balance = 0;
        for (const Fragment& other : fragments)
            balance += height_above(candidate.plane, other.face.middle()) > tolerance ? 1 : -1;
        if (std::abs(balance) < minimum) {
            minimum = std::abs(balance);
            best = &candidate;
        }
    }
    return best;
}

class PhysicsTreeBuilder {
public:
    PhysicsTreeBuilder(const Mesh& walls, BspFill filling) : walls_{&walls}, filling_{filling} {}

    dat::BspTree build(Fragments fragments) {
        grow(std::move(fragments), false);
        return std::move(tree_);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): each level spends a fragment.
    std::int32_t grow(Fragments fragments, bool behind) {
        const std::size_t index = tree_.nodes.size();
        tree_.nodes.emplace_back();
        dat::BspNode node = leaf_of(fragments);
        if (Fragment* splitter = best_splitter(fragments)) {
            splitter->spent = true;
            auto [front, back] = divide(fragments, splitter->plane);
            node = {.tag = dat::BspTag::both,
                    .plane = splitter->plane,
                    .front = grow(std::move(front), false),
                    .back = grow(std::move(back), true),
                    .bounds = node.bounds};
        } else {
            node.leaf_index = leaves_++;
            node.solid = behind && filling_ == BspFill::solid ? 1 : 0;
        }
        tree_.nodes[index] = std::move(node);
        return static_cast<std::int32_t>(index);
    }

    [[nodiscard]] dat::BspNode leaf_of(const Fragments& fragments) const {
        dat::BspNode leaf;
        Mesh held;
        for (const Fragment& fragment : fragments) {
            if (fragment.key >= walls_->faces.size()) continue;
            leaf.polygons.push_back(static_cast<std::uint16_t>(fragment.key));
            held.faces.push_back(walls_->faces[fragment.key]);
        }
        leaf.bounds = held.bounds();
        return leaf;
    }

    const Mesh* walls_;
    BspFill filling_;
    dat::BspTree tree_;
    std::int32_t leaves_ = 0;
};

std::int32_t next_node(const dat::BspTree& tree) {
    return static_cast<std::int32_t>(tree.nodes.size());
}

}  // namespace

dat::BspTree physics_tree(const Mesh& walls, const Mesh& gaps, BspFill filling) {
    Fragments fragments;
    for (const Mesh* mesh : {&walls, &gaps})
        for (const Face& face : mesh->faces) fragments.push_back({face, face.plane(), fragments.size()});
    return PhysicsTreeBuilder{walls, filling}.build(std::move(fragments));
}

dat::BspTree drawing_tree(const Mesh& mesh, std::size_t drawn) {
    dat::BspTree tree;
    const dat::Sphere bounds = mesh.bounds();
    for (std::size_t key = drawn; key < mesh.faces.size(); ++key) {
        const auto portal = static_cast<std::uint16_t>(key - drawn);
        tree.nodes.push_back({.tag = dat::BspTag::portal,
                              .plane = mesh.faces[key].plane(),
                              .front = next_node(tree) + 1,
                              .back = next_node(tree) + 2,
                              .bounds = bounds,
                              .portals = {{static_cast<std::uint16_t>(key), portal}}});
        tree.nodes.push_back({.leaf_index = portal});
    }
    dat::BspNode rest{.tag = dat::BspTag::polygons_only,
                      .plane = {{unset_float, unset_float, unset_float}, unset_float},
                      .bounds = bounds};
    for (std::size_t key = 0; key < drawn; ++key) rest.polygons.push_back(static_cast<std::uint16_t>(key));
    tree.nodes.push_back(std::move(rest));
    return tree;
}

dat::BspTree cell_tree(const Mesh& hull) {
    dat::BspTree tree;
    for (const Face& face : hull.faces)
        tree.nodes.push_back(
            {.tag = dat::BspTag::front, .plane = face.plane(), .front = next_node(tree) + 1});
    // As in retail, the chain ends in a plane with no children, never in a leaf.
    tree.nodes.back() = {.tag = dat::BspTag::childless, .plane = tree.nodes.back().plane};
    return tree;
}

}  // namespace acdream::demo
