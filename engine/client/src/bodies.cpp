#include "bodies.hpp"

#include "login.hpp"
#include "motions.hpp"
#include "objects.hpp"
#include "pilot.hpp"
#include "routes.hpp"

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

bool has_body(Game& game, net::ObjectId id) {
    const Object* object = game.find(id);
    return object != nullptr && object->body;
}

/// Far above anything to stand on, as when a capture is played on other dats than it was made with.
bool is_stranded(Game& game, const Position& position) {
    constexpr float farthest_drop = 10;
    if (position.cell.indoors()) return false;
    const auto ground = world::ground_at(game.assets, position);
    if (!ground || position.frame.origin.z() - ground->height < farthest_drop) return false;
    const auto drop = game.physics.cast({position.cell, {position.frame.origin + Vec3::UnitZ()}},
                                        {0, 0, -farthest_drop}, {.radius = 0.5F});
    return drop && !drop->hit;
}

/// ACE leaves it to the client to stay out. A house that it has not described bars nobody.
bool is_barred_from(Game& game, ObjectId house) {
    const auto found = game.visit.tracking.find(house);
    const Object* player = game.self();
    if (found == game.visit.tracking.end() || player == nullptr) return false;
    const ObjectId owner = found->second.house_owner;
    const auto& rules = found->second.house_restrictions;
    if (owner == ObjectId::none || owner == player->id || !rules || rules->open) return false;
    const bool is_ally = rules->monarch && ours(rules->monarch) == player->monarch;
    const bool is_guest = rules->guests.find(theirs(player->id)) != nullptr;
    return !is_ally && !is_guest && (player->flags & net::trait::immune_cell_restrictions) == 0;
}

void start_moving(Game& game, Object& object, const net::Movement& movement) {
    const net::MoveParameters& asked = movement.parameters;
    const auto has = [&](std::uint32_t flag) { return (asked.flags & flag) != 0; };
    physics::MoveTo order{.within = asked.distance_to_object,
                          .at_least = asked.min_distance,
                          .towards = has(net::move_flag::move_towards),
                          .away = has(net::move_flag::move_away),
                          .between_surfaces = has(net::move_flag::use_spheres),
                          .speed = asked.speed,
                          .run_beyond = asked.walk_run_threshold,
                          .give_up_after = asked.fail_distance,
                          .sticks = has(net::move_flag::sticky)};
    if (object.id != game.state.player.id) order.run_rate = movement.run_rate;
    if (has(net::move_flag::use_final_heading)) order.final_heading = asked.heading;
    if (!has(net::move_flag::can_run)) order.run_beyond = std::numeric_limits<float>::infinity();
    if (has(net::move_flag::can_charge) || !has(net::move_flag::can_walk)) order.run_beyond = 0;

    if (movement.type == net::MovementType::move_to_object && has_body(game, movement.target)) {
        order.target = body_id(ours(movement.target));
    } else if (const auto place = position_of({movement.cell, {movement.origin}})) {
        order.target = *place;
    } else {
        return;
    }
    object.body->move_to(order);
}

void take_position(Game& game, s2c::UpdatePosition& update) {
    Object* object = game.find(update.object);
    const auto position = position_of(update.position);
    if (object == nullptr) return;
    net::ObjectStamps& stamps = game.visit.tracking[object->id].stamps;
    if (is_newer(stamps.instance, update.instance_stamp)) return;
    if (!position) return take_from_world(game, *object);
    const bool teleported = is_newer(update.teleport_stamp, stamps.teleport);
    const bool forced = is_newer(update.forced_position_stamp, stamps.forced_position);
    if (teleported) stamps.teleport = update.teleport_stamp;
    if (forced) stamps.forced_position = update.forced_position_stamp;
    if (teleported && object->body) std::ignore = object->body->follow({*position, true, true}, *position);

    if (object->id == game.state.player.id) {
        // Any other is an echo of what the player reported a while ago.
        if (!teleported && !forced && object->position)
            return follows_echoes(game) ? put_player(game, *position) : void();
        if (teleported) game.visit.awaits_destination = false;
        teleport(game, *object, *position);
        game.visit.pilot.reported = object->position;
        return;
    }
    if (!object->position) {
        take_out(game, object->id);
        object->parent = {};
        object->look.placement = update.placement.value_or(0);
    }
    const Object* player = game.self();
    if (teleported || !object->body || !object->is(ItemType::creature) || player == nullptr ||
        !player->position) {
        teleport(game, *object, *position);
        if (object->body && update.velocity) object->body->set_velocity(unpack(*update.velocity));
    } else if (object->body->follow({*position, update.grounded}, *player->position)) {
        object->position = object->body->position();
    }
}

void take_motion(Game& game, s2c::UpdateMotion& update) {
    Object* object = game.find(update.object);
    if (object == nullptr) return;
    net::ObjectStamps& stamps = game.visit.tracking[object->id].stamps;
    if (is_newer(stamps.instance, update.instance_stamp)) return;
    stamps.server_control = update.server_control_stamp;
    if (!object->body) return;
    if (object->id != game.state.player.id) return obey(game, *object, update.movement);
    if (!update.autonomous) return take_orders(game, update.movement);
    if (follows_echoes(game)) return obey(game, *object, update.movement);
}

void tick_bodies(Game& game, float seconds) {
    constexpr float farthest_awake = 96;  // As in retail.
    const Object* player = game.self();
    for (auto& [id, object] : game.state.objects) {
        if (!object.body) continue;
        object.position_before = object.position;
        if (&object == player ? game.state.stage == Stage::arriving
                              : player != nullptr && player->position &&
                                    (object.position->seen_from(player->position->cell.block()) -
                                     player->position->frame.origin)
                                            .norm() > farthest_awake)
            continue;
        object.body->tick(seconds);
        object.position = object.body->position();
        for (const auto& hook : object.body->sequencer().hooks()) game.emit(event::HookFired{id, hook});
    }
    after_tick(game, seconds);
}

}  // namespace

std::optional<Position> position_of(const net::WorldPosition& position) {
    constexpr float farthest = 100'000;
    Frame frame = unpack(position.frame);
    if (!position.cell || !(frame.origin.norm() < farthest)) return std::nullopt;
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

void give_body(Game& game, Object& object, const std::optional<Position>& position,
               const net::PhysicsDescription& description) {
    object.body.reset();
    object.position = position;
    object.position_before.reset();
    if (!position) return;
    // It would fall, and be put back by every report.
    if (game.replaying && traits_of(object).gravity && is_stranded(game, *position)) return;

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

    auto body = game.physics.add(options, *position);
    // The server is right even where we find no room.
    if (!body && std::exchange(options.placing, Placing::exact) == Placing::settle)
        body = game.physics.add(options, *position);
    if (!body) return game.assets.log().debug(body.error().message);
    object.body = std::move(*body);
    object.position = object.body->position();
    object.body->set_velocity(unpack(description.velocity));
    object.body->set_spin(unpack(description.spin));
    if (movement != nullptr && movement->type != net::MovementType::interpreted)
        obey(game, object, *movement);
    if (object.id != game.state.player.id) return;
    give_skills(game);
    object.body->set_barriers([&game](std::uint32_t house) { return is_barred_from(game, ObjectId{house}); });
}

void teleport(Game& game, Object& object, const Position& position) {
    if (game.replaying && traits_of(object).gravity && is_stranded(game, position)) object.body.reset();
    const bool settles = object.body && object.is(ItemType::creature);
    if ((settles && object.body->place(position)) ||
        (object.body && object.body->place(position, Placing::exact))) {
        object.position = object.body->position();
        object.position_before.reset();
    } else {
        give_body(game, object, position);
    }
    game.changed(object.id, Aspect::whereabouts);
}

void take_from_world(Game& game, Object& object) {
    if (object.id == game.state.player.id || (!object.position && object.parent == ObjectId::none)) return;
    give_body(game, object, std::nullopt);
    object.parent = {};
    object.parent_location = 0;
    game.changed(object.id, Aspect::whereabouts);
}

physics::MotionState motion_state_of(const net::Movement& movement) {
    const net::InterpretedMotion& motion = movement.motion;
    physics::MotionState state{.sidestep = {whole_motion(motion.sidestep), motion.sidestep_speed.value_or(1)},
                               .turn = {whole_motion(motion.turn), motion.turn_speed.value_or(1)}};
    if (const std::uint16_t stance = motion.stance != 0 ? motion.stance : movement.stance; stance != 0)
        state.stance = whole_motion(stance);
    if (const Motion forward = whole_motion(motion.forward); is(forward, world::MotionKind::state))
        state.forward = {forward, motion.forward_speed.value_or(1)};
    return state;
}

void play_actions(physics::Body& body, const net::Movement& movement) {
    // ACE sends most blows as the forward command.
    if (const Motion forward = whole_motion(movement.motion.forward); is(forward, world::MotionKind::action))
        body.act(forward, movement.motion.forward_speed.value_or(1));
    for (const net::MotionAction& action : movement.motion.actions)
        body.act(whole_motion(action.command), action.speed);
    if ((movement.flags & net::motion_flag::sticky) != 0) body.stick_to(body_id(ours(movement.target)));
}

void obey(Game& game, Object& object, const net::Movement& movement) {
    using enum net::MovementType;
    physics::Body& body = *object.body;
    const bool keeps_moving = (movement.type == turn_to_object || movement.type == turn_to_heading) &&
                              (movement.parameters.flags & net::move_flag::stop_completely) == 0;
    if (!keeps_moving) body.set_motion(motion_state_of(movement));
    if (movement.type == interpreted) return play_actions(body, movement);
    if (movement.type == move_to_object || movement.type == move_to_position)
        return start_moving(game, object, movement);
    physics::TurnTo order{movement.parameters.heading, movement.parameters.speed,
                          object.has(ObjectFlag::player), keeps_moving};
    if (movement.type == turn_to_object) order.target = movement.target_heading;
    if (movement.type == turn_to_object && has_body(game, movement.target))
        order.target = body_id(ours(movement.target));
    body.turn_to(order);
}

void run_physics(Game& game, float seconds) {
    constexpr float longest_gap = 2;
    float& lag = game.state.lag;
    if (seconds <= longest_gap) lag += seconds;
    while (lag >= physics::min_tick) {
        // An owner that calls seldom has no use for short ticks.
        const float tick =
            lag >= 3 * physics::min_tick ? std::min(lag, physics::max_tick) : physics::min_tick;
        tick_bodies(game, tick);
        lag -= tick;
    }
}

void route_bodies(Routes& routes) {
    routes.add(take_position);
    routes.add(take_motion);
    routes.add<s2c::PositionAndMovement>([](Game& game, auto& update) {
        take_position(game, update.position);
        take_motion(game, update.motion);
    });
    routes.add<s2c::UpdateVelocity>([](Game& game, auto& update) {
        Object* object = game.find(update.object);
        // The player's own is the echo of a jump.
        if (object == nullptr || !object->body || (object == game.self() && !follows_echoes(game))) return;
        object->body->set_velocity(unpack(update.velocity));
        object->body->set_spin(unpack(update.spin));
    });
    routes.add<s2c::SetState>([](Game& game, auto& update) {
        Object* object = game.find(update.object);
        if (object == nullptr) return;
        object->physics_state = update.state;
        if (object->body) object->body->set_traits(traits_of(*object));
        game.changed(object->id, Aspect::physics_state);
    });
    routes.add<s2c::UpdateHouseRestrictions>([](Game& game, auto& update) {
        if (const Object* house = game.find(update.house))
            game.visit.tracking[house->id].house_restrictions = std::move(update.restrictions);
    });
    routes.add<s2c::Teleport>([](Game& game, auto& order) {
        if (game.self() == nullptr) return;
        game.visit.awaits_destination =
            is_newer(order.teleport_stamp, game.visit.tracking[game.state.player.id].stamps.teleport);
        begin_arriving(game);
    });
}

}  // namespace acdream::client
