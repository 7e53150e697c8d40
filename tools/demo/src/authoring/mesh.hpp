#pragma once

#include "authoring/material.hpp"

#include <acdream/base/math.hpp>
#include <acdream/dat/geometry.hpp>

#include <array>
#include <utility>
#include <vector>

namespace acdream::demo {

using acdream::pack;
using Points = std::vector<Vec3>;

inline constexpr std::array both_ways{-1.F, 1.F};
/// `count` evenly spaced values, from `first` to `last`.
[[nodiscard]] std::vector<float> spread(float first, float last, int count);
/// `count` headings, evenly spaced from north.
[[nodiscard]] std::vector<float> compass(int count);

struct Vertex {
    Vec3 position;
    Vec3 normal;
    dat::Uv uv;
};

/// A point on a flat edge.
[[nodiscard]] Vertex between(const Vertex& from, const Vertex& to, float amount);

/// A convex polygon, anticlockwise from the front.
struct Face {
    std::vector<Vertex> corners;  ///< Fewer than three make an empty face.
    Material material;
    dat::Sides sides = dat::Sides::front;

    [[nodiscard]] bool empty() const { return corners.size() < 3; }
    [[nodiscard]] dat::Plane plane() const;
    [[nodiscard]] Vec3 middle() const;
    [[nodiscard]] Face reversed() const;
    /// The pieces in front of and behind a plane. A face that lies in it goes to the side that it turns its
    /// back on.
    [[nodiscard]] std::pair<Face, Face> split(const dat::Plane& cut) const;
};

/// Points nearer than this, in metres, are the same.
inline constexpr float tolerance = 0.001F;

[[nodiscard]] float height_above(const dat::Plane& plane, const Vec3& point);
[[nodiscard]] dat::Plane plane_through(const Vec3& point, const Vec3& normal);
/// Flat-shaded, with the texture upright and lined up with its neighbours'.
[[nodiscard]] Face flat_face(const Material& material, const Points& points);

/// Moves to `origin` and turns to `heading`, in degrees clockwise from north.
[[nodiscard]] Frame at(float x, float y, float z, float heading = 0);
/// Degrees about X, then Y, then Z.
[[nodiscard]] Quat turned(float x, float y = 0, float z = 0);

/// A level slice of a round shape.
struct Ring {
    float z;
    float radius;
    float depth = radius;  ///< The radius along Y.
    float y = 0;
};

struct Mesh {
    std::vector<Face> faces;

    Mesh& add(const Mesh& other, const Frame& frame = {});
    Mesh& polygon(const Material& material, const Points& points);
    /// The whole image on a rectangle, from the middle of its lower edge. `right` is half its width.
    Mesh& card(const Material& material, const Vec3& foot, const Vec3& right, const Vec3& up);
    /// A closed solid: `front` swept along `depth`, which points behind it.
    Mesh& prism(const Material& material, const Points& front, const Vec3& depth);
    Mesh& box(const Material& material, const Vec3& low, const Vec3& high);
    /// A smooth skin over rings. It faces outwards where they rise; the image's middle is towards +Y.
    Mesh& lathe(const Material& material, const std::vector<Ring>& rings, int sides);
    /// An open tube between two points.
    Mesh& tube(const Material& material, const Vec3& from, const Vec3& to, float radius, float end_radius,
               int sides = 4);
    Mesh& ellipsoid(const Material& material, const Vec3& center, const Vec3& radii, int sides = 6);
    /// A closed, flat-sided solid round the Z axis.
    Mesh& column(const Material& material, float radius, float bottom, float top, int sides);

    Mesh& scale(const Vec3& factors);
    /// Gives every face this material, and keeps its UVs.
    Mesh& paint(const Material& material);
    /// Moves each point by up to `amount`, and leaves flat triangles.
    Mesh& roughen(float amount, std::uint32_t seed);
    Mesh& make_two_sided();
    /// Adds a back to each face that is lit as its front is, as thin leaves are.
    Mesh& add_backs();

    [[nodiscard]] dat::Sphere bounds() const;
};

}  // namespace acdream::demo
