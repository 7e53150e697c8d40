#include "pilot.hpp"

#include "bodies.hpp"
#include "combat.hpp"
#include "motions.hpp"

#include <cmath>

namespace acdream::client {
namespace {

using Control = Pilot::Control;
using physics::MotionInput;
using world::Motion;

physics::Body* own_body(Game& game) {
    Object* player = game.self();
    return player != nullptr && player->body ? &*player->body : nullptr;
}

bool any_held(const MotionInput& keys) {
    return keys.forward.motion != Motion::none || keys.sidestep.motion != Motion::none ||
           keys.turn.motion != Motion::none;
}

bool has_new_key(const MotionInput& keys, const MotionInput& before) {
    const auto is_new = [&](physics::Command MotionInput::* axis) {
        return (keys.*axis).motion != Motion::none && (keys.*axis).motion != (before.*axis).motion;
    };
    return is_new(&MotionInput::forward) || is_new(&MotionInput::sidestep) || is_new(&MotionInput::turn);
}

net::WorldPosition wire_position(const physics::Body& body) {
    return {body.position().cell, pack(body.position().frame)};
}

net::MoveStamps own_stamps(Game& game) {
    const net::ObjectStamps& stamps = game.visit.tracking[game.state.player.id].stamps;
    return {stamps.instance, stamps.server_control, stamps.teleport, stamps.forced_position};
}

bool is_grounded(const physics::Body& body) {
    return body.support() == physics::Support::walkable;
}

void report_position(Game& game, const physics::Body& body) {
    game.visit.pilot.reported = body.position();
    game.visit.pilot.reported_ground = body.contact_plane();
    game.visit.pilot.reported_at = game.state.time;
    game.send(c2s::ReportPosition{wire_position(body), own_stamps(game), is_grounded(body)});
}

/// As retail does, this leaves out whatever has its usual value.
void report_keys(Game& game, const physics::Body& body, const MotionInput& keys,
                 std::vector<net::MotionAction> actions = {}) {
    const auto speed = [](const physics::Command& command) {
        return command.motion == Motion::none || command.speed == 1 ? std::nullopt
                                                                    : std::optional{command.speed};
    };
    const bool is_poised = game.state.player.jump_power && body.sequencer().state() == Motion::ready;
    game.visit.pilot.reported_keys = keys;
    game.visit.pilot.reported_at = game.state.time;
    game.send(c2s::Move{{.hold_key = keys.run ? net::HoldKey::run : net::HoldKey::unset,
                         .stance = keys.stance == Motion::non_combat ? 0 : std::to_underlying(keys.stance),
                         .forward = std::to_underlying(keys.forward.motion),
                         .forward_speed = speed(keys.forward),
                         .sidestep = std::to_underlying(keys.sidestep.motion),
                         .sidestep_speed = speed(keys.sidestep),
                         .turn = std::to_underlying(keys.turn.motion),
                         .turn_speed = speed(keys.turn),
                         .actions = std::move(actions)},
                        wire_position(body),
                        own_stamps(game),
                        static_cast<std::uint8_t>((is_grounded(body) ? 1 : 0) | (is_poised ? 2 : 0))});
}

/// The keys that would give a motion.
MotionInput keys_for(const physics::MotionState& state) {
    MotionInput keys{.stance = state.stance, .run = state.forward.motion == Motion::run_forward};
    if (keys.run || state.forward.motion == Motion::walk_forward)
        keys.forward.motion = state.forward.speed < 0 ? Motion::walk_backward : Motion::walk_forward;
    if (state.turn.motion != Motion::none)
        keys.turn.motion = state.turn.speed < 0 ? Motion::turn_left : Motion::turn_right;
    return keys;
}

/// The reverse of `report_keys`.
void press_keys(physics::Body& body, const net::RawMotion& keys) {
    body.set_input({.stance = body.motion().stance,
                    .forward = {Motion{keys.forward}, keys.forward_speed.value_or(1)},
                    .sidestep = {Motion{keys.sidestep}, keys.sidestep_speed.value_or(1)},
                    .turn = {Motion{keys.turn}, keys.turn_speed.value_or(1)},
                    .run = keys.hold_key == net::HoldKey::run});
    for (const net::MotionAction& action : keys.actions) body.act(whole_motion(action.command), action.speed);
}

void take_control(Game& game, Control control) {
    if (std::exchange(game.visit.pilot.control, control) == Control::own_errand)
        game.ledger.cancel(Awaits::errand, "You stopped on the way.");
}

/// The held keys, with the body's stance and the player's posture.
MotionInput current_input(const Pilot& pilot, const physics::Body& body) {
    MotionInput keys = pilot.keys_overruled ? MotionInput{} : pilot.keys;
    keys.stance = body.motion().stance;
    if (keys.forward.motion == Motion::none) keys.forward.motion = pilot.posture;
    return keys;
}

void apply_keys(Game& game, physics::Body& body, std::vector<net::MotionAction> actions = {}) {
    Pilot& pilot = game.visit.pilot;
    take_control(game, Control::keys);
    pilot.keys_overruled = false;
    const MotionInput keys = current_input(pilot, body);
    body.set_input(keys);
    report_keys(game, body, keys, std::move(actions));
}

/// Sends a turn by mouse as a turning motion, every half second as retail does, and its end once the mouse
/// has rested. Each report also carries the true heading.
void report_mouse_turn(Game& game, const physics::Body& body) {
    constexpr double interval = 0.5, rest = 0.15;
    constexpr float degrees_per_second = 86, fastest = 1.5F;  // Of the turning motion, at speed 1.
    Pilot& pilot = game.visit.pilot;
    if (pilot.control != Control::keys) pilot.mouse_turn.reset();
    if (!pilot.mouse_turn) return;
    Pilot::MouseTurn& turn = *pilot.mouse_turn;
    const double now = game.state.time;
    MotionInput keys = current_input(pilot, body);
    if (now - turn.moved_at > rest) {
        pilot.mouse_turn.reset();
        return report_keys(game, body, keys);
    }
    if (keys.turn.motion != Motion::none || turn.degrees == 0 ||
        now - turn.reported_at.value_or(-interval) < interval)
        return;
    const float seconds = std::max(static_cast<float>(now - turn.measured_from), physics::min_tick);
    keys.turn = {turn.degrees > 0 ? Motion::turn_right : Motion::turn_left,
                 std::min(std::abs(turn.degrees) / seconds / degrees_per_second, fastest)};
    turn = {.measured_from = now, .moved_at = turn.moved_at, .reported_at = now};
    report_keys(game, body, keys);
}

void follow_errand(Game& game, physics::Body& body) {
    Pilot& pilot = game.visit.pilot;
    if (pilot.control == Control::own_errand) {
        if (game.ledger.find(Awaits::errand) == nullptr) body.set_motion({.stance = body.motion().stance});
        if (const MotionInput keys = keys_for(body.motion()); keys != pilot.reported_keys)
            report_keys(game, body, keys);
    }
    if (pilot.control == Control::keys || body.errand() == physics::Errand::under_way) return;
    const Control ended = std::exchange(pilot.control, Control::keys);
    report_position(game, body);  // The server is waiting to see the player arrive.
    if (ended == Control::server_turn) resume_keys(game);
    if (ended != Control::own_errand) return;
    body.errand() == physics::Errand::done ? game.ledger.end(Awaits::errand)
                                           : game.ledger.fail(Awaits::errand, "You cannot get there.");
}

/// As retail: only from the ground, once a second while the position changes, and at once in a new cell or on
/// ground of another plane. Meeting a portal is added, because ACE learns of that only from a report.
bool is_report_due(Game& game, const physics::Body& body) {
    constexpr double interval = 1, portal_interval = 0.1;
    constexpr float least_change = 0.0002F;
    const auto differs = [](const auto& a, const auto& b) {
        return (a - b).cwiseAbs().maxCoeff() > least_change;
    };
    const Pilot& pilot = game.visit.pilot;
    if (!is_grounded(body)) return false;
    const Position& now = body.position();
    if (!pilot.reported || now.cell != pilot.reported->cell) return true;
    const bool meets_portal = std::ranges::any_of(body.touched(), [&](physics::BodyId id) {
        const Object* other = game.find(static_cast<ObjectId>(id));
        return other != nullptr && other->has(ObjectFlag::portal);
    });
    if (game.state.time - pilot.reported_at > (meets_portal ? portal_interval : interval))
        return differs(now.frame.origin, pilot.reported->frame.origin) ||
               differs(now.frame.rotation.coeffs(), pilot.reported->frame.rotation.coeffs());
    const std::optional<world::Plane> ground = body.contact_plane();
    if (!ground || !pilot.reported_ground) return ground.has_value();
    return differs(ground->normal, pilot.reported_ground->normal) ||
           std::abs(ground->offset - pilot.reported_ground->offset) > least_change;
}

const char* jump_refusal(physics::Jump verdict) {
    if (verdict == physics::Jump::in_the_air) return "You cannot jump while in the air.";
    return verdict == physics::Jump::overloaded ? "You carry too much to jump."
                                                : "You cannot jump from this position.";
}

std::optional<ActionId> refuse_unless_steerable(Game& game) {
    if (const auto refused = game.ledger.refuse_unless_ready(false)) return refused;
    if (steerable_body(game) == nullptr) return game.ledger.refuse("You cannot move.");
    return std::nullopt;
}

}  // namespace

physics::Body* steerable_body(Game& game) {
    physics::Body* body = own_body(game);
    const bool is_free = game.state.stage == Stage::playing && !game.replaying && body != nullptr &&
                         body->motion().forward.motion != Motion::dead;
    return is_free ? body : nullptr;
}

void give_skills(Game& game) {
    physics::Body* body = own_body(game);
    if (body == nullptr) return;
    const Player& player = game.state.player;
    const auto skill = [&](net::Skill which) {
        return player[Vital::stamina].current == 0 ? 0
                                                   : value_or(player.skills, std::to_underlying(which)).value;
    };
    body->set_skills({skill(net::Skill::run), skill(net::Skill::jump), player.burden()});
}

void come_to_rest(Game& game) {
    take_control(game, Control::keys);
    game.visit.pilot.posture = Motion::none;
    game.state.player.jump_power.reset();
    if (physics::Body* body = own_body(game)) body->set_motion({.stance = body->motion().stance});
}

void note_death(Game& game) {
    if (std::exchange(game.visit.has_died, true)) return;
    game.emit(event::Died{});
    game.ledger.end(Awaits::attack);
    game.state.player.jump_power.reset();
}

void resume_keys(Game& game) {
    const Pilot& pilot = game.visit.pilot;
    physics::Body* body = steerable_body(game);
    if (body != nullptr && any_held(pilot.keys) && !pilot.keys_overruled) apply_keys(game, *body);
}

void take_orders(Game& game, const net::Movement& movement) {
    using enum net::MovementType;
    Pilot& pilot = game.visit.pilot;
    Object& player = *game.self();
    const physics::MotionState ordered = motion_state_of(movement);
    const bool is_move = movement.type == move_to_object || movement.type == move_to_position;
    // What the server sent before it read the cancellation must not pull a fleeing player back.
    const bool is_fleeing = is_cancelling_attack(game) && any_held(pilot.keys) && !pilot.keys_overruled;
    if (is_fleeing && ordered.forward.motion != Motion::dead) return;
    pilot.posture = Motion::none;
    pilot.keys_overruled |= is_move;
    if (ordered.forward.motion == Motion::dead) note_death(game);

    if (movement.type != interpreted) {
        take_control(game, is_move ? Control::server_move : Control::server_turn);
        return obey(game, player, movement);
    }
    // A flinch does not stop a player who is on the way somewhere.
    const physics::MotionState at_ease{.stance = player.body->motion().stance};
    if (pilot.control == Control::own_errand && ordered == at_ease)
        return play_actions(*player.body, movement);
    take_control(game, Control::keys);
    player.body->set_motion(ordered);
    resume_keys(game);
    play_actions(*player.body, movement);
}

void after_tick(Game& game, float seconds) {
    physics::Body* body = steerable_body(game);
    if (body == nullptr) return;
    if (auto& power = game.state.player.jump_power)
        power = std::min(*power + seconds / physics::jump_charge_seconds, 1.0F);
    follow_errand(game, *body);
    report_mouse_turn(game, *body);
    if (is_report_due(game, *body)) report_position(game, *body);
}

bool follows_echoes(const Game& game) {
    return game.replaying && game.visit.pilot.reported_at == 0;
}

void put_player(Game& game, const Position& position) {
    constexpr float near = 3, there = 0.01F;
    Object& player = *game.self();
    const auto way = [&]() -> Vec3 {
        const Position& now = player.body->position();
        return position.seen_from(now.cell.block()) - now.frame.origin;
    };
    if (!player.body) return teleport(game, player, position);
    if (const float gap = way().norm(); gap > there && gap < near) player.body->move(way());
    player.body->set_heading(heading_of(position.frame.rotation));
    // Others stand a little apart from where the recorded client saw them, and may be in the way.
    if (way().norm() > there && !player.body->place(position, physics::Placing::exact))
        return teleport(game, player, position);
    player.position = player.body->position();
}

void replay_movement(Game& game, net::ByteView message) {
    const Object* player = game.self();
    if (player == nullptr || !player->position || game.state.stage != Stage::playing) return;
    // Null if there is no more to do.
    const auto follow = [&](const auto& report) -> physics::Body* {
        // ACE ignores what was reported before the last teleport.
        const bool counts = report && report->stamps.teleport == own_stamps(game).teleport;
        const auto position = counts ? position_of(report->position) : std::nullopt;
        if (!position) return nullptr;
        game.visit.pilot.reported_at = game.state.time;
        put_player(game, *position);
        return own_body(game);
    };
    const net::MessageKind kind = net::peek_kind(message);
    if (kind == c2s::ReportPosition::kind) {
        follow(net::decode<c2s::ReportPosition>(message));
    } else if (kind == c2s::Move::kind) {
        const auto move = net::decode<c2s::Move>(message);
        if (physics::Body* body = follow(move)) press_keys(*body, move->motion);
    } else if (kind == c2s::Jump::kind) {
        const auto jump = net::decode<c2s::Jump>(message);
        if (physics::Body* body = follow(jump); body != nullptr && std::isfinite(jump->power)) {
            body->jump(std::clamp(jump->power, 0.0F, 1.0F));
            body->set_velocity(body->position().frame.rotation * unpack(jump->velocity));
        }
    }
}

void Client::steer(const MotionInput& keys) {
    Pilot& pilot = game_->visit.pilot;
    MotionInput held = game_->tap != nullptr ? game_->tap->merge_keys(keys) : keys;
    held.stance = Motion::non_combat;
    if (!any_held(held)) held = {};
    if (held == pilot.keys || !std::isfinite(held.forward.speed + held.sidestep.speed + held.turn.speed))
        return;
    if (has_new_key(held, std::exchange(pilot.keys, held))) cancel_attack(*game_);
    // Letting go of keys that were already set aside changes nothing.
    if (std::exchange(pilot.keys_overruled, false) && !any_held(held)) return;
    if (held.forward.motion != Motion::none || held.sidestep.motion != Motion::none)
        pilot.posture = Motion::none;
    if (physics::Body* body = steerable_body(*game_)) apply_keys(*game_, *body);
}

void Client::face(float heading) {
    physics::Body* body = steerable_body(*game_);
    if (body == nullptr || !std::isfinite(heading)) return;
    body->set_heading(heading);
    Object& player = *game_->self();
    player.position = body->position();
    if (player.position_before) player.position_before->frame.rotation = player.position->frame.rotation;
}

void Client::turn_by(float degrees) {
    Game& game = *game_;
    const physics::Body* body = steerable_body(game);
    if (body == nullptr || degrees == 0 || !std::isfinite(degrees)) return;
    face(heading_of(body->position().frame.rotation) + degrees);
    auto& turn = game.visit.pilot.mouse_turn;
    if (!turn) turn = {.measured_from = game.state.time};
    turn->degrees += degrees;
    turn->moved_at = game.state.time;
}

ActionId Client::go_to(const physics::MoveTo& order) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_steerable(game)) return *refused;
    physics::Body* body = steerable_body(game);
    if (const auto* target = std::get_if<physics::BodyId>(&order.target)) {
        const Object* object = game.find(static_cast<ObjectId>(*target));
        if (object == nullptr || !object->body) return game.ledger.refuse("That is no longer there.");
    }
    cancel_attack(game);
    take_control(game, Control::own_errand);
    game.visit.pilot.keys_overruled = true;
    game.visit.pilot.posture = Motion::none;
    body->set_motion({.stance = body->motion().stance});
    body->move_to(order);
    return game.ledger.begin(Awaits::errand);
}

void Client::charge_jump() {
    physics::Body* body = steerable_body(*game_);
    if (body == nullptr || game_->state.player.jump_power) return;
    const physics::Jump verdict = body->charge_jump();
    if (verdict != physics::Jump::allowed) return game_->print(jump_refusal(verdict), Channel::error);
    game_->state.player.jump_power = 0;
    cancel_attack(*game_);
}

ActionId Client::jump(std::optional<float> power) {
    Game& game = *game_;
    const std::optional<float> charged = std::exchange(game.state.player.jump_power, std::nullopt);
    if (!power) power = charged;
    if (!power) return game.ledger.end_now();
    if (!std::isfinite(*power)) return game.ledger.refuse_argument("power");
    if (const auto refused = refuse_unless_steerable(game)) return *refused;
    physics::Body& body = *steerable_body(game);
    power = std::clamp(*power, 0.0F, 1.0F);
    if (const physics::Jump verdict = body.jump(*power); verdict != physics::Jump::allowed)
        return game.ledger.refuse(jump_refusal(verdict));
    const Vec3 velocity = body.position().frame.rotation.conjugate() * body.velocity();
    return game.ledger.send(c2s::Jump{*power, pack(velocity), wire_position(body), own_stamps(game)});
}

ActionId Client::gesture(Motion motion) {
    constexpr std::uint16_t begun_here = 0x8000;
    Game& game = *game_;
    Pilot& pilot = game.visit.pilot;
    if (const auto refused = refuse_unless_steerable(game)) return *refused;
    physics::Body& body = *steerable_body(game);
    if (body.motion().stance != Motion::non_combat)
        return game.ledger.refuse("You cannot do that while ready to fight.");
    if (is(motion, world::MotionKind::action)) {
        pilot.posture = Motion::none;
        apply_keys(game, body,
                   {{static_cast<std::uint16_t>(motion),
                     static_cast<std::uint16_t>(++pilot.gestures | begun_here)}});
        body.act(motion);
    } else if (is(motion, world::MotionKind::state) && motion != Motion::dead) {
        pilot.posture = motion == Motion::ready ? Motion::none : motion;
        apply_keys(game, body);
    } else {
        return game.ledger.refuse("That is neither an emote nor a posture.");
    }
    return game.ledger.end_now(ActionResult::sent);
}

ActionId Client::recall_to_lifestone() {
    return recall<c2s::RecallToLifestone>(*game_);
}

}  // namespace acdream::client
