#include "authoring/billboard.hpp"

#include <cmath>
#include <limits>

namespace acdream::demo {
namespace {

/// Draws triangles as seen along +Y, with light from above.
class BillboardRasterizer {
public:
    BillboardRasterizer(float half_width, float height) : half_width_{half_width}, height_{height} {}

    void draw(const Vertex& a, const Vertex& b, const Vertex& c, const Canvas& texture) {
        const auto area = [](const Vec2& p, const Vec2& q, const Vec2& r) {
            return (q.x() - p.x()) * (r.y() - p.y()) - (q.y() - p.y()) * (r.x() - p.x());
        };
        const Vec2 pa = project(a), pb = project(b), pc = project(c);
        const float whole = area(pa, pb, pc);
        if (std::abs(whole) < tolerance) return;
        for (int pixel = 0; pixel < size * size; ++pixel) {
            const int row = pixel / size;
            const Vec2 point{static_cast<float>(pixel % size) + 0.5F, static_cast<float>(row) + 0.5F};
            const float wa = area(point, pb, pc) / whole;
            const float wb = area(pa, point, pc) / whole;
            const float wc = 1 - wa - wb;
            if (std::min({wa, wb, wc}) < 0) continue;
            const auto blend = [&](float at_a, float at_b, float at_c) {
                return wa * at_a + wb * at_b + wc * at_c;
            };
            const float depth = blend(a.position.y(), b.position.y(), c.position.y());
            const Color texel = texture.sample(blend(a.uv.u, b.uv.u, c.uv.u), blend(a.uv.v, b.uv.v, c.uv.v));
            if (depth >= depths_[pixel] || texel.a < 0.5F) continue;
            depths_[pixel] = depth;
            canvas.at(pixel % size, row) = texel * blend(light(a), light(b), light(c));
        }
    }

    static constexpr int size = 64;
    Canvas canvas{size};

private:
    [[nodiscard]] Vec2 project(const Vertex& corner) const {
        return {size * (0.5F + corner.position.x() / (2 * half_width_)),
                size * (1 - corner.position.z() / height_)};
    }
    static float light(const Vertex& corner) {
        return 0.68F + 0.36F * std::max(0.0F, corner.normal.dot(Vec3{0.3F, -0.35F, 0.88F}));
    }

    float half_width_, height_;
    std::vector<float> depths_ =
        std::vector<float>(std::size_t{size} * size, std::numeric_limits<float>::max());
};

}  // namespace

DegradeMesh billboard_of(DatBuilder& dats, const Mesh& mesh, float from) {
    float half_width = 0;
    float height = 0;
    for (const Face& face : mesh.faces) {
        for (const Vertex& corner : face.corners) {
            half_width = std::max(half_width, std::abs(corner.position.x()));
            height = std::max(height, corner.position.z());
        }
    }
    BillboardRasterizer portrait{half_width, height};
    for (const Face& face : mesh.faces)
        for (std::size_t i = 2; i < face.corners.size(); ++i)
            portrait.draw(face.corners[0], face.corners[i - 1], face.corners[i], *face.material.canvas);

    Mesh card = Mesh{}.card(add_material(dats, portrait.canvas, alpha_tested), {0, 0, 0}, {half_width, 0, 0},
                            {0, 0, height});
    for (Vertex& corner : card.faces.front().corners)
        corner.normal = {0, 0, 1};  // The same light from every side.
    return {card, from, dat::DegradeMode::about_z};
}

}  // namespace acdream::demo
