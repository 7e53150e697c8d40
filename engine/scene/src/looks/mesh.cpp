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
    bool stippled = false;  ///< Retail's mark of a texture that repeats.
};

class MeshBuilder {
public:
    explicit MeshBuilder(const dat::VertexTable& vertices) {
        for (const auto& [key, vertex] : vertices) sources_.emplace(key, &vertex);
    }

    /// Cells hide the sides that have no UVs, whereas models paint them with a plain colour.
    Result<> add(const dat::Polygon& polygon, bool drawn, bool hide_without_uvs) {
        const auto shows = [&](std::uint8_t no_uvs) {
            return drawn && !(hide_without_uvs && (polygon.stippling & no_uvs) != 0);
        };
        Face face{polygon.vertices, polygon.front_uvs, polygon.front_surface, false,
                  shows(dat::Polygon::no_front_uvs)};
        face.stippled = (polygon.stippling & (dat::Polygon::stipple_front | dat::Polygon::stipple_back)) != 0;
        if (auto added = add(face); !added) return added;
        if (polygon.sides == dat::Sides::separate) {
            face = {polygon.vertices, polygon.back_uvs, polygon.back_surface, false,
                    shows(dat::Polygon::no_back_uvs)};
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
        run.range.repeats |= face.stippled;

        fan_.clear();
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const auto index = vertex(face.corners[i], i < face.uvs.size() ? face.uvs[i] : 0, face.back);
            if (!index) return fail(index);
            const Vertex& made = mesh_.vertices[*index];
            run.range.repeats |= std::min(made.u, made.v) < 0 || std::max(made.u, made.v) > 1;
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
                        const std::unordered_set<std::uint16_t>& doorways, bool hide_without_uvs) {
    MeshBuilder builder{vertices};
    for (const auto& [key, polygon] : polygons) {
        if (auto added = builder.add(polygon, !doorways.contains(key), hide_without_uvs); !added)
            return fail(added);
    }
    return std::move(builder).finish();
}

}  // namespace

Result<Mesh> make_mesh(const dat::GfxObj& source) {
    std::unordered_set<std::uint16_t> doorways;
    for (const dat::BspNode& node : source.drawing_bsp.nodes) {
        for (const dat::BspPortal& portal : node.portals) doorways.insert(portal.polygon);
    }
    return build_mesh(source.vertices, source.polygons, doorways, false);
}

Result<Mesh> make_mesh(const dat::CellStructure& source) {
    // A portal may have a picture on it, such as a curtain.
    return build_mesh(source.vertices, source.polygons, {}, true);
}

}  // namespace acdream::scene
