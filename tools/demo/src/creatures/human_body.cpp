#include "creatures/human_body.hpp"

namespace acdream::demo::human {
namespace {

Mesh limb(const PalettedMaterial& cloth, float x, const std::vector<Ring>& rings) {
    return Mesh{}.add(Mesh{}.lathe(cloth.material, rings, 6), at(x, 0, 0));
}

Mesh trunk(const PalettedMaterial& cloth, const std::vector<Ring>& rings) {
    return Mesh{}.lathe(cloth.material, rings, 10);
}

Mesh torso(const PalettedMaterial& cloth, float bulk = 0) {
    std::vector<Ring> rings{{1.03F, 0.142F, 0.1F},
                            {1.16F, 0.155F, 0.112F},
                            {1.34F, 0.188F, 0.128F, 0.01F},
                            {1.45F, 0.2F, 0.1F},
                            {1.535F, 0.06F, 0.055F}};
    for (Ring& ring : rings) ring = {ring.z, ring.radius + bulk, ring.depth + bulk, ring.y};
    return trunk(cloth, rings);
}

Mesh belted(const BodyMaterials& materials, Mesh hips) {
    return hips
        .add(trunk(materials.leather,
                   {{1.02F, 0.168F, 0.124F}, {1.075F, 0.162F, 0.12F}, {1.08F, 0.13F, 0.09F}}))
        .card(materials.trim.material, {0, 0.128F, 1.02F}, {-0.03F, 0, 0}, {0, 0, 0.055F});
}

Mesh thigh(const PalettedMaterial& cloth, float side, float bulk = 0) {
    return limb(cloth, side * leg_x,
                {{0.45F, 0}, {0.5F, 0.064F + bulk}, {0.76F, 0.088F + bulk, 0.096F + bulk}, {0.97F, 0.075F}});
}

Mesh shin(const PalettedMaterial& cloth, const PalettedMaterial& boot, float side) {
    return limb(cloth, side * leg_x, {{0.3F, 0.058F}, {0.42F, 0.066F}, {0.53F, 0.058F}})
        .add(limb(boot, side * leg_x, {{0.06F, 0.05F}, {0.15F, 0.048F}, {0.32F, 0.072F}, {0.33F, 0.05F}}));
}

Mesh upper_arm(const PalettedMaterial& cloth, float side, float bulk = 0) {
    return limb(cloth, side * arm_x,
                {{1.12F, 0},
                 {1.17F, 0.048F + bulk},
                 {1.4F, 0.06F + bulk},
                 {1.45F, 0.048F + bulk},
                 {1.472F + bulk, 0}});
}

Mesh forearm(const PalettedMaterial& cloth, float side, float cuff = 0.03F) {
    return limb(cloth, side * arm_x, {{0.92F, 0}, {0.9F, cuff}, {1.09F, 0.047F}, {1.19F, 0.04F}});
}

Mesh bare_head(const BodyMaterials& materials) {
    constexpr float crown = 1.8F, face_height = 0.27F;
    Mesh mesh = trunk(materials.face, {{1.53F, 0.048F},
                                       {1.565F, 0.052F, 0.07F, 0.022F},
                                       {1.61F, 0.074F, 0.092F, 0.015F},
                                       {1.68F, 0.086F, 0.102F, 0.008F},
                                       {1.745F, 0.082F, 0.1F, 0.004F},
                                       {1.785F, 0.052F, 0.068F},
                                       {crown, 0}});
    for (Face& face : mesh.faces)
        for (Vertex& corner : face.corners)
            corner.uv.v = std::clamp((crown - corner.position.z()) / face_height, 0.01F, 0.99F);
    return mesh.lathe(materials.skin.material, {{1.49F, 0.054F}, {1.56F, 0.046F}}, 6)
        .lathe(materials.skin.material,
               {{1.628F, 0, 0, 0.105F}, {1.638F, 0.018F, 0.026F, 0.106F}, {1.69F, 0, 0, 0.104F}}, 4);
}

Mesh haired_head(const BodyMaterials& materials) {
    return bare_head(materials).add(trunk(materials.hair, {{1.61F, 0.06F, 0.06F, -0.035F},
                                                           {1.7F, 0.096F, 0.1F, -0.018F},
                                                           {1.76F, 0.094F, 0.112F, 0.002F},
                                                           {1.805F, 0.055F, 0.072F},
                                                           {1.817F, 0}}));
}

}  // namespace

Rig rig_for(const Body& body) {
    constexpr std::size_t retail_parts = 34;
    std::vector<Bone> bones(head + 1);
    bones[abdomen] = {-1, {0, 0, 0.95F}};
    bones[chest] = {abdomen, {0, 0, 1.07F}};
    bones[head] = {chest, {0, 0, 1.54F}};
    for (const float side : both_ways) {
        const auto hang = [&](Part part, int parent, const Vec3& joint) {
            bones[on_side(side, part)] = {parent, joint};
            return static_cast<int>(on_side(side, part));
        };
        const int hip = hang(left_thigh, abdomen, {side * leg_x, 0, 0.92F});
        const int knee = hang(left_shin, hip, {side * leg_x, 0, 0.5F});
        hang(left_toe, hang(left_foot, knee, {side * leg_x, 0, 0.085F}), {side * leg_x, 0.1F, 0.02F});
        const int shoulder = hang(left_arm, chest, {side * arm_x, 0, 1.42F});
        hang(left_hand, hang(left_forearm, shoulder, {side * arm_x, 0, 1.16F}), {side * arm_x, 0, 0.91F});
    }
    return {std::move(bones), body, retail_parts};
}

Body plain_body(const BodyMaterials& materials) {
    Body body(head + 1);
    body[abdomen] =
        belted(materials,
               trunk(materials.trousers,
                     {{0.82F, 0}, {0.86F, 0.16F, 0.105F}, {0.94F, 0.175F, 0.122F}, {1.03F, 0.155F, 0.11F}}));
    body[chest] = torso(materials.shirt);
    body[head] = haired_head(materials);
    for (const float side : both_ways) {
        const auto part = [&](Part left) -> Mesh& { return body[on_side(side, left)]; };
        part(left_thigh) = thigh(materials.trousers, side);
        part(left_shin) = shin(materials.trousers, materials.leather, side);
        part(left_foot) =
            limb(materials.leather, side * leg_x,
                 {{0, 0}, {0, 0.055F, 0.1F, 0.03F}, {0.05F, 0.055F, 0.1F, 0.03F}, {0.12F, 0.045F, 0.045F}});
        part(left_toe) = limb(materials.leather, side * leg_x,
                              {{0, 0, 0, 0.12F},
                               {0, 0.052F, 0.075F, 0.12F},
                               {0.04F, 0.044F, 0.06F, 0.11F},
                               {0.062F, 0, 0, 0.09F}});
        part(left_arm) = upper_arm(materials.shirt, side);
        part(left_forearm) = forearm(materials.skin, side);
        part(left_hand) = limb(materials.skin, side * arm_x,
                               {{0.76F, 0}, {0.8F, 0.022F, 0.04F}, {0.87F, 0.026F, 0.046F}, {0.92F, 0.024F}})
                              .tube(materials.skin.material, {side * arm_x, 0.03F, 0.88F},
                                    {side * (arm_x - 0.015F), 0.07F, 0.82F}, 0.018F, 0.008F, 3);
    }
    return body;
}

Garment tunic(const BodyMaterials& materials) {
    Garment parts{{abdomen, belted(materials, trunk(materials.shirt, {{0.8F, 0},
                                                                      {0.74F, 0.225F, 0.17F},
                                                                      {0.92F, 0.195F, 0.138F},
                                                                      {1.03F, 0.158F, 0.113F}}))},
                  {chest, torso(materials.shirt, 0.004F)
                              .add(trunk(materials.trim, {{1.505F, 0.125F, 0.085F}, {1.55F, 0.06F}}))}};
    for (const float side : both_ways) {
        parts[on_side(side, left_arm)] = upper_arm(materials.shirt, side, 0.004F);
        parts[on_side(side, left_forearm)] = forearm(materials.shirt, side, 0.04F);
    }
    return parts;
}

Garment breeches(const BodyMaterials& materials) {
    Garment parts;
    for (const float side : both_ways) {
        parts[on_side(side, left_thigh)] = thigh(materials.trousers, side, 0.012F);
        parts[on_side(side, left_shin)] = shin(materials.trousers, materials.leather, side);
    }
    return parts;
}

Garment robe(const BodyMaterials& materials) {
    Garment parts{
        {abdomen, belted(materials, trunk(materials.robe, {{0.3F, 0},
                                                           {0.12F, 0.3F, 0.27F},
                                                           {0.6F, 0.24F, 0.195F},
                                                           {0.92F, 0.192F, 0.138F},
                                                           {1.03F, 0.158F, 0.113F}}))},
        {chest,
         torso(materials.robe).add(trunk(materials.trim, {{1.505F, 0.125F, 0.085F}, {1.55F, 0.06F}}))}};
    for (const float side : both_ways) {
        parts[on_side(side, left_thigh)] = thigh(materials.robe, side);
        parts[on_side(side, left_shin)] = shin(materials.robe, materials.leather, side);
        parts[on_side(side, left_arm)] = upper_arm(materials.robe, side);
        parts[on_side(side, left_forearm)] = forearm(materials.robe, side, 0.068F);
    }
    return parts;
}

Garment armor(const BodyMaterials& materials) {
    Garment parts{
        {abdomen, belted(materials,
                         trunk(materials.armor, {{0.84F, 0}, {0.8F, 0.22F, 0.16F}, {1.03F, 0.16F, 0.115F}}))},
        {chest, torso(materials.armor, 0.014F)}};
    for (const float side : both_ways) {
        parts[on_side(side, left_shin)] = shin(materials.armor, materials.armor, side);
        parts[on_side(side, left_arm)] =
            upper_arm(materials.armor, side)
                .add(limb(materials.armor, side * arm_x, {{1.37F, 0.098F}, {1.48F, 0.085F}, {1.535F, 0}}));
        parts[on_side(side, left_forearm)] = forearm(materials.armor, side, 0.046F);
    }
    return parts;
}

Garment hat(const BodyMaterials& materials) {
    return {{head, haired_head(materials).add(trunk(materials.hat, {{1.76F, 0},
                                                                    {1.745F, 0.2F, 0.22F},
                                                                    {1.775F, 0.102F, 0.118F},
                                                                    {1.87F, 0.078F, 0.09F},
                                                                    {1.885F, 0}}))}};
}

Garment helmet(const BodyMaterials& materials) {
    return {{head, bare_head(materials)
                       .add(trunk(materials.armor, {{1.56F, 0.1F, 0.08F, -0.04F},
                                                    {1.715F, 0.1F, 0.105F, -0.012F},
                                                    {1.72F, 0.1F, 0.12F},
                                                    {1.8F, 0.078F, 0.092F},
                                                    {1.87F, 0}}))
                       .ellipsoid(materials.robe.material, {0, -0.05F, 1.89F}, {0.025F, 0.11F, 0.06F}, 4)}};
}

Garment long_hair(const BodyMaterials& materials) {
    return {{head, haired_head(materials).add(trunk(materials.hair, {{1.36F, 0, 0, -0.13F},
                                                                     {1.44F, 0.1F, 0.04F, -0.11F},
                                                                     {1.58F, 0.112F, 0.078F, -0.05F},
                                                                     {1.73F, 0.1F, 0.095F, -0.015F}}))}};
}

}  // namespace acdream::demo::human
