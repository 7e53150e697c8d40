#include "stage.hpp"

#include "sheet.hpp"

#include <utility>

namespace acdream::serve {
namespace {

/// ACE's usual flags for a turn or a move.
constexpr std::uint32_t usual_move = 0x1EE0F;

bool in_range(const Thing& one, const Thing& other) {
    const LandblockId a = one.physics.position->cell.block(), b = other.physics.position->cell.block();
    return std::abs(a.x() - b.x()) <= 1 && std::abs(a.y() - b.y()) <= 1;
}

}  // namespace

void look_around(Player& player) {
    // Nothing is sent when a thing goes out of range: a client drops it by itself, 25 seconds later.
    constexpr double surely_kept = 24, surely_dropped = 30;
    Realm& realm = player.realm;
    for (const auto& [id, thing] : realm.things) {
        if (!thing.in_world() || id == player.id() || !in_range(thing, player.self)) continue;
        const auto [entry, is_new] = player.known.try_emplace(id, realm.now);
        if (realm.now - std::exchange(entry->second, realm.now) < surely_kept && !is_new) continue;
        player.send(s2c::CreateObject{thing});
        for (const Attachment& held : thing.physics.children)
            player.send(s2c::CreateObject{realm.things.at(held.object)});
    }
    std::erase_if(player.known, [&](const auto& entry) { return realm.now - entry.second > surely_dropped; });
}

void spawn(Realm& realm, Thing& thing, const Position& position) {
    thing.put_at(position);
    ++thing.physics.stamps.position;
    for (Player* player : realm.online()) look_around(*player);
}

void withdraw(Realm& realm, Thing& thing, bool picked_up) {
    ObjectStamps& stamps = thing.physics.stamps;
    for (Player* witness : realm.witnesses(thing)) {
        if (witness->known.erase(thing.id) == 0) continue;
        if (picked_up)
            witness->send(s2c::PickedUp{thing.id, stamps.instance, ++stamps.position});
        else
            witness->send(s2c::DeleteObject{thing.id, stamps.instance});
        for (const Attachment& held : thing.physics.children) witness->send(s2c::DeleteObject{held.object});
    }
    thing.physics.position.reset();
    thing.body.reset();
}

void destroy(Realm& realm, Thing& thing) {
    withdraw(realm, thing);
    for (const ObjectId item : thing.contents) destroy(realm, realm.things.at(item));
    realm.things.erase(ObjectId{thing.id});
}

void report_position(Realm& realm, Thing& thing, bool grounded) {
    ObjectStamps& stamps = thing.physics.stamps;
    realm.broadcast(thing, s2c::UpdatePosition{thing.id,
                                               *thing.physics.position,
                                               {},
                                               thing.physics.placement,
                                               grounded,
                                               stamps.instance,
                                               ++stamps.position,
                                               stamps.teleport,
                                               stamps.forced_position});
}

void set_state(Realm& realm, Thing& thing, std::uint32_t set, std::uint32_t clear) {
    PhysicsDescription& physics = thing.physics;
    physics.state = (physics.state | set) & ~clear;
    realm.broadcast(thing,
                    s2c::SetState{thing.id, physics.state, physics.stamps.instance, ++physics.stamps.state});
}

void set_movement(Realm& realm, Thing& thing, const Movement& movement, bool autonomous) {
    ObjectStamps& stamps = thing.physics.stamps;
    if (!autonomous) ++stamps.server_control;
    thing.physics.movement = {movement, autonomous};
    thing.physics.movement->movement->motion.actions.clear();
    realm.broadcast(thing, s2c::UpdateMotion{thing.id, stamps.instance, ++stamps.movement,
                                             stamps.server_control, autonomous, movement});
}

void animate(Realm& realm, Thing& thing, Motion stance, Motion command, ObjectId target) {
    set_movement(realm, thing,
                 {.flags = target ? std::uint8_t{motion_flag::sticky} : std::uint8_t{},
                  .stance = low_half(stance),
                  .motion = {.stance = low_half(stance), .forward = low_half(command)},
                  .target = target});
    if (is(command, world::MotionKind::action))
        thing.physics.movement = {
            Movement{.stance = low_half(stance), .motion = {.stance = low_half(stance)}}};
}

void gesture(Realm& realm, Thing& thing, Motion action) {
    constexpr std::uint16_t stance = low_half(Motion::non_combat);
    const auto stamp = static_cast<std::uint16_t>((thing.physics.stamps.movement + 1) & 0x7FFF);
    set_movement(realm, thing,
                 {.stance = stance, .motion = {.stance = stance, .actions = {{low_half(action), stamp}}}});
}

void turn_to(Realm& realm, Thing& thing, Motion stance, const Thing& target) {
    if (!thing.in_world() || !target.in_world() || thing.id == target.id) return;
    const Vec3 way = way_between(thing.position(), target.position());
    thing.physics.position->frame.rotation = pack(from_heading(degrees(std::atan2(way.x(), way.y()))));
    set_movement(realm, thing,
                 {.type = MovementType::turn_to_object,
                  .stance = low_half(stance),
                  .target = target.id,
                  .parameters = {.flags = usual_move}});
}

void move_to(Realm& realm, Thing& thing, Motion stance, const Thing& target, float within, float run_rate,
             float speed) {
    constexpr float run_beyond = 1;
    set_movement(realm, thing,
                 {.type = MovementType::move_to_object,
                  .stance = low_half(stance),
                  .target = target.id,
                  .cell = target.physics.position->cell,
                  .origin = target.physics.position->frame.origin,
                  .parameters = {usual_move, within, 0, std::numeric_limits<float>::max(), speed, run_beyond},
                  .run_rate = run_rate});
}

void play(Realm& realm, const Thing& thing, Sound sound) {
    realm.broadcast(thing, s2c::PlaySound{thing.id, static_cast<std::uint32_t>(sound)});
}

void play(Realm& realm, const Thing& thing, Effect effect) {
    realm.broadcast(thing, s2c::PlayEffect{thing.id, static_cast<std::uint32_t>(effect)});
}

bool in_sight(Realm& realm, const Thing& one, const Thing& other) {
    Position eye = one.position();
    eye.frame.origin.z() += 1;
    const auto cast = realm.space.cast(eye, way_between(one.position(), other.position()));
    return cast && !cast->hit;
}

void approach(Player& player, const Thing& goal, std::function<void(bool)> then, std::optional<float> reach) {
    constexpr double patience = 15, least_wait = 0.3;
    constexpr float arms_length = 2, turn_rate = 1.5F;
    constexpr float usual_radius = 0.6F;
    interrupt(player);
    const float radius = goal.game.use_radius.value_or(usual_radius);
    player.task = Task{std::move(then), player.realm.now + patience, goal.id, reach.value_or(radius)};
    if (gap_between(player.self, goal) <= player.task->reach) {
        player.task->goal = {};
        const Quat before = player.self.position().frame.rotation;
        turn_to(player.realm, player.self, player.stance, goal);
        // A shot or a spell waits for the whole turn, since its motion would end that.
        const float angle = before.angularDistance(player.self.position().frame.rotation);
        player.task->until =
            player.realm.now + least_wait + (player.task->reach > arms_length ? angle / turn_rate : 0);
    } else if (player.known.contains(goal.id)) {
        constexpr float charge_speed = 1.5F;
        const bool charges = player.attack && player.chose(option_bit::use_charge_attack);
        move_to(player.realm, player.self, player.stance, goal, radius, run_rate_of(player),
                charges ? charge_speed : 1);
    } else {
        interrupt(player);
    }
}

void occupy(Player& player, double seconds, std::function<void(bool)> then) {
    interrupt(player);
    player.task = Task{std::move(then), player.realm.now + seconds};
}

void interrupt(Player& player) {
    if (const auto task = std::exchange(player.task, {})) task->then(false);
}

void advance_task(Player& player) {
    if (!player.task) return;
    const bool late = player.realm.now >= player.task->until;
    bool done = late;
    if (player.task->goal) {
        const Thing* const goal = player.realm.find(player.task->goal);
        if (late || !goal || !goal->in_world()) return interrupt(player);
        done = gap_between(player.self, *goal) <= player.task->reach;
    }
    if (done) std::exchange(player.task, {})->then(true);
}

bool ask(Player& player, QuestionType type, const std::string& text, std::function<void(bool)> then) {
    for (const auto& [key, waiting] : player.questions)
        if (key.first == type) return false;
    const std::uint32_t context = ++player.realm.serial;
    player.questions[{type, context}] = std::move(then);
    player.send(s2c::Question{type, context, text});
    player.realm.after(30, [&player, type, context] {
        if (player.questions.contains({type, context})) player.send(s2c::QuestionWithdrawn{type, context});
        // As on ACE, the other kinds stay open until the client answers.
        if (type == QuestionType::swear_allegiance || type == QuestionType::fellowship)
            take_answer(player, {type, context, false});
    });
    return true;
}

void take_answer(Player& player, const c2s::Answer& answer) {
    if (const auto question = player.questions.extract({answer.type, answer.context}))
        question.mapped()(answer.yes);
}

}  // namespace acdream::serve
