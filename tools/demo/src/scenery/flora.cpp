#include "scenery/flora.hpp"

#include "authoring/billboard.hpp"
#include "authoring/patterns.hpp"

#include <acdream/demo/landmarks.hpp>

#include <cmath>

namespace acdream::demo {
namespace {

/// Degrade distances, in metres.
constexpr float detail_range = 5;
constexpr float billboard_range = 60;
constexpr float tree_range = 1400;

/// A round spray of leaves, darker at the back.
Material spray(DatBuilder& dats, const Color& dark, const Color& light) {
    Canvas canvas{128};
    Random random{dark.argb()};
    for (const float layer : spread(0, 1, 330)) {
        const float angle = random.about(pi);
        const float out = (0.38F + 0.04F * std::sin(5 * angle)) * std::sqrt(random.between(0, 1));
        const Stroke leaf{0.5F + out * std::sin(angle),
                          0.5F - out * std::cos(angle),
                          angle + random.about(1),
                          0.06F,
                          0.024F,
                          0.006F};
        canvas.draw(leaf, mix(dark, light, 0.7F * layer + 0.5F * (0.5F - leaf.v) + random.between(0, 0.3F)));
    }
    return add_material(dats, canvas, alpha_tested);
}

/// Sprays all over an ellipsoid, lit as one soft mass.
Mesh crown(const Material& leaves, const Vec3& center, const Vec3& radii, int sprays) {
    constexpr float golden_angle = 2.39996F;
    const float half = 0.68F * radii.x();
    Random random{leaves.surface.value};
    Mesh mesh;
    float angle = 0;
    for (const float up : spread(-0.7F, 0.97F, sprays)) {
        angle += golden_angle;
        const float level = std::sqrt(1 - up * up);
        const Vec3 out{level * std::cos(angle), level * std::sin(angle), up};
        const Vec3 facing = out + Vec3{random.about(0.7F), random.about(0.7F), random.between(0, 0.6F)};
        const Vec3 right = Vec3{-facing.y(), facing.x(), 0}.normalized();
        const Vec3 rise = facing.normalized().cross(right);
        const Vec3 middle = center + out.cwiseProduct(radii) * random.between(0.5F, 0.78F);
        mesh.card(leaves, middle - half * rise, half * right, 2 * half * rise);
    }
    for (Face& face : mesh.faces)
        for (Vertex& corner : face.corners)
            corner.normal =
                ((corner.position - center).cwiseQuotient(radii) + Vec3{0, 0, 0.25F}).normalized();
    return mesh;
}

Mesh broadleaf(const Material& bark, const Material& leaves, float girth, float height, const Vec3& radii) {
    Mesh mesh = Mesh{}.lathe(bark, {{-1, 1.9F * girth}, {0.7F, girth}, {height, 0.55F * girth}}, 5);
    for (const float heading : compass(3)) {
        const Vec3 tip = at(0, 0, height, heading).to_outer({0, 0.55F * radii.x(), 0});
        mesh.tube(bark, {0, 0, height - radii.z()}, tip, 0.5F * girth, 0, 3);
    }
    return mesh.add(crown(leaves, {0, 0, height}, radii, 26));
}

/// Tiers of boughs with ragged hems.
Mesh conifer(DatBuilder& dats, const Material& bark) {
    const Canvas needles{128, [](float u, float v) {
                             const float bough = std::abs(std::sin(11 * pi * u));
                             const float streak = tiling_noise(u, v, {48, 6}, 50, 2);
                             const Color color = mix(rgb(0x12301E), rgb(0x4E8446),
                                                     v * v * (0.55F + 0.45F * bough) + 0.25F * streak);
                             return color.with_alpha(v < 0.72F + 0.2F * bough + 0.1F * streak ? 1 : 0);
                         }};
    const Material boughs = add_material(dats, needles, alpha_tested);
    Mesh tiers;
    for (const float up : spread(0, 1, 6)) {
        const float hem = mix(1.5F, 11.8F, up);
        tiers.add(Mesh{}.lathe(boughs, {{hem, mix(3.9F, 1.1F, up)}, {hem + mix(5.2F, 3.2F, up), 0}}, 7),
                  at(0, 0, 0, 400 * up));
    }
    return tiers.lathe(bark, {{-1.5F, 0.5F}, {9, 0.15F}}, 5);
}

Mesh palm_tree(DatBuilder& dats, const Material& bark) {
    const Canvas frond{
        64, [](float u, float v) {
            const float out = std::abs(2 * u - 1);
            const bool leaflet = out < 0.08F || std::sin(70 * (v + 0.2F * out)) > -0.4F;
            return mix(rgb(0x2E6426), rgb(0x7CAC3C), out).with_alpha(leaflet && out < std::sqrt(v) ? 1 : 0);
        }};
    const Material leaf = add_material(dats, frond, alpha_tested);
    Mesh mesh;
    for (const float heading : compass(9)) {
        const float lift = 0.7F * std::sin(heading);
        Mesh arch = Mesh{}
                        .card(leaf, {0, 0, 0}, {0.7F, 0, 0}, {0, 1.8F, 1 + lift})
                        .card(leaf, {0, 1.8F, 1 + lift}, {0.7F, 0, 0}, {0, 2, lift - 1.3F});
        for (Vertex& corner : arch.faces[0].corners) corner.uv.v = 0.5F + corner.uv.v / 2;
        for (Vertex& corner : arch.faces[1].corners) corner.uv.v /= 2;
        mesh.add(arch, at(0, 1.2F, 8, heading));
    }
    return mesh.lathe(bark, {{-1, 0.36F}, {3, 0.24F, 0.24F, 0.2F}, {8.1F, 0.17F, 0.17F, 1.2F}}, 5);
}

struct Stalks {
    std::uint32_t dark, light;
    std::vector<std::uint32_t> heads;
    float half_width, height;
    float head_length = 0.07F;  ///< A fraction of the height.
};

/// Three crossed cards, lit as the ground is.
dat::ModelId add_clump(DatBuilder& dats, const Stalks& stalks) {
    Canvas canvas{128};
    Random random{stalks.dark};
    for (std::size_t stalk = 0; stalk < 90; ++stalk) {
        const float u = random.between(0.14F, 0.86F);
        const Stroke blade{u,      0.98F, 0.2F * (u - 0.5F) + random.about(0.05F), random.between(0.4F, 0.9F),
                           0.011F, 0.004F};
        canvas.draw(blade, mix(rgb(stalks.dark), rgb(stalks.light), random.between(0, 1)));
        if (stalks.heads.empty() || stalk % 2 == 0) continue;
        const float v = blade.v - blade.length * std::cos(blade.direction);
        canvas.draw({u + blade.length * std::sin(blade.direction), v + 0.03F, blade.direction,
                     stalks.head_length, 0.017F, 0.017F},
                    rgb(stalks.heads[stalk % stalks.heads.size()]));
    }
    const Mesh card = Mesh{}.card(add_material(dats, canvas, alpha_tested), {0, 0, -0.12F},
                                  {stalks.half_width, 0, 0}, {0, 0, stalks.height});
    Mesh mesh;
    for (const float heading : compass(3)) mesh.add(card, at(0, 0.3F * stalks.half_width, 0, heading));
    for (Face& face : mesh.faces)
        for (Vertex& corner : face.corners) corner.normal = {0, 0, 1};
    return add_prop(dats, {mesh.add_backs()}, 25);
}

void add_trees(DatBuilder& dats, Flora& flora) {
    const Material bark =
        add_material(dats, patterns::fibres(64, rgb(0x3E2E20), rgb(0x7A6248)), {.tile = 1.5F});
    const Canvas pale{64, [](float u, float v) {
                          return mix(rgb(0xE4E0D2), rgb(0x38342C),
                                     ramp(0.35F, 0.6F, tiling_noise(u, v, {3, 14}, 51, 2)));
                      }};
    const Material white_bark = add_material(dats, pale, {.tile = 1.5F});
    const auto add = [&dats](const Mesh& mesh, float trunk, Id<dat::Setup> id = {}) {
        // Leaves have backs only from near by, where they are seen from below.
        Mesh close = mesh;
        for (const Face& face : mesh.faces)
            if (face.material.tile == 0) close.faces.push_back(face.reversed());
        dat::Setup setup =
            post_of(dats, close, trunk,
                    {{mesh, detail_range}, billboard_of(dats, mesh, billboard_range), {{}, tree_range}});
        setup.id = id;
        return as_model(dats.add(std::move(setup)));
    };
    const auto leaves = [&dats](std::uint32_t dark, std::uint32_t light) {
        return spray(dats, rgb(dark), rgb(light));
    };
    flora.oak =
        add(broadleaf(bark, leaves(0x1E4018, 0x6A9C34), 0.5F, 7.2F, {4.6F, 4.6F, 3.6F}), 0.55F, ids::oak);
    flora.maple = add(broadleaf(bark, leaves(0x7A3414, 0xE89C34), 0.38F, 6.6F, {3.6F, 3.6F, 3.4F}), 0.45F);
    flora.birch =
        add(broadleaf(white_bark, leaves(0x3E6820, 0xA8C850), 0.22F, 6.8F, {2.6F, 2.6F, 3.8F}), 0.3F);
    flora.blossom = add(broadleaf(bark, leaves(0xB4607C, 0xFFDCE4), 0.24F, 4.2F, {2.7F, 2.7F, 1.9F}), 0.3F);
    flora.poplar = add(broadleaf(bark, leaves(0x1E4420, 0x5E9440), 0.28F, 7.6F, {1.8F, 1.8F, 6.6F}), 0.35F);
    flora.pine = add(conifer(dats, bark), 0.45F, ids::pine);
    flora.palm = add(palm_tree(dats, bark), 0.35F);
    const Mesh shrub = crown(leaves(0x24481C, 0x74A03C), {0, 0, 0.5F}, {1.2F, 1.2F, 0.8F}, 8).add_backs();
    flora.bush = as_model(add_gfx_obj(dats, {shrub}, {billboard_of(dats, shrub, 30), {{}, 150}}));
}

void add_rocks(DatBuilder& dats, Flora& flora) {
    const Material stone = add_material(dats, patterns::rock(128, rgb(0x5E5C5A), rgb(0xA8A49A)), {.tile = 4});
    dat::Setup boulder = setup_of(
        dats, {Mesh{}.ellipsoid(stone, {0, 0, 0.15F}, {1.1F, 0.9F, 0.8F}).roughen(0.2F, 1)}, {{{}, 200}});
    boulder.spheres = {{{0, 0, 0}, 0.95F}};
    flora.boulder = as_model(dats.add(std::move(boulder)));

    const Mesh crag = Mesh{}.ellipsoid(stone, {0, 0, 0.5F}, {3.2F, 2.4F, 3.4F}).roughen(0.6F, 2);
    const Mesh outline = Mesh{}.ellipsoid(stone, {0, 0, 0.5F}, {3.5F, 2.6F, 3.4F}, 4);
    flora.crag =
        as_model(dats.add(setup_of(dats, {crag, Mesh{crag}.paint({})}, {{outline, 160}, {{}, 600}})));
}

}  // namespace

Flora add_flora(DatBuilder& dats) {
    Flora flora{
        .flowers = add_clump(
            dats,
            {0x35601F, 0x6E9C38, {0xF4F0E0, 0xE8483C, 0xF0D040, 0x8C7CE0, 0xF4F0E0}, 0.55F, 0.55F, 0.012F}),
        .tussock = add_clump(dats, {0x486E26, 0x9CB450, {}, 0.7F, 0.8F}),
        .reeds = add_clump(dats, {0x3E6030, 0x94A458, {0x583C24}, 1.1F, 2.1F}),
        .wheat = add_clump(dats, {0xA88838, 0xE0C468, {0xECD482}, 1.6F, 1.2F})};
    add_trees(dats, flora);
    add_rocks(dats, flora);
    return flora;
}

}  // namespace acdream::demo
