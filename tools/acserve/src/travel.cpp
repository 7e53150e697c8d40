#include "places.hpp"

#include "characters.hpp"
#include "combat.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

/// Creatures chase a body, so a player has one, which goes wherever the client says.
void shadow(Player& player) {
    Thing& self = player.self;
    if (self.body && self.body->place(self.position(), physics::Placing::exact)) return;
    self.body.reset();
    auto body = player.realm.space.add({.model = {self.physics.setup},
                                        .traits = {.frozen = true},
                                        .id = physics::BodyId{self.id.value},
                                        .placing = physics::Placing::exact},
                                       self.position());
    if (body) self.body = std::move(*body);
}

bool is_plausible(const Position& from, const Position& to) {
    const LandblockId a = from.cell.block(), b = to.cell.block();
    const float distance = way_between(from, to).norm();
    if (!to.cell || !(distance < 1e6F) || !(std::abs(to.frame.rotation.norm() - 1) < 0.1F)) return false;
    if (from.cell.indoors() && to.cell.indoors() && a != b) return false;
    return distance <= 50 || std::max(std::abs(a.x() - b.x()), std::abs(a.y() - b.y())) < 2;
}

/// Reports come a second apart, so the whole of the way between two counts.
const Thing* portal_crossed(const Player& player, const Position& from) {
    constexpr float radius = 1.2F;
    constexpr double grace = 3.5;
    if (player.realm.now < player.arrived + grace) return nullptr;
    const Vec3 way = way_between(from, player.self.position());
    for (const auto& [id, seen] : player.known) {
        const Thing& thing = player.realm.things.at(id);
        if (!thing.is(Role::portal) || (player.task && player.task->goal == id)) continue;
        const Vec3 to_portal = way_between(from, thing.position());
        const float along = std::clamp(to_portal.dot(way) / std::max(way.squaredNorm(), 1e-6F), 0.0F, 1.0F);
        if ((to_portal - along * way).norm() < radius) return &thing;
    }
    return nullptr;
}

bool has_flown(const Player& player, const Position& to) {
    constexpr float highest_rise = 10;
    if (!player.last_ground || player.realm.now <= player.last_jump + 1) return false;
    const LandblockId a = player.last_ground->cell.block(), b = to.cell.block();
    return std::max(std::abs(a.x() - b.x()), std::abs(a.y() - b.y())) < 2 &&
           to.frame.origin.z() > player.last_ground->frame.origin.z() + highest_rise;
}

void take_position(Player& player, const WorldPosition& reported, bool grounded) {
    if (!player.active()) return;
    Realm& realm = player.realm;
    const Position from = player.self.position(), to{reported.cell, unpack(reported.frame)};
    if (!is_plausible(from, to)) return;
    if (!grounded && has_flown(player, to)) {
        ++player.self.physics.stamps.forced_position;
        player.self.put_at(*player.last_ground);
        return report_position(realm, player.self);
    }
    player.self.physics.position = reported;
    if (grounded) player.location = to;
    shadow(player);
    report_position(realm, player.self, grounded);
    if (const Thing* const portal = portal_crossed(player, from)) teleport(player, destination_of(*portal));
}

void take_report(Player& player, const c2s::ReportPosition& report) {
    const Position at{report.position.cell, unpack(report.position.frame)};
    if (report.grounded && is_plausible(player.self.position(), at)) player.last_ground = at;
    take_position(player, report.position, report.grounded);
}

void take_keys(Player& player, const c2s::Move& report) {
    constexpr std::uint8_t on_ground = 1, charging = 2;
    if (!player.active()) return;
    if (player.task && player.task->goal) interrupt(player);
    const RawMotion& keys = report.motion;
    const physics::MotionState state = physics::interpret({player.stance,
                                                           {Motion{keys.forward}},
                                                           {Motion{keys.sidestep}},
                                                           {Motion{keys.turn}},
                                                           keys.hold_key == HoldKey::run},
                                                          run_rate_of(player));
    Movement movement{.stance = low_half(player.stance),
                      .motion = {.stance = low_half(player.stance), .actions = keys.actions}};
    const auto relay = [](const physics::Command& command, std::uint16_t& motion,
                          std::optional<float>& speed) {
        if (command.motion == Motion::none || command.motion == Motion::ready) return;
        motion = low_half(command.motion);
        if (command.speed != 1) speed = command.speed;
    };
    relay(state.turn, movement.motion.turn, movement.motion.turn_speed);
    if ((report.contact & charging) != 0) {
        movement.flags = motion_flag::standing_jump;
    } else {
        relay(state.forward, movement.motion.forward, movement.motion.forward_speed);
        relay(state.sidestep, movement.motion.sidestep, movement.motion.sidestep_speed);
    }
    set_movement(player.realm, player.self, movement, true);
    take_position(player, report.position, (report.contact & on_ground) != 0);
}

void take_jump(Player& player, const c2s::Jump& jump) {
    const Vec3 velocity = unpack(jump.velocity);
    if (!player.active() || !velocity.allFinite()) return;
    player.last_jump = player.realm.now;
    change_vital(player, Vital::stamina, jump.power > 0.5F ? -6 : -3);
    ObjectStamps& stamps = player.self.physics.stamps;
    const Vec3 outer = player.self.position().frame.rotation * velocity;
    player.realm.broadcast(
        player.self, s2c::UpdateVelocity{player.id(), pack(outer), {}, stamps.instance, ++stamps.vector});
}

void arrive(Player& player, const c2s::Loaded& /*loaded*/) {
    using namespace physics_state;
    player.arrived = player.realm.now;
    player.location = player.self.position();
    shadow(player);
    set_state(player.realm, player.self, report_collisions, hidden | ignore_collisions);
}

void recall_to_lifestone(Player& player, const c2s::RecallToLifestone& /*order*/) {
    if (!player.busy()) change_vital(player, Vital::mana, -current_of(player, Vital::mana) / 2);
    recall(player, player.sanctuary, " is recalling to the lifestone.");
}

}  // namespace

void teleport(Player& player, const Position& destination) {
    using namespace physics_state;
    Thing& self = player.self;
    drop_everything(player);
    player.hidden_since = player.realm.now;
    self.body.reset();
    self.put_at(destination);
    player.send(s2c::Teleport{++self.physics.stamps.teleport});
    report_position(player.realm, self);
    set_state(player.realm, self, hidden | ignore_collisions, report_collisions);
    spawn(player.realm, self, destination);
}

void recall(Player& player, const Position& destination, const char* news) {
    constexpr float allowed_move = 8;
    if (player.busy()) return player.send(s2c::Notice{ErrorCode::youre_too_busy});
    if (player.mode != CombatMode::peace) set_mode(player, CombatMode::peace);
    player.realm.broadcast(player.self, s2c::SystemText{player.name() + news, ChatType::recall});
    gesture(player.realm, player.self, motions::lifestone_recall);
    occupy(player, 4, [&player, destination, start = player.self.position()](bool done) {
        if (!done) return;
        if (way_between(start, player.self.position()).norm() > allowed_move)
            return player.send(s2c::Notice{ErrorCode::you_have_moved_too_far});
        teleport(player, destination);
    });
}

void add_travel(Handlers& handlers) {
    handlers.add_all(take_keys, take_jump, arrive, recall_to_lifestone, take_report);
}

}  // namespace acdream::serve
