#include "town/dungeon.hpp"

#include "authoring/model.hpp"
#include "town/interior.hpp"

#include <acdream/demo/landmarks.hpp>

#include <cmath>

namespace acdream::demo {
namespace {

constexpr float crypt_floor = -5;

/// A vault between the middles of its two sills, which lie along X or along Y.
Mesh vault(const Vec3& from, const Vec3& to, float half_width = 1.5F, float height = 3.6F) {
    const Vec3 right = Vec3{to.y() - from.y(), from.x() - to.x(), 0}.normalized() * half_width;
    const Vec3 spring{0, 0, height - 0.6F * half_width};
    const Vec3 crown{0, 0, height};
    return Mesh{}.prism({},
                        {from - right, from + right, from + right + spring, from + 0.45F * right + crown,
                         from - 0.45F * right + crown, from - right + spring},
                        to - from);
}

/// Passages meet in small square rooms.
Mesh landing(float x, float y, float z) {
    return Mesh{}.box({}, {x - 2, y - 2, z}, {x + 2, y + 2, z + 4});
}

struct Furnishings {
    const TownMaterials& materials;
    const Props& props;
    CellMaterials built, hewn;
    dat::ModelId pillar, tomb, hoard;
};

Furnishings add_furnishings(DatBuilder& dats, const TownMaterials& materials, const Props& props) {
    const Mesh pillar = Mesh{}.lathe(
        materials.pale_stone,
        {{0, 0.75F}, {0.4F, 0.7F}, {0.5F, 0.48F}, {2.4F, 0.45F}, {4.3F, 0.42F}, {4.9F, 0.8F}, {6, 0.8F}}, 8);
    const Mesh tomb = Mesh{}
                          .box(materials.dark_masonry, {-0.6F, -1.2F, 0}, {0.6F, 1.2F, 0.85F})
                          .box(materials.marble, {-0.7F, -1.3F, 0.85F}, {0.7F, 1.3F, 1.05F});
    Mesh hoard = Mesh{}
                     .lathe(materials.coins, {{0, 1.3F}, {0.25F, 0.7F}, {0.55F, 0}}, 9)
                     .roughen(0.12F, 6)
                     .ellipsoid(materials.bone, {0.9F, 0.9F, 0.11F}, {0.1F, 0.13F, 0.11F});
    hoard.tube(materials.bone, {1.2F, 0.3F, 0.03F}, {1.6F, 0.6F, 0.03F}, 0.03F, 0.03F);
    return {materials,
            props,
            {materials.flagstones, materials.dark_masonry, materials.dark_masonry},
            {materials.flagstones, materials.rock, materials.rock},
            as_model(dats.add(post_of(dats, pillar, 0.6F))),
            add_prop(dats, {tomb, Mesh{}.box({}, {-0.7F, -1.3F, -0.2F}, {0.7F, 1.3F, 1.05F})}),
            add_prop(dats, {hoard})};
}

CellShape great_hall(const Furnishings& f, dat::ModelId crystal) {
    const Frame middle = at(30, -10, 0);
    CellShape hall{Mesh{}.add(Mesh{}.column({}, 8 / std::cos(pi / 8), 0, 6, 8), middle), f.built};
    hall.put(crystal, middle);
    for (const float heading : {45.0F, 135.0F, 225.0F, 315.0F}) {
        const Frame side = middle * at(0, 0, 0, heading);
        hall.put(f.pillar, side * at(0, 4.6F, 0));
        for (const float x : {-1.8F, 1.8F}) hall.put(f.props.sconce, side * at(x, 8, 0.3F, 180));
        hall.trim.add(Mesh{}.card(f.materials.banner, {0, 7.9F, 1.6F}, {0.9F, 0, 0}, {0, 0, 3.8F}), side);
    }
    return hall;
}

CellShape crypt(const Furnishings& f, dat::ModelId guardian) {
    CellShape room{vault({30, -27, crypt_floor}, {30, -45, crypt_floor}, 6, 6.8F), f.built};
    for (const float side : both_ways) {
        for (const float y : spread(-31, -41, 3)) room.put(f.pillar, at(30 + 3 * side, y, crypt_floor));
        room.put(f.tomb, at(30 + 4.6F * side, -33.5F, crypt_floor, 90))
            .put(f.props.brazier, at(30 + 1.9F * side, -43, crypt_floor));
        room.put(f.props.sconce, at(30 + 6 * side, -30, crypt_floor, -90 * side));
    }
    return room.put(f.tomb, at(30, -43, crypt_floor)).put(guardian, at(31.2F, -37, crypt_floor, 340));
}

}  // namespace

std::array<dat::LandblockInfo, 2> add_dungeons(DatBuilder& dats, const TownMaterials& materials,
                                               const Props& props, const Monuments& monuments,
                                               dat::ModelId guardian) {
    const Furnishings f = add_furnishings(dats, materials, props);
    std::vector<CellShape> rooms;
    const auto generate = [&rooms](const Mesh& solid, const CellMaterials& cell_materials) -> CellShape& {
        return rooms.emplace_back(solid, cell_materials);
    };

    generate(vault({4, -10, 0}, {14, -10, 0}, 4.5F, 6.4F), f.built)
        .put(monuments.gateway, at(5, -10, 0, 90))
        .put(props.sconce, at(14, -7.6F, 0, 270))
        .put(props.sconce, at(14, -12.4F, 0, 270))
        .put(add_marker(dats, Mesh{}.lathe(materials.banner, {{0, 0.8F}, {2.5F, 0}}, 6)), at(11, -10, 0))
        .put(props.barrel, at(13.2F, -6.2F, 0))
        .put(props.crate, at(12, -6.2F, 0, 15));
    generate(vault({14, -10, 0}, {22, -10, 0}), f.built)
        .put(props.sconce, at(18, -8.5F, 0, 180))
        .has_drawing_tree = false;
    rooms.push_back(great_hall(f, monuments.crystal));
    generate(vault({30, -18, 0}, {30, -27, crypt_floor}), f.built)
        .put(props.sconce, at(31.5F, -22.5F, -2.5F, 270))
        .trim = steps_over(materials.marble, materials.rock, {30, -18, 0}, {30, -27, crypt_floor}, 1.5F);
    rooms.push_back(crypt(f, guardian));

    // A rough way back from the crypt, which closes a loop of portals.
    generate(vault({24, -38.5F, crypt_floor}, {12, -38.5F, crypt_floor}, 1.4F, 3), f.hewn);
    generate(landing(10, -38.5F, crypt_floor), f.hewn).put(props.brazier, at(8.7F, -39.8F, crypt_floor));
    generate(vault({10, -36.5F, crypt_floor}, {10, -24, 0}), f.hewn);
    generate(landing(10, -22, 0), f.hewn).put(props.sconce, at(8, -22, 0, 90));
    generate(vault({10, -20, 0}, {10, -14.5F, 0}), f.hewn);

    generate(vault({38, -10, 0}, {44, -10, 0}), f.built);
    generate(vault({44, -10, 0}, {52, -10, 0}, 3.5F, 4.8F), f.hewn)
        .put(f.hoard, at(49.5F, -10, 0, 250))
        .put(props.brazier, at(50.8F, -7.6F, 0))
        .put(props.crate, at(51.2F, -12.6F, 0, 30));

    const Interior interior{dats, rooms, {}, materials.invisible};
    dat::LandblockInfo block{.id = dungeon_block};
    interior.place(dats, {}, block);

    // Retail's dungeons reach far beyond their landblocks, and so through each other.
    const Frame far_away{block_offset(far_dungeon_block, dungeon_block)};
    dat::LandblockInfo far_block{.id = far_dungeon_block};
    interior.place(dats, far_away, far_block);
    // Some also keep an older layout, in cells beyond their info's count.
    dat::LandblockInfo uncounted = far_block;
    interior.place(dats, far_away * at(3, 1, 0), uncounted);
    return {block, far_block};
}

}  // namespace acdream::demo
