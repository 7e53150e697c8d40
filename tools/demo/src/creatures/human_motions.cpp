#include "creatures/human_motions.hpp"

#include "authoring/sounds.hpp"
#include "creatures/human_body.hpp"

namespace acdream::demo::human {
namespace {

/// Degrees. A knee bends backwards and an elbow forwards.
struct Limb {
    float forwards = 0, outwards = 0, bend = 0;
};

void set_arm(Pose& pose, float side, const Limb& arm) {
    pose.turns[on_side(side, left_arm)] = {arm.forwards, -side * arm.outwards, 0};
    pose.turns[on_side(side, left_forearm)] = {arm.bend, 0, 0};
}

/// The sole stays level, but for `toes_up`.
void set_leg(Pose& pose, float side, const Limb& leg, float toes_up = 0) {
    pose.turns[on_side(side, left_thigh)] = {leg.forwards, -side * leg.outwards, 0};
    pose.turns[on_side(side, left_shin)] = {-leg.bend, 0, 0};
    pose.turns[on_side(side, left_foot)] = {leg.bend - leg.forwards + toes_up, side * leg.outwards, 0};
}

Pose standing(float phase) {
    const float breath = swing(phase);
    Pose pose;
    pose.turns[chest].x = breath;
    pose.turns[head].x = -breath;
    for (const float side : both_ways) {
        set_arm(pose, side, {-3, 6 + breath, 14});
        set_leg(pose, side, {2, 3, 4});
    }
    return pose;
}

/// `vigor` is 0 for a walk and 1 for a run.
Motion striding(float vigor) {
    return [vigor](float phase) {
        Pose pose{.hop = vigor * 0.05F * (1 - swing(2 * phase + 0.25F))};
        pose.turns[chest] = {-4 - 10 * vigor, 0, 8 * swing(phase)};
        pose.turns[head] = {3 + 7 * vigor, 0, -7 * swing(phase)};
        for (const float side : both_ways) {
            const float reach = -side * swing(phase);
            const float lift = std::max(0.0F, -side * swing(phase + 0.33F));
            set_leg(
                pose, side,
                {mix(34, 42, vigor) * reach + 8 + 8 * vigor, 1, 10 + 12 * vigor + mix(58, 88, vigor) * lift},
                14 * reach - mix(35, 65, vigor) * lift);
            set_arm(pose, side,
                    {-mix(28, 45, vigor) * reach - 10 * vigor, 7, mix(28, 85, vigor) - 12 * reach});
        }
        return pose;
    };
}

/// Lifts each foot in turn, and parts them by up to `splay` degrees.
Motion shuffling(float splay) {
    return [splay](float phase) {
        Pose pose = standing(0);
        for (const float side : both_ways) {
            const float lift = std::max(0.0F, side * swing(phase + 0.25F));
            set_leg(pose, side, {2 + 18 * lift, 3 + splay * (1 + swing(phase)) / 2, 4 + 36 * lift});
        }
        return pose;
    };
}

Pose airborne(float phase) {
    Pose pose{.hop = 0.1F};
    pose.turns[chest].x = -6;
    for (const float side : both_ways) {
        set_arm(pose, side, {15, 50 + 8 * swing(phase), 35});
        set_leg(pose, side, {28 - 18 * side, 5, 55 + 5 * side * swing(phase)}, -35);
    }
    return pose;
}

Pose on_guard(float phase) {
    const float bounce = 3 * swing(2 * phase);
    Pose pose;
    pose.turns[chest] = {-8, 0, -18};
    pose.turns[head] = {4, 0, 18};
    set_leg(pose, -1, {30 + bounce, 7, 30 + 2 * bounce});
    set_leg(pose, 1, {-4 + bounce, 9, 24 + 2 * bounce});
    set_arm(pose, -1, {48, 4, 85});
    set_arm(pose, 1, {22, 12, 112});
    return pose;
}

/// The right arm winds up and then strikes, at `aim` degrees from hanging down.
Motion blow(float aim, const Limb& wound_up) {
    return [aim, wound_up](float phase) {
        Pose back = on_guard(0);
        Pose out = back;
        back.turns[chest].z = -40;
        set_arm(back, 1, wound_up);
        out.turns[chest] = {-14, 0, 28};
        out.turns[head].z = -25;
        set_arm(out, 1, {aim, 18, 6});
        return mix(back, out, ramp(0.3F, 0.5F, phase));
    };
}

/// On guard, but for the arms.
Pose poised(const Limb& left, const Limb& right) {
    Pose pose = on_guard(0);
    set_arm(pose, -1, left);
    set_arm(pose, 1, right);
    return pose;
}

Pose waving(float phase) {
    Pose pose = standing(0);
    pose.turns[right_arm] = {20, -105, 0};
    pose.turns[right_forearm] = {0, -58 + 24 * swing(3 * phase), 0};
    return pose;
}

Pose cheering(float phase) {
    Pose pose = standing(0);
    pose.hop = 0.12F * std::max(0.0F, swing(3 * phase));
    pose.turns[head].x = 14;
    for (const float side : both_ways) set_arm(pose, side, {10, 150 + 8 * swing(3 * phase), 15});
    return pose;
}

Pose bowing(float /*phase*/) {
    Pose pose = standing(0);
    pose.turns[chest].x = -52;
    pose.turns[head].x = -14;
    pose.turns[right_arm] = {35, 0, 60};
    pose.turns[right_forearm].x = 80;
    set_arm(pose, -1, {-25, 20, 10});
    return pose;
}

Pose nodding(float phase) {
    Pose pose = standing(0);
    pose.turns[head].x = -10 + 14 * swing(2 * phase);
    return pose;
}

Pose pointing(float /*phase*/) {
    Pose pose = standing(0);
    set_arm(pose, 1, {92, 4, 4});
    return pose;
}

Pose talking(float phase) {
    Pose pose = nodding(phase);
    for (const float side : both_ways) set_arm(pose, side, {14, 14, 72 + 20 * swing(2 * phase + side / 5)});
    return pose;
}

Pose looking_about(float phase) {
    Pose pose = standing(phase);
    pose.turns[head].z = 38 * swing(phase);
    pose.turns[chest].z = 9 * swing(phase);
    return pose;
}

/// Both legs and both arms alike, and the chest leaning forwards.
Pose folded(const Limb& legs, const Limb& arms, float lean) {
    Pose pose;
    pose.turns[chest].x = -lean;
    for (const float side : both_ways) {
        set_leg(pose, side, legs);
        set_arm(pose, side, arms);
    }
    return pose;
}

}  // namespace

MotionSet motion_set() {
    const auto strikes = [](std::uint32_t high, std::uint32_t medium, std::uint32_t low,
                            const Limb& wound_up) {
        return std::vector<Action>{{high, 24, blow(120, wound_up), sounds::attack},
                                   {medium, 24, blow(100, wound_up), sounds::attack},
                                   {low, 24, blow(65, wound_up), sounds::attack}};
    };
    Pose fallen = folded({0, 9, 4}, {0, 50, 10}, 0);
    fallen.turns[abdomen].x = 90;
    return {
        .stances = {{command::non_combat,
                     standing,
                     {{command::wave, 54, waving, sounds::speak},
                      {command::cheer, 54, cheering, sounds::speak},
                      {command::bow_deep, 60, bowing},
                      {command::nod, 36, nodding},
                      {command::point, 48, pointing}}},
                    {command::hand_combat, on_guard,
                     strikes(command::attack_high, command::attack_medium, command::attack_low,
                             {-20, 15, 120})},
                    {command::sword_combat, on_guard,
                     strikes(command::slash_high, command::slash_medium, command::slash_low, {150, 25, 70})},
                    {command::bow_combat, held(poised({35, 8, 40}, {5, 12, 70}))},
                    {command::magic, held(poised({20, 25, 60}, {25, 14, 45}))}},
        .walk = striding(0),
        .run = striding(1),
        .sidestep = shuffling(17),
        .turn = shuffling(2),
        .fall = airborne,
        .postures = {{command::crouch, folded({85, 10, 125}, {45, 8, 50}, 28)},
                     {command::sitting, folded({125, 12, 78}, {55, 8, 30}, 12)},
                     {command::pick_up, folded({60, 8, 80}, {75, 4, 10}, 62)},
                     {command::aim, poised({98, 0, 2}, {70, 35, 135})},
                     {command::blast, poised({85, 6, 12}, {80, 6, 10})},
                     {command::hand_on_heart, poised({30, -20, 125}, {140, 15, 15})},
                     {command::dead, fallen}}};
}

std::vector<Motion> idle_motions() {
    return {looking_about,
            eased(standing, talking),
            eased(standing, waving),
            standing,
            eased(standing, pointing),
            eased(standing, nodding),
            eased(standing, cheering)};
}

Pose triumph() {
    Pose pose = standing(0);
    pose.turns[head] = {10, 0, -15};
    set_leg(pose, -1, {20, 7, 16});
    set_leg(pose, 1, {-8, 7, 4});
    set_arm(pose, -1, {5, 18, 55});
    set_arm(pose, 1, {140, -22, 22});
    return pose;
}

}  // namespace acdream::demo::human
