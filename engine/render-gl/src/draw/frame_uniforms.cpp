#include "draw/frame_uniforms.hpp"

#include <acdream/scene/detail/horizon.hpp>
#include <acdream/scene/landscape.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::render {
namespace {

constexpr float least_ambient = 0.2F;
/// The share of the sun's brightness that models get as ambient light.
constexpr float scattered_sun = 0.2F;
/// The share of the range at which things begin to fade.
constexpr float clear_share = 0.6F;
constexpr double ripple_seconds = 6;
/// Metres of height over which haze thins to 1/e.
constexpr float air_height = 1800;

/// Metres through which haze lets 1/e of the light. It follows the fog, but less than in proportion, so that
/// a night or a rainy day still has a view.
float visibility(const scene::Atmosphere& air) {
    constexpr float clear_fog = 2250;
    constexpr float clear_visibility = 11'000;
    return clear_visibility * std::sqrt(std::max(air.fog_end - air.fog_start, 1.0F) / clear_fog);
}

Vec4 padded(const Vec3& v) {
    return v.homogeneous();
}

}  // namespace

FrameUniforms::FrameUniforms(const Retained& retained, const DrawList& list, const Lens& lens, double seconds,
                             const scene::Horizon* horizon)
    : to_clip{lens.to_clip}, eye{padded(lens.eye)}, eye_block{lens.block.x(), lens.block.y()},
      fixed_lights{static_cast<std::int32_t>(list.fixed_lights)},
      ripple_phase{static_cast<float>(std::fmod(seconds / ripple_seconds, 1))}, fog{Vec4::Zero()} {
    const scene::Atmosphere& air = retained.atmosphere;
    const float ambient = std::max(air.ambient_level, least_ambient);
    sun = padded(air.sun);
    sun_color = padded(air.sun_color);
    terrain_ambient = padded(air.ambient_color * ambient);
    object_ambient = padded(air.ambient_color * (ambient + scattered_sun * air.sun.norm()));
    indoor_ambient = list.sunless ? Vec4::Constant(least_ambient) : object_ambient;
    fog_color = padded(air.fog_color);

    if (air.fog && !lens.plan && !list.sunless)
        fog.head<2>() << air.fog_start, 1 / std::max(air.fog_end - air.fog_start, 0.01F);
    if (horizon != nullptr) {
        has_horizon = 1;
        lift = horizon->lift(lens);
        if (horizon->open_sea) {
            has_sea = 1;
            sea << horizon->open_sea->color, horizon->open_sea->height;
        }
        if (fog.y() > 0 && air.fog_thins) haze = {1 / visibility(air), 1 / air_height};
    }
    if ((air.fog || horizon != nullptr) && retained.range > 0)
        fog.tail<2>() << retained.range * clear_share, 1 / (retained.range * (1 - clear_share));

    if (retained.landscape && !lens.plan) {
        for (int i = 0; const auto& detail : retained.landscape->details)
            detail_tiling[i++] = detail.image ? detail.tiling : 0;
        if (!retained.terrain_detail) detail_tiling.x() = 0;
    }
    std::ranges::copy(list.lights, lights.begin());
}

}  // namespace acdream::render
