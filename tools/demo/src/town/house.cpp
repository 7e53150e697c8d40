#include "town/house.hpp"

#include "authoring/model.hpp"
#include "town/clipping.hpp"

#include <cmath>

namespace acdream::demo {
namespace {

constexpr float wall_thickness = 0.4F;
constexpr float ceiling_height = 3.2F;
constexpr float storey_height = 3.5F;
constexpr float half_door = 0.85F;
constexpr float door_height = 2.4F;
/// How far the upper storey juts out.
constexpr float jetty = 0.35F;
constexpr float hearth_y = 1;

/// The outside of the top storey, turned so that the ridge runs along Y.
struct Loft {
    explicit Loft(const HouseStyle& style)
        : across{(style.gable_in_front ? style.half_width : style.half_depth) + wall_thickness +
                 (style.two_storeys ? jetty : 0)},
          along{across + (style.gable_in_front ? 1.0F : -1.0F) * (style.half_depth - style.half_width)},
          eaves{style.two_storeys ? 6.3F : storey_height}, frame{at(0, 0, 0, style.gable_in_front ? 0 : 90)} {
    }

    float across, along, eaves;
    float ridge = eaves + across;
    Frame frame;
};

/// Details on a wall that faces -Y, `out` metres from the middle of the house.
struct Facade {
    const TownMaterials& materials;
    float half_length, out;
    Mesh mesh;

    void beam(float x, float z, float run, float rise) {
        const float length = std::hypot(run, rise);
        // Beams that cross stand out by different amounts.
        const float proud = run == 0 ? 0.05F : rise == 0 ? 0.04F : 0.03F;
        mesh.card(materials.timber, {x, -out - proud, z}, {0.12F * rise / length, 0, -0.12F * run / length},
                  {run, 0, rise});
    }

    void window(float x, float sill, bool with_flowers) {
        mesh.card(materials.lit_window, {x, -out - 0.07F, sill}, {0.45F, 0, 0}, {0, 0, 1.15F});
        for (const float side : both_ways)
            mesh.card(materials.shutter, {x + 0.66F * side, -out - 0.08F, sill}, {0.21F, 0, 0},
                      {0, 0, 1.15F});
        if (with_flowers)
            mesh.box(materials.flower_bed, {x - 0.55F, -out - 0.32F, sill - 0.24F},
                     {x + 0.55F, -out, sill + 0.02F});
    }

    /// Posts and rails, with braces in the end bays.
    void timbering(float bottom, float top, bool has_door) {
        for (const float side : both_ways) {
            beam(side * (half_length - 0.07F), bottom, 0, top - bottom);
            beam(side * (half_length - 1.2F), bottom, 0, top - bottom);
            beam(side * (half_length - 0.15F), bottom, -side, top - bottom);
            beam(side * (has_door ? half_door : 0), bottom + 0.1F,
                 side * (half_length - (has_door ? half_door : 0)), 0);
        }
        if (!has_door) beam(0, bottom, 0, top - bottom);
        beam(-half_length, top - 0.12F, 2 * half_length, 0);
    }

    void windows(float sill, bool with_flowers) {
        for (const float side : both_ways) window(side * (half_length / 2 - 0.1F), sill, with_flowers);
    }

    void porch(const Material& roof) {
        for (const float x : {-half_door - 0.22F, half_door})
            mesh.box(materials.timber, {x, -out - 0.12F, 0}, {x + 0.22F, -out, door_height});
        mesh.box(materials.timber, {-half_door - 0.3F, -out - 0.14F, door_height},
                 {half_door + 0.3F, -out, door_height + 0.25F});
        mesh.prism(roof, {{1.4F, -out - 1.1F, 2.6F}, {1.4F, -out, 2.66F}, {1.4F, -out, 3.3F}}, {-2.8F, 0, 0});
    }
};

Mesh roof_of(const TownMaterials& materials, const HouseStyle& style) {
    const Loft loft{style};
    const float reach = loft.across + 0.6F;
    const float end = loft.along + 0.55F;
    const float hem = loft.ridge - reach;
    Mesh half = Mesh{}.prism(
        materials.timber,
        {{0, -end, loft.ridge}, {reach, -end, hem}, {reach, -end, hem + 0.3F}, {0, -end, loft.ridge + 0.3F}},
        {0, 2 * end, 0});
    for (Face& face : half.faces)
        if (face.plane().normal.z > 0.5F)
            face = flat_face(style.roof, {face.corners[0].position, face.corners[1].position,
                                          face.corners[2].position, face.corners[3].position});
    half.polygon(style.plaster, {{-loft.across, -loft.along, loft.eaves},
                                 {loft.across, -loft.along, loft.eaves},
                                 {0, -loft.along, loft.ridge}});

    Facade gable{materials, loft.across, loft.along};
    gable.beam(-0.48F * loft.across, loft.eaves + loft.across / 2, 0.96F * loft.across, 0);
    gable.beam(0, loft.eaves + loft.across / 2, 0, loft.across / 2);
    for (const float side : both_ways) gable.beam(side * loft.across / 2, loft.eaves, 0, loft.across / 2);
    gable.window(0, loft.eaves + 0.45F, false);
    half.add(gable.mesh);

    Mesh roof = Mesh{half}.add(half, at(0, 0, 0, 180));
    roof.tube(materials.timber, {0, -end, loft.ridge + 0.25F}, {0, end, loft.ridge + 0.25F}, 0.2F, 0.2F);
    return Mesh{}.add(roof, loft.frame);
}

Mesh doorway_of(const HouseStyle& style, const Material& invisible) {
    return Mesh{}.card(invisible, {0, -style.half_depth - wall_thickness, 0}, {half_door, 0, 0},
                       {0, 0, door_height});
}

Frame chimney_top(const HouseStyle& style) {
    return at(style.half_width - 0.6F, hearth_y, Loft{style}.ridge + (style.gable_in_front ? -1.0F : 0.9F));
}

Shape shell_of(const TownMaterials& materials, const HouseStyle& style) {
    const float x = style.half_width + wall_thickness;
    const float y = style.half_depth + wall_thickness;
    const Loft loft{style};
    Shape shell{.doorways = doorway_of(style, materials.invisible)};
    Mesh& drawn = shell.drawn;
    const float stone_top = style.two_storeys ? storey_height : 0.8F;
    const float upper = style.two_storeys ? jetty : 0;
    drawn.box(materials.masonry, {-x, -y, -0.5F}, {x, y, stone_top});
    drawn.box(style.plaster, {-x - upper, -y - upper, stone_top}, {x + upper, y + upper, loft.eaves});
    // No level face may cross the room.
    std::erase_if(drawn.faces, [](const Face& face) {
        return std::abs(face.plane().normal.z) > 0.5F && face.middle().z() < ceiling_height;
    });
    cut_out_of(drawn, shell.doorways.faces.front());

    for (const float heading : compass(4)) {
        const bool is_side = heading == 90 || heading == 270;
        Facade ground{materials, is_side ? y : x, is_side ? x : y};
        Facade top{materials, ground.half_length + upper, ground.out + upper};
        ground.windows(1.2F, heading == 0);
        if (heading == 0) ground.porch(style.roof);
        top.timbering(stone_top, loft.eaves, heading == 0 && !style.two_storeys);
        if (style.two_storeys) top.windows(storey_height + 0.9F, false);
        drawn.add(ground.mesh.add(top.mesh), at(0, 0, 0, heading));
    }
    const Frame chimney = chimney_top(style);
    drawn.add(roof_of(materials, style))
        .add(Mesh{}.box(materials.masonry, {-0.5F, -0.6F, loft.eaves - chimney.origin.z()}, {0.5F, 0.6F, 0}),
             chimney);

    const float across = loft.across - upper;
    const float along = loft.along - upper;
    shell.solid.add(Mesh{}.prism({},
                                 {{-across, -along, -0.5F},
                                  {across, -along, -0.5F},
                                  {across, -along, loft.eaves},
                                  {0, -along, loft.ridge},
                                  {-across, -along, loft.eaves}},
                                 {0, 2 * along, 0}),
                    loft.frame);
    cut_out_of(shell.solid, shell.doorways.faces.front());
    return shell;
}

CellShape living_room(const TownMaterials& materials, const Props& props, const HouseStyle& style) {
    const float x = style.half_width;
    const float y = style.half_depth;
    CellShape room{Mesh{}.box({}, {-x, -y, 0}, {x, y, ceiling_height}),
                   {materials.planks, style.plaster, materials.planks}};
    for (const float beam : spread(1 - y, y - 1, 4))
        room.trim.box(materials.timber, {-x, beam - 0.12F, ceiling_height - 0.25F},
                      {x, beam + 0.12F, ceiling_height});
    for (const float heading : compass(4)) {
        const bool is_side = heading == 90 || heading == 270;
        const float half_length = is_side ? y : x;
        const float wall = (is_side ? x : y) - 0.02F;
        Mesh details;
        for (const float side : both_ways) {
            if (heading != 90 || side > 0)
                details.card(materials.day_window, {side * (half_length / 2 + 0.1F), wall, 1.2F},
                             {0.45F, 0, 0}, {0, 0, 1.15F});
            details.card(materials.timber, {side * (half_length - 0.1F), wall, 0}, {0.1F, 0, 0},
                         {0, 0, ceiling_height});
            details.card(materials.timber, {side * (half_length + half_door) / 2, wall - 0.01F, 0},
                         {(half_length - half_door) / 2, 0, 0}, {0, 0, 0.25F});
        }
        room.trim.add(details, at(0, 0, 0, heading));
    }
    room.trim.card(materials.rug, {0, 0.9F - y, 0.01F}, {1.1F, 0, 0}, {0, 2.6F, 0});

    room.put(props.hearth, at(x, hearth_y, 0, 270))
        .put(props.sconce, at(-x, 0, 0, 90))
        .put(props.barrel, at(x - 0.6F, 0.6F - y, 0));
    const auto dining = [&](float table_y) {
        room.put(props.table, at(1.4F - x, table_y, 0));
        for (const float side : both_ways) room.put(props.bench, at(1.4F - x, table_y + 0.85F * side, 0));
    };
    dining(1.8F - y);
    if (style.has_cellar)
        dining(2.2F);
    else
        room.put(props.bed, at(0.8F - x, y - 1.2F, 0));
    return room;
}

/// A flight of steps in the room's floor, down to a vault under the ground behind the house.
void add_cellar(std::vector<CellShape>& rooms, const TownMaterials& materials, const Props& props) {
    constexpr float half_stairs = 1.1F, top = -1, foot = 5, floor = -3.2F, back = 12;
    const CellMaterials cell_materials{materials.flagstones, materials.masonry, materials.masonry};
    for (const float side : both_ways)
        rooms.back().put(props.fence, at(side * (half_stairs + 0.1F), 2.9F, 0, 90));

    CellShape stairs{Mesh{}.prism({},
                                  {{half_stairs, top, 0}, {half_stairs, foot, floor}, {half_stairs, foot, 0}},
                                  {-2 * half_stairs, 0, 0}),
                     cell_materials};
    stairs.trim = steps_over(materials.planks, materials.timber, {0, top, 0}, {0, foot, floor}, half_stairs);
    rooms.push_back(std::move(stairs));

    CellShape cellar{Mesh{}.prism({},
                                  {{-4, foot, floor},
                                   {4, foot, floor},
                                   {4, foot, -1.2F},
                                   {2.4F, foot, -0.5F},
                                   {-2.4F, foot, -0.5F},
                                   {-4, foot, -1.2F}},
                                  {0, back - foot, 0}),
                     cell_materials};
    for (const float y : spread(6.5F, 11.3F, 5)) cellar.put(props.barrel, at(-3.4F, y, floor));
    cellar.put(props.crate, at(3.3F, 11.3F, floor))
        .put(props.crate, at(3.3F, 11.3F, floor + 0.8F, 20))
        .put(props.crate, at(3.2F, 10.2F, floor, 70));
    cellar.put(props.table, at(3.3F, 7.5F, floor, 90))
        .put(props.sconce, at(0, back, floor - 0.4F, 180))
        .put(props.sconce, at(-2, foot, floor - 0.4F));
    rooms.push_back(std::move(cellar));
}

std::vector<CellShape> rooms_of(const TownMaterials& materials, const Props& props, const HouseStyle& style) {
    const Mesh threshold = Mesh{}.box({}, {-half_door, -style.half_depth - wall_thickness, 0},
                                      {half_door, -style.half_depth, door_height});
    std::vector<CellShape> rooms{{threshold, {materials.flagstones, materials.timber, materials.timber}},
                                 living_room(materials, props, style)};
    if (style.has_cellar) add_cellar(rooms, materials, props);
    return rooms;
}

/// A dark skirt on the ground round the walls.
Mesh shadow_of(const TownMaterials& materials, const HouseStyle& style) {
    constexpr float width = 2.6F;
    const float x = style.half_width + wall_thickness;
    const float y = style.half_depth + wall_thickness;
    const Vec3 up{0, 0, 1};
    const auto inner = [&](float east, float north) {
        return Vertex{{east * x, north * y, 0}, up, {0.6F, 0.5F}};
    };
    const auto outer = [&](float east, float north) {
        return Vertex{{east * (x + width), north * (y + width), 0}, up, {0.98F, 0.5F}};
    };
    Mesh mesh;
    for (const float s : both_ways) {
        mesh.faces.push_back({{outer(s, -s), outer(s, s), inner(s, s), inner(s, -s)}, materials.shade});
        mesh.faces.push_back({{outer(s, s), outer(-s, s), inner(-s, s), inner(s, s)}, materials.shade});
    }
    return mesh;
}

}  // namespace

House::House(DatBuilder& dats, const TownMaterials& materials, const Props& props, const HouseStyle& style)
    : shell_{as_model(add_gfx_obj(dats, shell_of(materials, style)))},
      shadow_{add_prop(dats, {shadow_of(materials, style)})},
      chimney_pot_{props.chimney_pot, pack(chimney_top(style))},
      interior_{dats, rooms_of(materials, props, style), doorway_of(style, materials.invisible),
                materials.invisible} {}

void House::place(DatBuilder& dats, const Frame& frame, dat::LandblockInfo& block) const {
    constexpr std::uint32_t drawing_leaves = 1;
    block.buildings.push_back({shell_, pack(frame), drawing_leaves, interior_.place(dats, frame, block)});
    block.objects.push_back({shadow_, pack(frame)});
    block.objects.push_back({chimney_pot_.model, pack(frame * unpack(chimney_pot_.frame))});
}

}  // namespace acdream::demo
