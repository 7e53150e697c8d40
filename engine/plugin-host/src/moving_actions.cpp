#include "moving_actions.hpp"

#include <cmath>

namespace acdream::plugin {

using client::Client;
using client::ObjectId;

namespace {

acdream_action walk(HostPointer host, const physics::MoveTo& where, float within, bool run) {
    if (!std::isfinite(within) || within < 0)
        return refuse_action(host, "a walk needs a distance of 0 or more");
    physics::MoveTo order = where;
    order.within = within;
    order.run_beyond = run ? 0 : std::numeric_limits<float>::infinity();
    return begin_action(host, Needs::legs, [host, order](Client& client) {
        if (const auto* body = std::get_if<physics::BodyId>(&order.target)) {
            const client::Object* target = client.state().find(static_cast<ObjectId>(*body));
            if (target == nullptr || !target->body) return not_there();
        }
        context_of<Bridge>(host).agenda.interrupt(false);
        Plan plan = client.go_to(order);
        plan.walks = true;
        return plan;
    });
}

Plan face_towards(Client& client, const Position& target) {
    const Position& own = *client.state().self()->position;
    const Vec3 way = target.seen_from(own.cell.block()) - own.frame.origin;
    return way.x() == 0 && way.y() == 0 ? Plan::done() : face(client, degrees(std::atan2(way.x(), way.y())));
}

}  // namespace

acdream_action walk_to(HostPointer host, const acdream_position* place, float within, bool run) {
    const auto position = position_in(place);
    return position ? walk(host, {*position}, within, run)
                    : refuse_action(host, "walk_to needs a place on the map");
}

acdream_action walk_to_object(HostPointer host, acdream_object_id object, float within, bool run) {
    return walk(host, {physics::BodyId{object}}, within, run);
}

Plan face(Client& client, float heading) {
    client.face(std::fmod(heading, 360.0F));
    return Plan::done();
}

acdream_action face_point(HostPointer host, const acdream_position* place) {
    const auto position = position_in(place);
    if (!position) return refuse_action(host, "face_point needs a place on the map");
    return begin_action(host, Needs::legs,
                        [position](Client& client) { return face_towards(client, *position); });
}

Plan face_object(Client& client, acdream_object_id id) {
    const client::Object* object = client.state().find(id_in(id));
    return object != nullptr && object->position ? face_towards(client, *object->position) : not_there();
}

acdream_action steer(HostPointer host, std::uint32_t keys, float seconds) {
    using enum world::Motion;
    constexpr float longest = 60;
    if (keys >= 2 * ACDREAM_KEY_RUN || !(seconds >= 0 && seconds <= longest))
        return refuse_action(host, "steer needs known keys, and 0 to 60 seconds");
    const auto axis = [&](std::uint32_t key, world::Motion motion, std::uint32_t other_key,
                          world::Motion other) {
        const std::uint32_t held = keys & (key | other_key);
        return physics::Command{held == key ? motion : held == other_key ? other : none};
    };
    Plan plan;
    plan.patience = seconds;
    plan.keys = {.forward = axis(ACDREAM_KEY_FORWARD, walk_forward, ACDREAM_KEY_BACKWARD, walk_backward),
                 .sidestep =
                     axis(ACDREAM_KEY_STEP_LEFT, sidestep_left, ACDREAM_KEY_STEP_RIGHT, sidestep_right),
                 .turn = axis(ACDREAM_KEY_TURN_LEFT, turn_left, ACDREAM_KEY_TURN_RIGHT, turn_right),
                 .run = (keys & ACDREAM_KEY_RUN) != 0};
    return begin_action(host, Needs::legs, [host, plan](Client&) {
        context_of<Bridge>(host).agenda.interrupt(true);
        return plan;
    });
}

acdream_action stop_moving(HostPointer host) {
    return begin_action(host, Needs::world, [host](Client&) {
        context_of<Bridge>(host).agenda.interrupt(true);
        return Plan::done();
    });
}

Plan jump(Client& client, float power) {
    client.jump(power);
    return Plan::sent();
}

Plan gesture(Client& client, std::uint32_t motion) {
    client.gesture(world::Motion{motion});
    return Plan::sent();
}

}  // namespace acdream::plugin
