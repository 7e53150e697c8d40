#include "atmosphere/day_fraction.hpp"

#include <acdream/world/detail/sky.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::world {
namespace {

constexpr float min_ambient = 0.2F;

/// The keyframes on either side of a time; the last is followed by the next day's first.
struct KeyframePair {
    const dat::SkyKeyframe* before = nullptr;
    const dat::SkyKeyframe* after = nullptr;
    float ratio = 0;

    KeyframePair(const std::vector<dat::SkyKeyframe>& keyframes, float time) {
        const auto next = std::ranges::find_if(keyframes, [&](const auto& key) { return key.begin > time; });
        before = next == keyframes.begin() ? &keyframes.back() : &*std::prev(next);
        after = next == keyframes.end() ? &keyframes.front() : &*next;
        const float length = day_fraction(after->begin - before->begin);
        if (length > 0) ratio = std::min(day_fraction(time - before->begin) / length, 1.F);
    }

    [[nodiscard]] float blend(float dat::SkyKeyframe::* member) const {
        return std::lerp(before->*member, after->*member, ratio);
    }
    [[nodiscard]] Vec3 blend(dat::Color dat::SkyKeyframe::* member) const {
        const auto channel = [&](std::uint8_t dat::Color::* which) {
            return std::lerp(static_cast<float>(before->*member.*which),
                             static_cast<float>(after->*member.*which), ratio) /
                   255;
        };
        return {channel(&dat::Color::red), channel(&dat::Color::green), channel(&dat::Color::blue)};
    }
};

const dat::SkyReplacement* replacement_of(const dat::SkyKeyframe& keyframe, std::size_t index) {
    const auto found = std::ranges::find(keyframe.replacements, index, &dat::SkyReplacement::object_index);
    return found == keyframe.replacements.end() ? nullptr : &*found;
}

/// Interpolates a sky object's material. A percentage counts only where both keyframes give one, and a
/// brightness of 0 counts as none.
void blend_material(SkyObjectState& state, const dat::SkyReplacement& from, const dat::SkyReplacement& to,
                    float ratio) {
    const auto blend = [&](float dat::SkyReplacement::* member) {
        return std::clamp(std::lerp(from.*member, to.*member, ratio) / 100, 0.F, 1.F);
    };
    if (from.transparent >= 0 && to.transparent >= 0)
        state.translucency = blend(&dat::SkyReplacement::transparent);
    if (from.luminosity > 0 && to.luminosity > 0) state.luminosity = blend(&dat::SkyReplacement::luminosity);
    if (from.max_bright > 0 && to.max_bright > 0) state.diffuse = blend(&dat::SkyReplacement::max_bright);
}

}  // namespace

const dat::DayGroup* day_group_of(const dat::Region& region, const Date& date) {
    const auto& groups = region.sky.day_groups;
    if (groups.empty()) return nullptr;
    const std::uint32_t day =
        static_cast<std::uint32_t>(date.year) * region.calendar.days_per_year + date.day;
    const std::uint32_t hash = day * 0x6A42FDB2U + 0x8ABE1652U;
    return &groups[std::uint64_t{hash} * groups.size() >> 32];
}

Daylight daylight_at(const dat::DayGroup& group, float time) {
    using Key = dat::SkyKeyframe;
    if (group.keyframes.empty()) return {};
    const KeyframePair keys{group.keyframes, day_fraction(time)};
    const float heading = radians(keys.blend(&Key::sun_heading));
    const float pitch = radians(keys.blend(&Key::sun_pitch));
    const Vec3 direction{std::sin(heading) * std::cos(pitch), std::cos(heading) * std::cos(pitch),
                         std::sin(pitch)};

    Daylight light{.sun = direction * keys.blend(&Key::sun_brightness),
                   .sun_color = keys.blend(&Key::sun_color),
                   .ambient = std::max(min_ambient, keys.blend(&Key::ambient_brightness)),
                   .ambient_color = keys.blend(&Key::ambient_color)};
    if (keys.before->fog_mode != 0 && keys.after->fog_mode != 0) {
        light.fog = {keys.blend(&Key::fog_start), keys.blend(&Key::fog_end), keys.blend(&Key::fog_color)};
    }
    return light;
}

SkyObjectState sky_object_at(const dat::DayGroup& group, std::size_t index, float time) {
    if (index >= group.objects.size()) return {};
    const dat::SkyObject& object = group.objects[index];
    const auto has = [&](std::uint32_t property) { return (object.properties & property) != 0; };
    time = day_fraction(time);
    const bool always = object.begin_time == object.end_time;
    SkyObjectState state{.visible = object.model &&
                                    (always || (time >= object.begin_time && time <= object.end_time)),
                         .model = object.model,
                         .script = object.script,
                         .texture_velocity = {object.texture_velocity_x, object.texture_velocity_y},
                         .foreground = has(dat::SkyObject::after_landscape),
                         .weather = has(dat::SkyObject::weather),
                         .fixed_height = has(dat::SkyObject::weather) && !has(dat::SkyObject::follows_height),
                         .hidden_by_override = has(dat::SkyObject::hidden_by_override)};

    float heading = 0;
    if (!group.keyframes.empty()) {
        const KeyframePair keys{group.keyframes, time};
        if (const dat::SkyReplacement* from = replacement_of(*keys.before, index)) {
            heading = from->rotate;
            if (from->model) {  // Even outside the object's own hours.
                state.model = from->model;
                state.visible = true;
            }
            if (const auto* to = replacement_of(*keys.after, index))
                blend_material(state, *from, *to, keys.ratio);
        }
    }
    const float progress = always ? 0 : (time - object.begin_time) / (object.end_time - object.begin_time);
    const float half_angle = radians(std::lerp(object.begin_angle, object.end_angle, progress)) / 2;
    state.rotation = Quat{std::cos(half_angle), 0, -std::sin(half_angle), 0} * from_heading(heading);
    return state;
}

}  // namespace acdream::world
