#include "world.hpp"

#include "entries.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/scene/landscape.hpp>
#include <acdream/scene/static_instances.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include <atomic>

namespace acdream::game::check {
namespace {

/// Runs a stage on Assets of its own, whose warnings become the stage's notes.
Section with_assets(const std::filesystem::path& folder, void (*stage)(const world::Assets&, Section&)) {
    Section section;
    const Logger log{[&](LogLevel level, std::string_view message) {
        if (level >= LogLevel::warning) section.notes.add(std::string{message});
    }};
    if (const auto assets = world::Assets::open(folder, {.log = log})) {
        stage(*assets, section);
    } else {
        section.failures.add(assets.error().message);
    }
    return section;
}

Result<> build_model(const world::Assets& assets, dat::ModelId id) {
    const auto failed = [&](const Error& cause) {
        return fail("{} {} cannot be built: {}", dat::is_setup(id) ? "Setup" : "GfxObj", to_string(id),
                    cause.message);
    };
    if (dat::is_setup(id)) {
        if (const auto setup = assets.dats().load(Id<dat::Setup>{id.value}); !setup)
            return failed(setup.error());
    } else {
        const auto source = assets.dats().load(Id<dat::GfxObj>{id.value});
        if (!source) return failed(source.error());
        if (const auto mesh = scene::make_mesh(*source); !mesh) return failed(mesh.error());
    }
    if (!scene::load_model(assets, id)) return failed({"the model loader gives nothing"});
    return {};
}

void build_models(const world::Assets& assets, Section& section) {
    const dat::Dats& dats = assets.dats();
    std::atomic<std::size_t> gfx_objs = 0, setups = 0, structures = 0;
    const auto build_all = [&](const dat::RecordKind& kind, std::atomic<std::size_t>& count) {
        for_each_id(fmt::format("{}s", kind.name), ids_of(dats, dat::DatKind::portal, kind),
                    [&](std::uint32_t id) {
                        if (const auto built = build_model(assets, {id}); !built)
                            return section.failures.add(built.error().message);
                        ++count;
                    });
    };
    build_all(dat::GfxObj::kind, gfx_objs);
    build_all(dat::Setup::kind, setups);
    const auto environments = ids_of(dats, dat::DatKind::portal, dat::Environment::kind);
    for_each_id("Environments", environments, [&](std::uint32_t id) {
        const auto environment = dats.load(Id<dat::Environment>{id});
        if (!environment) return section.failures.add(environment.error().message);
        for (const auto& [key, structure] : environment->structures) {
            if (const auto mesh = scene::make_mesh(structure)) {
                ++structures;
            } else {
                section.failures.add(fmt::format("Environment {}, structure {}, cannot be built: {}",
                                                 hex_id(id), key, mesh.error().message));
            }
        }
    });
    section.summary = fmt::format("{} GfxObjs, {} Setups and {} cell structures are built", gfx_objs.load(),
                                  setups.load(), structures.load());
}

/// Casts a ray down onto the terrain, which must stop it, unless an object does so first.
Result<> check_ground(const world::Assets& assets, const dat::Landblock& land) {
    constexpr float x = 100, y = 90, drop = 2, tolerance = 0.05F;
    const float height = world::ground_at(land, assets.region().height_table, x, y).height;
    const auto cast =
        physics::World{assets}.cast(outdoor_position(land.id, {{x, y, height + drop}}), {0, 0, -2 * drop});
    if (!cast) return fail(cast);
    if (!cast->hit || cast->distance > drop + tolerance) return fail("a ray falls through its terrain");
    return {};
}

/// Gives the number of objects and rooms to draw.
Result<std::size_t> build_landblock(const world::Assets& assets, LandblockId block) {
    physics::preload(assets, block);
    const auto interior = world::load_interior(assets, block);
    const std::size_t indoors = scene::load_indoors(assets, block).size();
    if (interior->is_dungeon || !assets.dats().contains(block)) return indoors;

    const auto land = assets.landblock(block);
    if (!land || !world::load_terrain(assets, block)) return fail("its terrain cannot be built");
    // Under a building there may be a cellar, where the terrain stops nothing.
    if (interior->cells.empty()) {
        if (const auto solid = check_ground(assets, *land); !solid) return fail(solid);
    }
    return indoors + scene::load_outdoors(assets, block).size();
}

/// Up to `most` of `ids`, evenly spread.
std::vector<std::uint32_t> sample_of(const std::set<std::uint32_t>& ids, std::size_t most) {
    const std::vector<std::uint32_t> all{ids.begin(), ids.end()};
    std::vector<std::uint32_t> sample(std::min(most, all.size()));
    for (std::size_t at = 0; at < sample.size(); ++at)
        sample[at] = all[(2 * at + 1) * all.size() / (2 * sample.size())];
    return sample;
}

void build_landblocks(const world::Assets& assets, Section& section) {
    constexpr std::size_t most_of_each_kind = 100;
    std::set<std::uint32_t> open, with_objects, dungeons;
    for (const dat::Entry& entry : entries_of(assets.dats(), dat::DatKind::cell)) {
        const CellId id{entry.id};
        const LandblockId block = id.block();
        if (!LandblockId::on_map(block.x(), block.y())) continue;
        // A landblock's info is listed before its terrain.
        if (id.index() == dat::LandblockInfo::cell_index) {
            (world::is_dungeon(assets, block) ? dungeons : with_objects).insert(block.value);
        } else if (id.index() == dat::Landblock::cell_index && !dungeons.contains(block.value) &&
                   !with_objects.contains(block.value)) {
            open.insert(block.value);
        }
    }
    if (!scene::load_landscape(assets)) section.failures.add("the terrain's textures cannot be built");

    std::atomic<std::size_t> instances = 0;
    const auto build_sample = [&](const char* kind, const std::set<std::uint32_t>& blocks) {
        const auto sample = sample_of(blocks, most_of_each_kind);
        for_each_id(kind, sample, [&](std::uint32_t id) {
            const LandblockId block{static_cast<std::uint16_t>(id)};
            const auto built = build_landblock(assets, block);
            if (!built)
                return section.failures.add(
                    fmt::format("landblock {}: {}", to_string(block), built.error().message));
            instances += *built;
        });
        section.summary += fmt::format("{} of {} {}, ", sample.size(), blocks.size(), kind);
    };
    build_sample("open landblocks", open);
    build_sample("landblocks with objects", with_objects);
    build_sample("dungeons", dungeons);
    section.summary += fmt::format("{} instances", instances.load());
}

}  // namespace

Section check_models(const std::filesystem::path& dat_folder) {
    return with_assets(dat_folder, build_models);
}

Section check_landblocks(const std::filesystem::path& dat_folder) {
    return with_assets(dat_folder, build_landblocks);
}

}  // namespace acdream::game::check
