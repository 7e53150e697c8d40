#include "creatures/animals.hpp"

#include "authoring/model.hpp"
#include "authoring/sounds.hpp"
#include "creatures/motion_table.hpp"

#include <acdream/demo/landmarks.hpp>

#include <cmath>

namespace acdream::demo {
namespace {

/// After these come the upper and lower halves of each leg.
enum AnimalPart : std::uint8_t { barrel, neck, skull, tail, first_leg };

struct Leg {
    float side, end;  ///< -1 for left and hind, 1 for right and fore.
};
constexpr std::array<Leg, 4> legs{{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};

enum class Horns : std::uint8_t { none, antlers, tusks };

/// Lengths are metres.
struct Species {
    Id<dat::Setup> id;
    std::uint32_t back, belly, extremities;  ///< Colours.
    float height;                            ///< Of the body's middle.
    float half_length, girth, leg_radius;
    PackedVec3 neck;  ///< From the shoulders to the head.
    float head_radius, muzzle, ear;
    float tail_length, tail_radius;
    Horns horns;
    sounds::Voice voice;
    bool grazes = true;
};

/// A round shape along +Y from `from`, tilted up by `pitch`. The image's edges are on top.
Mesh lengthwise(const Material& material, const Vec3& from, float pitch, const std::vector<Ring>& rings,
                int sides = 8) {
    return Mesh{}.add(Mesh{}.lathe(material, rings, sides), {from, turned(pitch - 90)});
}

std::vector<Bone> skeleton_of(const Species& kind) {
    const Vec3 shoulders{0, 0.72F * kind.half_length, kind.height + 0.2F * kind.girth};
    std::vector<Bone> bones{{-1, {0, 0, kind.height}},
                            {barrel, shoulders},
                            {neck, shoulders + unpack(kind.neck)},
                            {barrel, {0, -0.95F * kind.half_length, kind.height + 0.45F * kind.girth}}};
    for (const Leg& leg : legs) {
        const float x = 0.55F * kind.girth * leg.side;
        const float y = 0.66F * kind.half_length * leg.end;
        bones.push_back({barrel, {x, y, kind.height}});
        bones.push_back({static_cast<int>(bones.size()) - 1,
                         {x, y - (leg.end < 0 ? 0.1F * kind.height : 0), 0.42F * kind.height}});
    }
    return bones;
}

/// Round the origin.
Mesh head_of(DatBuilder& dats, const Species& kind, const Material& coat) {
    const float r = kind.head_radius;
    const Material dark = add_material(dats, rgb(0x181414));
    const Material ivory = add_material(dats, rgb(0xD8C8A4));
    const float tip = r + kind.muzzle;
    Mesh head = lengthwise(coat, {0, 0, 0}, 0,
                           {{-r, 0},
                            {-0.5F * r, 0.9F * r},
                            {0.4F * r, r},
                            {1.15F * r, 0.58F * r, 0.62F * r, 0.2F * r},
                            {tip, 0.4F * r, 0.38F * r, 0.3F * r},
                            {tip + 0.01F, 0, 0, 0.3F * r}});
    head.ellipsoid(dark, {0, tip, -0.15F * r}, Vec3::Constant(0.28F * r), 4);
    for (const float side : both_ways) {
        head.ellipsoid(dark, {0.64F * r * side, 0.68F * r, 0.36F * r}, Vec3::Constant(0.15F * r), 4);
        const Mesh ear = Mesh{}.lathe(
            coat, {{0, 0.25F * r, 0.15F * r}, {0.4F * kind.ear, 0.42F * r, 0.15F * r}, {kind.ear, 0, 0}}, 4);
        head.add(ear,
                 {{0.5F * r * side, -0.25F * r, 0.6F * r}, turned(0, side * (kind.grazes ? 62.0F : 14.0F))});
        if (kind.horns == Horns::tusks)
            head.tube(ivory, {0.45F * r * side, 0.8F * tip, -0.45F * r},
                      {0.85F * r * side, 0.95F * tip, 0.45F * r}, 0.024F, 0);
        if (kind.horns != Horns::antlers) continue;
        const Points beam{{0.04F * side, 0, 0.07F},
                          {0.17F * side, -0.08F, 0.27F},
                          {0.26F * side, -0.08F, 0.47F},
                          {0.2F * side, 0, 0.68F}};
        for (std::size_t i = 1; i < beam.size(); ++i) {
            head.tube(ivory, beam[i - 1], beam[i], 0.019F, i == 3 ? 0 : 0.017F, 3);
            head.tube(ivory, beam[i - 1], beam[i - 1] + Vec3{0.02F * side, 0.17F, 0.13F}, 0.015F, 0, 3);
        }
    }
    return head;
}

Body body_of(DatBuilder& dats, const Species& kind, const std::vector<Bone>& bones) {
    const auto fur = [&dats](std::uint32_t back, std::uint32_t belly) {
        const Canvas canvas{64, [&](float u, float v) {
                                const float tuft = tiling_noise(u, v, {24, 10}, 95, 2);
                                return mix(rgb(back), rgb(belly),
                                           ramp(0.32F, 0.12F, std::abs(u - 0.5F) + 0.05F * tuft)) *
                                       (1 + 0.15F * tuft);
                            }};
        return add_material(dats, canvas);
    };
    const Material coat = fur(kind.back, kind.belly);
    const Material flank = fur(kind.back, kind.back);
    const Material extremities = fur(kind.extremities, kind.extremities);
    const float g = kind.girth;
    const float l = kind.half_length;
    const float thick = kind.tail_radius;
    const float reach = unpack(kind.neck).norm();
    Body body{lengthwise(coat, bones[barrel].joint, 0,
                         {{-1.08F * l, 0},
                          {-0.92F * l, 0.65F * g, 0.72F * g},
                          {-0.6F * l, 0.88F * g, 0.95F * g},
                          {-0.15F * l, 0.85F * g, 0.92F * g},
                          {0.5F * l, g, 1.18F * g, 0.06F * g},
                          {0.92F * l, 0.7F * g, 0.85F * g},
                          {1.1F * l, 0}}),
              lengthwise(coat, bones[neck].joint, degrees(std::atan2(kind.neck.z, kind.neck.y)),
                         {{-0.5F * g, 0}, {0, 0.68F * g, 0.8F * g}, {reach, 0.85F * kind.head_radius}}),
              Mesh{}.add(head_of(dats, kind, kind.id == ids::sheep ? extremities : coat),
                         {bones[skull].joint, turned(-16)}),
              lengthwise(flank, bones[tail].joint, 232,
                         {{0, 0.5F * thick}, {0.55F * kind.tail_length, thick}, {kind.tail_length, 0}}, 5)};
    for (std::size_t bone = first_leg; bone < bones.size(); bone += 2) {
        const Vec3& hip = bones[bone].joint;
        const Vec3& knee = bones[bone + 1].joint;
        const float r = kind.leg_radius;
        const float back = knee.y() - hip.y();
        const Frame under = at(hip.x(), hip.y(), 0);
        body.push_back(Mesh{}.add(Mesh{}.lathe(flank,
                                               {{knee.z() - r, 0, 0, back},
                                                {knee.z(), r, 1.2F * r, back},
                                                {hip.z() - 0.4F * g, 0.42F * g, 0.62F * g},
                                                {hip.z() + 0.5F * g, 0, 0}},
                                               6),
                                  under));
        body.push_back(Mesh{}.add(
            Mesh{}.lathe(
                extremities,
                {{0, 1.1F * r, 1.6F * r, 0.5F * r}, {0.07F, 0.75F * r}, {knee.z(), 0.95F * r, r, back}}, 5),
            under));
    }
    return body;
}

Pose alert(float phase) {
    Pose pose;
    pose.turns[neck] = {2 * swing(2 * phase), 0, 10 * swing(phase)};
    pose.turns[skull].z = 16 * swing(phase);
    pose.turns[tail].z = 16 * swing(3 * phase);
    return pose;
}

/// Legs swing by `reach` degrees: in diagonal pairs, or at a gallop fore against hind.
Motion paces(float reach, bool gallop) {
    return [reach, gallop](float phase) {
        Pose pose{.hop = gallop ? 0.05F * (1 + swing(phase)) : 0};
        pose.turns[barrel].x = gallop ? 6 * swing(phase) : 0;
        pose.turns[neck].x = -0.3F * reach + 3 * swing(2 * phase);
        pose.turns[tail].x = -reach;
        std::size_t bone = first_leg;
        for (const Leg& leg : legs) {
            const float own = phase + (gallop ? 0.25F * (1 - leg.end) + 0.05F * leg.side
                                              : 0.25F * (1 + leg.side * leg.end));
            pose.turns[bone++].x = reach * swing(own);
            pose.turns[bone++].x = -1.6F * reach * std::max(0.0F, swing(own + 0.25F));
        }
        return pose;
    };
}

/// The neck is raised by `neck_pitch` degrees, and the head by `head_pitch` more.
Motion craning(float neck_pitch, float head_pitch) {
    return [neck_pitch, head_pitch](float phase) {
        Pose pose = alert(0);
        pose.turns[neck].x = neck_pitch;
        pose.turns[skull].x = head_pitch + 3 * swing(6 * phase);
        pose.turns[tail].z = 14 * swing(2 * phase);
        return pose;
    };
}

MotionSet animal_motions() {
    const Motion lunge = [](float phase) {
        Pose pose = mix(craning(15, 15)(0), craning(-35, 20)(0), ramp(0.3F, 0.5F, phase));
        pose.turns[barrel].x = 22 * ramp(0.55F, 0.3F, phase);
        return pose;
    };
    Pose fallen = paces(12, false)(0.2F);
    fallen.turns[barrel].y = 88;
    std::vector<Action> attacks;
    for (const std::uint32_t height : {command::attack_high, command::attack_medium, command::attack_low})
        attacks.push_back({height, 24, lunge, sounds::attack});
    return {.stances = {{command::non_combat, alert, {{command::twitch, 60, craning(22, 32), sounds::speak}}},
                        {command::hand_combat, craning(-24, 22), attacks}},
            .walk = paces(26, false),
            .run = paces(42, true),
            .sidestep = paces(10, false),
            .turn = paces(10, false),
            .fall = held(paces(42, true)(0.25F)),
            .postures = {{command::dead, fallen}}};
}

dat::ModelId add_animal(DatBuilder& dats, const Species& kind) {
    const std::vector<Bone> bones = skeleton_of(kind);
    const Body body = body_of(dats, kind, bones);
    const Rig rig{bones, body, bones.size()};
    add_motion_table(dats, ids::motions_of(kind.id), rig, animal_motions());
    sounds::add_voice(dats, ids::sounds_of(kind.id), kind.voice);

    dat::Setup setup = rig.setup_for(dats, body, alert(0));
    const float radius = 0.6F * (kind.height + kind.girth);
    setup.spheres = {{{0, 0, radius - 0.005F}, radius}};
    setup.step_up_height = 0.6F;
    setup.step_down_height = 1.5F;
    setup.default_sound_table = ids::sounds_of(kind.id);
    dat::Setup creature = setup;
    creature.id = kind.id;
    creature.default_motion_table = ids::motions_of(kind.id);
    creature.default_script_table = ids::effects;
    dats.add(std::move(creature));

    // It looks about, and then grazes or howls.
    constexpr int frames = 420;
    const float neck_pitch = degrees(std::atan2(kind.neck.z, kind.neck.y));
    const Motion idle_motion =
        eased(alert, kind.grazes ? craning(-38 - neck_pitch, neck_pitch - 5) : craning(22, 32));
    dat::Animation idle = rig.animate(
        [&idle_motion](float phase) { return phase < 0.5F ? alert(2 * phase) : idle_motion(2 * phase - 1); },
        frames);
    idle.frames[kind.grazes ? frames / 4 : 2 * frames / 3].hooks = {
        {.action = dat::hook::TableSound{sounds::speak}}};
    setup.default_animation = dats.add(std::move(idle));
    return as_model(dats.add(std::move(setup)));
}

/// Each part is half a bird, hinged along its spine.
dat::ModelId add_gulls(DatBuilder& dats) {
    constexpr int frames = 600;
    constexpr float widest = 30;
    const Material white = add_material(dats, rgb(0xF4F4F0), {.luminosity = 0.3F});
    std::vector<Id<dat::GfxObj>> halves;
    for (const float side : both_ways) {
        Mesh half =
            Mesh{}
                .polygon(white, {{0, 0.45F, 0}, {0, -0.6F, 0}, {0.14F * side, 0, 0}})
                .polygon(white,
                         {{0, 0.15F, 0}, {0, -0.2F, 0}, {0.5F * side, -0.05F, 0}, {0.5F * side, 0.25F, 0}})
                .polygon(white,
                         {{0.5F * side, 0.25F, 0}, {0.5F * side, -0.05F, 0}, {1.15F * side, -0.2F, -0.2F}});
        halves.push_back(add_gfx_obj(dats, {half.make_two_sided()}));
    }
    std::vector<Id<dat::GfxObj>> parts;
    dat::Animation flight{.frames = std::vector<dat::AnimationFrame>(frames)};
    Random random{96};
    for (const float radius : spread(14, widest, 7)) {
        const float lead = random.between(0, 0.45F);
        const float height = random.about(5);
        parts.insert(parts.end(), halves.begin(), halves.end());
        for (int frame = 0; frame < frames; ++frame) {
            const float phase = lead + static_cast<float>(frame) / frames;
            const Frame bird = at(0, 0, height + 1.5F * swing(2 * phase), 360 * phase) * at(-radius, 0, 0);
            const float beat = 18 + 32 * swing(36 * phase) * ramp(-0.3F, 0.3F, swing(3 * phase));
            for (const float side : both_ways)
                flight.frames[frame].parts.push_back(
                    pack(bird * Frame{{0, 0, 0}, turned(0, 12 - side * beat)}));
        }
    }
    dat::Setup flock = setup_of(std::move(parts), flight.frames.front(),
                                Mesh{}.ellipsoid(white, {0, 0, 0}, Vec3::Constant(widest + 2)));
    flock.default_animation = dats.add(std::move(flight));
    return as_model(dats.add(std::move(flock)));
}

}  // namespace

Animals add_animals(DatBuilder& dats) {
    return {.wolf = add_animal(dats, {ids::wolf,
                                      0x62626A,
                                      0xD0CCC0,
                                      0x94908C,
                                      0.64F,
                                      0.48F,
                                      0.18F,
                                      0.036F,
                                      {0, 0.27F, 0.17F},
                                      0.11F,
                                      0.15F,
                                      0.15F,
                                      0.5F,
                                      0.065F,
                                      Horns::none,
                                      {420, 0.05F, 140, 1.8F},
                                      false}),
            .deer = add_animal(dats, {ids::deer,
                                      0x9C6434,
                                      0xE8D8B8,
                                      0x70482C,
                                      0.95F,
                                      0.58F,
                                      0.22F,
                                      0.032F,
                                      {0, 0.3F, 0.46F},
                                      0.1F,
                                      0.17F,
                                      0.2F,
                                      0.18F,
                                      0.045F,
                                      Horns::antlers,
                                      {260, 0.3F, 190}}),
            .boar = add_animal(dats, {ids::boar,
                                      0x4C382C,
                                      0x705844,
                                      0x30241C,
                                      0.54F,
                                      0.56F,
                                      0.27F,
                                      0.045F,
                                      {0, 0.24F, 0.0F},
                                      0.18F,
                                      0.2F,
                                      0.17F,
                                      0.26F,
                                      0.018F,
                                      Horns::tusks,
                                      {85, 0.9F, 120}}),
            .sheep = add_animal(dats, {ids::sheep,
                                       0xE4DCC8,
                                       0xC8BCA0,
                                       0x38302C,
                                       0.58F,
                                       0.46F,
                                       0.28F,
                                       0.034F,
                                       {0, 0.26F, 0.18F},
                                       0.1F,
                                       0.1F,
                                       0.15F,
                                       0.18F,
                                       0.05F,
                                       Horns::none,
                                       {310, 0.55F, 170, 0.8F}}),
            .gulls = add_gulls(dats)};
}

}  // namespace acdream::demo
