#include <acdream/scene/detail/horizon.hpp>
#include <acdream/scene/pick.hpp>

#include "stage/stage.hpp"

#include <cmath>

namespace acdream::scene {
namespace {

using detail::DrawList;

/// Distances along it are in lengths of `direction`, so they survive a change of space.
struct Ray {
    Vec3 origin;
    Vec3 direction;
};

struct Crossing {
    float distance = 0;
    float second = 0;  ///< The weights of the triangle's second and third corners.
    float third = 0;
};

/// Only from the front.
std::optional<Crossing> cross(const Ray& ray, const world::Triangle& corners) {
    const Vec3 first_edge = corners[1] - corners[0];
    const Vec3 second_edge = corners[2] - corners[0];
    const Vec3 across = ray.direction.cross(second_edge);
    const float determinant = first_edge.dot(across);
    if (!(determinant > 0)) return std::nullopt;
    const Vec3 offset = ray.origin - corners[0];
    const Vec3 along = offset.cross(first_edge);
    const Crossing crossing{second_edge.dot(along) / determinant, offset.dot(across) / determinant,
                            ray.direction.dot(along) / determinant};
    const bool within = crossing.second >= 0 && crossing.third >= 0 && crossing.second + crossing.third <= 1;
    return within && crossing.distance > 0 ? std::optional{crossing} : std::nullopt;
}

/// As the vertex shader turns a billboard.
Mat3 faced(const Mat3& axes, dat::DegradeMode facing, const Vec3& line) {
    Mat3 turned = axes;
    if (facing == dat::DegradeMode::face_viewer) {
        const Vec3 right = line.cross(Vec3::UnitZ());
        turned.col(0) = right.squaredNorm() > 0 ? Vec3{right.normalized()} : Vec3::UnitX();
        turned.col(1) = line.normalized();
        turned.col(2) = turned.col(0).cross(turned.col(1));
    } else if (facing != dat::DegradeMode::fixed) {
        const int kept = static_cast<int>(facing) - static_cast<int>(dat::DegradeMode::about_x);
        const Vec3 flat = line - axes.col(kept) * axes.col(kept).dot(line);
        if (flat.squaredNorm() == 0) return axes;
        turned.col((kept + 2) % 3) = flat.normalized();
        turned.col((kept + 1) % 3) = flat.normalized().cross(axes.col(kept));
    }
    return turned;
}

bool is_solid_at(const Material& material, Vec2 uv) {
    constexpr float faintest = 0.05F;
    if (material.blend != Blend::opaque && material.blend != Blend::alpha) return false;
    if ((material.blend == Blend::opaque && material.alpha_test == 0) || !uv.allFinite()) return true;
    const int side = material.image->side();
    uv = (uv.array() - uv.array().floor()) * static_cast<float>(side);
    const std::size_t texel =
        std::min(static_cast<int>(uv.y()), side - 1) * side + std::min(static_cast<int>(uv.x()), side - 1);
    const float alpha =
        static_cast<float>(material.image->texels(side)[4 * texel + 3]) / 255 * material.opacity;
    return alpha >= std::max(material.alpha_test, faintest);
}

float distance_to(const Ray& ray, const Level& level) {
    float nearest = detail::infinity;
    const Mesh& mesh = *level.mesh;
    for (std::size_t r = 0; r < std::min(mesh.ranges.size(), level.materials.size()); ++r) {
        if (!level.materials[r].image) continue;
        const MeshRange& range = mesh.ranges[r];
        for (std::size_t i = range.first_index; i + 2 < range.first_index + range.index_count; i += 3) {
            const Vertex& a = mesh.vertices[mesh.indices[i]];
            const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
            const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
            const auto hit = cross(ray, {unpack(a.position), unpack(b.position), unpack(c.position)});
            if (!hit || hit->distance >= nearest) continue;
            const Vec2 uv = Vec2{a.u, a.v} * (1 - hit->second - hit->third) + Vec2{b.u, b.v} * hit->second +
                            Vec2{c.u, c.v} * hit->third;
            if (is_solid_at(level.materials[r], uv)) nearest = hit->distance;
        }
    }
    return nearest;
}

float distance_to(const Ray& ray, const detail::Batch& batch, const detail::Part& part,
                  const detail::Lens& lens) {
    const Frame frame = part.frame();
    const Vec3 scale = unpack(part.scale);
    const Vec3 center = lens.corner_of(part.block) + frame.to_outer(batch.shape->center.cwiseProduct(scale));
    if ((center - ray.origin).cross(ray.direction).norm() >
        batch.shape->radius * scale.cwiseAbs().maxCoeff()) {
        return detail::infinity;
    }
    const Mat3 to_part = faced(frame.rotation.toRotationMatrix(), batch.level->facing, center).transpose();
    const Vec3 origin = ray.origin - lens.corner_of(part.block) - frame.origin;
    return distance_to(
        {(to_part * origin).cwiseQuotient(scale), (to_part * ray.direction).cwiseQuotient(scale)},
        *batch.level);
}

float distance_to_terrain(const Ray& ray, const detail::Retained& retained, const DrawList& list,
                          const detail::Lens& lens) {
    float nearest = detail::infinity;
    for (const std::uint32_t slot : list.terrain) {
        const world::TerrainMesh& mesh = retained.terrain[slot];
        const Ray local{ray.origin - lens.corner_of(mesh.block), ray.direction};
        const Vec3 half{block_size / 2, block_size / 2, (mesh.highest - mesh.lowest) / 2};
        if ((half + Vec3{0, 0, mesh.lowest} - local.origin).cross(ray.direction).norm() > half.norm())
            continue;
        for (const world::Triangle& triangle : mesh.triangles()) {
            if (const auto hit = cross(local, triangle)) nearest = std::min(nearest, hit->distance);
        }
    }
    return nearest;
}

/// Whether the ray enters an AABB before `max_distance`, by the slab test.
bool enters_aabb(const Ray& ray, const Vec3& low, const Vec3& high, float max_distance) {
    float first = 0;
    float last = max_distance;
    for (int axis = 0; axis < 3; ++axis) {
        if (ray.direction[axis] == 0) {
            if (ray.origin[axis] < low[axis] || ray.origin[axis] > high[axis]) return false;
            continue;
        }
        const float to_low = (low[axis] - ray.origin[axis]) / ray.direction[axis];
        const float to_high = (high[axis] - ray.origin[axis]) / ray.direction[axis];
        first = std::max(first, std::min(to_low, to_high));
        last = std::min(last, std::max(to_low, to_high));
    }
    return first <= last;
}

/// Raycasts against one landblock of the horizon's height map, at full detail.
float distance_to_horizon_block(const Ray& ray, const Horizon& horizon, LandblockId id,
                                const detail::Lens& lens) {
    dat::Landblock block{.id = id};
    for (int x = 0; x < dat::grid_side; ++x) {
        std::copy_n(&horizon.heights[Horizon::texel_of(id, x)], dat::grid_side,
                    &block.height_index[world::grid_index(x, 0)]);
    }
    const Ray local{ray.origin - lens.corner_of(id), ray.direction};
    float nearest = detail::infinity;
    for (int cell = 0; cell < world::block_cell_count; ++cell) {
        for (const world::Triangle& triangle :
             world::cell_triangles(block, horizon.height_table, cell / block_cells, cell % block_cells)) {
            if (const auto hit = cross(local, triangle)) nearest = std::min(nearest, hit->distance);
        }
    }
    return nearest;
}

/// Raycasts against the horizon, down the quadtree of its patches. Returns `nearest` if nothing is nearer.
float distance_to_horizon(const Ray& ray, const Horizon& horizon, const detail::Lens& lens, float nearest,
                          int level = Horizon::map_level, int x = 0, int y = 0) {
    if (level < Horizon::patch_levels) {
        constexpr float margin = 1;  // Metres, for rounding across the width of the map.
        const Horizon::Extent& extent = horizon.extents[level][x * Horizon::patches_across(level) + y];
        if (extent.landblocks == 0) return nearest;
        const Vec3 corner = lens.corner_of(LandblockId::at(x << level, y << level));
        const float width = block_size * static_cast<float>(1 << level);
        if (!enters_aabb(ray, corner + Vec3{0, 0, extent.lowest} - Vec3::Constant(margin),
                         corner + Vec3{width, width, extent.highest} + Vec3::Constant(margin), nearest))
            return nearest;
    }
    if (level == 0)
        return std::min(nearest, distance_to_horizon_block(ray, horizon, LandblockId::at(x, y), lens));
    for (int child = 0; child < 4; ++child)
        nearest =
            distance_to_horizon(ray, horizon, lens, nearest, level - 1, 2 * x + child / 2, 2 * y + child % 2);
    return nearest;
}

/// Where the ray first passes one of these doorways.
float distance_to(const Ray& ray, std::span<const PackedVec3> doorways) {
    float nearest = detail::infinity;
    for (std::size_t i = 0; i + 2 < doorways.size(); i += 3) {
        for (const std::size_t turn : {1, 2}) {
            const auto hit =
                cross(ray, {unpack(doorways[i]), unpack(doorways[i + turn]), unpack(doorways[i + 3 - turn])});
            if (hit) nearest = std::min(nearest, hit->distance);
        }
    }
    return nearest;
}

Ray ray_through(const View& view, const detail::Lens& lens, const Vec2& pixel) {
    const float x = 2 * pixel.x() / static_cast<float>(view.viewport.width) - 1;
    const float y = 1 - 2 * pixel.y() / static_cast<float>(view.viewport.height);
    const Vec3 right = lens.to_clip.block<1, 3>(0, 0).transpose();
    const Vec3 up = lens.to_clip.block<1, 3>(1, 0).transpose();
    const Vec3 aside = right * (x / right.squaredNorm()) + up * (y / up.squaredNorm());
    const Vec3 forward = view.eye.frame.rotation * Vec3::UnitY();
    return lens.plan ? Ray{aside, forward} : Ray{Vec3::Zero(), (forward + aside).normalized()};
}

}  // namespace

std::optional<Pick> pick(const Scene& scene, const View& view, const Vec2& pixel) {
    const detail::Stage& stage = detail::Stage::of(scene);
    const detail::Lens lens{view};
    detail::DrawListBuilder builder;
    const DrawList& list = builder.build(scene, view);
    const Ray ray = ray_through(view, lens, pixel);

    // Terrain is not cut away for cellars; like the picture, the ray ignores it within a building.
    const bool reaches_outdoors = !list.inside || std::isfinite(distance_to(ray, list.exits));
    Pick best{.distance =
                  reaches_outdoors ? distance_to_terrain(ray, stage.retained, list, lens) : detail::infinity};
    if (reaches_outdoors && stage.retained.horizon && ray.origin.allFinite() && ray.direction.allFinite())
        best.distance = distance_to_horizon(ray, *stage.retained.horizon, lens, best.distance);
    if (distance_to(ray, list.entrances) < best.distance) best.distance = detail::infinity;

    CellId cell;
    for (const auto* batches : {&list.indoors, &list.outdoors, &list.blended}) {
        if (batches == &list.outdoors && !reaches_outdoors) continue;
        for (const detail::Batch& batch : *batches) {
            for (const std::uint32_t listed : std::span{list.parts}.subspan(batch.first, batch.count)) {
                const std::uint32_t part = list.part_of(listed);
                const float distance = distance_to(ray, batch, stage.retained.parts[part], lens);
                if (distance >= best.distance) continue;
                const detail::Member& member = stage.members[stage.owners[part]];
                best = {.instance = {stage.owners[part], member.generation}, .distance = distance};
                cell = member.position.cell;
            }
        }
    }
    if (!std::isfinite(best.distance)) return std::nullopt;

    const Vec3 point = ray.origin + ray.direction * best.distance;
    best.point = cell.indoors() ? Position{cell, {point - lens.corner_of(cell.block())}}
                                : outdoor_position(lens.block, {point + lens.eye});
    return best;
}

}  // namespace acdream::scene
