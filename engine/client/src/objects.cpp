#include "objects.hpp"

#include "bodies.hpp"
#include "login.hpp"
#include "pilot.hpp"
#include "routes.hpp"
#include "stats.hpp"

#include <acdream/net/messages/retail.hpp>

namespace acdream::client {
namespace {

constexpr std::size_t most_objects = 20'000;

dat::ObjDesc convert(const net::Appearance& appearance) {
    dat::ObjDesc look{.palette = {appearance.base_palette}};
    for (const auto& [palette, offset, length] : appearance.palettes)
        look.sub_palettes.push_back({{palette}, offset, length});
    for (const auto& [part, from, to] : appearance.textures)
        look.texture_changes.push_back({part, {from}, {to}});
    for (const auto& [part, model] : appearance.parts) look.part_changes.push_back({part, {model}});
    return look;
}

Look look_of(const net::ObjectDescription& description) {
    const net::PhysicsDescription& physics = description.physics;
    constexpr std::uint32_t resting = 101;  // The placement of an object that is sent with a motion instead.
    const bool has_motion = physics.movement && physics.movement->movement;
    const float scale = physics.scale.value_or(1);
    const bool is_sane = scale >= physics::BodyOptions::min_scale && scale <= physics::BodyOptions::max_scale;
    return {.setup = {physics.setup},
            .changes = convert(description.appearance),
            .scale = is_sane ? scale : 1,
            .translucency = physics.translucency > 0 ? std::min(physics.translucency, 1.0F) : 0,
            .motion_table = {physics.motion_table},
            .sound_table = {physics.sound_table},
            .script_table = {physics.effect_table},
            .default_effect = physics.default_effect,
            .default_effect_strength = physics.default_effect_intensity,
            .placement = physics.placement.value_or(has_motion ? resting : 0)};
}

/// One that is described afresh keeps its contents, its properties and its place in a pack.
void create_object(Game& game, net::ObjectDescription& description) {
    const ObjectId id = ours(description.id);
    const bool is_new = game.find(id) == nullptr;
    if (id == ObjectId::none || (is_new && game.state.objects.size() >= most_objects))
        return void(++game.state.skipped_messages);
    const net::PhysicsDescription& physics = description.physics;
    const bool is_player = id == game.state.player.id;
    Tracking& tracking = game.visit.tracking[id];
    if (!is_new && is_newer(tracking.stamps.instance, physics.stamps.instance)) return;
    Object& object = game.state.objects[id];
    if (!is_new) game.emit(event::ObjectRemoved{id});
    if (id == game.visit.items.watched) game.visit.items.watched_changed = true;
    game.emit(event::ObjectAdded{id});

    std::optional<Position> position = physics.position ? position_of(*physics.position) : std::nullopt;
    const bool stays =
        is_player && object.position && !is_newer(physics.stamps.teleport, tracking.stamps.teleport);
    if (stays) position = object.position;  // The server's is an old echo.
    tracking = {physics.stamps, description.game.use_radius.value_or(0), game.state.time};
    if (const Object* player = game.self(); player != nullptr && player->position && position) {
        tracking.seen_from = player->position->cell;
        tracking.seen_in = position->cell;
    }
    tracking.house_owner = ours(description.game.house_owner);
    tracking.house_restrictions = std::move(description.game.house_restrictions);

    object.id = id;
    describe(object, description.game);
    if (const ObjectId container = ours(description.game.container); container != ObjectId::none) {
        put_in(game, id, container, std::nullopt, takes_pack_slot(object));
    } else {
        take_out(game, id);
        object.wielder = ours(description.game.wielder);
        object.wielded_at = description.game.wielded_location;
    }
    if (is_new) shelve(game, object);
    object.look = look_of(description);
    object.physics_state = physics.state;
    object.parent = physics.parent ? ours(physics.parent->object) : ObjectId::none;
    object.parent_location = physics.parent ? physics.parent->location : 0;
    const bool is_held =
        physics.parent || object.container != ObjectId::none || object.wielder != ObjectId::none;
    give_body(game, object, is_held ? std::nullopt : position, physics);

    if (!is_player) return;
    if (is_new) object.properties = std::exchange(game.visit.early_properties, {});
    if (!stays && position) game.visit.awaits_destination = false;
    work_out_stats(game);
    is_new ? begin_arriving(game) : resume_keys(game);
}

void delete_object(Game& game, s2c::DeleteObject& deletion) {
    const ObjectId id = ours(deletion.object);
    const auto tracking = game.visit.tracking.find(id);
    // A player who logs straight back in can be described before the old one is deleted.
    if (tracking != game.visit.tracking.end() &&
        is_newer(tracking->second.stamps.instance, deletion.instance_stamp))
        return;
    remove_object(game, id);
}

void attach(Game& game, s2c::Attach& attachment) {
    Object* child = game.find(attachment.child);
    if (child == nullptr || child->id == game.state.player.id || attachment.child == attachment.parent)
        return;
    take_from_world(game, *child);
    child->parent = ours(attachment.parent);
    child->parent_location = attachment.location;
    child->look.placement = attachment.placement;
    game.changed(child->id, Aspect::whereabouts);
}

}  // namespace

void describe(Object& object, net::GameDescription& description) {
    object.name = std::move(description.name);
    object.plural_name = std::move(description.plural_name);
    object.weenie_class = description.class_id;
    object.type = description.item_type;
    object.flags = description.traits;
    object.icon = {description.icon};
    object.icon_overlay = {description.icon_overlay};
    object.icon_underlay = {description.icon_underlay};
    object.icon_effects = description.icon_effects;
    object.radar_color = std::to_underlying(description.radar_color);
    object.radar_behavior = std::to_underlying(description.radar_behavior);
    object.value = description.value;
    object.burden = description.burden;
    object.stack_size = std::max<int>(description.stack_size, 1);
    object.max_stack_size = std::max<int>(description.max_stack_size, 1);
    object.uses = description.structure;
    object.max_uses = description.max_structure;
    object.usable = description.usable;
    object.target_type = description.target_type;
    object.spell = description.spell;
    object.material = description.material;
    object.workmanship = description.workmanship > 0 ? std::min(description.workmanship, 10.0F) : 0;
    object.ammunition_type = description.ammo_type;
    object.fits = description.valid_locations;
    object.coverage = description.coverage;
    object.monarch = ours(description.monarch);
    object.pet_owner = ours(description.pet_owner);
    // Creatures that carry nothing have -1.
    constexpr int unset = 0xFF;
    object.item_capacity = description.item_capacity == unset ? 0 : description.item_capacity;
    object.pack_capacity = description.pack_capacity == unset ? 0 : description.pack_capacity;
}

void remove_object(Game& game, ObjectId id) {
    State& state = game.state;
    std::vector<ObjectId> doomed{id};
    while (!doomed.empty()) {
        id = doomed.back();
        doomed.pop_back();
        if (id == state.player.id) continue;
        take_out(game, id);
        const auto removed = state.objects.extract(id);
        if (removed.empty()) continue;
        const Object& object = removed.mapped();
        doomed.insert(doomed.end(), object.items.begin(), object.items.end());
        doomed.insert(doomed.end(), object.packs.begin(), object.packs.end());
        if (object.is(ItemType::creature)) {
            for (const auto& [other_id, other] : state.objects)
                if (other.parent == id || other.wielder == id) doomed.push_back(other_id);
        }
        game.visit.tracking.erase(id);
        state.appraisals.erase(id);
        game.emit(event::ObjectRemoved{id});
        for (const auto& [held, part] : {std::pair{&state.selection, Part::selection},
                                         {&state.open_container, Part::open_container},
                                         {&state.salvage_tool, Part::salvage_tool}}) {
            if (*held != id) continue;
            *held = {};
            game.changed(part);
        }
    }
}

void route_objects(Routes& routes) {
    routes.add<s2c::PlayerIs>([](Game& game, auto& message) {
        if (game.self() == nullptr) game.state.player.id = ours(message.player);
    });
    routes.add<s2c::CreateObject>([](Game& game, auto& message) { create_object(game, message.object); });
    routes.add<s2c::UpdateObject>([](Game& game, auto& message) { create_object(game, message.object); });
    routes.add(delete_object);
    routes.add(attach);
    routes.add<s2c::PickedUp>([](Game& game, auto& message) {
        if (Object* object = game.find(message.object)) take_from_world(game, *object);
    });
    routes.add<s2c::UpdateAppearance>([](Game& game, auto& message) {
        Object* object = game.find(message.object);
        if (object == nullptr) return;
        object->look.changes = convert(message.appearance);
        game.changed(object->id, Aspect::look);
    });
    routes.add<s2c::SetEnvironment>([](Game& game, auto& order) {
        // Greater numbers are sounds.
        if (order.change <= std::to_underlying(Fog::deep_black))
            game.state.fog = static_cast<Fog>(order.change);
    });
    routes.add<s2c::PlaySound>([](Game& game, auto& sound) {
        if (game.find(sound.object)) game.emit(event::Sound{ours(sound.object), sound.sound, sound.volume});
    });
    routes.add<s2c::PlayScriptId>([](Game& game, auto& play) {
        if (game.find(play.object))
            game.emit(event::Effect{.object = ours(play.object), .script = {play.script}});
    });
    routes.add<s2c::PlayEffect>([](Game& game, auto& effect) {
        if (game.find(effect.object))
            game.emit(event::Effect{ours(effect.object), effect.effect, effect.intensity});
    });
}

}  // namespace acdream::client
