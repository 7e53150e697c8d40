#include "support/grid_dungeon.hpp"
#include "yardstick.hpp"

#include <acdream/scene/detail/draw_list.hpp>

#include <random>

namespace acdream::bench {
namespace {

constexpr int frame_instances = 100'000;
constexpr float degrees_a_frame = 7;

/// 400 models with three levels of detail each, none of which is empty.
std::vector<std::shared_ptr<const scene::Model>> many_models() {
    const scene::Material material = test::plain(0xFFFFFFFF);
    std::vector<std::shared_ptr<const scene::Model>> models(400);
    for (auto& model : models) {
        std::vector<scene::Lod> levels(3, {.mesh = test::square_mesh(), .materials = {material}});
        levels[0].max_distance = 300;
        levels[1].max_distance = 900;
        model = test::model_of(std::move(levels), 3);
    }
    return models;
}

/// Reports the mean of the parts listed.
void turn_round(benchmark::State& state, const scene::Scene& scene, Position eye) {
    scene::detail::DrawListBuilder builder;
    float heading = 0;
    double listed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        heading = std::fmod(heading + degrees_a_frame, 360.0F);
        eye.frame.rotation = from_heading(heading);
        listed += static_cast<double>(builder.build(scene, test::view_from(eye)).parts.size());
    }
    state.counters["listed"] = {listed, benchmark::Counter::kAvgIterations};
}

/// Scattered over the landblocks of radius 7.
void frame_build(benchmark::State& state) {
    const auto models = many_models();
    std::minstd_rand random;
    std::uniform_real_distribution<float> across{-7 * block_size, 8 * block_size};
    std::uniform_real_distribution<float> scale{0.7F, 1.4F};
    scene::Scene scene;
    for (int i = 0; i < frame_instances; ++i) {
        const Vec2 place{across(random), across(random)};
        scene.add(models[random() % models.size()], test::at(place.x(), place.y(), 0),
                  {.scale = scale(random)});
    }
    turn_round(state, scene, test::at(96, 96, 2));
    state.SetItemsProcessed(state.iterations() * frame_instances);
}

/// Each cell has its walls, four objects and a lamp. An item is a frame.
void dungeon_frame(benchmark::State& state) {
    constexpr int rows = 20;
    const auto columns = static_cast<int>(state.range(0) / rows);
    const auto models = many_models();
    const auto walls = test::square(test::plain(0xFFFFFFFF), 5);
    const test::GridDungeon dungeon{columns, rows};
    scene::Scene scene;
    scene.set_interior(test::home_block, dungeon.interior());
    for (int env_cell = 0; env_cell < columns * rows; ++env_cell) {
        const Position middle = dungeon.middle(env_cell / rows, env_cell % rows);
        scene.add(walls, middle, {.role = scene::Role::env_cell});
        scene.add(test::lamp({.intensity = 50, .falloff = 8}), middle);
        for (int i = 0; i < 4; ++i) scene.add(models[(env_cell * 4 + i) % models.size()], middle);
    }
    turn_round(state, scene, dungeon.middle(9, 9));
    state.SetItemsProcessed(state.iterations());
}

BENCHMARK(frame_build)->Name("frame_build/engine");
BENCHMARK_CAPTURE(memcpy_yardstick, frame_build, frame_instances, 64)->Name("frame_build/memcpy");
BENCHMARK(dungeon_frame)->ArgName("cells")->Arg(400)->Arg(4000);

}  // namespace
}  // namespace acdream::bench
