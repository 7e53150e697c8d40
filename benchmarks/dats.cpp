#include "whole_map.hpp"
#include "yardstick.hpp"

#include "support/world_folder.hpp"

#include <acdream/dat/model.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/world/scenery.hpp>

namespace acdream::bench {
namespace {

/// Eight scenes of twelve objects each, which leave about 60 on a landblock.
void plant_scenes(test::WorldFolder& folder) {
    dat::SceneType scenes;
    for (std::uint32_t scene = 0; scene < 8; ++scene) {
        dat::SceneryList list{.id = {dat::SceneryList::kind.first + scene}};
        for (std::uint32_t index = 0; index < 12; ++index) {
            const dat::Setup tree{.id = {dat::Setup::kind.first + scene * 12 + index},
                                  .cylinders = {{.radius = 0.5F}}};
            folder.add(tree);
            list.objects.push_back({.model = {tree.id.value},
                                    .frequency = 0.082F,
                                    .displace_x = 12,
                                    .displace_y = 12,
                                    .min_scale = 0.8F,
                                    .max_scale = 1.3F,
                                    .max_rotation = 360,
                                    .min_slope = 0.8F});
        }
        folder.add(list);
        scenes.scenes.push_back(list.id);
    }
    folder.region.scene_types = {scenes};
    folder.region.terrain_types.assign(32, {.scene_types = {0, 0, 0, 0}});
}

const world::Assets& whole_map_assets() {
    static test::WorldFolder folder;
    static const world::Assets assets = [] {
        folder.region.height_table = map_heights();
        for (const dat::Landblock& block : whole_map()) folder.add(block);
        plant_scenes(folder);
        return folder.open();
    }();
    return assets;
}

void read_every_landblock(benchmark::State& state) {
    const dat::Dats& dats = whole_map_assets().dats();
    for ([[maybe_unused]] auto iteration : state) {
        for (int x = 0; x < map_blocks; ++x) {
            for (int y = 0; y < map_blocks; ++y)
                benchmark::DoNotOptimize(dats.landblock(LandblockId::at(x, y)).value());
        }
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(map_block_count));
}

/// An item is a landblock, read from the dat.
void place_scenery_on_blocks(benchmark::State& state) {
    constexpr int side = 16;
    const world::Assets& assets = whole_map_assets();
    std::size_t objects = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (int block = 0; block < side * side; ++block) {
            objects +=
                world::place_scenery(assets, LandblockId::at(160 + block / side, 170 + block % side)).size();
        }
    }
    state.SetItemsProcessed(state.iterations() * side * side);
    state.counters["objects_per_block"] =
        static_cast<double>(objects) / static_cast<double>(state.items_processed());
}

[[maybe_unused]] const bool dats_registered = [] {
    using benchmark::RegisterBenchmark;
    RegisterBenchmark("dat_read/engine", read_every_landblock);
    RegisterBenchmark("dat_read/memcpy", memcpy_yardstick, map_block_count, 256);
    RegisterBenchmark("scenery/engine", place_scenery_on_blocks);
    RegisterBenchmark("scenery/memcpy", memcpy_yardstick, 1, 12 * 1024);
    return true;
}();

}  // namespace
}  // namespace acdream::bench
