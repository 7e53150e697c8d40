#include "labelled.hpp"

#include <acdream/dat/advancement.hpp>
#include <acdream/dat/animation.hpp>
#include <acdream/dat/appearance.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/char_gen.hpp>
#include <acdream/dat/combat.hpp>
#include <acdream/dat/contract.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/enum_map.hpp>
#include <acdream/dat/font.hpp>
#include <acdream/dat/landblock.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/region.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/dat/texture.hpp>

#include <gtest/gtest.h>

#include <array>

namespace acdream::test {
namespace {

using namespace dat;

void check_landblock(const Labelled& stored) {
    const auto r = decode<Landblock>(stored.bytes()).value();
    stored.expect({{"Terrain9", r.terrain[9].bits}, {"Height80", r.height_index[80]}});
    EXPECT_EQ(r.id.value, 0xA9B4);
    EXPECT_TRUE(r.has_objects);
}
constexpr Sample landblock_sample{
    Landblock::kind.name, "0xA9B4FFFF:u 1:u 0:w*9 Terrain9:w 0:w*71 0:b*80 Height80:b |", check_landblock};

void check_landblock_info(const Labelled& stored) {
    const auto r = decode<LandblockInfo>(stored.bytes()).value();
    const auto& building = r.buildings.at(0);
    const auto& portal = building.portals.at(0);
    stored.expect({{"NumCells", r.cell_count},
                   {"StabId", r.objects.at(0).model},
                   {"StabFrame", r.objects.at(0).frame},
                   {"ModelId", building.model},
                   {"Frame", building.frame},
                   {"NumLeaves", building.leaf_count},
                   {"Flags", portal.flags},
                   {"OtherCellId", portal.other_cell},
                   {"OtherPortalId", portal.other_portal},
                   {"StabList", portal.visible_cells.at(0)},
                   {"Buckets", r.restrictions.buckets.value()},
                   {"Cell", r.restrictions.entries.at(0).key},
                   {"House", r.restrictions.entries.at(0).value}});
}
constexpr Sample landblock_info_sample{
    LandblockInfo::kind.name,
    "0xA9B4FFFE:u NumCells:u 1:u StabId:u StabFrame:F 1:w 1:w ModelId:u Frame:F NumLeaves:u 1:u Flags:w "
    "OtherCellId:w OtherPortalId:w 1:w StabList:w | 1:w Buckets:w Cell:u House:u",
    check_landblock_info};

void check_env_cell(const Labelled& stored) {
    const auto r = decode<EnvCell>(stored.bytes()).value();
    const auto& portal = r.portals.at(0);
    stored.expect({{"Id", r.id},
                   {"CellId", r.second_id.value()},
                   {"CellStructure", r.structure},
                   {"Position", r.frame},
                   {"Flags", portal.flags},
                   {"PolygonId", portal.polygon},
                   {"OtherCellId", portal.other_cell},
                   {"OtherPortalId", portal.other_portal},
                   {"VisibleCells", r.visible_cells.at(0)},
                   {"StabId", r.objects.at(0).model},
                   {"StabFrame", r.objects.at(0).frame},
                   {"RestrictionObj", r.restriction}});
    EXPECT_EQ(r.surfaces.at(0).value, 0x08000005);
    EXPECT_EQ(r.environment.value, 0x0D000006);
}
constexpr Sample env_cell_sample{
    EnvCell::kind.name,
    "Id:u 0xB:u CellId:u 1:b 1:b 1:w 5:w 6:w CellStructure:w Position:F Flags:w PolygonId:w "
    "OtherCellId:w OtherPortalId:w VisibleCells:w 1:u StabId:u StabFrame:F RestrictionObj:u",
    check_env_cell};

void check_gfx_obj(const Labelled& stored) {
    const auto r = decode<GfxObj>(stored.bytes()).value();
    const auto& vertex = r.vertices.entries.at(0).value;
    const auto& branch = r.physics_bsp.nodes.at(0);
    const auto& leaf = r.physics_bsp.nodes.at(1);
    const auto& polygon = r.polygons.entries.at(0).value;
    const auto& door = r.drawing_bsp.nodes.at(0);
    stored.expect({{"Id", r.id},
                   {"Surfaces", r.surfaces.at(0)},
                   {"VertexKey", r.vertices.entries.at(0).key},
                   {"Origin", vertex.position},
                   {"Normal", vertex.normal},
                   {"U", vertex.uvs.at(0).u},
                   {"V", vertex.uvs.at(0).v},
                   {"PlaneNormal", branch.plane.normal},
                   {"PlaneD", branch.plane.d},
                   {"LeafIndex", leaf.leaf_index},
                   {"Solid", leaf.solid},
                   {"LeafCenter", leaf.bounds.center},
                   {"LeafRadius", leaf.bounds.radius},
                   {"LeafPolygon", leaf.polygons.at(0)},
                   {"BranchCenter", branch.bounds.center},
                   {"BranchRadius", branch.bounds.radius},
                   {"SortCenter", r.sort_center},
                   {"PolygonKey", r.polygons.entries.at(0).key},
                   {"PosSurface", polygon.front_surface},
                   {"NegSurface", polygon.back_surface},
                   {"VertexIds", polygon.vertices.at(0)},
                   {"PosUVIndices", polygon.front_uvs.at(0)},
                   {"NegUVIndices", polygon.back_uvs.at(0)},
                   {"PosLeaf", r.drawing_bsp.nodes.at(1).leaf_index},
                   {"NodePolygon", door.polygons.at(0)},
                   {"PolyId", door.portals.at(0).polygon},
                   {"PortalIndex", door.portals.at(0).portal},
                   {"DIDDegrade", r.degrade}});
    EXPECT_EQ(branch.front, BspNode::none);
    EXPECT_EQ(branch.back, 1);
    EXPECT_EQ(door.front, 1);
    EXPECT_EQ(door.back, 2);
}
constexpr Sample gfx_obj_sample{
    GfxObj::kind.name,
    "Id:u 0xB:u 1:b Surfaces:u 1:u 1:u VertexKey:w 1:w Origin:v Normal:v U:f V:f 0:b 0x42706E4E:u "
    "PlaneNormal:v PlaneD:f 0x4C454146:u LeafIndex:u Solid:u LeafCenter:v LeafRadius:f 1:u "
    "LeafPolygon:w BranchCenter:v BranchRadius:f SortCenter:v 1:b PolygonKey:w 1:b 0:b 2:u PosSurface:w "
    "NegSurface:w VertexIds:w PosUVIndices:b NegUVIndices:b 0x504F5254:u 0:f*4 0x4C454146:u PosLeaf:u "
    "0x4270496E:u 0:f*8 0:u 0:f*4 1:u 1:u NodePolygon:w PolyId:w PortalIndex:w DIDDegrade:u",
    check_gfx_obj};

void check_environment(const Labelled& stored) {
    const auto r = decode<Environment>(stored.bytes()).value();
    const auto& structure = r.structures.entries.at(0).value;
    const auto& vertex = structure.vertices.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"Key", r.structures.entries.at(0).key},
                   {"VertexKey", structure.vertices.entries.at(0).key},
                   {"Origin", vertex.position},
                   {"Normal", vertex.normal},
                   {"U", vertex.uvs.at(0).u},
                   {"V", vertex.uvs.at(0).v},
                   {"PolygonKey", structure.polygons.entries.at(0).key},
                   {"Portals", structure.portal_polygons.at(0)},
                   {"CellLeaf", structure.cell_bsp.nodes.at(0).leaf_index},
                   {"PhysicsKey", structure.physics_polygons.entries.at(0).key},
                   {"PhysicsLeaf", structure.physics_bsp.nodes.at(0).leaf_index},
                   {"DrawingLeaf", structure.drawing_bsp.nodes.at(0).leaf_index}});
}
constexpr Sample environment_sample{
    Environment::kind.name,
    "Id:u 1:u Key:u 1:u 1:u 1:u 1:u 1:u VertexKey:w 1:w Origin:v Normal:v U:f V:f PolygonKey:w 1:b 4:b "
    "1:u 0:w*3 Portals:w | 0x4C454146:u CellLeaf:u PhysicsKey:w 1:b 0:b 0:u 0:w*3 0:b 0x4C454146:u "
    "PhysicsLeaf:u 0:u*6 1:u 0x4C454146:u DrawingLeaf:u |",
    check_environment};

void check_setup(const Labelled& stored) {
    const auto r = decode<Setup>(stored.bytes()).value();
    const auto& light = r.lights.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"Parts", r.parts.at(0)},
                   {"ParentIndex", r.parents.at(0)},
                   {"DefaultScale", r.scales.at(0)},
                   {"HoldingPart", r.holding_locations.find(7)->part},
                   {"HoldingFrame", r.holding_locations.find(7)->frame},
                   {"ConnectionPart", r.connection_points.find(8)->part},
                   {"Placement", r.rest_pose()->parts.at(0)},
                   {"CylOrigin", r.cylinders.at(0).base},
                   {"CylRadius", r.cylinders.at(0).radius},
                   {"CylHeight", r.cylinders.at(0).height},
                   {"Spheres", r.spheres.at(0).center},
                   {"Height", r.height},
                   {"Radius", r.radius},
                   {"StepUpHeight", r.step_up_height},
                   {"StepDownHeight", r.step_down_height},
                   {"SortingSphere", r.sorting_sphere.center},
                   {"SelectionSphere", r.selection_sphere.center},
                   {"ViewSpaceLocation", light.frame},
                   {"Color", light.color},
                   {"Intensity", light.intensity},
                   {"Falloff", light.falloff},
                   {"ConeAngle", light.cone_angle},
                   {"DefaultAnimation", r.default_animation},
                   {"DefaultScript", r.default_script},
                   {"DefaultMotionTable", r.default_motion_table},
                   {"DefaultSoundTable", r.default_sound_table},
                   {"DefaultScriptTable", r.default_script_table}});
}
constexpr Sample setup_sample{
    Setup::kind.name,
    "Id:u 3:u 1:u Parts:u ParentIndex:u DefaultScale:v 1:u 7:u HoldingPart:u HoldingFrame:F 1:u 8:u "
    "ConnectionPart:u 0:F 1:u 101:u Placement:F 0:u 1:u CylOrigin:v CylRadius:f CylHeight:f 1:u "
    "Spheres:v 0:f Height:f Radius:f StepUpHeight:f StepDownHeight:f SortingSphere:v 0:f "
    "SelectionSphere:v 0:f 1:u 0:u ViewSpaceLocation:F Color:u Intensity:f Falloff:f ConeAngle:f "
    "DefaultAnimation:u DefaultScript:u DefaultMotionTable:u DefaultSoundTable:u DefaultScriptTable:u",
    check_setup};

void check_animation(const Labelled& stored) {
    const auto r = decode<Animation>(stored.bytes()).value();
    const auto& frame = r.frames.at(0);
    const auto& replace = std::get<hook::ReplaceObject>(frame.hooks.at(0).action);
    stored.expect({{"Id", r.id},
                   {"PosFrames", r.root_motion.at(0)},
                   {"Frames", frame.parts.at(1)},
                   {"PartIndex", replace.part}});
    EXPECT_EQ(replace.gfx_obj.value, 0x01011234);
    EXPECT_EQ(frame.hooks.at(0).direction, HookDirection::backward);
    EXPECT_EQ(frame.hooks.at(1).direction, HookDirection::forward);
}
constexpr Sample animation_sample{
    Animation::kind.name,
    "Id:u 3:u 2:u 1:u PosFrames:F 0:F Frames:F 2:u 5:u 0xFFFFFFFF:u PartIndex:b 0x8001:w 0x1234:w | 4:u "
    "1:u",
    check_animation};

void check_palette(const Labelled& stored) {
    const auto r = decode<Palette>(stored.bytes()).value();
    stored.expect({{"Id", r.id}, {"Colors", r.colors.at(0)}});
}
constexpr Sample palette_sample{Palette::kind.name, "Id:u 1:u Colors:u", check_palette};

void check_palette_set(const Labelled& stored) {
    const auto r = decode<PaletteSet>(stored.bytes()).value();
    stored.expect({{"Id", r.id}, {"Palettes", r.palettes.at(0)}});
}
constexpr Sample palette_set_sample{PaletteSet::kind.name, "Id:u 1:u Palettes:u", check_palette_set};

void check_surface_texture(const Labelled& stored) {
    const auto r = decode<SurfaceTexture>(stored.bytes()).value();
    stored.expect(
        {{"Id", r.id}, {"DataCategory", r.category}, {"Type", r.type}, {"Textures", r.images.at(0)}});
}
constexpr Sample surface_texture_sample{SurfaceTexture::kind.name,
                                        "Id:u DataCategory:u Type:b 1:u Textures:u", check_surface_texture};

void check_render_surface(const Labelled& stored) {
    const auto r = decode<RenderSurface>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"DataCategory", r.category},
                   {"Width", r.width},
                   {"Height", r.height},
                   {"SourceData", r.data.at(0)},
                   {"DefaultPaletteId", r.default_palette}});
}
constexpr Sample render_surface_sample{
    RenderSurface::kind.name,
    "Id:u DataCategory:u Width:u Height:u 0x29:u 1:u SourceData:b DefaultPaletteId:u", check_render_surface};

void check_surface(const Labelled& stored) {
    const auto r = decode<Surface>(stored.bytes()).value();
    stored.expect({{"OrigTextureId", r.texture},
                   {"OrigPaletteId", r.palette},
                   {"Translucency", r.translucency},
                   {"Luminosity", r.luminosity},
                   {"Diffuse", r.diffuse}});
}
constexpr Sample surface_sample{Surface::kind.name,
                                "4:u OrigTextureId:u OrigPaletteId:u Translucency:f Luminosity:f Diffuse:f",
                                check_surface};

void check_motion_table(const Labelled& stored) {
    const auto r = decode<MotionTable>(stored.bytes()).value();
    const auto& cycle = r.cycles.entries.at(0).value;
    const auto& clip = cycle.clips.at(0);
    stored.expect({{"Id", r.id},
                   {"DefaultStyle", r.default_style},
                   {"StyleDefaults", r.style_defaults.entries.at(0).value},
                   {"Cycles", r.cycles.entries.at(0).key},
                   {"Bitfield", cycle.bitfield},
                   {"AnimId", clip.animation},
                   {"LowFrame", clip.low_frame},
                   {"HighFrame", clip.high_frame},
                   {"Framerate", clip.frame_rate},
                   {"Velocity", cycle.velocity},
                   {"Omega", cycle.omega},
                   {"Modifiers", r.modifiers.entries.at(0).key},
                   {"Links", r.links.entries.at(0).key},
                   {"Command", r.links.entries.at(0).value.entries.at(0).key}});
}
constexpr Sample motion_table_sample{
    MotionTable::kind.name,
    "Id:u DefaultStyle:u 1:u 9:u StyleDefaults:u 1:u Cycles:u 1:b Bitfield:b 3:b | AnimId:u LowFrame:u "
    "HighFrame:u Framerate:f Velocity:v Omega:v 1:u Modifiers:u 0:u 1:u Links:u 1:u Command:u 0:u",
    check_motion_table};

void check_wave(const Labelled& stored) {
    const auto r = decode<Wave>(stored.bytes()).value();
    stored.expect({{"Id", r.id}, {"Header", r.header.at(0)}, {"Data", r.data.at(1)}});
}
constexpr Sample wave_sample{Wave::kind.name, "Id:u 1:u 2:u Header:b 0:b Data:b", check_wave};

void check_clothing_table(const Labelled& stored) {
    const auto r = decode<ClothingTable>(stored.bytes()).value();
    const auto& part = r.bodies.entries.at(0).value.at(0);
    const auto& dye = r.dyes.entries.at(0).value;
    const auto& palette = dye.palettes.at(0);
    stored.expect({{"Id", r.id},
                   {"Setup", r.bodies.entries.at(0).key},
                   {"Index", part.part},
                   {"ModelId", part.gfx_obj},
                   {"OldTexture", part.textures.at(0).old_texture},
                   {"NewTexture", part.textures.at(0).new_texture},
                   {"Icon", dye.icon},
                   {"Offset", palette.ranges.at(0).offset},
                   {"NumColors", palette.ranges.at(0).length},
                   {"PaletteSet", palette.palette_set}});
}
constexpr Sample clothing_table_sample{
    ClothingTable::kind.name,
    "Id:u 1:w 8:w Setup:u 1:u Index:u ModelId:u 1:u OldTexture:u NewTexture:u 1:w 32:w 3:u Icon:u 1:u "
    "1:u Offset:u NumColors:u PaletteSet:u",
    check_clothing_table};

void check_degrade_table(const Labelled& stored) {
    const auto r = decode<DegradeTable>(stored.bytes()).value();
    const auto& level = r.levels.at(0);
    stored.expect({{"Id", r.id},
                   {"GfxObj", level.gfx_obj},
                   {"DegradeMode", level.mode},
                   {"MinDist", level.min_distance},
                   {"IdealDist", level.ideal_distance},
                   {"MaxDist", level.max_distance}});
}
constexpr Sample degrade_table_sample{DegradeTable::kind.name,
                                      "Id:u 1:u GfxObj:u DegradeMode:u MinDist:f IdealDist:f MaxDist:f",
                                      check_degrade_table};

void check_scenery_list(const Labelled& stored) {
    const auto r = decode<SceneryList>(stored.bytes()).value();
    const auto& object = r.objects.at(0);
    stored.expect({{"Id", r.id},
                   {"ObjectId", object.model},
                   {"BaseLoc", object.base},
                   {"Frequency", object.frequency},
                   {"DisplaceX", object.displace_x},
                   {"DisplaceY", object.displace_y},
                   {"MinScale", object.min_scale},
                   {"MaxScale", object.max_scale},
                   {"MaxRotation", object.max_rotation},
                   {"MinSlope", object.min_slope},
                   {"MaxSlope", object.max_slope},
                   {"Align", object.align},
                   {"Orient", object.orient},
                   {"WeenieObj", object.weenie}});
}
constexpr Sample scenery_list_sample{
    SceneryList::kind.name,
    "Id:u 1:u ObjectId:u BaseLoc:F Frequency:f DisplaceX:f DisplaceY:f MinScale:f MaxScale:f "
    "MaxRotation:f MinSlope:f MaxSlope:f Align:u Orient:u WeenieObj:u",
    check_scenery_list};

void check_region(const Labelled& stored) {
    const auto r = decode<Region>(stored.bytes()).value();
    const auto& time = r.calendar;
    const auto& day = r.sky.day_groups.at(0);
    const auto& object = day.objects.at(0);
    const auto& key = day.keyframes.at(0);
    const auto& change = key.replacements.at(0);
    const auto& sound = r.ambient_tables.at(0).sounds.at(0);
    const auto& terrain_type = r.terrain_types.at(0);
    const auto& merge = r.tex_merge;
    const auto& ground = merge.textures.at(0);
    stored.expect({{"Id", r.id},
                   {"RegionNumber", r.number},
                   {"Version", r.version},
                   {"RegionName", r.name},
                   {"NumBlockLength", r.blocks_long},
                   {"NumBlockWidth", r.blocks_wide},
                   {"SquareLength", r.square_length},
                   {"LBlockLength", r.cells_per_block},
                   {"VertexPerCell", r.vertices_per_cell},
                   {"MaxObjHeight", r.max_object_height},
                   {"SkyHeight", r.sky_height},
                   {"RoadWidth", r.road_width},
                   {"LandHeight255", r.height_table[255]},
                   {"ZeroTimeOfYear", time.zero_time_of_year},
                   {"ZeroYear", time.zero_year},
                   {"DayLength", time.day_length},
                   {"DaysPerYear", time.days_per_year},
                   {"YearSpec", time.year_spec},
                   {"TimeStart", time.times_of_day.at(0).start},
                   {"TimeName", time.times_of_day.at(0).name},
                   {"DaysOfWeek", time.days_of_week.at(0)},
                   {"SeasonStart", time.seasons.at(0).start_day},
                   {"SeasonName", time.seasons.at(0).name},
                   {"TickSize", r.sky.tick_size},
                   {"LightTickSize", r.sky.light_tick_size},
                   {"ChanceOfOccur", day.chance},
                   {"DayName", day.name},
                   {"BeginTime", object.begin_time},
                   {"EndTime", object.end_time},
                   {"BeginAngle", object.begin_angle},
                   {"EndAngle", object.end_angle},
                   {"TexVelocityX", object.texture_velocity_x},
                   {"TexVelocityY", object.texture_velocity_y},
                   {"DefaultGfxObjectId", object.model},
                   {"DefaultPesObjectId", object.script},
                   {"Properties", object.properties},
                   {"Begin", key.begin},
                   {"DirBright", key.sun_brightness},
                   {"DirHeading", key.sun_heading},
                   {"DirPitch", key.sun_pitch},
                   {"DirColor", key.sun_color},
                   {"AmbBright", key.ambient_brightness},
                   {"AmbColor", key.ambient_color},
                   {"MinWorldFog", key.fog_start},
                   {"MaxWorldFog", key.fog_end},
                   {"WorldFogColor", key.fog_color},
                   {"WorldFog", key.fog_mode},
                   {"ObjectIndex", change.object_index},
                   {"GfxObjId", change.model},
                   {"Rotate", change.rotate},
                   {"Transparent", change.transparent},
                   {"Luminosity", change.luminosity},
                   {"MaxBright", change.max_bright},
                   {"STBId", r.ambient_tables.at(0).sound_table},
                   {"SType", sound.sound_type},
                   {"Volume", sound.volume},
                   {"BaseChance", sound.base_chance},
                   {"MinRate", sound.min_rate},
                   {"MaxRate", sound.max_rate},
                   {"StbIndex", r.scene_types.at(0).ambient_index},
                   {"Scenes", r.scene_types.at(0).scenes.at(0)},
                   {"TerrainName", terrain_type.name},
                   {"TerrainColor", terrain_type.color},
                   {"SceneTypes", terrain_type.scene_types.at(0)},
                   {"LandSurfType", r.land_surface_type},
                   {"BaseTexSize", merge.base_texture_size},
                   {"CornerCode", merge.corner_maps.at(0).code},
                   {"CornerTexture", merge.corner_maps.at(0).texture},
                   {"SideCode", merge.side_maps.at(0).code},
                   {"RCode", merge.road_maps.at(0).code},
                   {"TerrainType", ground.terrain_type},
                   {"TextureId", ground.texture},
                   {"TexTiling", ground.tiling},
                   {"MaxVertBright", ground.max_vertex_brightness},
                   {"MinVertBright", ground.min_vertex_brightness},
                   {"MaxVertSaturate", ground.max_vertex_saturation},
                   {"MinVertSaturate", ground.min_vertex_saturation},
                   {"MaxVertHue", ground.max_vertex_hue},
                   {"MinVertHue", ground.min_vertex_hue},
                   {"DetailTexTiling", ground.detail_tiling},
                   {"DetailTextureId", ground.detail_texture},
                   {"MiscVersion", r.misc.version},
                   {"GameMapID", r.misc.game_map},
                   {"AutotestMapId", r.misc.autotest_map},
                   {"AutotestMapSize", r.misc.autotest_map_size},
                   {"ClearCellId", r.misc.clear_cell},
                   {"ClearMonsterId", r.misc.clear_monster}});
}
constexpr Sample region_sample{
    Region::kind.name,
    "Id:u RegionNumber:u Version:u RegionName:s NumBlockLength:u NumBlockWidth:u SquareLength:f "
    "LBlockLength:u VertexPerCell:u MaxObjHeight:f SkyHeight:f RoadWidth:f 0:f*255 LandHeight255:f "
    "ZeroTimeOfYear:d ZeroYear:u DayLength:f DaysPerYear:u YearSpec:s 1:u TimeStart:f 1:u TimeName:s "
    "1:u DaysOfWeek:s 1:u SeasonStart:u SeasonName:s 0x21F:u TickSize:d LightTickSize:d 1:u "
    "ChanceOfOccur:f DayName:s 1:u BeginTime:f EndTime:f BeginAngle:f EndAngle:f TexVelocityX:f "
    "TexVelocityY:f DefaultGfxObjectId:u DefaultPesObjectId:u Properties:u 1:u Begin:f DirBright:f "
    "DirHeading:f DirPitch:f DirColor:u AmbBright:f AmbColor:u MinWorldFog:f MaxWorldFog:f "
    "WorldFogColor:u WorldFog:u 1:u ObjectIndex:u GfxObjId:u Rotate:f Transparent:f Luminosity:f "
    "MaxBright:f 1:u STBId:u 1:u SType:u Volume:f BaseChance:f MinRate:f MaxRate:f 1:u StbIndex:u 1:u "
    "Scenes:u 1:u TerrainName:s TerrainColor:u 1:u SceneTypes:u LandSurfType:u BaseTexSize:u 1:u "
    "CornerCode:u CornerTexture:u 1:u SideCode:u 0:u 1:u RCode:u 0:u 1:u TerrainType:u TextureId:u "
    "TexTiling:u MaxVertBright:u MinVertBright:u MaxVertSaturate:u MinVertSaturate:u MaxVertHue:u "
    "MinVertHue:u DetailTexTiling:u DetailTextureId:u MiscVersion:u GameMapID:u AutotestMapId:u "
    "AutotestMapSize:u ClearCellId:u ClearMonsterId:u",
    check_region};

void check_sound_table(const Labelled& stored) {
    const auto r = decode<SoundTable>(stored.bytes()).value();
    const auto& sound = r.sounds.entries.at(0).value.variants.at(0);
    stored.expect({{"Id", r.id},
                   {"HashKey", r.hash_key},
                   {"Hashes", r.defaults.at(0).wave},
                   {"Sound", r.sounds.entries.at(0).key},
                   {"WaveId", sound.wave},
                   {"Priority", sound.priority},
                   {"Probability", sound.probability},
                   {"Volume", sound.volume},
                   {"Unknown", r.sounds.entries.at(0).value.unknown}});
}
constexpr Sample sound_table_sample{
    SoundTable::kind.name,
    "Id:u HashKey:u 1:u Hashes:u 0:f*3 1:u Sound:u 1:u WaveId:u Priority:f Probability:f Volume:f "
    "Unknown:u",
    check_sound_table};

void check_particle_emitter(const Labelled& stored) {
    const auto r = decode<ParticleEmitter>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"Unknown", r.unknown},
                   {"EmitterType", r.emitter_type},
                   {"ParticleType", r.particle_type},
                   {"GfxObjId", r.gfx_obj},
                   {"HwGfxObjId", r.hardware_gfx_obj},
                   {"Birthrate", r.birthrate},
                   {"MaxParticles", r.max_particles},
                   {"InitialParticles", r.initial_particles},
                   {"TotalParticles", r.total_particles},
                   {"TotalSeconds", r.total_seconds},
                   {"Lifespan", r.lifespan},
                   {"LifespanRand", r.lifespan_random},
                   {"OffsetDir", r.offset.direction},
                   {"MinOffset", r.offset.min},
                   {"MaxOffset", r.offset.max},
                   {"A", r.a.direction},
                   {"MinA", r.a.min},
                   {"MaxA", r.a.max},
                   {"B", r.b.direction},
                   {"C", r.c.direction},
                   {"StartScale", r.start_scale},
                   {"FinalScale", r.final_scale},
                   {"ScaleRand", r.scale_random},
                   {"StartTrans", r.start_translucency},
                   {"FinalTrans", r.final_translucency},
                   {"TransRand", r.translucency_random}});
    EXPECT_TRUE(r.parent_local);
}
constexpr Sample particle_emitter_sample{
    ParticleEmitter::kind.name,
    "Id:u Unknown:u EmitterType:u ParticleType:u GfxObjId:u HwGfxObjId:u Birthrate:d MaxParticles:u "
    "InitialParticles:u TotalParticles:u TotalSeconds:d Lifespan:d LifespanRand:d OffsetDir:v "
    "MinOffset:f MaxOffset:f A:v MinA:f MaxA:f B:v 0:f*2 C:v 0:f*2 StartScale:f FinalScale:f "
    "ScaleRand:f StartTrans:f FinalTrans:f TransRand:f 1:u",
    check_particle_emitter};

void check_physics_script_table(const Labelled& stored) {
    const auto r = decode<PhysicsScriptTable>(stored.bytes()).value();
    const auto& choice = r.scripts.entries.at(0).value.at(0);
    stored.expect({{"Id", r.id},
                   {"PlayScript", r.scripts.entries.at(0).key},
                   {"Mod", choice.modifier},
                   {"ScriptId", choice.script}});
}
constexpr Sample physics_script_table_sample{
    PhysicsScriptTable::kind.name, "Id:u 1:u PlayScript:u 1:u Mod:f ScriptId:u", check_physics_script_table};

void check_vital_table(const Labelled& stored) {
    const auto r = decode<VitalTable>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"AdditiveBonus", r.health.bonus},
                   {"Attribute1Multiplier", r.health.first_weight},
                   {"Attribute2Multiplier", r.health.second_weight},
                   {"Divisor", r.health.divisor},
                   {"Attribute1", r.health.first},
                   {"Attribute2", r.health.second},
                   {"Stamina", r.stamina.bonus},
                   {"Mana", r.mana.bonus}});
}
constexpr Sample vital_table_sample{
    VitalTable::kind.name,
    "Id:u AdditiveBonus:u Attribute1Multiplier:u Attribute2Multiplier:u Divisor:u Attribute1:u "
    "Attribute2:u Stamina:u 0:u*5 Mana:u 0:u*5",
    check_vital_table};

void check_skill_table(const Labelled& stored) {
    const auto r = decode<SkillTable>(stored.bytes()).value();
    const auto& skill = r.skills.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"Description", skill.description},
                   {"Name", skill.name},
                   {"IconId", skill.icon},
                   {"TrainedCost", skill.trained_cost},
                   {"SpecializedCost", skill.specialized_cost},
                   {"Category", skill.category},
                   {"MinLevel", skill.min_level},
                   {"Formula", skill.formula.bonus},
                   {"UpperBound", skill.upper_bound},
                   {"LowerBound", skill.lower_bound},
                   {"LearnMod", skill.learn_modifier}});
    EXPECT_FALSE(skill.in_character_creation);
}
constexpr Sample skill_table_sample{
    SkillTable::kind.name,
    "Id:u 1:w 32:w 6:u Description:s Name:s IconId:u TrainedCost:u SpecializedCost:u Category:u 0:u "
    "MinLevel:u Formula:u 0:u*5 UpperBound:d LowerBound:d LearnMod:d",
    check_skill_table};

void check_experience_table(const Labelled& stored) {
    const auto r = decode<ExperienceTable>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"Attributes", r.attributes.at(0)},
                   {"Vitals", r.vitals.at(1)},
                   {"TrainedSkills", r.trained_skills.at(2)},
                   {"SpecializedSkills", r.specialized_skills.at(3)},
                   {"Levels", r.levels.at(4)},
                   {"SkillCredits", r.skill_credits.at(4)}});
}
constexpr Sample experience_table_sample{
    ExperienceTable::kind.name,
    "Id:u 0:u 1:u 2:u 3:u 4:u Attributes:u 0:u Vitals:u 0:u*2 TrainedSkills:u 0:u*3 SpecializedSkills:u "
    "0xFFFFFFFFFFFFFFFF:q*4 Levels:q 0:u*4 SkillCredits:u",
    check_experience_table};

void check_combat_table(const Labelled& stored) {
    const auto r = decode<CombatTable>(stored.bytes()).value();
    const auto& move = r.maneuvers.at(0);
    stored.expect({{"Id", r.id},
                   {"Style", move.style},
                   {"AttackHeight", move.height},
                   {"AttackType", move.attack_type},
                   {"MinSkillLevel", move.min_skill},
                   {"Motion", move.motion}});
}
constexpr Sample combat_table_sample{CombatTable::kind.name,
                                     "Id:u 1:u Style:u AttackHeight:u AttackType:u MinSkillLevel:u Motion:u",
                                     check_combat_table};

void check_spell_table(const Labelled& stored) {
    const auto r = decode<SpellTable>(stored.bytes()).value();
    const auto& spell = r.spells.entries.at(0).value;
    const auto& portal = r.spells.entries.at(1).value;
    const auto& tier = r.sets.entries.at(0).value.entries.at(0);
    stored.expect({{"Id", r.id},
                   {"A", spell.name},
                   {"BC", spell.description},
                   {"School", spell.school},
                   {"Icon", spell.icon},
                   {"Category", spell.category},
                   {"Bitfield", spell.flags},
                   {"BaseMana", spell.base_mana},
                   {"BaseRangeConstant", spell.base_range},
                   {"BaseRangeMod", spell.range_per_skill},
                   {"Power", spell.power},
                   {"SpellEconomyMod", spell.economy_modifier},
                   {"FormulaVersion", spell.formula_version},
                   {"ComponentLoss", spell.component_loss},
                   {"MetaSpellId", spell.meta_spell_id},
                   {"Duration", spell.duration},
                   {"DegradeModifier", spell.degrade_modifier},
                   {"DegradeLimit", spell.degrade_limit},
                   {"CasterEffect", spell.caster_effect},
                   {"TargetEffect", spell.target_effect},
                   {"FizzleEffect", spell.fizzle_effect},
                   {"RecoveryInterval", spell.recovery_interval},
                   {"RecoveryAmount", spell.recovery_amount},
                   {"DisplayOrder", spell.display_order},
                   {"NonComponentTargetType", spell.non_component_target_type},
                   {"ManaMod", spell.mana_modifier},
                   {"PortalLifetime", portal.portal_lifetime},
                   {"Tier", tier.key},
                   {"Spells", tier.value.at(0)}});
    EXPECT_EQ(spell.components[0], 5);
    EXPECT_EQ(spell.components[1], 0);
    EXPECT_EQ(portal.name, "\u2019");
    EXPECT_EQ(portal.components[0], 7);
}
constexpr Sample spell_table_sample{
    SpellTable::kind.name,
    "Id:u 2:w 64:w 1:u A:o BC:o School:u Icon:u Category:u Bitfield:u BaseMana:u BaseRangeConstant:f "
    "BaseRangeMod:f Power:u SpellEconomyMod:f FormulaVersion:u ComponentLoss:f 12:u MetaSpellId:u "
    "Duration:d DegradeModifier:f DegradeLimit:f 0x4A9:u 0:u*7 CasterEffect:u TargetEffect:u "
    "FizzleEffect:u RecoveryInterval:d RecoveryAmount:f DisplayOrder:u NonComponentTargetType:u "
    "ManaMod:u 2:u 1:w 0x29:b | 0:u*12 7:u 0:u PortalLifetime:d 0x0FFFFF69:u 0:u*16 1:w 256:w 4:u 1:w "
    "0:w Tier:u 1:u Spells:u",
    check_spell_table};

void check_spell_component_table(const Labelled& stored) {
    const auto r = decode<SpellComponentTable>(stored.bytes()).value();
    const auto& component = r.components.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"Name", component.name},
                   {"Category", component.category},
                   {"Icon", component.icon},
                   {"Type", component.type},
                   {"Gesture", component.gesture},
                   {"Time", component.time},
                   {"Text", component.words},
                   {"CDM", component.destruction_modifier}});
}
constexpr Sample spell_component_table_sample{
    SpellComponentTable::kind.name,
    "Id:u 1:w 32:w 1:u Name:o Category:u Icon:u Type:u Gesture:u Time:f Text:o CDM:f",
    check_spell_component_table};

void check_char_gen(const Labelled& stored) {
    const auto r = decode<CharGen>(stored.bytes()).value();
    const auto& folk = r.heritages.entries.at(0).value;
    const auto& job = folk.professions.at(0);
    const auto& sex = folk.sexes.entries.at(0).value;
    const auto& look = sex.base_look;
    stored.expect({{"Id", r.id},
                   {"DataId", r.second_id},
                   {"AreaName", r.starting_areas.at(0).name},
                   {"CellId", r.starting_areas.at(0).locations.at(0).cell},
                   {"Name", folk.name},
                   {"IconId", folk.icon},
                   {"SetupId", folk.setup},
                   {"EnvironmentSetupId", folk.backdrop},
                   {"AttributeCredits", folk.attribute_credits},
                   {"SkillCredits", folk.skill_credits},
                   {"PrimaryStartAreas", folk.primary_areas.at(0)},
                   {"SecondaryStartAreas", folk.secondary_areas.at(0)},
                   {"SkillId", folk.skill_costs.at(0).skill},
                   {"NormalCost", folk.skill_costs.at(0).trained},
                   {"PrimaryCost", folk.skill_costs.at(0).specialized},
                   {"TemplateName", job.name},
                   {"TemplateIcon", job.icon},
                   {"Title", job.title},
                   {"Strength", job.strength},
                   {"Endurance", job.endurance},
                   {"Coordination", job.coordination},
                   {"Quickness", job.quickness},
                   {"Focus", job.focus},
                   {"Self", job.self},
                   {"NormalSkills", job.trained_skills.at(0)},
                   {"PrimarySkills", job.specialized_skills.at(0)},
                   {"SexName", sex.name},
                   {"Scale", sex.scale},
                   {"SexSetup", sex.setup},
                   {"SoundTable", sex.sound_table},
                   {"SexIcon", sex.icon},
                   {"BasePalette", sex.base_palette},
                   {"SkinPalSet", sex.skin_palettes},
                   {"PhysicsTable", sex.script_table},
                   {"MotionTable", sex.motion_table},
                   {"CombatTable", sex.combat_table},
                   {"Offset", look.sub_palettes.at(0).offset},
                   {"NumColors", look.sub_palettes.at(0).length},
                   {"TexturePart", look.texture_changes.at(0).part},
                   {"AnimPart", look.part_changes.at(0).part},
                   {"HairColors", sex.hair_colors.at(0)},
                   {"HairIcon", sex.hair_styles.at(0).icon},
                   {"AlternateSetup", sex.hair_styles.at(0).alternate_setup},
                   {"EyeColors", sex.eye_colors.at(0)},
                   {"EyeIcon", sex.eyes.at(0).icon},
                   {"BaldIconId", sex.eyes.at(0).bald_icon},
                   {"EyeLook", sex.eyes.at(0).look.version},
                   {"BaldObjDesc", sex.eyes.at(0).bald_look.version},
                   {"NoseStrips", sex.noses.at(0).icon},
                   {"MouthStrips", sex.mouths.at(0).icon},
                   {"Headgears", sex.headgear.at(0).name},
                   {"ClothingTable", sex.headgear.at(0).clothing},
                   {"WeenieDefault", sex.headgear.at(0).weenie_class},
                   {"Shirts", sex.shirts.at(0).name},
                   {"Pants", sex.pants.at(0).name},
                   {"Footwear", sex.footwear.at(0).name},
                   {"ClothingColors", sex.clothing_colors.at(0)}});
    EXPECT_EQ(look.palette.value, 0x04000001);
    EXPECT_EQ(look.sub_palettes.at(0).palette.value, 0x04000002);
    EXPECT_EQ(look.texture_changes.at(0).old_texture.value, 0x05000003);
    EXPECT_EQ(look.texture_changes.at(0).new_texture.value, 0x05000004);
    EXPECT_EQ(look.part_changes.at(0).gfx_obj.value, 0x01000005);
}
constexpr Sample char_gen_sample{
    CharGen::kind.name,
    "Id:u DataId:u 1:b AreaName:p 1:b CellId:u 0:F 1:b 1:b 1:u Name:p IconId:u SetupId:u "
    "EnvironmentSetupId:u AttributeCredits:u SkillCredits:u 1:b PrimaryStartAreas:u 1:b "
    "SecondaryStartAreas:u 1:b SkillId:u NormalCost:u PrimaryCost:u 1:b TemplateName:p TemplateIcon:u "
    "Title:u Strength:u Endurance:u Coordination:u Quickness:u Focus:u Self:u 1:b NormalSkills:u 1:b "
    "PrimarySkills:u 0:b 1:b 2:u SexName:p Scale:u SexSetup:u SoundTable:u SexIcon:u BasePalette:u "
    "SkinPalSet:u PhysicsTable:u MotionTable:u CombatTable:u | 0x11:b 1:b 1:b 1:b 1:w 2:w Offset:b "
    "NumColors:b TexturePart:b 3:w 4:w AnimPart:b 5:w | 1:b HairColors:u 1:b HairIcon:u 1:b "
    "AlternateSetup:u | 0x11:u 1:b EyeColors:u 1:b EyeIcon:u BaldIconId:u | EyeLook:u BaldObjDesc:u 1:b "
    "NoseStrips:u | 0x11:u 1:b MouthStrips:u | 0x11:u 1:b Headgears:p ClothingTable:u WeenieDefault:u "
    "1:b Shirts:p 0:u*2 1:b Pants:p 0:u*2 1:b Footwear:p 0:u*2 1:b ClothingColors:u",
    check_char_gen};

void check_font(const Labelled& stored) {
    const auto r = decode<Font>(stored.bytes()).value();
    const auto& glyph = r.glyphs.at(0);
    stored.expect({{"Id", r.id},
                   {"MaxCharHeight", r.max_height},
                   {"MaxCharWidth", r.max_width},
                   {"Unicode", glyph.character},
                   {"OffsetX", glyph.x},
                   {"OffsetY", glyph.y},
                   {"Width", glyph.width},
                   {"Height", glyph.height},
                   {"HorizontalOffsetBefore", glyph.space_before},
                   {"HorizontalOffsetAfter", glyph.space_after},
                   {"NumHorizontalBorderPixels", r.horizontal_border},
                   {"NumVerticalBorderPixels", r.vertical_border},
                   {"BaselineOffset", r.baseline},
                   {"ForegroundSurfaceDataId", r.foreground},
                   {"BackgroundSurfaceDataId", r.background}});
    EXPECT_EQ(glyph.space_above, -1);
}
constexpr Sample font_sample{
    Font::kind.name,
    "Id:u MaxCharHeight:u MaxCharWidth:u 1:u Unicode:w OffsetX:w OffsetY:w Width:b Height:b "
    "HorizontalOffsetBefore:b HorizontalOffsetAfter:b 0xFF:b NumHorizontalBorderPixels:u "
    "NumVerticalBorderPixels:u BaselineOffset:u ForegroundSurfaceDataId:u BackgroundSurfaceDataId:u",
    check_font};

void check_string_table(const Labelled& stored) {
    const auto r = decode<StringTable>(stored.bytes()).value();
    const auto& entry = r.strings.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"Language", r.language},
                   {"DataId", entry.table},
                   {"Strings", entry.pieces.at(0)},
                   {"Variables", entry.variables.at(0)},
                   {"VariableNames", entry.variable_names.at(0)}});
    EXPECT_EQ(entry.pieces.at(1), "\U0001F600");
}
constexpr Sample string_table_sample{
    StringTable::kind.name,
    "Id:u Language:u 1:b 1:b 9:u DataId:u 2:u Strings:x 2:b 0xD83D:w 0xDE00:w 1:u Variables:u 1:b 1:u "
    "VariableNames:x",
    check_string_table};

void check_language_string(const Labelled& stored) {
    const auto r = decode<LanguageString>(stored.bytes()).value();
    stored.expect({{"Id", r.id}, {"Value", r.text}});
}
constexpr Sample language_string_sample{LanguageString::kind.name, "Id:u Value:p", check_language_string};

void check_chat_pose_table(const Labelled& stored) {
    const auto r = decode<ChatPoseTable>(stored.bytes()).value();
    const auto& emote = r.emotes.entries.at(0);
    stored.expect({{"Id", r.id},
                   {"Typed", r.poses.entries.at(0).key},
                   {"Pose", r.poses.entries.at(0).value},
                   {"Emote", emote.key},
                   {"MyEmote", emote.value.to_self},
                   {"OtherEmote", emote.value.to_others}});
}
constexpr Sample chat_pose_table_sample{
    ChatPoseTable::kind.name, "Id:u 1:w 32:w Typed:s Pose:s 1:w 32:w Emote:s MyEmote:s OtherEmote:s",
    check_chat_pose_table};

void check_name_filter_table(const Labelled& stored) {
    const auto r = decode<NameFilterTable>(stored.bytes()).value();
    const auto& rules = r.languages.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"MaximumSameCharactersInARow", rules.max_repeats},
                   {"MaximumVowelsInARow", rules.max_vowels_in_a_row},
                   {"FirstNCharactersMustHaveAVowel", rules.first_vowel_within},
                   {"VowelContainingSubstringLength", rules.vowel_within_every},
                   {"ExtraAllowedCharacters", rules.extra_characters},
                   {"CompoundLetterGroups", rules.compound_letters.at(0)}});
}
constexpr Sample name_filter_table_sample{
    NameFilterTable::kind.name,
    "Id:u 0:b 1:b 1:u MaximumSameCharactersInARow:u MaximumVowelsInARow:u "
    "FirstNCharactersMustHaveAVowel:u VowelContainingSubstringLength:u ExtraAllowedCharacters:x 1:u "
    "CompoundLetterGroups:x",
    check_name_filter_table};

void check_taboo_table(const Labelled& stored) {
    const auto r = decode<TabooTable>(stored.bytes()).value();
    const auto& list = r.audiences.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"Key", list.key},
                   {"Unknown2", list.unknown},
                   {"BannedPatterns", list.patterns.at(0)}});
}
constexpr Sample taboo_table_sample{
    TabooTable::kind.name, "Id:u 1:b 1:b 1:u Key:u Unknown2:w 1:u BannedPatterns:p", check_taboo_table};

void check_enum_mapper(const Labelled& stored) {
    const auto r = decode<EnumMapper>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"BaseEnumMap", r.base},
                   {"Value", r.names.entries.at(0).key},
                   {"Name", r.names.entries.at(0).value}});
}
constexpr Sample enum_mapper_sample{EnumMapper::kind.name, "Id:u BaseEnumMap:u 2:b 1:b Value:u Name:p",
                                    check_enum_mapper};

void check_enum_id_map(const Labelled& stored) {
    const auto r = decode<EnumIdMap>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"ClientEnumToID", r.client.ids.entries.at(0).value},
                   {"ClientEnumToName", r.client.names.entries.at(0).value},
                   {"ServerEnumToID", r.server.ids.entries.at(0).value}});
}
constexpr Sample enum_id_map_sample{
    EnumIdMap::kind.name,
    "Id:u 0:b 1:b 1:u ClientEnumToID:u 0:b 1:b 1:u ClientEnumToName:p 0:b 1:b 1:u ServerEnumToID:u 0:w",
    check_enum_id_map};

void check_dual_enum_id_map(const Labelled& stored) {
    const auto r = decode<DualEnumIdMap>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"ClientEnum", r.client.ids.entries.at(0).key},
                   {"ServerEnumToName", r.server.names.entries.at(0).value}});
}
constexpr Sample dual_enum_id_map_sample{DualEnumIdMap::kind.name,
                                         "Id:u 0:b 1:b ClientEnum:u 0:u 0:w*2 1:b 1:b 1:u ServerEnumToName:p",
                                         check_dual_enum_id_map};

void check_contract_table(const Labelled& stored) {
    const auto r = decode<ContractTable>(stored.bytes()).value();
    const auto& quest = r.contracts.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"Version", quest.version},
                   {"ContractId", quest.number},
                   {"ContractName", quest.name},
                   {"Description", quest.description},
                   {"DescriptionProgress", quest.progress_description},
                   {"NameNPCStart", quest.start_npc},
                   {"NameNPCEnd", quest.end_npc},
                   {"QuestflagStamped", quest.quest_stamped},
                   {"QuestflagStarted", quest.quest_started},
                   {"QuestflagFinished", quest.quest_finished},
                   {"QuestflagProgress", quest.quest_progress},
                   {"QuestflagTimer", quest.quest_timer},
                   {"QuestflagRepeatTime", quest.quest_repeat_time},
                   {"LocationNPCStart", quest.start_location.cell},
                   {"StartFrame", quest.start_location.frame},
                   {"LocationNPCEnd", quest.end_location.cell},
                   {"LocationQuestArea", quest.quest_area.cell}});
}
constexpr Sample contract_table_sample{
    ContractTable::kind.name,
    "Id:u 1:w 32:w 1:u Version:u ContractId:u ContractName:s Description:s DescriptionProgress:s "
    "NameNPCStart:s NameNPCEnd:s QuestflagStamped:s QuestflagStarted:s QuestflagFinished:s "
    "QuestflagProgress:s QuestflagTimer:s QuestflagRepeatTime:s LocationNPCStart:u StartFrame:F "
    "LocationNPCEnd:u 0:F LocationQuestArea:u 0:F",
    check_contract_table};

void check_physics_script(const Labelled& stored) {
    const auto r = decode<PhysicsScript>(stored.bytes()).value();
    const auto& sound = std::get<hook::Sound>(r.steps.at(0).hook.action);
    const auto& table_sound = std::get<hook::TableSound>(r.steps.at(1).hook.action);
    const auto& attack = std::get<hook::Attack>(r.steps.at(2).hook.action);
    const auto& transparent_part = std::get<hook::TransparentPart>(r.steps.at(3).hook.action);
    const auto& luminous = std::get<hook::Luminous>(r.steps.at(4).hook.action);
    const auto& luminous_part = std::get<hook::LuminousPart>(r.steps.at(5).hook.action);
    const auto& diffuse = std::get<hook::Diffuse>(r.steps.at(6).hook.action);
    const auto& diffuse_part = std::get<hook::DiffusePart>(r.steps.at(7).hook.action);
    const auto& scale = std::get<hook::Scale>(r.steps.at(8).hook.action);
    const auto& create_particle = std::get<hook::CreateParticle>(r.steps.at(9).hook.action);
    const auto& destroy_particle = std::get<hook::DestroyParticle>(r.steps.at(10).hook.action);
    const auto& stop_particle = std::get<hook::StopParticle>(r.steps.at(11).hook.action);
    const auto& default_script_part = std::get<hook::DefaultScriptPart>(r.steps.at(12).hook.action);
    const auto& call_script = std::get<hook::CallScript>(r.steps.at(13).hook.action);
    const auto& transparent = std::get<hook::Transparent>(r.steps.at(14).hook.action);
    const auto& tweaked_sound = std::get<hook::TweakedSound>(r.steps.at(15).hook.action);
    const auto& set_omega = std::get<hook::SetOmega>(r.steps.at(16).hook.action);
    const auto& texture_velocity = std::get<hook::TextureVelocity>(r.steps.at(17).hook.action);
    const auto& texture_velocity_part = std::get<hook::TextureVelocityPart>(r.steps.at(18).hook.action);
    const auto& create_blocking_particle = std::get<hook::CreateBlockingParticle>(r.steps.at(19).hook.action);
    const auto& ethereal = std::get<hook::Ethereal>(r.steps.at(20).hook.action);
    const auto& no_draw = std::get<hook::NoDraw>(r.steps.at(21).hook.action);
    const auto& set_light = std::get<hook::SetLight>(r.steps.at(22).hook.action);
    stored.expect({{"Id", r.id},
                   {"SoundId", sound.wave},
                   {"SoundType", table_sound.sound_type},
                   {"AttackPart", attack.part},
                   {"LeftX", attack.left_x},
                   {"LeftY", attack.left_y},
                   {"RightX", attack.right_x},
                   {"RightY", attack.right_y},
                   {"Radius", attack.radius},
                   {"Height", attack.height},
                   {"FadePart", transparent_part.part},
                   {"PartStart", transparent_part.start},
                   {"PartEnd", transparent_part.end},
                   {"PartTime", transparent_part.time},
                   {"Start", luminous.start},
                   {"End", luminous.end},
                   {"Time", luminous.time},
                   {"LuminousPart", luminous_part.part},
                   {"Diffuse", diffuse.start},
                   {"DiffusePart", diffuse_part.part},
                   {"ScaleEnd", scale.end},
                   {"ScaleTime", scale.time},
                   {"EmitterInfoId", create_particle.emitter},
                   {"EmitterPart", create_particle.part},
                   {"Offset", create_particle.offset},
                   {"EmitterId", create_particle.slot},
                   {"Destroyed", destroy_particle.slot},
                   {"Stopped", stop_particle.slot},
                   {"ScriptPart", default_script_part.part},
                   {"PES", call_script.script},
                   {"Pause", call_script.pause},
                   {"Transparent", transparent.start},
                   {"TweakedId", tweaked_sound.wave},
                   {"FirstFloat", tweaked_sound.probability},
                   {"SecondFloat", tweaked_sound.priority},
                   {"Volume", tweaked_sound.volume},
                   {"Axis", set_omega.omega},
                   {"USpeed", texture_velocity.u_speed},
                   {"VSpeed", texture_velocity.v_speed},
                   {"ScrollPart", texture_velocity_part.part},
                   {"PartU", texture_velocity_part.u_speed},
                   {"PartV", texture_velocity_part.v_speed},
                   {"Blocking", create_blocking_particle.emitter},
                   {"StartTime", r.steps.back().start_time}});
    EXPECT_TRUE(ethereal.ethereal);
    EXPECT_TRUE(no_draw.hidden);
    EXPECT_TRUE(set_light.lights_on);
}
constexpr Sample physics_script_sample{
    PhysicsScript::kind.name,
    "Id:u 24:u 0:d 1:u 0:u SoundId:u 0:d 2:u 0:u SoundType:u 0:d 3:u 0:u AttackPart:u LeftX:f LeftY:f "
    "RightX:f RightY:f Radius:f Height:f 0:d 7:u 0:u FadePart:u PartStart:f PartEnd:f PartTime:f 0:d "
    "8:u 0:u Start:f End:f Time:f 0:d 9:u 0:u LuminousPart:u 0:f*3 0:d 10:u 0:u Diffuse:f 0:f*2 0:d "
    "11:u 0:u DiffusePart:u 0:f*3 0:d 12:u 0:u ScaleEnd:f ScaleTime:f 0:d 13:u 0:u EmitterInfoId:u "
    "EmitterPart:u Offset:F EmitterId:u 0:d 14:u 0:u Destroyed:u 0:d 15:u 0:u Stopped:u 0:d 18:u 0:u "
    "ScriptPart:u 0:d 19:u 0:u PES:u Pause:f 0:d 20:u 0:u Transparent:f 0:f*2 0:d 21:u 0:u TweakedId:u "
    "FirstFloat:f SecondFloat:f Volume:f 0:d 22:u 0:u Axis:v 0:d 23:u 0:u USpeed:f VSpeed:f 0:d 24:u "
    "0:u ScrollPart:u PartU:f PartV:f 0:d 26:u 0:u Blocking:u 0:u 0:F 0:u 0:d 6:u 0:u 1:u 0:d 16:u 0:u "
    "1:u 0:d 25:u 0:u 1:u StartTime:d 17:u 0:u",
    check_physics_script};

constexpr std::array all_samples{landblock_sample,
                                 landblock_info_sample,
                                 env_cell_sample,
                                 gfx_obj_sample,
                                 environment_sample,
                                 setup_sample,
                                 animation_sample,
                                 palette_sample,
                                 palette_set_sample,
                                 surface_texture_sample,
                                 render_surface_sample,
                                 surface_sample,
                                 motion_table_sample,
                                 wave_sample,
                                 clothing_table_sample,
                                 degrade_table_sample,
                                 scenery_list_sample,
                                 region_sample,
                                 sound_table_sample,
                                 particle_emitter_sample,
                                 physics_script_table_sample,
                                 vital_table_sample,
                                 skill_table_sample,
                                 experience_table_sample,
                                 combat_table_sample,
                                 spell_table_sample,
                                 spell_component_table_sample,
                                 char_gen_sample,
                                 font_sample,
                                 string_table_sample,
                                 language_string_sample,
                                 chat_pose_table_sample,
                                 name_filter_table_sample,
                                 taboo_table_sample,
                                 enum_mapper_sample,
                                 enum_id_map_sample,
                                 dual_enum_id_map_sample,
                                 contract_table_sample,
                                 physics_script_sample};

}  // namespace

std::span<const Sample> samples() {
    static const std::vector<Sample> joined = [] {
        std::vector<Sample> all{all_samples.begin(), all_samples.end()};
        all.insert(all.end(), auxiliary_samples().begin(), auxiliary_samples().end());
        return all;
    }();
    return joined;
}

}  // namespace acdream::test
