#include "effects_test.hpp"

namespace acdream::test {
namespace {

using Hooks = EffectsTest;

TEST_F(Hooks, FadeTheWholeOrOnePart) {
    const auto model = two_part_setup();
    open();
    const auto instance = spawn(model);
    fire(instance, hook::Transparent{{0, 0.8F, 2}});
    fire(instance, hook::Luminous{{1, 0, 4}});
    fire(instance, hook::DiffusePart{{1, 0, 0.6F, 0}});
    play(1, 3);
    EXPECT_FLOAT_EQ(seen(model.value, 0).at(0).opacity, 0.6F);
    EXPECT_FLOAT_EQ(seen(model.value, 1).at(0).luminosity, 0.75F);
    EXPECT_EQ(seen(model.value, 0).at(0).diffuse, Part::own);
    EXPECT_EQ(seen(model.value, 1).at(0).diffuse, 0.6F);

    fire(instance, hook::TransparentPart{{0, 1, 1, 0}});
    fire(instance, hook::LuminousPart{{1, 0, 0.5F, 1}});
    fire(instance, hook::Diffuse{{0, 0.25F, 0.5F}});
    fire(instance, hook::TransparentPart{{99, 1, 1, 0}});
    fire(instance, hook::Transparent{{NAN, INFINITY, 1}});
    play(2);
    EXPECT_TRUE(seen(model.value, 0).empty());
    const Part part = seen(model.value, 1).at(0);
    EXPECT_FLOAT_EQ(part.opacity, 0.2F);
    EXPECT_EQ(part.luminosity, 0.5F);
    EXPECT_EQ(part.diffuse, 0.25F);
}

TEST_F(Hooks, CannotShowMoreThanTheServerAllows) {
    const auto model = two_part_setup();
    open();
    const auto ghost = spawn(model);
    effects->enliven(scene, ghost, {.translucency = 0.5F});
    fire(ghost, hook::Transparent{{1, 0, 0}});
    play(0.1F);
    EXPECT_EQ(seen(model.value).at(0).opacity, 0.5F);
    effects->enliven(scene, ghost, {.hidden = true});
    play(0.1F);
    EXPECT_TRUE(seen(model.value).empty());
}

TEST_F(Hooks, HideScaleScrollAndReplace) {
    const auto model = two_part_setup();
    const auto other = quad();
    open();
    const auto instance = scene.add(scene::load_model(*assets, model, {.scale = 2}), spot);
    fire(instance, hook::NoDraw{true});
    play(0.1F);
    EXPECT_TRUE(seen(model.value).empty());

    fire(instance, hook::NoDraw{false});
    fire(instance, hook::Scale{4, 2});
    fire(instance, hook::TextureVelocity{1.25F, 0});
    fire(instance, hook::TextureVelocityPart{1, 0, -0.25F});
    play(1, 4);
    EXPECT_FLOAT_EQ(seen(model.value).at(0).scale.z, 3);
    EXPECT_EQ(seen(model.value, 0).at(0).uv_offset, (std::array{0.25F, 0.F}));
    EXPECT_EQ(seen(model.value, 1).at(0).uv_offset, (std::array{0.F, 0.75F}));

    fire(instance, hook::ReplaceObject{1, other});
    fire(instance, hook::ReplaceObject{7, other});
    fire(instance, hook::ReplaceObject{1, {0x01009999}});  // The dats lack it, so the part stays.
    play(2);
    EXPECT_TRUE(seen(model.value, 1).empty());
    EXPECT_EQ(seen(other.value).at(0).scale.z, 4);
}

TEST_F(Hooks, SoundsComeFromTheObjectsTableOrTheServers) {
    const auto table_of = [&](std::uint32_t wave) {
        dat::SoundTable table;
        table.sounds.add(7, {{{.wave = {wave}}}});
        return write(table);
    };
    const auto model = two_part_setup({.default_sound_table = table_of(0x0A000001)});
    const auto servers = table_of(0x0A000002);
    open();
    const auto instance = spawn(model);
    fire(instance, hook::TableSound{7});
    fire(instance, hook::TableSound{8});
    effects->enliven(scene, instance, {.sound_table = servers});
    effects->play_sound(scene, instance, 7, 0.5F);
    fire(instance, hook::TweakedSound{.wave = {0x0A000003}});

    const auto sounds = play(0.1F, 2);
    ASSERT_EQ(sounds.size(), 3);
    for (std::uint32_t i = 0; i < 3; ++i) EXPECT_EQ(sounds[i].wave.value, 0x0A000001 + i);
    EXPECT_EQ(sounds[1].volume, 0.5F);
    EXPECT_TRUE(near(sounds[0].position.frame.origin, spot.frame.origin));
}

using Scripts = EffectsTest;

constexpr hook::Sound ding{{0x0A000001}};
constexpr hook::Sound dong{{0x0A000002}};

TEST_F(Scripts, PlayInTurn) {
    const auto first = script({{0, ding}, {1, ding}});
    const auto second = script({{0.5, dong}});
    const auto model = two_part_setup();
    open();
    const auto bell = spawn(model);
    effects->play_script(scene, bell, first);
    effects->play_script(scene, bell, {0x3300FFFF});
    effects->play_script(scene, bell, second);
    EXPECT_EQ(play(0.9F).size(), 1);
    EXPECT_EQ(play(0.5F).at(0).wave, ding.wave);
    EXPECT_EQ(play(0.2F).at(0).wave, dong.wave);
    EXPECT_TRUE(play(2).empty());
}

TEST_F(Scripts, ATableGivesTheFirstThatIsStrongEnough) {
    dat::PhysicsScriptTable table;
    table.scripts.add(5, {{0.5F, script({{0, ding}})}, {1, script({{0, dong}})}});
    const auto model = two_part_setup({.default_script_table = write(table)});
    open();
    const auto bell = spawn(model);
    const auto heard = [&](std::uint32_t effect, float intensity) {
        effects->play_effect(scene, bell, effect, intensity);
        const auto sounds = play(0.1F);
        return sounds.empty() ? Id<dat::Wave>{} : sounds[0].wave;
    };
    EXPECT_EQ(heard(5, 0.5F), ding.wave);
    EXPECT_EQ(heard(5, 0.6F), dong.wave);
    EXPECT_FALSE(heard(5, 1.1F));
    EXPECT_FALSE(heard(6, 0));

    const auto ringer = spawn(model);
    effects->enliven(scene, bell,
                     {.default_effect = 5, .default_effect_strength = 1, .holder = ringer, .holder_part = 1});
    fire(bell, hook::DefaultScript{});
    EXPECT_EQ(play(0.1F).at(0).wave, dong.wave);
    fire(ringer, hook::DefaultScriptPart{0});
    EXPECT_TRUE(play(0.1F, 2).empty());
    fire(ringer, hook::DefaultScriptPart{1});
    EXPECT_EQ(play(0.1F, 2).size(), 1);
}

TEST_F(Scripts, OneThatCallsItselfLaterKeepsItsBeat) {
    const auto model =
        two_part_setup({.default_script = script({{0, ding}, {0.3, hook::CallScript{next_script()}}})});
    open();
    spawn(model);
    EXPECT_EQ(play(29.9F, 41).size(), 100);
}

TEST_F(Scripts, APauseIsTheLongestWait) {
    const auto model =
        two_part_setup({.default_script = script({{0, ding}, {0, hook::CallScript{next_script(), 1}}})});
    open();
    spawn(model);
    EXPECT_NEAR(static_cast<double>(play(500, 1000).size()), 1000, 60);
}

TEST_F(Scripts, OnesThatCallThemselvesAtOnceAreEndedAndLogged) {
    const hook::CreateParticle spray{write(fountain())};
    std::vector<Id<dat::PhysicsScript>> loops;
    for (const float pause : {0.F, 1e-30F, NAN}) {
        const hook::CallScript again{next_script(), pause};
        loops.push_back(script({{0, again}, {-1, spray}, {NAN, again}, {0, spray}, {0, ding}}));
    }
    const auto model = two_part_setup();
    open();
    for (const auto id : loops) {
        effects->play_script(scene, spawn(model), id);
        EXPECT_EQ(play(1.05F, 10).size(), scene::Effects::max_scripts);
        EXPECT_EQ(effects->particle_count(), 10 * scene::Effects::max_emitters);
        EXPECT_TRUE(play(1, 10).empty());
        effects->clear(scene);
    }
    EXPECT_EQ(scene.instance_count(), 3);
    ASSERT_EQ(warnings.size(), 3);
    EXPECT_TRUE(warnings[0].contains(to_string(loops[0])));
}

TEST_F(Scripts, OneThatCallsItselfVerySoonTakesBoundedTime) {
    const hook::CallScript again{next_script()};
    const auto model = two_part_setup({.default_script = script({{0, ding}, {1e-9, again}})});
    open();
    spawn(model);
    EXPECT_EQ(play(1, 10).size(), 10 * scene::Effects::max_steps_per_update / 2);
}

TEST_F(Scripts, WhatHappenedOutOfRangeIsNotPlayedOnArrival) {
    const auto blast =
        script({{1, ding}, {1, hook::CreateParticle{write(one_spark())}}, {1, hook::Scale{2, 1}}});
    const auto model = two_part_setup();
    open();
    const auto target = spawn(model);
    const Position near_by = std::exchange(viewer, at_home(100, -900));
    effects->play_script(scene, target, blast);
    play(20, 20);
    viewer = near_by;
    EXPECT_TRUE(play(0.1F).empty());
    EXPECT_EQ(effects->particle_count(), 0);
    EXPECT_EQ(seen(model.value).at(0).scale.x, 2);
}

TEST_F(Hooks, AScriptPlaysInOrderOfTimeHoweverItIsStored) {
    const auto model =
        two_part_setup({.default_script = script({{1.5, hook::Sound{{2}}}, {0.5, hook::Sound{{1}}}})});
    open();
    spawn(model);
    for (const std::uint32_t wave : {1, 2}) {
        const auto sounds = play(1);
        ASSERT_EQ(sounds.size(), 1);
        EXPECT_EQ(sounds[0].wave.value, wave);
    }
}

}  // namespace
}  // namespace acdream::test
