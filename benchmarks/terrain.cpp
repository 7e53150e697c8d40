#include "whole_map.hpp"
#include "yardstick.hpp"

#include <acdream/world/terrain_palette.hpp>

#include <hwy/targets.h>

#include <string>

namespace acdream::bench {
namespace {

using Mesher = decltype(world::mesh_terrain);

world::Neighbourhood neighbourhood_of(const dat::Landblock& block) {
    const auto column = [&](int east) -> world::Neighbourhood::value_type {
        const int x = block.id.x() + east, y = block.id.y();
        if (!LandblockId::on_map(x, y)) return {};
        const dat::Landblock* middle = &block + std::ptrdiff_t{east} * map_blocks;
        return {y > 0 ? middle - 1 : nullptr, middle, y + 1 < map_blocks ? middle + 1 : nullptr};
    };
    return {column(-1), column(0), column(1)};
}

/// Meshes `count` landblocks from the middle of the map, each into a mesh of its own.
void mesh_blocks(benchmark::State& state, Mesher* mesher, std::size_t count) {
    const auto blocks = std::span{whole_map()}.subspan((map_block_count - count) / 2, count);
    const world::HeightTable heights = map_heights();
    std::vector<world::TerrainMesh> meshes(count);
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t i = 0; i < count; ++i) mesher(neighbourhood_of(blocks[i]), heights, meshes[i]);
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(count));
}

void mesh_with_instruction_set(benchmark::State& state, std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    mesh_blocks(state, world::mesh_terrain, map_block_count);
    hwy::SetSupportedTargetsForTest(0);
}

void mesh_some_blocks(benchmark::State& state) {
    mesh_blocks(state, world::mesh_terrain, static_cast<std::size_t>(state.range(0)));
}

/// An item is a landblock's 64 cells. The masks are arranged as retail's are.
void resolve_blend_layers(benchmark::State& state) {
    const world::TerrainPalette palette{
        {.corner_maps = {{8}, {8}, {8}, {8}}, .side_maps = {{9}}, .road_maps = {{9}, {10}, {8}}}};
    std::vector<world::TerrainMesh> meshes(1024);
    for (std::size_t i = 0; i < meshes.size(); ++i)
        world::mesh_terrain(neighbourhood_of(whole_map()[i]), map_heights(), meshes[i]);
    for ([[maybe_unused]] auto iteration : state) {
        for (const world::TerrainMesh& mesh : meshes) {
            for (int cell = 0; cell < world::block_cell_count; ++cell) {
                benchmark::DoNotOptimize(
                    palette.blend(mesh.pal_code(cell / block_cells, cell % block_cells)));
            }
        }
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(meshes));
}

[[maybe_unused]] const bool terrain_registered = [] {
    using benchmark::RegisterBenchmark;
    RegisterBenchmark("terrain_mesh/simd", mesh_blocks, world::mesh_terrain, map_block_count);
    RegisterBenchmark("terrain_mesh/scalar", mesh_blocks, world::mesh_terrain_scalar, map_block_count);
    RegisterBenchmark("terrain_mesh/memcpy", memcpy_yardstick, map_block_count, 1024);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        const std::string name = std::string{"terrain_instruction_set/"} + hwy::TargetName(target);
        RegisterBenchmark(name.c_str(), mesh_with_instruction_set, target);
    }
    RegisterBenchmark("terrain_blocks", mesh_some_blocks)->RangeMultiplier(16)->Range(1, map_block_count);
    RegisterBenchmark("terrain_blend/engine", resolve_blend_layers);
    return true;
}();

}  // namespace
}  // namespace acdream::bench
