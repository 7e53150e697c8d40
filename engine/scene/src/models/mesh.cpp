#include <acdream/scene/mesh.hpp>

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace acdream::scene {
namespace {

bool is_finite(const PackedVec3& v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// One side of a polygon.
struct Face {
    std::span<const std::uint16_t> corners;
    std::span<const std::uint8_t> uvs;
    std::int16_t surface = 0;
    bool back = false;
    bool drawn = true;
    bool repeats = false;
};

class MeshBuilder {
public:
    explicit MeshBuilder(const dat::VertexTable& vertices) {
        for (const auto& [key, vertex] : vertices) sources_.emplace(key, &vertex);
    }

    /// Adds each side of a polygon. One without UVs has a plain colour, or with `hide_without_uvs` is hidden.
    Result<> add(const dat::Polygon& polygon, bool hide_without_uvs) {
        const auto has = [&](std::uint8_t bit) { return (polygon.stippling & bit) != 0; };
        Face face{.corners = polygon.vertices,
                  .uvs = polygon.front_uvs,
                  .surface = polygon.front_surface,
                  .drawn = !(hide_without_uvs && has(dat::Polygon::no_front_uvs)),
                  .repeats = has(dat::Polygon::stipple_front)};
        if (auto added = add(face); !added) return added;
        if (polygon.sides == dat::Sides::separate) {
            face.uvs = polygon.back_uvs;
            face.surface = polygon.back_surface;
            face.drawn = !(hide_without_uvs && has(dat::Polygon::no_back_uvs));
            face.repeats = has(dat::Polygon::stipple_back);
        } else if (polygon.sides != dat::Sides::both) {
            return {};
        }
        face.back = true;
        return add(face);
    }

    Mesh finish() && {
        for (auto& [key, run] : runs_) {
            run.range.first_index = static_cast<std::uint32_t>(mesh_.indices.size());
            run.range.index_count = static_cast<std::uint32_t>(run.indices.size());
            mesh_.ranges.push_back(run.range);
            mesh_.indices.insert(mesh_.indices.end(), run.indices.begin(), run.indices.end());
        }
        return std::move(mesh_);
    }

private:
    struct Run {
        MeshRange range;
        std::vector<std::uint32_t> indices;
    };

    Result<> add(const Face& face) {
        if (face.corners.size() < 3) return {};
        const auto surface = std::max(face.surface, dat::Polygon::no_surface);
        const bool drawn = face.drawn && surface != dat::Polygon::no_surface;
        Run& run = runs_[{!drawn, surface}];
        run.range.surface = surface;
        run.range.drawn = drawn;
        // Retail sets the addressing once for each surface, and never looks at the UVs.
        run.range.repeats |= face.repeats;

        fan_.clear();
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const auto index = vertex(face.corners[i], i < face.uvs.size() ? face.uvs[i] : 0, face.back);
            if (!index) return fail(index);
            fan_.push_back(*index);
        }
        if (face.back) std::reverse(fan_.begin() + 1, fan_.end());
        for (std::size_t i = 1; i + 1 < fan_.size(); ++i) {
            run.indices.insert(run.indices.end(), {fan_[0], fan_[i], fan_[i + 1]});
        }
        return {};
    }

    Result<std::uint32_t> vertex(std::uint16_t key, std::uint8_t uv_index, bool back) {
        const std::uint32_t corner =
            std::uint32_t{key} << 9 | std::uint32_t{uv_index} << 1 | (back ? 1U : 0U);
        if (const auto known = made_.find(corner); known != made_.end()) return known->second;

        const auto found = sources_.find(key);
        if (found == sources_.end()) return fail("a polygon uses vertex {}, which is missing", key);
        const dat::Vertex& source = *found->second;
        if (!is_finite(source.position)) return fail("vertex {} is not finite", key);

        Vertex made{.position = source.position};
        const PackedVec3& normal = source.normal;
        if (is_finite(normal)) made.normal = back ? PackedVec3{-normal.x, -normal.y, -normal.z} : normal;
        if (uv_index < source.uvs.size()) {
            made.u = source.uvs[uv_index].u;
            made.v = source.uvs[uv_index].v;
        }
        mesh_.vertices.push_back(made);
        return made_[corner] = static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
    }

    std::unordered_map<std::uint16_t, const dat::Vertex*> sources_;
    std::unordered_map<std::uint32_t, std::uint32_t> made_;
    std::map<std::pair<bool, std::int16_t>, Run> runs_;
    std::vector<std::uint32_t> fan_;
    Mesh mesh_;
};

Result<Mesh> build_mesh(const dat::VertexTable& vertices, const dat::PolygonTable& polygons,
                        const auto& hides_without_uvs) {
    MeshBuilder builder{vertices};
    for (const auto& [key, polygon] : polygons) {
        if (auto added = builder.add(polygon, hides_without_uvs(key)); !added) return fail(added);
    }
    return std::move(builder).finish();
}

}  // namespace

Result<Mesh> make_mesh(const dat::GfxObj& source) {
    std::unordered_set<std::uint16_t> doorways;
    for (const dat::BspNode& node : source.drawing_bsp.nodes) {
        for (const dat::BspPortal& portal : node.portals) doorways.insert(portal.polygon);
    }
    auto mesh = build_mesh(source.vertices, source.polygons,
                           [&](std::uint16_t key) { return doorways.contains(key); });
    if (mesh) mesh->has_doorways = !doorways.empty();
    return mesh;
}

Result<Mesh> make_mesh(const dat::CellStructure& source) {
    return build_mesh(source.vertices, source.polygons, [](std::uint16_t) { return true; });
}

}  // namespace acdream::scene
