#include "movement/recorded_movement.hpp"

#include "movement/bodies.hpp"
#include "movement/motions.hpp"
#include "movement/player_movement.hpp"

#include <cmath>

namespace acdream::client {
namespace {

/// Applies the keys of a captured MoveToState.
void press_keys(physics::Body& body, const net::RawMotion& keys) {
    body.set_input({.stance = body.motion().stance,
                    .forward = {world::Motion{keys.forward}, keys.forward_speed.value_or(1)},
                    .sidestep = {world::Motion{keys.sidestep}, keys.sidestep_speed.value_or(1)},
                    .turn = {world::Motion{keys.turn}, keys.turn_speed.value_or(1)},
                    .run = keys.hold_key == net::HoldKey::run});
    for (const net::MotionAction& action : keys.actions)
        body.act(expand_motion(action.command), action.speed);
}

}  // namespace

bool follows_echoes(const ClientContext& context) {
    return context.replay.active && context.world_session.movement.reported_at == 0;
}

void put_player(ClientContext& context, const Position& position) {
    constexpr float near = 3, there = 0.01F;
    Object& player = *context.self();
    const auto way = [&]() -> Vec3 {
        const Position& now = player.body->position();
        return position.seen_from(now.cell.block()) - now.frame.origin;
    };
    if (!player.body) return teleport(context, player, position);
    if (const float gap = way().norm(); gap > there && gap < near) player.body->move(way());
    player.body->set_heading(heading_of(position.frame.rotation));
    // Others stand a little apart from where the recorded client saw them, and may be in the way.
    if (way().norm() > there && !player.body->place(position, physics::Placing::exact))
        return teleport(context, player, position);
    player.position = player.body->position();
}

void replay_movement(ClientContext& context, net::ByteView message) {
    const Object* player = context.self();
    if (player == nullptr || !player->position || context.state.stage != Stage::playing) return;
    // Null if there is no more to do.
    const auto follow = [&](const auto& report) -> physics::Body* {
        // ACE ignores what was reported before the last teleport.
        const bool counts = report && report->stamps.teleport == own_stamps(context).teleport;
        const auto position = counts ? position_of(report->position) : std::nullopt;
        if (!position) return nullptr;
        context.world_session.movement.reported_at = context.state.time;
        put_player(context, *position);
        return own_body(context);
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

}  // namespace acdream::client
