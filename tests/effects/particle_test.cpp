#include "effects_test.hpp"
#include "support/allocations.hpp"

namespace acdream::test {
namespace {

using Type = dat::ParticleType;

class Particles : public EffectsTest {
protected:
    dat::ModelId giving(const dat::ParticleEmitter& emitter, std::uint32_t slot = 0) {
        return two_part_setup(
            {.default_script = script({{0, hook::CreateParticle{.emitter = write(emitter), .slot = slot}}})});
    }
    std::vector<Vec3> from_spot(const dat::ParticleEmitter& emitter) {
        std::vector<Vec3> ways;
        for (const Part& part : seen(emitter.hardware_gfx_obj.value))
            ways.emplace_back(unpack(part.origin) + block_offset(home, part.block) - spot.frame.origin);
        return ways;
    }
};

TEST_F(Particles, EachTypeFollowsItsPath) {
    // The source faces east, so its own (x, y) is the world's (y, -x). The age is 2.
    const std::pair<Type, Vec3> paths[]{
        {Type::still, {0, 0, 0}},
        {Type::local_velocity, {0, -2, 4}},
        {Type::global_velocity, {2, 0, 4}},
        {Type::parabolic_lvga, {0, 4, 4}},
        {Type::parabolic_lvgagr, {0, 4, 4}},
        {Type::parabolic_lvla, {6, -2, 4}},
        {Type::parabolic_lvlalr, {6, -2, 4}},
        {Type::parabolic_gvga, {2, 6, 4}},
        {Type::parabolic_gvgagr, {2, 6, 4}},
        {Type::swarm, {0.25F, -2 + 0.5F * std::sin(6.F), 4.125F}},
    };
    std::vector<std::pair<dat::ParticleEmitter, dat::ModelId>> made;
    for (const auto& [type, place] : paths) {
        dat::ParticleEmitter emitter = one_spark();
        emitter.particle_type = type;
        emitter.a = {{1, 0, 2}, 1, 1};
        emitter.b = {{0, 1, 0}, 3, 3};
        emitter.c = {{2, 4, 1}, 0.125F, 0.125F};
        made.emplace_back(emitter, giving(emitter));
    }
    open();
    for (const auto& [emitter, model] : made) spawn(model, at_home(100, 100, 0, 90));
    play(2, 5);
    for (std::size_t i = 0; i < made.size(); ++i) {
        const dat::ParticleEmitter& emitter = made[i].first;
        const Type type = emitter.particle_type;
        SCOPED_TRACE(std::to_underlying(type));
        EXPECT_TRUE(near(from_spot(emitter).at(0), paths[i].second));
        const bool spins = type == Type::parabolic_lvgagr || type == Type::parabolic_lvlalr ||
                           type == Type::parabolic_gvgagr;
        const Quat rotation = seen(emitter.hardware_gfx_obj.value).at(0).frame().rotation;
        EXPECT_NEAR(rotation.angularDistance(from_heading(90)), spins ? std::sqrt(21.F) / 4 : 0, 1e-4);
    }
}

TEST_F(Particles, ExplodeInAllDirectionsAndImplodeFromARing) {
    dat::ParticleEmitter blast = one_spark();
    blast.max_particles = blast.initial_particles = 200;
    blast.a = {{3, 0, 1}, 1, 1};
    blast.b = {{0, 0, -2}, 1, 1};
    blast.c = {{1, 1, 1}, 2, 2};
    dat::ParticleEmitter ring = blast;
    blast.particle_type = Type::explode;
    ring.particle_type = Type::implode;
    ring.hardware_gfx_obj = quad();
    ring.offset = {{0, 0, 1}, 4, 4};
    const std::array models{giving(blast), giving(ring)};
    open();
    for (const auto model : models) spawn(model);
    play(0.5F);

    Eigen::AlignedBox3f reach;
    ASSERT_EQ(effects->particle_count(), 400);
    for (const Vec3& way : from_spot(blast)) {
        EXPECT_NEAR(way.norm(), 1.5, 1e-3);  // Its lift and its fall have just cancelled.
        reach.extend(Eigen::Vector3f{way});
    }
    EXPECT_GT(reach.sizes().minCoeff(), 2.8);
    ASSERT_EQ(from_spot(ring).size(), 200);
    for (const Vec3& way : from_spot(ring)) {
        EXPECT_NEAR(way.head<2>().norm(), 8 * (1 + std::cos(1.5)), 1e-3);
        EXPECT_NEAR(way.z(), -0.5, 1e-3);
    }
}

TEST_F(Particles, GrowFadeAndDie) {
    dat::ParticleEmitter emitter = one_spark();
    emitter.final_scale = 50;  // Retail stops at 10.
    emitter.start_translucency = 0.2F;
    emitter.final_translucency = 1;
    const auto model = giving(emitter);
    open();
    spawn(model);
    play(5, 5);
    const Part part = seen(emitter.hardware_gfx_obj.value).at(0);
    EXPECT_FLOAT_EQ(part.scale.x, 5.5F);
    EXPECT_FLOAT_EQ(part.opacity, 0.4F);
    play(5, 5);
    EXPECT_EQ(scene.instance_count(), 1);
}

TEST_F(Particles, FollowTheirPartOnlyIfLocalEvenIntoAnotherLandblock) {
    const dat::ParticleEmitter smoke = one_spark();
    dat::ParticleEmitter glow = one_spark();
    glow.parent_local = true;
    const std::array ids{write(smoke), write(glow)};
    const auto model = two_part_setup();
    open();
    viewer = at_home(190, 50);
    spot = at_home(190, 100);
    const auto torch = spawn(model);
    scene.set_pose(torch, std::array{Frame{}, Frame{{0, 0, 2}, from_heading(90)}});
    for (const auto id : ids) fire(torch, hook::CreateParticle{id, 1, {.origin = {0, 1, 0}}});
    play(0.1F);
    scene.move(torch, at_home(200, 100));
    play(0.1F);
    EXPECT_TRUE(near(from_spot(smoke).at(0), {1, 0, 2}));
    EXPECT_TRUE(near(from_spot(glow).at(0), {11, 0, 2}));
}

TEST_F(Particles, AreBornAtTheSameRateAtAnyFrameRate) {
    dat::ParticleEmitter emitter = fountain();
    emitter.total_seconds = 3.25;
    const auto model = giving(emitter);
    open();
    for (const int frames : {2, 20, 500}) {
        spawn(model);
        play(3.05F, frames);
        EXPECT_EQ(effects->particle_count(), 10);
        play(1, frames);
        EXPECT_EQ(effects->particle_count(), 2);
        play(1, frames);
        EXPECT_EQ(effects->particle_count(), 0);
    }
}

TEST_F(Particles, AFullEmitterReplacesOneAsItDies) {
    dat::ParticleEmitter emitter = fountain();
    emitter.max_particles = emitter.initial_particles = 1;
    emitter.birthrate = 0.7;
    const auto model = giving(emitter);
    open();
    spawn(model);
    for (int frame = 0; frame < 300; ++frame) {
        play(1.F / 61);
        ASSERT_EQ(effects->particle_count(), 1);
    }
}

TEST_F(Particles, ATrailIsLaidByDistance) {
    dat::ParticleEmitter trail = fountain();
    trail.emitter_type = dat::EmitterType::per_metre;
    trail.birthrate = 2.5;
    trail.lifespan = 100;
    const auto model = giving(trail);
    open();
    const auto arrow = spawn(model);
    play(2, 20);
    EXPECT_EQ(effects->particle_count(), 0);
    for (int metres = 1; metres <= 10; ++metres) {
        scene.move(arrow, at_home(100 + static_cast<float>(metres), 100));
        play(0.1F);
    }
    EXPECT_EQ(effects->particle_count(), 3);
}

TEST_F(Particles, SlotsReplaceBlockStopAndDestroy) {
    const hook::CreateParticle spray{.emitter = write(fountain()), .slot = 3};
    const hook::CreateParticle spark{.emitter = write(one_spark()), .slot = 3};
    const auto model = two_part_setup();
    open();
    const auto owner = spawn(model);
    const auto after = [&](const dat::HookAction& action, float seconds) {
        fire(owner, action);
        play(seconds);
        return effects->particle_count();
    };
    EXPECT_EQ(after(spark, 0.1F), 1);
    EXPECT_EQ(after(spray, 1.05F), 10);
    EXPECT_EQ(after(hook::CreateBlockingParticle{spark}, 0), 10);
    EXPECT_EQ(after(hook::StopParticle{3}, 0.5F), 5);
    EXPECT_EQ(after(hook::Nothing{}, 1), 0);
    EXPECT_EQ(after(hook::CreateBlockingParticle{spark}, 0), 1);
    EXPECT_EQ(after(hook::CreateParticle{spark.emitter}, 0), 2);
    EXPECT_EQ(after(hook::DestroyParticle{0}, 0), 2);
    EXPECT_EQ(after(hook::DestroyParticle{3}, 0), 1);
}

TEST_F(Particles, SurviveAChangeOfAppearanceWithoutDoubling) {
    const auto model = giving(fountain());
    const auto another = giving(one_spark());
    open();
    const auto owner = spawn(model);
    fire(owner, hook::Transparent{{0.5F, 0.5F, 0}});
    play(1.05F);
    scene.set_model(owner, scene::load_model(*assets, model, {.hidden_parts = {1}}));
    effects->enliven(scene, owner, {});
    for (const float seconds : {0.F, 2.F}) {
        play(seconds);
        EXPECT_EQ(effects->particle_count(), 10);
        EXPECT_EQ(seen(model.value).at(0).opacity, 0.5F);
    }

    scene.set_model(owner, scene::load_model(*assets, another));
    play(1);
    EXPECT_EQ(effects->particle_count(), 1);
    scene.remove(owner);
    play(0);
    EXPECT_EQ(scene.instance_count(), 0);
}

TEST_F(Particles, TakeTheirFacingAndRangeFromTheDegradeTable) {
    dat::ParticleEmitter emitter = fountain();
    const auto table =
        write(dat::DegradeTable{.levels = {{quad(), dat::DegradeMode::face_viewer, 0, 1, 64}, {}}});
    emitter.hardware_gfx_obj = quad({}, 0.5F, 0, table);
    emitter.start_scale = emitter.final_scale = 0.1F;
    emitter.start_translucency = 0.5F;
    const auto model = giving(emitter);
    open();
    spawn(model, at_home(100, 120));
    play(1000.05F, 1000);
    EXPECT_EQ(effects->particle_count(), 0);

    // It is in full flow as soon as it is in range.
    viewer = at_home(100, 60);
    play(0);
    EXPECT_EQ(effects->particle_count(), 10);
    EXPECT_EQ(draw_list().blended.at(0).level->facing, dat::DegradeMode::face_viewer);
}

TEST_F(Particles, TheCapHoldsAgainstAbsurdEmitters) {
    dat::ParticleEmitter flood = fountain();
    flood.max_particles = flood.initial_particles = std::numeric_limits<std::int32_t>::max();
    flood.birthrate = 0;
    flood.lifespan = INFINITY;
    dat::ParticleEmitter broken = fountain();
    broken.birthrate = broken.lifespan = broken.total_seconds = NAN;
    broken.offset = {{NAN, 0, 0}, 1, NAN};
    const std::array models{giving(flood), giving(broken),
                            giving({.max_particles = 5, .initial_particles = 5})};
    open();
    for (int i = 0; i < 20; ++i) {
        for (const auto model : models) spawn(model);
    }
    play(4, 2);
    EXPECT_EQ(effects->particle_count(), scene::EffectOptions{}.max_particles);
    EXPECT_EQ(scene.instance_count(), 60 + effects->particle_count());
}

TEST_F(Particles, RepeatWithTheSameSeed) {
    dat::ParticleEmitter emitter = one_spark();
    emitter.offset = {{}, 1, 5};
    const auto model = giving(emitter);
    open();
    const auto place_with = [&](std::uint32_t seed) {
        effects->clear(scene);
        effects.emplace(*assets, scene::EffectOptions{.seed = seed});
        spawn(model);
        play(1);
        return from_spot(emitter).at(0);
    };
    EXPECT_EQ(place_with(1), place_with(1));
    EXPECT_NE(place_with(1), place_with(2));
}

TEST_F(Particles, ASteadyFrameAllocatesNothing) {
    dat::ParticleEmitter puff = fountain();
    puff.total_particles = 3;
    const hook::CreateParticle puffing{write(puff)};
    const dat::AnimationFrame frame{{{}, {}}, {{.action = hook::TransparentPart{{0, 0, 1, 0.1F}}}}};
    const auto beat =
        script({{0, puffing}, {0, hook::Sound{{0x0A000001}}}, {0.5, hook::CallScript{next_script()}}});
    const std::array models{
        giving(fountain()),
        two_part_setup(
            {.default_animation = write(dat::Animation{.frames = {frame, frame}}), .default_script = beat})};
    folder.region.sky.day_groups = {{.objects = {{.texture_velocity_x = 1, .model = giving(fountain())}}}};
    open();
    scene::Sky sky{*assets};
    for (const auto model : models) spawn(model);
    const auto run = [&] {
        for (int i = 0; i < 1000; ++i) {
            sky.update(scene, *effects, viewer, {}, 1.F / 60);
            effects->update(scene, viewer, 1.F / 60);
        }
    };
    run();
    const AllocationCount allocations;
    run();
    EXPECT_EQ(allocations.count(), 0);
    EXPECT_GT(effects->particle_count(), 20);
}

}  // namespace
}  // namespace acdream::test
