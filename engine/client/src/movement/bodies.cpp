#include "movement/bodies.hpp"

#include "core/message_router.hpp"
#include "movement/motions.hpp"
#include "movement/player_movement.hpp"
#include "movement/recorded_movement.hpp"
#include "objects/objects.hpp"
#include "session/login.hpp"

#include <acdream/net/messages/housing.hpp>
#include <acdream/net/messages/retail.hpp>
#include <acdream/world/terrain.hpp>

#include <cmath>

namespace acdream::client {
namespace {

using physics::Placing;
using world::Motion;

physics::BodyId body_id(ObjectId id) {
    return physics::BodyId{std::to_underlying(id)};
}

bool has_body(ClientContext& context, net::ObjectId id) {
    const Object* object = context.find(id);
    return object != nullptr && object->body;
}

/// Far above anything to stand on, as when a capture is played on other dats than it was made with.
bool is_stranded(ClientContext& context, const Position& position) {
    constexpr float max_drop = 10;
    if (position.cell.indoors()) return false;
    const auto ground = world::ground_at(context.assets, position);
    if (!ground || position.frame.origin.z() - ground->height < max_drop) return false;
    const auto drop = context.physics.cast({position.cell, {position.frame.origin + Vec3::UnitZ()}},
                                           {0, 0, -max_drop}, {.radius = 0.5F});
    return drop && !drop->hit;
}

/// ACE leaves it to the client to stay out. A house that it has not described bars nobody.
bool is_restricted_from(ClientContext& context, ObjectId house) {
    const auto found = context.world_session.objects.tracking.find(house);
    const Object* player = context.self();
    if (found == context.world_session.objects.tracking.end() || player == nullptr) return false;
    const ObjectId owner = found->second.house_owner;
    const auto& rules = found->second.house_restrictions;
    if (owner == ObjectId::none || owner == player->id || !rules || rules->open) return false;
    const bool is_ally = rules->monarch && from_wire(rules->monarch) == player->monarch;
    const bool is_guest = rules->guests.find(to_wire(player->id)) != nullptr;
    return !is_ally && !is_guest && (player->flags & net::trait::immune_cell_restrictions) == 0;
}

void start_move_to(ClientContext& context, Object& object, const net::Movement& movement) {
    const net::MoveParameters& asked = movement.parameters;
    const auto has = [&](std::uint32_t flag) { return (asked.flags & flag) != 0; };
    physics::MoveTo order{.within = asked.distance_to_object,
                          .min_distance = asked.min_distance,
                          .towards = has(net::move_flag::move_towards),
                          .away = has(net::move_flag::move_away),
                          .use_radii = has(net::move_flag::use_spheres),
                          .speed = asked.speed,
                          .run_beyond = asked.walk_run_threshold,
                          .fail_distance = asked.fail_distance,
                          .sticky = has(net::move_flag::sticky)};
    if (object.id != context.state.player.id) order.run_rate = movement.run_rate;
    if (has(net::move_flag::use_final_heading)) order.final_heading = asked.heading;
    if (!has(net::move_flag::can_run)) order.run_beyond = std::numeric_limits<float>::infinity();
    if (has(net::move_flag::can_charge) || !has(net::move_flag::can_walk)) order.run_beyond = 0;

    if (movement.type == net::MovementType::move_to_object && has_body(context, movement.target)) {
        order.target = body_id(from_wire(movement.target));
    } else if (const auto place = position_of({movement.cell, {movement.origin}})) {
        order.target = *place;
    } else {
        return;
    }
    object.body->move_to(order);
}

void handle_position(ClientContext& context, s2c::UpdatePosition& update) {
    Object* object = context.find(update.object);
    const auto position = position_of(update.position);
    if (object == nullptr) return;
    net::ObjectStamps& stamps = context.world_session.objects.tracking[object->id].stamps;
    if (is_newer(stamps.instance, update.instance_stamp)) return;
    if (!position) return remove_from_world(context, *object);
    const bool teleported = is_newer(update.teleport_stamp, stamps.teleport);
    const bool forced = is_newer(update.forced_position_stamp, stamps.forced_position);
    if (teleported) stamps.teleport = update.teleport_stamp;
    if (forced) stamps.forced_position = update.forced_position_stamp;
    if (teleported && object->body) std::ignore = object->body->follow({*position, true, true}, *position);

    if (object->id == context.state.player.id) {
        // Any other is an echo of what the player reported a while ago.
        if (!teleported && !forced && object->position)
            return follows_echoes(context) ? put_player(context, *position) : void();
        if (teleported) context.world_session.teleport.awaits_destination = false;
        teleport(context, *object, *position);
        context.world_session.movement.reported = object->position;
        return;
    }
    if (!object->position) {
        remove_from_container(context, object->id);
        object->parent = {};
        object->look.placement = update.placement.value_or(0);
    }
    const Object* player = context.self();
    if (teleported || !object->body || !object->is(ItemType::creature) || player == nullptr ||
        !player->position) {
        teleport(context, *object, *position);
        if (object->body && update.velocity) object->body->set_velocity(unpack(*update.velocity));
    } else if (object->body->follow({*position, update.grounded}, *player->position)) {
        object->position = object->body->position();
    }
}

void handle_motion(ClientContext& context, s2c::UpdateMotion& update) {
    Object* object = context.find(update.object);
    if (object == nullptr) return;
    net::ObjectStamps& stamps = context.world_session.objects.tracking[object->id].stamps;
    if (is_newer(stamps.instance, update.instance_stamp)) return;
    stamps.server_control = update.server_control_stamp;
    if (!object->body) return;
    if (object->id != context.state.player.id) return apply_movement(context, *object, update.movement);
    if (!update.autonomous) return apply_server_motion(context, update.movement);
    if (follows_echoes(context)) return apply_movement(context, *object, update.movement);
}

void tick_bodies(ClientContext& context, float seconds) {
    constexpr float max_active_distance = 96;  // As in retail.
    const Object* player = context.self();
    for (auto& [id, object] : context.state.objects) {
        if (!object.body) continue;
        object.position_before = object.position;
        if (&object == player ? context.state.stage == Stage::arriving
                              : player != nullptr && player->position &&
                                    (object.position->seen_from(player->position->cell.block()) -
                                     player->position->frame.origin)
                                            .norm() > max_active_distance)
            continue;
        object.body->tick(seconds);
        object.position = object.body->position();
        for (const auto& hook : object.body->sequencer().hooks()) context.emit(event::HookFired{id, hook});
    }
    after_tick(context, seconds);
}

}  // namespace

std::optional<Position> position_of(const net::WorldPosition& position) {
    constexpr float max_distance = 100'000;
    Frame frame = unpack(position.frame);
    if (!position.cell || !(frame.origin.norm() < max_distance)) return std::nullopt;
    frame.rotation =
        std::isnormal(frame.rotation.squaredNorm()) ? frame.rotation.normalized() : Quat::Identity();
    return Position{position.cell, frame};
}

physics::Traits traits_of(const Object& object) {
    using enum physics::Role;
    return physics::Traits{.role = object.has(ObjectFlag::player)  ? player
                                   : object.is(ItemType::creature) ? creature
                                                                   : thing,
                           .killer = object.has(ObjectFlag::player_killer),
                           .light_killer = object.has(ObjectFlag::light_killer),
                           .impenetrable = object.has(ObjectFlag::impenetrable)}
        .with_state(object.physics_state);
}

void create_body(ClientContext& context, Object& object, const std::optional<Position>& position,
                 const net::PhysicsDescription& description) {
    object.body.reset();
    object.position = position;
    object.position_before.reset();
    if (!position) return;
    // It would fall, and be put back by every report.
    if (context.replay.active && traits_of(object).gravity && is_stranded(context, *position)) return;

    physics::BodyOptions options{.model = {object.look.setup.value},
                                 .scale = object.look.scale,
                                 .motion_table = object.look.motion_table,
                                 .traits = traits_of(object),
                                 .id = body_id(object.id),
                                 .placing = object.is(ItemType::creature) ? Placing::settle : Placing::exact,
                                 .placement_frame = object.look.placement,
                                 .part_changes = object.look.changes.part_changes};
    options.friction = description.friction.value_or(options.friction);
    options.elasticity = description.elasticity.value_or(options.elasticity);
    const net::Movement* movement =
        description.movement && description.movement->movement ? &*description.movement->movement : nullptr;
    if (movement != nullptr) options.motion = motion_state_of(*movement);

    auto body = context.physics.add(options, *position);
    // The server is right even where we find no room.
    if (!body && std::exchange(options.placing, Placing::exact) == Placing::settle)
        body = context.physics.add(options, *position);
    if (!body) return context.assets.log().debug(body.error().message);
    object.body = std::move(*body);
    object.position = object.body->position();
    object.body->set_velocity(unpack(description.velocity));
    object.body->set_angular_velocity(unpack(description.spin));
    if (movement != nullptr && movement->type != net::MovementType::interpreted)
        apply_movement(context, object, *movement);
    if (object.id != context.state.player.id) return;
    update_body_skills(context);
    object.body->set_barriers(
        [&context](std::uint32_t house) { return is_restricted_from(context, ObjectId{house}); });
}

void teleport(ClientContext& context, Object& object, const Position& position) {
    if (context.replay.active && traits_of(object).gravity && is_stranded(context, position))
        object.body.reset();
    const bool settles = object.body && object.is(ItemType::creature);
    if ((settles && object.body->place(position)) ||
        (object.body && object.body->place(position, Placing::exact))) {
        object.position = object.body->position();
        object.position_before.reset();
    } else {
        create_body(context, object, position);
    }
    context.changed(object.id, Aspect::whereabouts);
}

void remove_from_world(ClientContext& context, Object& object) {
    if (object.id == context.state.player.id || (!object.position && object.parent == ObjectId::none)) return;
    create_body(context, object, std::nullopt);
    object.parent = {};
    object.parent_location = 0;
    context.changed(object.id, Aspect::whereabouts);
}

physics::MotionState motion_state_of(const net::Movement& movement) {
    const net::InterpretedMotion& motion = movement.motion;
    physics::MotionState state{
        .sidestep = {expand_motion(motion.sidestep), motion.sidestep_speed.value_or(1)},
        .turn = {expand_motion(motion.turn), motion.turn_speed.value_or(1)}};
    if (const std::uint16_t stance = motion.stance != 0 ? motion.stance : movement.stance; stance != 0)
        state.stance = expand_motion(stance);
    if (const Motion forward = expand_motion(motion.forward); is(forward, world::MotionKind::state))
        state.forward = {forward, motion.forward_speed.value_or(1)};
    return state;
}

void play_actions(physics::Body& body, const net::Movement& movement) {
    // ACE sends most swings as the forward command.
    if (const Motion forward = expand_motion(movement.motion.forward); is(forward, world::MotionKind::action))
        body.act(forward, movement.motion.forward_speed.value_or(1));
    for (const net::MotionAction& action : movement.motion.actions)
        body.act(expand_motion(action.command), action.speed);
    if ((movement.flags & net::motion_flag::sticky) != 0) body.stick_to(body_id(from_wire(movement.target)));
}

void apply_movement(ClientContext& context, Object& object, const net::Movement& movement) {
    using enum net::MovementType;
    physics::Body& body = *object.body;
    const bool keeps_moving = (movement.type == turn_to_object || movement.type == turn_to_heading) &&
                              (movement.parameters.flags & net::move_flag::stop_completely) == 0;
    if (!keeps_moving) body.set_motion(motion_state_of(movement));
    if (movement.type == interpreted) return play_actions(body, movement);
    if (movement.type == move_to_object || movement.type == move_to_position)
        return start_move_to(context, object, movement);
    physics::TurnTo order{movement.parameters.heading, movement.parameters.speed,
                          object.has(ObjectFlag::player), keeps_moving};
    if (movement.type == turn_to_object) order.target = movement.target_heading;
    if (movement.type == turn_to_object && has_body(context, movement.target))
        order.target = body_id(from_wire(movement.target));
    body.turn_to(order);
}

void run_physics(ClientContext& context, float seconds) {
    constexpr float max_gap = 2;
    float& lag = context.state.lag;
    if (seconds <= max_gap) lag += seconds;
    while (lag >= physics::min_tick) {
        // An owner that calls seldom has no use for short ticks.
        const float tick =
            lag >= 3 * physics::min_tick ? std::min(lag, physics::max_tick) : physics::min_tick;
        tick_bodies(context, tick);
        lag -= tick;
    }
}

void route_bodies(MessageRouter& router) {
    router.add(handle_position);
    router.add(handle_motion);
    router.add<s2c::PositionAndMovement>([](ClientContext& context, auto& update) {
        handle_position(context, update.position);
        handle_motion(context, update.motion);
    });
    router.add<s2c::UpdateVelocity>([](ClientContext& context, auto& update) {
        Object* object = context.find(update.object);
        // The player's own is the echo of a jump.
        if (object == nullptr || !object->body || (object == context.self() && !follows_echoes(context)))
            return;
        object->body->set_velocity(unpack(update.velocity));
        object->body->set_angular_velocity(unpack(update.spin));
    });
    router.add<s2c::SetState>([](ClientContext& context, auto& update) {
        Object* object = context.find(update.object);
        if (object == nullptr) return;
        object->physics_state = update.state;
        if (object->body) object->body->set_traits(traits_of(*object));
        context.changed(object->id, Aspect::physics_state);
    });
    router.add<s2c::UpdateHouseRestrictions>([](ClientContext& context, auto& update) {
        if (const Object* house = context.find(update.house))
            context.world_session.objects.tracking[house->id].house_restrictions =
                std::move(update.restrictions);
    });
    router.add<s2c::Teleport>([](ClientContext& context, auto& order) {
        if (context.self() == nullptr) return;
        context.world_session.teleport.awaits_destination =
            is_newer(order.teleport_stamp,
                     context.world_session.objects.tracking[context.state.player.id].stamps.teleport);
        begin_arriving(context);
    });
}

}  // namespace acdream::client
