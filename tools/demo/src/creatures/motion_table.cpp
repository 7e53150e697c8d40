#include "creatures/motion_table.hpp"

#include "authoring/sounds.hpp"

#include <map>

namespace acdream::demo {
namespace {

constexpr float frame_rate = 30;
constexpr int gait_frames = 24;
// Metres, or radians, a second.
constexpr float walk_speed = 3.12F, run_speed = 4, sidestep_speed = 1.25F, turn_speed = 1.5F;

// MotionData::bitfield.
constexpr std::uint8_t refuses_modifiers = 0x1;
constexpr std::uint8_t only_from_rest = 0x2;

/// Where a link starts or ends.
struct State {
    std::uint32_t command;
    Pose pose;
    float speed = 0;
};

dat::Hook table_sound(std::uint32_t type, dat::HookDirection direction = dat::HookDirection::both) {
    return {direction, dat::hook::TableSound{type}};
}

class TableBuilder {
public:
    TableBuilder(DatBuilder& dats, const Rig& rig) : dats_{dats}, rig_{rig} {}

    dat::MotionData clip(dat::Animation animation) { return {.clips = {{dats_.add(std::move(animation))}}}; }

    dat::MotionData gait(const Motion& motion, float speed) {
        dat::Animation animation = rig_.animate(motion, gait_frames);
        if (speed > 0) animation.root_motion.assign(gait_frames, {{0, speed / frame_rate, 0}});
        for (const int frame : {gait_frames / 4, 3 * gait_frames / 4})
            animation.frames[frame].hooks = {table_sound(sounds::footstep)};
        return clip(std::move(animation));
    }

    dat::MotionData passage(const State& from, const State& to, int frames) {
        dat::Animation animation;
        const float step = 1 / static_cast<float>(frames + 1);
        for (const float phase : spread(step, 1 - step, frames)) {
            animation.frames.push_back(rig_.frame_of(mix(from.pose, to.pose, ramp(0, 1, phase))));
            if (from.speed + to.speed > 0)
                animation.root_motion.push_back({{0, mix(from.speed, to.speed, phase) / frame_rate, 0}});
        }
        if (from.command == command::falling)
            animation.frames.front().hooks = {table_sound(sounds::footstep)};
        if (to.command == command::dead) animation.frames.front().hooks = {table_sound(sounds::death)};
        return clip(std::move(animation));
    }

    dat::MotionData performance(const Stance& stance, const Action& action) {
        dat::Animation animation = rig_.animate(eased(stance.ready, action.motion), action.frames);
        if (action.sound != 0)
            animation.frames[action.frames / 4].hooks = {
                table_sound(action.sound, dat::HookDirection::forward)};
        if (action.sound == sounds::attack)
            animation.frames[action.frames / 2].hooks = {
                {.action = dat::hook::Attack{0, -0.5F, 0.87F, 0.5F, 0.87F, 2, 1}}};
        return clip(std::move(animation));
    }

    void link(std::uint32_t style, std::uint32_t from, std::uint32_t to, dat::MotionData data) {
        links_[dat::MotionTable::key(style, from)].add(to, std::move(data));
    }

    void link_both_ways(std::uint32_t style, const State& one, const State& other, int frames) {
        link(style, one.command, other.command, passage(one, other, frames));
        link(style, other.command, one.command, passage(other, one, frames));
    }

    void move_links_to(dat::MotionTable& table) {
        for (auto& [key, targets] : links_) table.links.add(key, std::move(targets));
    }

private:
    DatBuilder& dats_;
    const Rig& rig_;
    std::map<std::uint32_t, dat::Table<std::uint32_t, dat::MotionData>> links_;
};

/// The cycles that every stance shares.
std::map<std::uint32_t, dat::MotionData> shared_cycles(TableBuilder& builder, const Rig& rig,
                                                       const MotionSet& motion_set) {
    std::map<std::uint32_t, dat::MotionData> cycles{
        {command::walk_forward, builder.gait(motion_set.walk, walk_speed)},
        {command::run_forward, builder.gait(motion_set.run, run_speed)},
        {command::sidestep_right, builder.gait(motion_set.sidestep, 0)},
        {command::turn_right, builder.gait(motion_set.turn, 0)},
        {command::falling, builder.clip(rig.animate(motion_set.fall, gait_frames))}};
    cycles[command::walk_backwards] = cycles[command::walk_forward];
    cycles[command::walk_backwards].clips.front().frame_rate *= -0.65F;
    cycles[command::sidestep_right].velocity = {sidestep_speed, 0, 0};
    cycles[command::turn_right].omega = {0, 0, -turn_speed};
    cycles[command::sidestep_right].bitfield = cycles[command::turn_right].bitfield = only_from_rest;
    for (const Posture& posture : motion_set.postures) {
        dat::MotionData& cycle = cycles[posture.command] = builder.clip(rig.animate(held(posture.pose), 1));
        cycle.clips.front().frame_rate = 0;
        cycle.bitfield = refuses_modifiers;
    }
    return cycles;
}

void link_states(TableBuilder& builder, const MotionSet& motion_set, const Stance& stance) {
    const State ready{command::ready, stance.ready(0)};
    const State walk{command::walk_forward, motion_set.walk(0), walk_speed};
    const State run{command::run_forward, motion_set.run(0), run_speed};
    const State fall{command::falling, motion_set.fall(0)};
    builder.link_both_ways(stance.style, walk, run, 3);
    for (const State& moving : {walk, run}) builder.link_both_ways(stance.style, ready, moving, 4);
    for (const State& grounded : {ready, walk, run}) builder.link_both_ways(stance.style, grounded, fall, 4);
    for (const Posture& posture : motion_set.postures)
        builder.link_both_ways(stance.style, ready, {posture.command, posture.pose}, 18);
    for (const Action& action : stance.actions)
        builder.link(stance.style, command::ready, action.command, builder.performance(stance, action));
    for (const Stance& other : motion_set.stances)
        if (other.style != stance.style)
            builder.link(stance.style, command::ready, other.style,
                         builder.passage(ready, {command::ready, other.ready(0)}, 10));
}

}  // namespace

Motion eased(const Motion& ready, const Motion& action) {
    return [rest = ready(0), action](float phase) {
        return mix(rest, action(phase), ramp(0, 0.25F, phase) * ramp(1, 0.72F, phase));
    };
}

Motion held(const Pose& pose) {
    return [pose](float /*phase*/) { return pose; };
}

void add_motion_table(DatBuilder& dats, Id<dat::MotionTable> id, const Rig& rig,
                      const MotionSet& motion_set) {
    constexpr int ready_frames = 72;
    TableBuilder builder{dats, rig};
    dat::MotionTable table{.id = id, .default_style = motion_set.stances.front().style};
    const auto cycles = shared_cycles(builder, rig, motion_set);
    for (const Stance& stance : motion_set.stances) {
        const auto key = [&stance](std::uint32_t motion) {
            return dat::MotionTable::key(stance.style, motion);
        };
        table.style_defaults.add(stance.style, command::ready);
        table.cycles.add(key(command::ready), builder.clip(rig.animate(stance.ready, ready_frames)));
        for (const auto& [motion, cycle] : cycles) {
            table.cycles.add(key(motion), cycle);
            if (cycle.bitfield == only_from_rest)
                table.modifiers.add(key(motion), {.velocity = cycle.velocity, .omega = cycle.omega});
        }
        link_states(builder, motion_set, stance);
    }
    builder.move_links_to(table);
    dats.add(std::move(table));
}

}  // namespace acdream::demo
