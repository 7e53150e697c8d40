#include "support/world_folder.hpp"

#include <acdream/scene/effects.hpp>

#include <benchmark/benchmark.h>

namespace acdream::bench {
namespace {

/// One frame of fountains, each of 50 drops, that stand `distance` metres from the viewer.
void update_fountains(benchmark::State& state, int count, float distance) {
    test::WorldFolder folder;
    const dat::Surface water{.id = {0x08000001}};
    dat::GfxObj drop{.id = {0x01000001}, .surfaces = {water.id}};
    for (std::uint16_t corner = 0; corner < 3; ++corner) drop.vertices.add(corner, {.uvs = {{}}});
    drop.polygons.add(0, {.vertices = {0, 1, 2}, .front_uvs = {0, 0, 0}});
    const dat::ParticleEmitter jet{.id = {0x32000001},
                                   .particle_type = dat::ParticleType::parabolic_lvga,
                                   .hardware_gfx_obj = drop.id,
                                   .birthrate = 0.04,
                                   .max_particles = 50,
                                   .lifespan = 2,
                                   .a = {{0, 0.2F, 1}, 8, 10},
                                   .b = {{0, 0, -1}, 9.8F, 9.8F},
                                   .final_translucency = 1};
    folder.add(water);
    folder.add(drop);
    folder.add(jet);
    const world::Assets assets = folder.open();

    scene::Scene scene;
    scene::Effects effects{assets};
    const Position viewer = outdoor_position({0xA9B4}, {{96, 96, 0}});
    for (int i = 0; i < count; ++i) {
        const Vec3 origin = viewer.frame.origin + from_heading(static_cast<float>(i)) * Vec3{0, distance, 0};
        const auto fountain =
            scene.add(std::make_shared<scene::Model>(), outdoor_position({0xA9B4}, {origin}));
        effects.run_hook(scene, fountain, {.action = dat::hook::CreateParticle{jet.id}});
    }
    effects.update(scene, viewer, 2);
    for ([[maybe_unused]] auto iteration : state) effects.update(scene, viewer, 1.0F / 60);
    state.counters["particles"] = static_cast<double>(effects.particle_count());
}

[[maybe_unused]] const bool effects_registered = [] {
    benchmark::RegisterBenchmark("effects_frame/200_near", update_fountains, 200, 50.0F);
    benchmark::RegisterBenchmark("effects_frame/10000_far", update_fountains, 10000, 500.0F);
    return true;
}();

}  // namespace
}  // namespace acdream::bench
