#include "demo_world.hpp"

#include <acdream/dat/appearance.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/image.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/demo/landmarks.hpp>

#include <gtest/gtest.h>

#include <set>

namespace acdream::test {
namespace {

void expect_in_dat(std::uint32_t id) {
    EXPECT_TRUE(demo_world().dats().container(dat::DatKind::portal)->find(id)) << hex_id(id) << " is missing";
}

template <class... Records>
void expect_present(Id<Records>... ids) {
    (expect_in_dat(ids.value), ...);
}

template <class... Records>
void expect_present_if_set(Id<Records>... ids) {
    ((ids ? expect_in_dat(ids.value) : void()), ...);
}

void expect_present(const dat::Hook& hook) {
    if (const auto* sound = std::get_if<dat::hook::Sound>(&hook.action)) expect_present(sound->wave);
    if (const auto* sound = std::get_if<dat::hook::TweakedSound>(&hook.action)) expect_present(sound->wave);
    if (const auto* start = std::get_if<dat::hook::CreateParticle>(&hook.action))
        expect_present(start->emitter);
    if (const auto* call = std::get_if<dat::hook::CallScript>(&hook.action)) expect_present(call->script);
}

void expect_valid_polygons(const dat::PolygonTable& polygons, const dat::VertexTable& vertices,
                           std::size_t surfaces) {
    for (const auto& [key, polygon] : polygons) {
        EXPECT_GE(polygon.vertices.size(), 3U);
        EXPECT_LT(static_cast<std::size_t>(polygon.front_surface), surfaces);
        for (const std::uint16_t corner : polygon.vertices) {
            const dat::Vertex* vertex = vertices.find(corner);
            ASSERT_NE(vertex, nullptr);
            EXPECT_NEAR(unpack(vertex->normal).norm(), 1, 1e-3);
            EXPECT_TRUE(
                std::isfinite(vertex->uvs.at(0).u + vertex->uvs.at(0).v + unpack(vertex->position).sum()));
        }
    }
}

/// Every polygon is in the tree, and nothing else is.
void expect_tree_holds(const dat::BspTree& tree, const dat::PolygonTable& polygons) {
    std::set<std::uint16_t> held;
    for (const dat::BspNode& node : tree.nodes) {
        held.insert(node.polygons.begin(), node.polygons.end());
        for (const dat::BspPortal& portal : node.portals) held.insert(portal.polygon);
    }
    EXPECT_EQ(held.size(), polygons.size());
    for (const std::uint16_t key : held) EXPECT_NE(polygons.find(key), nullptr);
}

/// The animation moves each part, and the sounds that it asks for are in the table.
void expect_suits(const dat::Setup& setup, Id<dat::Animation> id) {
    const auto animation = demo_world().get(id);
    ASSERT_NE(animation, nullptr) << to_string(id);
    EXPECT_EQ(animation->part_count, setup.parts.size());
    const auto sounds = demo_world().get(setup.default_sound_table);
    for (const dat::AnimationFrame& frame : animation->frames) {
        for (const dat::Hook& hook : frame.hooks) {
            const auto* sound = std::get_if<dat::hook::TableSound>(&hook.action);
            EXPECT_TRUE(!sound || (sounds && sounds->sounds.find(sound->sound_type)));
        }
    }
}

TEST(References, OfModels) {
    for (const auto& model : every<dat::GfxObj>()) {
        SCOPED_TRACE(to_string(model.id));
        for (const auto surface : model.surfaces) expect_present(surface);
        expect_present_if_set(model.degrade);
        expect_valid_polygons(model.polygons, model.vertices, model.surfaces.size());
        expect_valid_polygons(model.physics_polygons, model.vertices, model.surfaces.size());
        expect_tree_holds(model.drawing_bsp, model.polygons);
        expect_tree_holds(model.physics_bsp, model.physics_polygons);
    }
    for (const auto& table : every<dat::DegradeTable>())
        for (const dat::DegradeLevel& level : table.levels) expect_present_if_set(level.gfx_obj);
}

TEST(References, OfSetupsAndTheirMotions) {
    for (const auto& setup : every<dat::Setup>()) {
        SCOPED_TRACE(to_string(setup.id));
        for (const auto part : setup.parts) expect_present(part);
        expect_present_if_set(setup.default_script, setup.default_motion_table, setup.default_sound_table,
                              setup.default_script_table);
        if (setup.default_animation) expect_suits(setup, setup.default_animation);
        const auto table = demo_world().get(setup.default_motion_table);
        if (!table) continue;
        for (const auto& [key, cycle] : table->cycles) expect_suits(setup, cycle.clips.at(0).animation);
        for (const auto& [from, targets] : table->links)
            for (const auto& [to, link] : targets) expect_suits(setup, link.clips.at(0).animation);
    }
}

TEST(References, OfSurfacesWhichAreOfEveryKind) {
    using dat::Surface;
    std::uint32_t kinds = 0;
    for (const auto& surface : every<Surface>()) {
        EXPECT_TRUE(dat::load_image(demo_world().dats(), surface.id)) << to_string(surface.id);
        kinds |= surface.flags;
    }
    EXPECT_EQ(kinds, Surface::solid | Surface::image | Surface::clip_map | Surface::translucent |
                         Surface::diffuse_lit | Surface::luminous | Surface::alpha | Surface::inverse_alpha |
                         Surface::additive);
    for (const auto& texture : every<dat::SurfaceTexture>())
        EXPECT_TRUE(dat::load_image(demo_world().dats(), texture.id));
}

TEST(References, OfClothes) {
    using namespace demo::ids;
    expect_present(human_palette, skin_tones, hair_colors, shirt, trousers, robe, armor, hat);
    for (const auto& set : every<dat::PaletteSet>())
        for (const auto palette : set.palettes) expect_present(palette);
    for (const auto& table : every<dat::ClothingTable>()) {
        ASSERT_NE(table.bodies.find(human), nullptr);
        for (const dat::ClothingPart& part : *table.bodies.find(human)) {
            expect_present(part.gfx_obj);
            for (const dat::ClothingTexture& swap : part.textures)
                expect_present(swap.old_texture, swap.new_texture);
        }
        for (const std::uint32_t key : dyes) {
            const dat::ClothingDye* dye = table.dyes.find(key);
            ASSERT_NE(dye, nullptr);
            expect_present(dye->icon, dye->palettes.at(0).palette_set);
        }
    }
}

TEST(References, OfEffectsAndSounds) {
    for (const auto& emitter : every<dat::ParticleEmitter>())
        expect_present(emitter.gfx_obj, emitter.hardware_gfx_obj);
    for (const auto& script : every<dat::PhysicsScript>())
        for (const dat::ScriptStep& step : script.steps) expect_present(step.hook);
    for (const auto& table : every<dat::PhysicsScriptTable>())
        for (const auto& [effect, choices] : table.scripts) expect_present(choices.at(0).script);
    for (const auto& table : every<dat::SoundTable>())
        for (const auto& [type, choices] : table.sounds)
            for (const dat::SoundVariant& variant : choices.variants) expect_present(variant.wave);
    for (const auto& wave : every<dat::Wave>()) EXPECT_TRUE(dat::decode_samples(wave));
}

TEST(References, OfTheRegion) {
    const dat::Region& region = demo_world().region();
    for (const dat::DayGroup& group : region.sky.day_groups) {
        for (const dat::SkyObject& object : group.objects) expect_present_if_set(object.model, object.script);
        for (const dat::SkyKeyframe& keyframe : group.keyframes)
            for (const dat::SkyReplacement& change : keyframe.replacements)
                EXPECT_LT(change.object_index, group.objects.size());
    }
    for (const dat::AmbientTable& ambience : region.ambient_tables) {
        const auto table = demo_world().dats().load(ambience.sound_table).value();
        for (const dat::AmbientSound& sound : ambience.sounds)
            EXPECT_NE(table.sounds.find(sound.sound_type), nullptr);
    }
    for (const dat::SceneType& type : region.scene_types) {
        EXPECT_LT(type.ambient_index, region.ambient_tables.size());
        for (const auto scene : type.scenes) expect_present(scene);
    }
    for (const auto& scene : every<dat::SceneryList>())
        for (const dat::SceneryObject& object : scene.objects) expect_present(object.model);
    for (const dat::TerrainType& type : region.terrain_types)
        for (const std::uint32_t index : type.scene_types) EXPECT_LT(index, region.scene_types.size());
    const dat::TexMerge& merge = region.tex_merge;
    for (const dat::TerrainTexture& ground : merge.textures)
        expect_present(ground.texture, ground.detail_texture);
    for (const auto* masks : {&merge.corner_maps, &merge.side_maps, &merge.road_maps})
        for (const dat::AlphaMap& mask : *masks) expect_present(mask.texture);
}

TEST(References, OfLandblocksAndCells) {
    using namespace demo::ids;
    expect_present(human, wolf, deer, boar, sheep, statue, fountain, torch, crystal, windmill, crate, ramp,
                   oak, pine);
    for (const dat::LandblockInfo& info : every_landblock_info()) {
        for (const dat::StaticObject& object : info.objects) expect_present(object.model);
        for (const dat::Building& building : info.buildings) expect_present(building.model);
    }
    for (const dat::EnvCell& cell : every_cell()) {
        SCOPED_TRACE(to_string(cell.id));
        for (const auto surface : cell.surfaces) expect_present(surface);
        for (const dat::StaticObject& object : cell.objects) expect_present(object.model);
        for (const std::uint16_t other : cell.visible_cells)
            EXPECT_TRUE(demo_world().env_cell(CellId::in(cell.id.block(), other)));
        const auto environment = demo_world().get(cell.environment);
        const dat::CellStructure* structure =
            environment ? environment->structures.find(cell.structure) : nullptr;
        ASSERT_NE(structure, nullptr);
        expect_valid_polygons(structure->polygons, structure->vertices, cell.surfaces.size());
        expect_tree_holds(structure->physics_bsp, structure->physics_polygons);
    }
}

TEST(DemoPalettes, HaveAColourInEveryPlaceThatIsNoHole) {
    constexpr std::size_t holes = 8;
    for (const dat::Palette& palette : every<dat::Palette>()) {
        const auto colors = std::span{palette.colors}.subspan(holes);
        EXPECT_EQ(std::ranges::count(colors, dat::Color{}.argb(), &dat::Color::argb), 0)
            << to_string(palette.id);
    }
}

}  // namespace
}  // namespace acdream::test
