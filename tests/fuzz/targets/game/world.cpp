#include "demo_assets.hpp"

#include <acdream/client/creation.hpp>
#include <acdream/dat/detail/patches.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/image.hpp>
#include <acdream/demo/landmarks.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/scene/detail/draw_list.hpp>
#include <acdream/scene/landscape.hpp>
#include <acdream/scene/pick.hpp>
#include <acdream/scene/sky.hpp>
#include <acdream/scene/static_instances.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/detail/ambience.hpp>
#include <acdream/world/scenery.hpp>
#include <acdream/world/terrain_mesh.hpp>

namespace acdream::fuzz {
namespace {

using world::Motion;

/// Away from the town, whose loading would take most of the time.
const Position meadow = outdoor_position(LandblockId{0xA9B5}, {{72, 144, demo::town_height}});

/// Puts a record to every use that the engine has for it.
class RecordExerciser {
public:
    explicit RecordExerciser(world::Assets assets) : assets_{std::move(assets)} {}

    void use_portal_record(std::uint32_t id) {
        switch (id >> 24) {
        case 0x01:
        case 0x02: return use_model({id});
        case 0x03: return use_animation({id});
        case 0x04: return use_clothes(demo::ids::shirt);
        case 0x05: std::ignore = dat::load_image(assets_.dats(), Id<dat::SurfaceTexture>{id}); return;
        case 0x08: std::ignore = dat::load_image(assets_.dats(), Id<dat::Surface>{id}); return;
        case 0x09: return walk(meadow, {id});
        case 0x0D: return use_cells(demo::places::dungeon.cell), use_cells(demo::places::inn_room.cell);
        case 0x0E: return use_creation_rules();
        case 0x10: return use_clothes({id});
        case 0x11: return use_model({demo::ids::oak.value});
        case 0x12: return use_terrain(meadow.cell.block());
        case 0x13: return use_region();
        case 0x20:
        case 0x32:
        case 0x33:
        case 0x34: return use_effect(id);
        default: return;
        }
    }

    void use_cell_record(CellId id) {
        if (id.index() < dat::LandblockInfo::cell_index) return use_cells(id);
        use_terrain(id.block());
        if (id.index() == dat::LandblockInfo::cell_index) furnish(scene::load_outdoors(assets_, id.block()));
        const Position middle = outdoor_position(id.block(), {{131, 123, demo::town_height}});
        watch(middle);
        walk(middle);
    }

private:
    scene::Instance add(dat::ModelId model) {
        const scene::Instance instance = scene_.add(scene::load_model(assets_, model), meadow);
        effects_.enliven(scene_, std::span{&instance, 1});
        return instance;
    }

    void furnish(const std::vector<scene::StaticInstance>& statics) {
        for (const scene::StaticInstance& each : statics)
            scene_.add(each.model, each.position, {each.role, each.scale, each.also_in});
    }

    /// From a little south of `spot`.
    void watch(Position spot) {
        spot.frame.origin += Vec3{0, -2, 1};
        const scene::View view{.eye = spot};
        for (const float seconds : {0.01F, 0.1F, 0.5F, 2.F}) {
            effects_.update(scene_, spot, seconds);
            lists_.build(scene_, view);
        }
        std::ignore = scene::pick(scene_, view, {640, 360});
    }

    void walk(const Position& from, Id<dat::MotionTable> motions = {},
              dat::ModelId model = {demo::ids::human.value}) {
        std::ignore =
            physics_.cast(from, {1, 9, -1}, {.radius = 0.2F, .bodies = physics::CastOptions::Bodies::all});
        auto body = physics_.add({.model = model, .motion_table = motions}, from);
        if (!body) return;
        body->set_input({.forward = {Motion::walk_forward}, .run = true});
        for (int tick = 0; tick < 20; ++tick) {
            if (tick == 10) body->set_input({.stance = Motion::hand_combat, .turn = {Motion::turn_left}});
            if (tick == 15) body->jump(0.5F);
            physics_.tick(physics::max_tick);
            require(body->position().frame.origin.allFinite(), "a body is somewhere");
            std::ignore = body->sequencer().pose(0.01F);
        }
    }

    void use_model(dat::ModelId model) {
        add(model);
        watch(meadow);
        std::ignore = world::CellSearch{assets_}.find_overlapping(model, meadow);
        walk(meadow, {}, model);
        Position ahead = meadow;
        ahead.frame.origin.y() += 3;
        const auto obstacle = physics_.add({.model = model, .placing = physics::Placing::exact}, ahead);
        walk(meadow);
    }

    void use_animation(Id<dat::Animation> animation) {
        const scene::Instance figure = add({demo::ids::human.value});
        for (const float rate : {30.F, -30.F}) {
            effects_.animate(scene_, figure, world::Sequencer{assets_})
                ->loop({.animation = animation, .frame_rate = rate});
            watch(meadow);
        }
        walk(meadow);
    }

    void use_clothes(Id<dat::ClothingTable> garment) {
        scene::Appearance look;
        look.wear(assets_, demo::ids::human, garment, demo::ids::dyes[1], 0.5);
        scene_.add(scene::load_model(assets_, {demo::ids::human.value}, look), meadow);
        watch(meadow);
    }

    void use_effect(std::uint32_t id) {
        const scene::Instance torch = add({demo::ids::torch.value});
        effects_.enliven(scene_, torch, {.sound_table = {id}, .script_table = {id}});
        effects_.run_hook(scene_, torch, {.action = dat::hook::CreateParticle{.emitter = {id}}});
        effects_.play_script(scene_, torch, {id});
        for (std::uint32_t number = 0; number < 200; ++number) {
            if (dat::SoundTable::kind.holds(id)) effects_.play_sound(scene_, torch, number);
            if (dat::PhysicsScriptTable::kind.holds(id)) effects_.play_effect(scene_, torch, number);
        }
        watch(meadow);
    }

    void use_creation_rules() {
        const auto rules = client::CreationRules::load(assets_);
        if (rules) std::ignore = rules->check(rules->with_profession({.name = "Ann"}, 1));
    }

    void use_terrain(LandblockId block) {
        std::ignore = world::place_scenery(assets_, block);
        if (const auto mesh = world::load_terrain(assets_, block)) {
            for (const std::uint32_t cell : mesh->cells)
                std::ignore = palette_.blend(cell & ~world::TerrainMesh::split_bit);
            scene_.set_terrain(*mesh);
        }
    }

    void use_cells(CellId id) {
        const auto interior = world::load_interior(assets_, id.block());
        scene_.set_interior(id.block(), interior);
        const world::Cell* cell = interior->find(id);
        if (cell == nullptr) return;
        scene_.add(scene::load_env_cell(assets_, *cell->record), {id, cell->frame},
                   {.role = scene::Role::env_cell});
        const Position middle{id, {(cell->low + cell->high) / 2}};
        watch(middle);
        walk(middle);
    }

    void use_region() {
        scene::Sky sky{assets_};
        world::Ambience ambience{assets_};
        for (const double seconds : {0.0, 3000.0, 1e8}) {
            const world::Date date = world::date_at(assets_.region().calendar, seconds);
            std::ignore = world::describe(assets_.region().calendar, date);
            sky.update(scene_, effects_, meadow, date, 1);
            std::ignore = ambience.advance(meadow, 10);
        }
        use_terrain(meadow.cell.block());
        watch(meadow);
        walk(meadow);
    }

    world::Assets assets_;
    world::TerrainPalette palette_{assets_.region().tex_merge};
    scene::Scene scene_;
    scene::Effects effects_{assets_};
    scene::detail::DrawListBuilder lists_;
    physics::World physics_{assets_};
};

}  // namespace

/// A piece is an id and a record, which takes its place in the demo world: in the cell dat if the tag is odd.
bool try_world(const FuzzContext& context, ByteView input) {
    using dat::detail::Patches;
    const world::Assets& demo = demo_assets(context);
    const auto pieces = split_pieces(input);
    std::uint32_t id = 0;
    if (pieces.empty() || pieces.back().bytes.size() < sizeof id) return false;
    const auto& [mark, stored] = pieces.back();
    std::memcpy(&id, stored.data(), sizeof id);
    const dat::DatKind kind = mark % 2 == 1 ? dat::DatKind::cell : dat::DatKind::portal;
    const auto bytes = dat::detail::unpack_patch_record(kind, id, false, {stored.begin() + 4, stored.end()});
    if (!bytes || id == dat::iteration_file_id) return false;

    const auto folder = context.cleared("world");
    const std::uint32_t iteration = demo.dats().iteration(kind) + 1;
    Patches::open(folder, demo.dats(), {}).value()->add(kind, {{id, iteration, *bytes}}, iteration).value();
    const auto assets = demo.patched(folder);
    if (!assets) return false;
    if (RecordExerciser exerciser{*assets}; kind == dat::DatKind::cell) {
        exerciser.use_cell_record({id});
    } else {
        exerciser.use_portal_record(id);
    }
    return true;
}

}  // namespace acdream::fuzz
