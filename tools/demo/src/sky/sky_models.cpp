#include "sky/sky_models.hpp"

#include "authoring/model.hpp"

#include <cmath>

namespace acdream::demo {
namespace {

constexpr float sky_radius = 1000;

/// An image in the sky. `size` is its width as a fraction of its distance.
Mesh sky_quad(const Material& material, const Vec3& direction, float size) {
    const Vec3 right = direction.cross(Vec3::UnitZ()).normalized() * (size * sky_radius / 2);
    const Vec3 up = right.cross(direction.normalized());
    return Mesh{}.card(material, direction.normalized() * sky_radius - up, right, 2 * up);
}

Mesh dome(DatBuilder& dats) {
    const Canvas gradient{64, [](float /*u*/, float v) {
                              const float height = 1 - v;
                              return mix(rgb(0x5C9CE6), rgb(0x2A5CC0), ramp(0.1F, 0.7F, height))
                                  .with_alpha(std::sqrt(ramp(0, 0.4F, height)) * ramp(0, 0.14F, height));
                          }};
    const Material air = add_material(dats, gradient,
                                      {.flags = dat::Surface::image | dat::Surface::alpha,
                                       .format = dat::PixelFormat::a8r8g8b8,
                                       .luminosity = 1,
                                       .diffuse = 0});
    std::vector<Ring> rings{{sky_radius, 0}};
    for (const float pitch : {72.F, 54.F, 36.F, 18.F, 0.F})
        rings.push_back({sky_radius * std::sin(radians(pitch)), sky_radius * std::cos(radians(pitch))});
    Mesh mesh = Mesh{}.lathe(air, rings, 16);
    for (Face& face : mesh.faces)
        for (Vertex& corner : face.corners) corner.uv = {0.5F, 0.99F - 0.98F * corner.uv.v};
    return mesh;
}

Mesh stars(DatBuilder& dats) {
    const Material spark = add_material(dats, soft_disc(rgb(0xFFFFFF), rgb(0xB0C4FF), 1), glowing);
    Mesh mesh;
    Random random{20};
    for (int star = 0; star < 900; ++star) {
        const Vec3 direction{random.about(1), random.about(1), random.between(0.05F, 1)};
        const float brightness = std::pow(random.between(0, 1), 5.F);
        if (direction.norm() < 1) mesh.add(sky_quad(spark, direction, 0.0045F + 0.007F * brightness));
    }
    return mesh;
}

/// A disc inside a halo.
Material orb(DatBuilder& dats, const Color& color, float radius, float blotches) {
    const Canvas canvas{128, [&](float u, float v) {
                            const float out = std::hypot(u - 0.5F, v - 0.5F);
                            const float halo = 0.55F * std::pow(ramp(0.5F, 0, out), 3.F);
                            const float seas = blotches * ramp(-0.1F, 0.4F, noise(9 * u, 9 * v, 21, 3));
                            return color.with_alpha(mix(halo, 1 - seas, ramp(radius + 0.012F, radius, out)));
                        }};
    return add_material(dats, canvas, glowing);
}

/// A shallow cap of translucent clip maps, in rings that thin out towards the horizon. `cover` is -1 to 1.
Mesh clouds(DatBuilder& dats, float cover, const Color& underside) {
    Canvas canvas{256, [&](float u, float v) {
                      const float density = tiling_noise(u, v, {4, 4}, 22, 5) + cover;
                      return mix(rgb(0xFFFFFF), underside, ramp(0.15F, 0.9F, density))
                          .with_alpha(ramp(0, 0.45F, density));
                  }};
    const auto texture = add_texture(dats, canvas.fill_holes(), dat::PixelFormat::a8r8g8b8);
    const auto ring = [](int index) {
        const float radius = index == 0 ? 0 : 700 + 190 * static_cast<float>(index);
        return Ring{420 - radius * radius / 22000, radius};
    };
    constexpr int rings = 10;
    constexpr float tile = 1900;
    Mesh mesh;
    for (int index = 0; index < rings; ++index) {
        const auto surface =
            dats.add(dat::Surface{.flags = dat::Surface::clip_map | dat::Surface::translucent,
                                  .texture = texture,
                                  .translucency = 0.04F + 0.96F * static_cast<float>(index) / rings,
                                  .luminosity = 1});
        mesh.lathe({surface}, {ring(index), ring(index + 1)}, 16);
    }
    for (Face& face : mesh.faces)
        for (Vertex& corner : face.corners)
            corner.uv = {corner.position.x() / tile, corner.position.y() / tile};
    return mesh;
}

}  // namespace

SkyModels add_sky_models(DatBuilder& dats) {
    const auto add = [&dats](const Mesh& mesh) { return as_model(add_gfx_obj(dats, {mesh})); };
    return {.dome = add(dome(dats)),
            .stars = add(stars(dats)),
            .sun = add(sky_quad(orb(dats, rgb(0xFFEDC0), 0.09F, 0), unpack(sunrise), 0.45F)),
            .moon = add(sky_quad(orb(dats, rgb(0xE0E8FF), 0.24F, 0.4F), {0.45F, 0.89F, 0}, 0.2F)),
            .red_moon = add(sky_quad(orb(dats, rgb(0xF0A080), 0.24F, 0.5F), {0.3F, 0.95F, 0}, 0.1F)),
            .fair_clouds = add(clouds(dats, -0.08F, rgb(0xC4CEE0))),
            .heavy_clouds = add(clouds(dats, 0.35F, rgb(0xA4ACBC))),
            .storm_clouds = add(clouds(dats, 0.75F, rgb(0x8C929E)))};
}

}  // namespace acdream::demo
