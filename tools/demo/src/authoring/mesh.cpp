#include "authoring/mesh.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::demo {
namespace {

/// `turn` is 0 at -Y and 0.5 at +Y.
Vec3 on_ring(const Ring& ring, float turn) {
    const float angle = turn < 1 ? turn * full_turn : 0;
    return {ring.radius * std::sin(angle), ring.y - ring.depth * std::cos(angle), ring.z};
}

Vec3 lathe_normal(const std::vector<Ring>& rings, std::size_t index, float turn) {
    const Ring& below = rings[index == 0 ? 0 : index - 1];
    const Ring& above = rings[std::min(index + 1, rings.size() - 1)];
    const Vec3 along = on_ring(above, turn) - on_ring(below, turn);
    const Vec3 around{(below.radius + rings[index].radius + above.radius) * std::cos(turn * full_turn),
                      (below.depth + rings[index].depth + above.depth) * std::sin(turn * full_turn), 0};
    return around.cross(along).normalized();
}

/// The texture's v at each ring.
std::vector<float> lathe_rows(const std::vector<Ring>& rings, float tile) {
    std::vector<float> rows(rings.size());
    for (std::size_t i = rings.size() - 1; i-- > 0;)
        rows[i] =
            rows[i + 1] + std::hypot(rings[i].z - rings[i + 1].z, rings[i].radius - rings[i + 1].radius);
    const float length = tile > 0 ? tile : rows.front();
    for (float& row : rows) row /= length;
    return rows;
}

}  // namespace

Vertex between(const Vertex& from, const Vertex& to, float amount) {
    return {from.position + (to.position - from.position) * amount,
            from.normal,
            {mix(from.uv.u, to.uv.u, amount), mix(from.uv.v, to.uv.v, amount)}};
}

std::vector<float> spread(float first, float last, int count) {
    std::vector<float> values(count);
    for (int i = 0; i < count; ++i)
        values[i] = mix(first, last, static_cast<float>(i) / static_cast<float>(std::max(1, count - 1)));
    return values;
}

std::vector<float> compass(int count) {
    return spread(0, 360 - 360 / static_cast<float>(count), count);
}

float height_above(const dat::Plane& plane, const Vec3& point) {
    return unpack(plane.normal).dot(point) + plane.d;
}

dat::Plane plane_through(const Vec3& point, const Vec3& normal) {
    const Vec3 unit = normal.normalized();
    return {acdream::pack(unit), -unit.dot(point)};
}

Frame at(float x, float y, float z, float heading) {
    return {{x, y, z}, from_heading(heading)};
}

Quat turned(float x, float y, float z) {
    const auto about = [](float angle, const Vec3& axis) {
        return Quat{Eigen::AngleAxisf{radians(angle), axis}};
    };
    return about(z, Vec3::UnitZ()) * about(y, Vec3::UnitY()) * about(x, Vec3::UnitX());
}

dat::Plane Face::plane() const {
    const Vec3& first = corners.front().position;
    Vec3 normal = Vec3::Zero();
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += (corners[i - 1].position - first).cross(corners[i].position - first);
    return plane_through(first, normal);
}

Vec3 Face::middle() const {
    Vec3 sum = Vec3::Zero();
    for (const Vertex& corner : corners) sum += corner.position;
    return sum / static_cast<float>(corners.size());
}

Face Face::reversed() const {
    return {{corners.rbegin(), corners.rend()}, material, sides};
}

std::pair<Face, Face> Face::split(const dat::Plane& cut) const {
    Face front{{}, material, sides};
    Face back = front;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vertex& next = corners[(i + 1) % corners.size()];
        const float here = height_above(cut, corners[i].position);
        const float there = height_above(cut, next.position);
        if (here >= -tolerance) front.corners.push_back(corners[i]);
        if (here <= tolerance) back.corners.push_back(corners[i]);
        if (std::min(here, there) < -tolerance && std::max(here, there) > tolerance) {
            front.corners.push_back(between(corners[i], next, here / (here - there)));
            back.corners.push_back(front.corners.back());
        }
    }
    const auto in_plane = [&cut](const Vertex& corner) {
        return std::abs(height_above(cut, corner.position)) <= tolerance;
    };
    if (!empty() && std::ranges::all_of(corners, in_plane))
        (unpack(plane().normal).dot(unpack(cut.normal)) > 0 ? front : back).corners.clear();
    return {front, back};
}

Face flat_face(const Material& material, const Points& points) {
    Face face{{}, material};
    for (const Vec3& point : points) face.corners.push_back({point, point, {}});
    const Vec3 normal = unpack(face.plane().normal);
    const Vec3 right =
        std::abs(normal.z()) > 0.999F ? Vec3{1, 0, 0} : Vec3{Vec3{-normal.y(), normal.x(), 0}.normalized()};
    const Vec3 down = right.cross(normal);
    const float tile = material.tile > 0 ? material.tile : 1;
    for (Vertex& corner : face.corners) {
        corner.normal = normal;
        corner.uv = {corner.position.dot(right) / tile, corner.position.dot(down) / tile};
    }
    return face;
}

Mesh& Mesh::add(const Mesh& other, const Frame& frame) {
    for (Face face : other.faces) {
        for (Vertex& corner : face.corners)
            corner = {frame.to_outer(corner.position), frame.rotation * corner.normal, corner.uv};
        faces.push_back(std::move(face));
    }
    return *this;
}

Mesh& Mesh::polygon(const Material& material, const Points& points) {
    faces.push_back(flat_face(material, points));
    return *this;
}

Mesh& Mesh::card(const Material& material, const Vec3& foot, const Vec3& right, const Vec3& up) {
    const Vec3 normal = right.cross(up).normalized();
    faces.push_back({{{foot - right, normal, {0, 1}},
                      {foot + right, normal, {1, 1}},
                      {foot + right + up, normal, {1, 0}},
                      {foot - right + up, normal, {0, 0}}},
                     material});
    return *this;
}

Mesh& Mesh::prism(const Material& material, const Points& front, const Vec3& depth) {
    Points back{front.rbegin(), front.rend()};
    for (Vec3& point : back) point += depth;
    for (std::size_t i = 0; i < front.size(); ++i) {
        const Vec3& next = front[(i + 1) % front.size()];
        polygon(material, {next, front[i], front[i] + depth, next + depth});
    }
    return polygon(material, front).polygon(material, back);
}

Mesh& Mesh::box(const Material& material, const Vec3& low, const Vec3& high) {
    const float top = high.z();
    return prism(material,
                 {{low.x(), low.y(), top}, {high.x(), low.y(), top}, high, {low.x(), high.y(), top}},
                 {0, 0, low.z() - top});
}

Mesh& Mesh::lathe(const Material& material, const std::vector<Ring>& rings, int sides) {
    const std::vector<float> rows = lathe_rows(rings, material.tile);
    const float girth = full_turn * std::ranges::max(rings, {}, &Ring::radius).radius;
    const float repeats = material.tile > 0 ? std::ceil(girth / material.tile) : 1;
    const auto corner = [&](std::size_t ring, int side) {
        const float turn = static_cast<float>(side) / static_cast<float>(sides);
        return Vertex{
            on_ring(rings[ring], turn), lathe_normal(rings, ring, turn), {turn * repeats, rows[ring]}};
    };
    for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            Face face{{corner(ring, side)}, material};
            if (rings[ring].radius > 0) face.corners.push_back(corner(ring, side + 1));
            if (rings[ring + 1].radius > 0) face.corners.push_back(corner(ring + 1, side + 1));
            face.corners.push_back(corner(ring + 1, side));
            faces.push_back(std::move(face));
        }
    }
    return *this;
}

Mesh& Mesh::tube(const Material& material, const Vec3& from, const Vec3& to, float radius, float end_radius,
                 int sides) {
    const Vec3 way = to - from;
    const Quat aim = turned(0, degrees(std::atan2(std::hypot(way.x(), way.y()), way.z())),
                            degrees(std::atan2(way.y(), way.x())));
    return add(Mesh{}.lathe(material, {{0, radius}, {way.norm(), end_radius}}, sides), {from, aim});
}

Mesh& Mesh::ellipsoid(const Material& material, const Vec3& center, const Vec3& radii, int sides) {
    const int bands = sides / 2 + 1;
    std::vector<Ring> rings;
    for (int band = 0; band <= bands; ++band) {
        const float angle = pi * static_cast<float>(band) / static_cast<float>(bands);
        const float width = band == bands ? 0 : std::sin(angle);
        rings.push_back({-radii.z() * std::cos(angle), radii.x() * width, radii.y() * width});
    }
    return add(Mesh{}.lathe(material, rings, sides), {center});
}

Mesh& Mesh::column(const Material& material, float radius, float bottom, float top, int sides) {
    Points outline;
    for (const float heading : compass(sides)) {
        const float angle = radians(heading + 180 / static_cast<float>(sides));
        outline.push_back({radius * std::cos(angle), radius * std::sin(angle), top});
    }
    return prism(material, outline, {0, 0, bottom - top});
}

Mesh& Mesh::paint(const Material& material) {
    for (Face& face : faces) face.material = material;
    return *this;
}

Mesh& Mesh::roughen(float amount, std::uint32_t seed) {
    const auto moved = [&](const Vertex& corner) {
        const Vec3& point = corner.position;
        const auto shift = [&](std::uint32_t axis) {
            return amount *
                   noise(point.x() + 3 * point.z() + 0.3F, point.y() - 2 * point.z() + 0.6F, 3 * seed + axis);
        };
        return Vec3{point.x() + shift(0), point.y() + shift(1), point.z() + shift(2)};
    };
    for (const Face& face : std::exchange(faces, {}))
        for (std::size_t i = 2; i < face.corners.size(); ++i)
            polygon(face.material,
                    {moved(face.corners[0]), moved(face.corners[i - 1]), moved(face.corners[i])});
    return *this;
}

Mesh& Mesh::scale(const Vec3& factors) {
    for (Face& face : faces)
        for (Vertex& corner : face.corners)
            corner = {corner.position.cwiseProduct(factors),
                      corner.normal.cwiseQuotient(factors).normalized(), corner.uv};
    return *this;
}

Mesh& Mesh::make_two_sided() {
    for (Face& face : faces) face.sides = dat::Sides::both;
    return *this;
}

Mesh& Mesh::add_backs() {
    for (std::size_t i = faces.size(); i-- > 0;) faces.push_back(faces[i].reversed());
    return *this;
}

dat::Sphere Mesh::bounds() const {
    if (faces.empty()) return {};
    Eigen::AlignedBox3f extent;
    for (const Face& face : faces)
        for (const Vertex& corner : face.corners) extent.extend(corner.position);
    const Vec3 center = extent.center();
    float radius = 0;
    for (const Face& face : faces)
        for (const Vertex& corner : face.corners)
            radius = std::max(radius, (corner.position - center).norm());
    return {acdream::pack(center), radius + tolerance};
}

}  // namespace acdream::demo
