#pragma once

#include "support/world_folder.hpp"

#include <acdream/scene/detail/draw_list.hpp>
#include <acdream/scene/sky.hpp>

#include <gtest/gtest.h>

namespace acdream::test {

namespace hook = dat::hook;
using scene::detail::Part;

inline constexpr LandblockId home{0xA9B4};

[[nodiscard]] inline Position at_home(float x, float y, float z = 0, float heading = 0) {
    return outdoor_position(home, {{x, y, z}, from_heading(heading)});
}

[[nodiscard]] inline ::testing::AssertionResult near(const Vec3& actual, const Vec3& expected) {
    if ((actual - expected).norm() < 1e-3F) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << actual.transpose() << " is not " << expected.transpose();
}

/// A fixture with a scene and its Effects. Records are written first, then `open` makes true dats of them.
/// The viewer looks north at `spot`.
class EffectsTest : public ::testing::Test {
protected:
    template <class Record>
    Id<Record> write(Record record) {
        record.id = {Record::kind.first + ++written_};
        folder.add(record);
        return record.id;
    }

    /// Writes an upright two-sided quad, facing south from `north` metres away.
    Id<dat::GfxObj> quad(dat::Surface surface = {}, float half_side = 0.5F, float north = 0,
                         Id<dat::DegradeTable> degrade = {}) {
        dat::GfxObj quad{.surfaces = {write(surface)}, .degrade = degrade};
        for (const dat::Uv uv : {dat::Uv{0, 1}, {1, 1}, {1, 0}, {0, 0}}) {
            const PackedVec3 corner{(2 * uv.u - 1) * half_side, north, (1 - 2 * uv.v) * half_side};
            quad.vertices.add(static_cast<std::uint16_t>(quad.vertices.size()), {corner, {0, -1, 0}, {uv}});
        }
        quad.polygons.add(0,
                          {.sides = dat::Sides::both, .vertices = {0, 1, 2, 3}, .front_uvs = {0, 0, 0, 0}});
        return write(quad);
    }

    /// Writes a Setup with two parts.
    dat::ModelId two_part_setup(dat::Setup setup = {}) {
        setup.parts = {quad(), quad()};
        return {write(setup).value};
    }

    Id<dat::PhysicsScript> script(std::initializer_list<std::pair<double, dat::HookAction>> steps) {
        dat::PhysicsScript made;
        for (const auto& [time, action] : steps) made.steps.push_back({time, {.action = action}});
        return write(made);
    }
    /// The id that the next script will have.
    [[nodiscard]] Id<dat::PhysicsScript> next_script() const {
        return {dat::PhysicsScript::kind.first + written_ + 1};
    }

    /// One particle that lives for 10 seconds.
    dat::ParticleEmitter one_spark() {
        return {.hardware_gfx_obj = quad(),
                .max_particles = 1,
                .initial_particles = 1,
                .total_particles = 1,
                .lifespan = 10};
    }
    /// Endless: ten a second, each living for just under one.
    dat::ParticleEmitter fountain() {
        return {.hardware_gfx_obj = quad(), .birthrate = 0.1, .max_particles = 100, .lifespan = 0.9999};
    }

    void open(scene::EffectOptions options = {}) {
        const Logger log{[this](LogLevel, std::string_view text) { warnings.emplace_back(text); }};
        assets.emplace(folder.open({.log = log, .workers = 1}));
        effects.emplace(*assets, options);
    }
    scene::Instance spawn(dat::ModelId model) { return spawn(model, spot); }
    scene::Instance spawn(dat::ModelId model, const Position& position) {
        const scene::Instance instance = scene.add(scene::load_model(*assets, model), position);
        effects->enliven(scene, std::span{&instance, 1});
        return instance;
    }
    void fire(scene::Instance instance, const dat::HookAction& action) {
        effects->run_hook(scene, instance, {.action = action});
    }
    /// Advances the effects, and returns their sounds.
    std::vector<world::SoundCue> play(float seconds, int frames = 1) {
        std::vector<world::SoundCue> sounds;
        for (int i = 0; i < frames; ++i) {
            effects->update(scene, viewer, seconds / static_cast<float>(frames));
            sounds.insert(sounds.end(), effects->sounds().begin(), effects->sounds().end());
        }
        return sounds;
    }

    const scene::detail::DrawList& draw_list() {
        return builder_.build(scene, {.eye = viewer, .field_of_view = 120});
    }
    /// The parts that the viewer sees with this model's first shape, or with that of another of its parts.
    std::vector<Part> seen(std::uint32_t model, std::size_t part = 0) {
        const auto& mesh = scene::load_model(*assets, {model})->parts[part].shape->levels.front().mesh;
        const scene::detail::DrawList& list = draw_list();
        std::vector<Part> parts;
        for (const auto* batches : {&list.outdoors, &list.blended, &list.sky, &list.weather}) {
            for (const scene::detail::Batch& batch : *batches) {
                for (std::uint32_t i = 0; batch.level->mesh == mesh && i < batch.count; ++i)
                    parts.push_back(scene::detail::render_data(scene).parts[list.parts[batch.first + i]]);
            }
        }
        return parts;
    }

    WorldFolder folder;
    std::vector<std::string> warnings;
    std::optional<world::Assets> assets;
    scene::Scene scene;
    std::optional<scene::Effects> effects;
    Position viewer = at_home(100, 50);
    Position spot = at_home(100, 100);

private:
    std::uint32_t written_ = 0;
    scene::detail::DrawListBuilder builder_;
};

class SkyTest : public EffectsTest {
protected:
    dat::ModelId body() { return {quad().value}; }
    void open_sky(std::vector<dat::DayGroup> groups) {
        folder.region.sky.day_groups = std::move(groups);
        open();
        sky.emplace(*assets, scene::SkyOptions{.day_group = 0});
    }
    std::vector<world::SoundCue> show(float time, float seconds = 0) {
        sky->update(scene, *effects, viewer, {.time = time}, seconds);
        return play(seconds);
    }

    std::optional<scene::Sky> sky;
};

}  // namespace acdream::test
