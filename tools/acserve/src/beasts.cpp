#include "combat.hpp"

#include "stage.hpp"

namespace acdream::serve {
namespace {

using Doing = Beast::Doing;

constexpr float sight_range = 6, leash = 25, bite_reach = 0.8F, close_enough = 0.4F;
constexpr double bite_interval = 2.2, bite_delay = 0.4, report_interval = 0.4, rebirth_delay = 90;

void give_birth(Realm& realm, Beast& beast) {
    Thing& thing = realm.make(beast.class_id);
    auto body = realm.space.add({.model = {thing.physics.setup},
                                 .scale = thing.kind->scale,
                                 .motion_table = {thing.physics.motion_table},
                                 .traits = {.role = physics::Role::creature},
                                 .id = physics::BodyId{thing.id.value}},
                                beast.home);
    beast = {beast.class_id, beast.home, thing.id};
    if (!body) return realm.assets.report(body.error());
    thing.body = std::move(*body);
    spawn(realm, thing, thing.body->position());
}

void go_home(Realm& realm, Beast& beast, Thing& thing) {
    constexpr double patience = 15;
    beast.foe = {};
    beast.doing = Doing::returning;
    beast.next_act = realm.now + patience;
    thing.body->move_to({.target = beast.home, .run_rate = 1, .run_beyond = 1});
    set_movement(realm, thing,
                 {.type = MovementType::move_to_position,
                  .stance = low_half(Motion::hand_combat),
                  .cell = beast.home.cell,
                  .origin = pack(beast.home.frame.origin),
                  .parameters = {move_flag::can_walk | move_flag::can_run | move_flag::move_towards, 0.6F, 0,
                                 2 * leash, 1, 1}});
}

void settle(Realm& realm, Beast& beast, Thing& thing) {
    // One that cannot find the way is put back.
    if (thing.body->errand() != physics::Errand::done && thing.body->place(beast.home))
        ++thing.physics.stamps.teleport;
    beast.doing = Doing::resting;
    thing.health = thing.kind->health;
    thing.body->set_motion({});
    thing.put_at(thing.body->position());
    report_position(realm, thing);
    report_health(realm, thing);
    animate(realm, thing, Motion::non_combat, Motion::ready);
}

bool can_bite(Realm& realm, const Thing& thing, const Player& foe, float reach) {
    return thing.health > 0 && foe.active() && gap_between(thing, foe.self) <= reach &&
           in_sight(realm, thing, foe.self);
}

void fight(Realm& realm, Beast& beast, Thing& thing, Player& foe) {
    const physics::BodyId target{foe.id().value};
    if (!can_bite(realm, thing, foe, bite_reach)) {
        if (beast.doing == Doing::chasing && thing.body->errand() == physics::Errand::under_way) return;
        thing.body->move_to({.target = target, .within = close_enough, .run_rate = 1, .run_beyond = 1});
        if (std::exchange(beast.doing, Doing::chasing) != Doing::chasing)
            move_to(realm, thing, Motion::hand_combat, foe.self, close_enough, 1);
        return;
    }
    if (realm.now < beast.next_act) return;
    beast.doing = Doing::fighting;
    beast.next_act = realm.now + bite_interval;
    thing.body->set_motion({Motion::hand_combat});
    thing.body->stick_to(target);
    animate(realm, thing, Motion::hand_combat,
            blow_at(motions::attack_high, static_cast<AttackHeight>(realm.roll(1, 3))), foe.id());
    realm.after(bite_delay, thing, [&realm, &foe](Thing& biter) {
        if (can_bite(realm, biter, foe, 2 * bite_reach)) bite(biter, foe);
    });
}

void think(Realm& realm, Beast& beast, Thing& thing) {
    if (beast.foe) {
        Player* const foe = realm.online(beast.foe);
        if (!foe || !foe->active() || way_between(beast.home, thing.position()).norm() > leash ||
            gap_between(thing, foe->self) > 2 * leash)
            return go_home(realm, beast, thing);
        return fight(realm, beast, thing, *foe);
    }
    if (beast.doing == Doing::returning) {
        if (thing.body->errand() != physics::Errand::under_way || realm.now > beast.next_act)
            settle(realm, beast, thing);
        return;
    }
    for (const Player* player : realm.online())
        if (can_bite(realm, thing, *player, sight_range)) provoke(realm, thing, *player);
}

}  // namespace

void provoke(Realm& realm, const Thing& thing, const Player& attacker) {
    for (Beast& beast : realm.beasts) {
        if (beast.id != thing.id || beast.foe) continue;
        beast.foe = attacker.id();
        beast.doing = Doing::fighting;
        beast.next_act = realm.now;
    }
}

void run_beasts(Realm& realm, float seconds) {
    for (Beast& beast : realm.beasts) {
        Thing* const thing = realm.find(beast.id);
        if (!thing) {
            if (std::exchange(beast.id, {})) beast.next_act = realm.now + rebirth_delay;
            if (realm.now >= beast.next_act) give_birth(realm, beast);
        }
        if (!thing || !thing->body) continue;
        think(realm, beast, *thing);
        if (beast.doing == Doing::resting) continue;
        thing->body->tick(seconds);
        thing->put_at(thing->body->position());
        if (realm.now < beast.next_report) continue;
        beast.next_report = realm.now + report_interval;
        report_position(realm, *thing);
    }
}

}  // namespace acdream::serve
