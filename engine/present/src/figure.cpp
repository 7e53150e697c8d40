#include "figure.hpp"

#include "placeholders.hpp"

#include <acdream/present/presenter.hpp>
#include <acdream/scene/pose.hpp>

#include <cmath>
#include <tuple>
#include <utility>

namespace acdream::present {
namespace {

/// Bits of an object's physics state.
constexpr std::uint32_t lighting_on = 0x800, between_portals = 0x4000;
/// Keys of a script table.
constexpr std::uint32_t unhide_effect = 0x75, hidden_effect = 0x76;

auto members_of(const scene::Traits& it) {
    return std::tie(it.sound_table, it.script_table, it.default_effect, it.default_effect_strength,
                    it.translucency, it.hidden, it.holder, it.holder_part);
}

/// A walker moves by whole frames of its animation, say two in one tick and three in the next. Trailing it
/// by a tick takes the judder out.
Position eased(const Position& from, Position to, float seconds) {
    constexpr float nearest = 0.001F;
    constexpr float farthest = 5;
    const Vec3 behind = from.seen_from(to.cell.block()) - to.frame.origin;
    if (const float gap = behind.norm(); gap > nearest && gap < farthest)
        to.frame.origin += behind * std::exp(-seconds / physics::min_tick);
    return to;
}

}  // namespace

void Figure::dress(const Show& show, LoadedModel costume) {
    order = nullptr;
    if (!costume.model || !costume_.model || costume.model->id != costume_.model->id) leave(show.scene);
    costume_ = std::move(costume);
    show.scene.set_model(instance_, costume_.model);
    position_.cell = {};  // So that its cells are found afresh.
}

void Figure::stand(const Show& show, const client::Object& object) {
    auto shown = show.state.shown(object);
    if (!costume_.model || !shown) return;
    if (show.rooms != nullptr && !object.body) shown = visible_position(*show.rooms, *shown);
    const bool walks = position_.cell && object.position_before && object.is(client::ItemType::creature);
    put(show, walks ? eased(position_, *shown, show.seconds) : *shown);
    pose(show, object);
    take_traits(show, object, {.hidden = object.id == show.looked_from});
}

void Figure::hang(const Show& show, const client::Object& object, const Figure* holder) {
    const dat::Setup* setup =
        holder != nullptr && holder->instance_ ? holder->costume_.model->setup.get() : nullptr;
    const dat::Attachment* grip =
        setup != nullptr ? setup->holding_locations.find(object.parent_location) : nullptr;
    if (!costume_.model || grip == nullptr) return leave(show.scene);

    const auto part = static_cast<std::uint32_t>(grip->part);
    const Position hand = show.scene.position(holder->instance_, part).value_or(holder->position_);
    put(show, {hand.cell, hand.frame * unpack(grip->frame)});
    pose(show, object);
    take_traits(show, object,
                {.hidden = holder->traits_ && holder->traits_->hidden,
                 .holder = holder->instance_,
                 .holder_part = part});
}

void Figure::play(const Show& show, const client::Event& event) {
    if (!instance_) {
        if (waiting_.size() < Presenter::max_waiting) waiting_.push_back({show.state.time, event});
    } else if (const auto* fired = std::get_if<client::event::HookFired>(&event)) {
        show.effects.run_hooks(show.scene, instance_, {&fired->hook, 1});
    } else if (const auto* sound = std::get_if<client::event::Sound>(&event)) {
        show.effects.play_sound(show.scene, instance_, sound->sound, sound->volume);
    } else if (const auto& effect = std::get<client::event::Effect>(event); effect.script) {
        show.effects.play_script(show.scene, instance_, effect.script);
    } else {
        show.effects.play_effect(show.scene, instance_, effect.effect, effect.strength);
    }
}

void Figure::leave(scene::Scene& scene) {
    scene.remove(std::exchange(instance_, {}));
    position_ = {};
    traits_.reset();
    physics_state_ = 0;
    placement_.reset();
    pose_ = {};
}

void Figure::put(const Show& show, const Position& position) {
    if (instance_ && position.cell == position_.cell && position.frame.origin == position_.frame.origin &&
        position.frame.rotation.coeffs() == position_.frame.rotation.coeffs())
        return;
    position_ = position;
    const world::Sphere bounds{position.frame.to_outer(costume_.bounds.center), costume_.bounds.radius};
    world::CellList reached;
    show.cells.reach(position.cell, position.cell.block(), std::span{&bounds, 1}, reached);
    const std::span<const CellId> also_in{reached.begin(), reached.end()};
    if (instance_) {
        show.scene.move(instance_, position, also_in);
    } else {
        instance_ = show.scene.add(costume_.model, position, {.also_in = also_in});
    }
}

void Figure::pose(const Show& show, const client::Object& object) {
    constexpr float farthest_ticking = 96;  // Beyond it the client lets bodies rest.
    const bool ticks = object.body && show.state.distance_to(object.id).value_or(0) <= farthest_ticking;
    const world::PoseBlend now =
        object.body ? object.body->sequencer().pose(ticks ? show.state.lag : 0) : world::PoseBlend{};
    if (now.from != nullptr) {
        // A door at rest costs nothing.
        if (now.from != pose_.from || now.to != pose_.to ||
            (now.from != now.to && now.fraction != pose_.fraction))
            scene::show_pose(show.scene, instance_, now);
        pose_ = now;
        placement_.reset();
        return;
    }

    const auto& setup = costume_.model->setup;
    if (!setup || std::exchange(placement_, object.look.placement) == object.look.placement) return;
    pose_ = {};
    const dat::AnimationFrame* frame = setup->placements.find(object.look.placement);
    if (frame == nullptr) frame = setup->placements.find(dat::Setup::default_placement);
    scene::show_pose(show.scene, instance_, {frame, frame});
    if (setup->default_animation) show.effects.enliven(show.scene, {&instance_, 1});
}

void Figure::take_traits(const Show& show, const client::Object& object, scene::Traits traits) {
    const client::Look& look = object.look;
    traits.sound_table = look.sound_table;
    traits.script_table = look.script_table;
    traits.default_effect = look.default_effect;
    traits.default_effect_strength = look.default_effect_strength;
    traits.translucency = look.translucency > 0 ? std::min(look.translucency, 1.0F) : 0;
    traits.hidden = traits.hidden || object.hidden();
    if (!traits_ || members_of(*traits_) != members_of(traits))
        show.effects.enliven(show.scene, instance_, traits);

    const std::uint32_t changed = std::exchange(physics_state_, object.physics_state) ^ object.physics_state;
    if (!traits_ || (changed & lighting_on) != 0)
        show.scene.set_lights(instance_, (physics_state_ & lighting_on) != 0);
    if ((changed & between_portals) != 0) {
        show.effects.play_effect(show.scene, instance_,
                                 (physics_state_ & between_portals) != 0 ? hidden_effect : unhide_effect);
    }
    traits_ = traits;

    for (const Waiting& waited : std::exchange(waiting_, {})) {
        if (show.state.time - waited.since <= Presenter::max_wait) play(show, waited.event);
    }
}

}  // namespace acdream::present
