#include "town/clipping.hpp"

#include <cmath>
#include <map>

namespace acdream::demo {
namespace {

bool lies_in(const Face& face, const dat::Plane& plane) {
    return std::ranges::all_of(face.corners, [&](const Vertex& corner) {
        return std::abs(height_above(plane, corner.position)) <= tolerance;
    });
}

/// The piece of `face` within the edges of `outline`. The other pieces go to `rest`.
Face clip_to(Face face, const Face& outline, Mesh& rest) {
    const Vec3 normal = unpack(outline.plane().normal);
    for (std::size_t i = 0; i < outline.corners.size() && !face.empty(); ++i) {
        const Vec3& from = outline.corners[i].position;
        const Vec3& to = outline.corners[(i + 1) % outline.corners.size()].position;
        auto [inside, outside] = face.split(plane_through(from, normal.cross(to - from)));
        if (!outside.empty()) rest.faces.push_back(std::move(outside));
        face = std::move(inside);
    }
    return face;
}

}  // namespace

Face shared_with(const Face& face, const Face& other) {
    if (unpack(face.plane().normal).dot(unpack(other.plane().normal)) > 0 || !lies_in(face, other.plane()))
        return {};
    Mesh rest;
    return clip_to(face, other, rest);
}

void cut_out_of(Mesh& mesh, const Face& hole) {
    for (Face& face : std::exchange(mesh.faces, {})) {
        Mesh rest;
        if (lies_in(face, hole.plane()) && !clip_to(face, hole, rest).empty())
            mesh.add(rest);
        else
            mesh.faces.push_back(std::move(face));
    }
}

Mesh subdivided(const Mesh& mesh, float step) {
    Mesh pieces = mesh;
    for (int axis = 0; axis < 3; ++axis) {
        for (Face& face : std::exchange(pieces.faces, {})) {
            float level = face.corners.front().position[axis];
            for (const Vertex& corner : face.corners) level = std::min(level, corner.position[axis]);
            level = step * std::floor(level / step);
            while (!face.empty()) {
                level += step;
                auto [above, below] = face.split({pack(Vec3{Vec3::Unit(axis)}), -level});
                if (!below.empty()) pieces.faces.push_back(std::move(below));
                face = std::move(above);
            }
        }
    }
    return pieces;
}

void weld(Mesh& mesh) {
    std::map<std::array<long, 3>, Vec3> points;
    for (const Face& face : mesh.faces) {
        for (const Vertex& corner : face.corners) {
            const auto snapped = [&corner](int axis) {
                return std::lround(corner.position[axis] / tolerance);
            };
            points.try_emplace({snapped(0), snapped(1), snapped(2)}, corner.position);
        }
    }
    for (Face& face : mesh.faces) {
        const std::vector<Vertex> corners = std::exchange(face.corners, {});
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vertex& next = corners[(i + 1) % corners.size()];
            const Vec3 edge = next.position - corners[i].position;
            std::map<float, Vertex> stops{{0.0F, corners[i]}};
            for (const auto& [key, point] : points) {
                const float along = edge.dot(point - corners[i].position) / edge.squaredNorm();
                if (along < 0.01F || along > 0.99F) continue;
                Vertex stop = between(corners[i], next, along);
                if ((std::exchange(stop.position, point) - point).norm() < tolerance)
                    stops.emplace(along, stop);
            }
            for (const auto& [along, stop] : stops) face.corners.push_back(stop);
        }
    }
}

}  // namespace acdream::demo
