#include "sky/sky.hpp"

#include "authoring/mesh.hpp"
#include "sky/sky_models.hpp"
#include "sky/weather.hpp"

#include <array>
#include <cmath>
#include <string_view>

namespace acdream::demo {
namespace {

/// The light of a clear day at one time.
struct DaylightKey {
    float time;  ///< A fraction of the day.
    float sun_brightness;
    std::uint32_t sun_color;
    float ambient_brightness;
    std::uint32_t ambient_color, fog_color;
    float daylight;  ///< 0 to 1.
};

constexpr std::array<DaylightKey, 11> hours{{
    {0, 0.38F, 0x9CB4FF, 0.42F, 0x94A4E8, 0x182448, 0},
    {0.2F, 0.28F, 0x9CB4FF, 0.42F, 0x94A4E8, 0x1E2850, 0},
    {0.235F, 0.15F, 0xE09070, 0.44F, 0xB0A8DC, 0x8C6474, 0.3F},
    {0.265F, 0.75F, 0xFFB070, 0.54F, 0xD8C4D8, 0xF0B488, 0.65F},
    {0.33F, 0.72F, 0xFFEAC4, 0.5F, 0xDCE4FF, 0xC4D8EC, 0.95F},
    {0.5F, 0.62F, 0xFFF6E0, 0.52F, 0xE4ECFF, 0xBCD6F0, 1},
    {0.66F, 0.72F, 0xFFE8BC, 0.5F, 0xE0E4FF, 0xC8D8E8, 0.95F},
    {0.735F, 0.85F, 0xFFA458, 0.54F, 0xDCBCCC, 0xF4A870, 0.65F},
    {0.765F, 0.2F, 0xF07858, 0.44F, 0xB4A0D8, 0x985868, 0.3F},
    {0.8F, 0.28F, 0x9CB4FF, 0.42F, 0x94A4E8, 0x242854, 0},
    {0.9F, 0.38F, 0x9CB4FF, 0.42F, 0x94A4E8, 0x182448, 0},
}};

/// Positions in a day group's list of objects.
enum SkyLayer : std::uint8_t { dome_layer, star_layer, sun_layer, moon_layer, red_moon_layer, cloud_layer };

/// Degrees above the eastern horizon.
constexpr float sun_angle(float time) {
    return (time - 0.25F) * 360;
}

/// Towards the sun, though never from below the horizon; at night, towards the moons.
Vec3 light_direction(const DaylightKey& hour) {
    if (hour.daylight == 0) return {0.3F, 0.6F, 0.74F};
    Vec3 direction = turned(0, -sun_angle(hour.time)) * unpack(sunrise);
    direction.z() = std::max(direction.z(), 0.25F);
    return direction.normalized();
}

dat::SkyReplacement lit_to(SkyLayer layer, float brightness) {
    return {.object_index = layer, .luminosity = 100 * brightness, .max_bright = 100 * brightness};
}

/// `gloom` runs from 0 on a clear day to 1 in a storm.
dat::SkyKeyframe keyframe(const DaylightKey& hour, float gloom) {
    const auto dulled = [gloom](std::uint32_t hex, float light) {
        const Color color = rgb(hex);
        const float grey = light * (color.r + color.g + color.b) / 3;
        return pack(mix(color, {grey * 0.95F, grey, grey * 1.08F, 1}, gloom));
    };
    const Vec3 sun = light_direction(hour);
    dat::SkyReplacement dome = lit_to(dome_layer, mix(0.13F, 1, hour.daylight));
    dome.transparent = 90 * gloom;
    const float starlight = ramp(0.5F, 0, hour.daylight) * (1 - gloom);
    return {.begin = hour.time,
            .sun_brightness = hour.sun_brightness * (1 - 0.7F * gloom),
            .sun_heading = std::fmod(degrees(std::atan2(sun.x(), sun.y())) + 360, 360.F),
            .sun_pitch = degrees(std::asin(sun.z())),
            .sun_color = dulled(hour.sun_color, 1),
            .ambient_brightness = hour.ambient_brightness,
            .ambient_color = dulled(hour.ambient_color, 1),
            .fog_start = mix(60, 320, hour.daylight) * (1 - 0.9F * gloom),
            .fog_end = mix(900, 2400, hour.daylight) * (1 - 0.72F * gloom),
            .fog_color = dulled(hour.fog_color, 0.68F),
            .fog_mode = 1,
            .replacements = {
                dome,
                {.object_index = star_layer, .transparent = 100 * (1 - starlight)},
                {.object_index = sun_layer, .transparent = 100 * gloom},
                {.object_index = moon_layer, .transparent = 100 * (1 - starlight)},
                {.object_index = red_moon_layer, .transparent = 100 * (1 - starlight)},
                lit_to(cloud_layer, mix(0.17F, 1, hour.daylight * hour.daylight) * (1 - 0.5F * gloom))}};
}

dat::DayGroup day_group(const SkyModels& sky_models, const char* name, dat::ModelId clouds, float gloom) {
    constexpr float dawn = 0.22F;
    constexpr float dusk = 0.78F;
    // The moons circle once a day, and are highest near midnight.
    dat::DayGroup group{
        .chance = 5,
        .name = name,
        .objects = {
            {.model = sky_models.dome},
            {.model = sky_models.stars},
            {dawn, dusk, sun_angle(dawn), sun_angle(dusk), 0, 0, sky_models.sun},
            {0, 1, 70, 430, 0, 0, sky_models.moon},
            {0, 1, 125, 485, 0, 0, sky_models.red_moon},
            {.texture_velocity_x = 0.003F + 0.008F * gloom, .texture_velocity_y = 0.001F, .model = clouds}}};
    for (const DaylightKey& hour : hours) group.keyframes.push_back(keyframe(hour, gloom));
    return group;
}

}  // namespace

dat::Sky add_sky(DatBuilder& dats) {
    const SkyModels sky_models = add_sky_models(dats);
    const dat::DayGroup sunny = day_group(sky_models, "Sunny", sky_models.fair_clouds, 0);
    const dat::DayGroup cloudy = day_group(sky_models, "Cloudy", sky_models.heavy_clouds, 0.4F);
    dat::DayGroup rainy = day_group(sky_models, "Rainy", sky_models.storm_clouds, 1);
    for (const dat::SkyObject& object : add_storm(dats)) rainy.objects.push_back(object);

    // Twenty groups, as in retail. The calendar's first day takes number 16.
    dat::Sky sky{.tick_size = 0.8, .light_tick_size = 15};
    for (const char kind : std::string_view{"SCRSSCSSRSCSSCRSSSCS"}) {
        if (kind == 'S') sky.day_groups.push_back(sunny);
        if (kind == 'C') sky.day_groups.push_back(cloudy);
        if (kind == 'R') sky.day_groups.push_back(rainy);
    }
    return sky;
}

}  // namespace acdream::demo
