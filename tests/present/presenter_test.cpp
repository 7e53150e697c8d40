#include "effects/effects_test.hpp"
#include "support/motions.hpp"
#include "support/property.hpp"

#include <acdream/client/client.hpp>
#include <acdream/net/messages.hpp>
#include <acdream/present/presenter.hpp>
#include <acdream/present/sky.hpp>

#include <future>

namespace acdream::test {
namespace {

namespace event = client::event;
using client::ObjectId;

constexpr ObjectId ann{1}, sword{2};
constexpr std::uint32_t no_draw = 0x20, between_portals = 0x4000;

class Presenting : public EffectsTest {
protected:
    void begin() {
        open();
        presenter.emplace(*assets);
    }
    client::Object& add(ObjectId id, dat::ModelId model) {
        return state.objects[id] = {.id = id, .look = {.setup = {model.value}}, .position = spot};
    }
    void update(const std::vector<client::Event>& events = {}) {
        presenter->update(scene, *effects, state, events);
    }
    void settle(const std::vector<client::Event>& events = {}) {
        update(events);
        presenter->finish(scene, *effects, state);
    }
    /// Keeps the one worker busy until the result is destroyed.
    [[nodiscard]] std::promise<void> hold_up_worker() {
        std::promise<void> gate;
        assets->post([open = gate.get_future().share()] { open.wait(); });
        return gate;
    }
    [[nodiscard]] Vec3 where(ObjectId id) const {
        return scene.position(presenter->instance_of(id)).value().frame.origin;
    }
    [[nodiscard]] Vec3 part_of(ObjectId id) const {
        return scene.position(presenter->instance_of(id), 0).value().frame.origin;
    }
    static dat::AnimationFrame parts_at(PackedVec3 origin) { return {.parts = {{origin}, {origin}}}; }

    /// Its second part, a metre ahead of it, holds objects half a metre higher at location 1.
    dat::ModelId holder() {
        dat::Setup setup;
        setup.placements.add(0, parts_at({0, 1, 0}));
        setup.holding_locations.add(1, {1, {{0, 0, 0.5F}}});
        setup.holding_locations.add(2, {-1, {{0, 0, 2}}});
        return two_part_setup(setup);
    }
    client::Object& hand_over(dat::ModelId model) {
        client::Object& held = add(sword, model);
        held.position.reset();
        held.parent = ann;
        held.parent_location = 1;
        return held;
    }
    Id<dat::PhysicsScriptTable> table_of_sounds(std::initializer_list<std::uint32_t> numbers) {
        dat::PhysicsScriptTable table;
        for (const std::uint32_t number : numbers)
            table.scripts.add(number, {{1, script({{0, hook::Sound{{number}}}})}});
        return write(table);
    }
    std::vector<std::uint32_t> heard() {
        std::vector<std::uint32_t> waves;
        for (const world::SoundCue& cue : play(0.1F)) waves.push_back(cue.wave.value);
        return waves;
    }

    client::State state;
    std::optional<present::Presenter> presenter;
};

using Waves = std::vector<std::uint32_t>;

TEST_F(Presenting, ShowsWhatIsInTheWorldAndNamesItForPicking) {
    const auto model = two_part_setup();
    begin();
    add(ann, model).look.scale = 2;
    add(sword, model).position.reset();
    add(ObjectId{3}, {0x0200FFFF});
    settle();
    EXPECT_EQ(scene.instance_count(), 1);
    EXPECT_TRUE(near(where(ann), spot.frame.origin));
    EXPECT_EQ(scene.model(presenter->instance_of(ann))->scale, 2);
    EXPECT_EQ(presenter->object_of(presenter->instance_of(ann)), ann);
    EXPECT_EQ(presenter->object_of(spawn(model)), ObjectId::none);
    EXPECT_EQ(presenter->object_of({}), ObjectId::none);
    EXPECT_EQ(warnings.size(), 1);

    const scene::Instance was = presenter->instance_of(ann);
    state.objects[ann].position.reset();
    update();
    EXPECT_FALSE(scene.contains(was));
}

TEST_F(Presenting, ACrowdNeverHoldsUpAFrame) {
    constexpr std::uint32_t crowd = 100;
    const auto model = two_part_setup();
    begin();
    for (std::uint32_t id = 1; id <= crowd; ++id) add(ObjectId{id}, model);
    {
        const auto gate = hold_up_worker();
        update();
        EXPECT_EQ(scene.instance_count(), 0);
        EXPECT_FALSE(presenter->settled());
    }
    std::promise<void> done;
    assets->post([&] { done.set_value(); });
    done.get_future().wait();
    update();
    EXPECT_EQ(scene.instance_count(), present::Presenter::max_models_per_update);
    settle();
    EXPECT_EQ(scene.instance_count(), crowd);
    presenter->clear(scene);
    EXPECT_EQ(scene.instance_count(), 0);
}

TEST_F(Presenting, KeepsTheOldLookUntilTheLatestIsReady) {
    const auto model = two_part_setup();
    const auto helmet = quad();
    const auto hat = quad();
    begin();
    client::Object& object = add(ann, model);
    settle();
    const scene::Instance instance = presenter->instance_of(ann);
    {
        const auto gate = hold_up_worker();
        object.look.changes.part_changes = {{1, helmet}};
        update({event::ObjectChanged{ann, event::ObjectChanged::What::look}});
        object.look.changes.part_changes = {{1, hat}};
        update({event::ObjectRemoved{ann}, event::ObjectAdded{ann}});
        EXPECT_EQ(seen(model.value, 1).size(), 1);
    }
    settle();
    EXPECT_EQ(presenter->instance_of(ann), instance);
    EXPECT_EQ(seen(hat.value).size(), 1);
    EXPECT_EQ(seen(helmet.value).size() + seen(model.value, 1).size(), 0);
}

TEST_F(Presenting, DrawsBetweenTicksAndEasesAWalkerButNotATeleport) {
    const auto model = two_part_setup();
    begin();
    client::Object& object = add(ann, model);
    object.position_before = at_home(100, 99);
    state.lag = physics::min_tick / 4;
    settle();
    EXPECT_TRUE(near(where(ann), {100, 99.25F, 0}));

    object.type = std::to_underlying(client::ItemType::creature);
    state.lag = physics::min_tick;
    state.time += physics::min_tick;
    update();
    EXPECT_TRUE(near(where(ann), {100, 100 - 0.75F / std::numbers::e_v<float>, 0}));
    object.position = at_home(102, 100);
    object.position_before.reset();
    update();
    EXPECT_TRUE(near(where(ann), {102, 100, 0}));
}

TEST_F(Presenting, PosesABodyByItsSequencerAheadOfItsLastTick) {
    const auto model = two_part_setup({.default_animation = write(counting_animation({}, 30))});
    folder.add(dat::Landblock{.id = home});
    begin();
    physics::World world{*assets};
    client::Object& object = add(ann, model);
    object.body = world.add({.model = model, .placing = physics::Placing::exact}, spot).value();
    object.body->tick(0.2F);
    state.lag = 0.5F / 30;
    settle();
    EXPECT_TRUE(near(part_of(ann), spot.frame.origin + Vec3{6.5F, 0, 0}));
}

TEST_F(Presenting, AHeldObjectFollowsItsHoldersPartInItsOwnPlacement) {
    dat::Setup blade;
    blade.placements.add(0, parts_at({0, 0, 3}));
    blade.placements.add(1, parts_at({0, 0, 1}));
    blade.placements.add(dat::Setup::resting_placement, parts_at({}));
    const auto model = two_part_setup(blade);
    const auto body = holder();
    begin();
    client::Object& held = hand_over(model);
    held.look.placement = 1;
    settle();
    EXPECT_EQ(scene.instance_count(), 0) << "its holder is not known yet";

    add(ann, body).position = at_home(100, 100, 0, 90);
    settle();
    EXPECT_TRUE(near(where(sword), {101, 100, 0.5F}));
    EXPECT_TRUE(near(part_of(sword), {101, 100, 1.5F}));
    EXPECT_NEAR(heading_of(scene.position(presenter->instance_of(sword))->frame.rotation), 90, 0.01);

    held.parent_location = 2;
    held.look.placement = 55;
    update();
    EXPECT_TRUE(near(part_of(sword), {100, 100, 5}))
        << "no part is the whole holder, and no placement the first";
    held.parent_location = 9;
    update();
    EXPECT_FALSE(presenter->instance_of(sword));
}

TEST_F(Presenting, HidesAndFadesAsTheServerSays) {
    const auto body = holder();
    const auto blade = two_part_setup();
    begin();
    client::Object& object = add(ann, body);
    hand_over(blade);
    object.look.translucency = 0.25F;
    const auto shown = [&] {
        settle();
        play(0.1F);
        return seen(body.value).size() + seen(blade.value).size();
    };
    ASSERT_EQ(shown(), 2);
    EXPECT_FLOAT_EQ(seen(body.value).front().opacity, 0.75F);
    for (const std::uint32_t bit : {no_draw, between_portals}) {
        object.physics_state = bit;
        EXPECT_EQ(shown(), 0);
        object.physics_state = 0;
        EXPECT_EQ(shown(), 2);
    }
    presenter->set_first_person(ann);
    EXPECT_EQ(shown(), 0);
}

TEST_F(Presenting, PlaysTheScriptsOfLeavingAndArriving) {
    const auto model = two_part_setup({.default_script_table = table_of_sounds({0x75, 0x76})});
    begin();
    add(ann, model).physics_state = between_portals;
    settle();
    EXPECT_EQ(heard(), Waves{0x76});
    state.objects[ann].physics_state = 0;
    update();
    update();
    EXPECT_EQ(heard(), Waves{0x75});
}

TEST_F(Presenting, PlaysHooksEffectsAndSoundsEvenIfTheyComeBeforeTheModel) {
    dat::SoundTable sounds;
    sounds.sounds.add(7, {{{.wave = {3}}}});
    const client::Look look{.setup = {two_part_setup().value},
                            .sound_table = write(sounds),
                            .script_table = table_of_sounds({4})};
    const std::vector<client::Event> events{
        event::HookFired{ann, std::make_shared<dat::Hook>(dat::Hook{.action = hook::Sound{{2}}})},
        event::Sound{ann, 7}, event::Effect{ann, 4},
        event::Effect{.object = ann, .script = script({{0, hook::Sound{{5}}}})}, event::Sound{sword, 7}};
    begin();
    add(ann, {}).look = look;
    for (const double wait : {1.0, 3.0}) {
        presenter->clear(scene);
        {
            const auto gate = hold_up_worker();
            update(events);
            state.time += wait;
        }
        settle();
        EXPECT_EQ(heard(), wait < present::Presenter::max_wait ? (Waves{2, 3, 4, 5}) : Waves{});
    }
    update(events);
    EXPECT_EQ(heard(), (Waves{2, 3, 4, 5}));
}

TEST_F(Presenting, AfterAnyChangesItShowsExactlyWhatIsInView) {
    const std::array models{holder(), holder()};
    begin();
    check_property([&](const std::vector<std::uint16_t>& steps) {
        for (const std::uint16_t step : steps) {
            const ObjectId id{1U + step % 4};
            client::Object& object = add(id, models.at(step / 4 % 2));
            const int fate = step / 8 % 4;
            if (fate > 0) object.position.reset();
            if (fate == 1) object.parent = ObjectId{1U + step / 32 % 4};
            object.parent_location = 1;
            if (fate == 2) state.objects.erase(id);
            update({event::ObjectAdded{id}, event::Effect{id}});
        }
        settle();
        std::size_t in_view = 0;
        for (const auto& [id, object] : state.objects) {
            const client::Object* parent = state.find(object.parent);
            const bool wanted = object.position || (parent != nullptr && parent->position);
            const auto model = scene.model(presenter->instance_of(id));
            RC_ASSERT((model ? model->id.value : 0) == (wanted ? object.look.setup.value : 0));
            in_view += wanted ? 1 : 0;
        }
        RC_ASSERT(scene.instance_count() == in_view);
    });
}

TEST_F(Presenting, TheServersFogLastsUntilItIsCleared) {
    begin();
    client::Client client{*assets};
    const auto fog_after = [&](std::uint32_t change) {
        client.replay(net::encode(net::s2c::SetEnvironment{change}).value(), true);
        return present::sky_options(client.state()).fog;
    };
    EXPECT_GT(fog_after(1).value().color.x(), 0.5F);
    EXPECT_GT(fog_after(0x65).value().color.x(), 0.5F) << "a sound";
    EXPECT_GT(fog_after(2).value().color.z(), 0.5F);
    EXPECT_FALSE(fog_after(0));
}

}  // namespace
}  // namespace acdream::test
