#pragma once

#include <acdream/base/math.hpp>
#include <acdream/dat/region.hpp>
#include <acdream/world/calendar.hpp>
#include <acdream/world/sky_fog.hpp>

#include <cstdint>
#include <optional>
#include <vector>

// The sky at one moment. Times are fractions of the day, and colours are red, green and blue from 0 to 1.

namespace acdream::world {

/// Outdoor light. The defaults are retail's for a day with no keyframes.
struct Daylight {
    Vec3 sun{0.5F, 0, 0.8F};  ///< Towards the sun. Its length is the brightness, so do not normalise it.
    Vec3 sun_color = Vec3::Ones();
    float ambient = 0.3F;  ///< For terrain; at least 0.2.
    Vec3 ambient_color = Vec3::Ones();
    std::optional<SkyFog> fog;

    /// For models, which get more than terrain.
    [[nodiscard]] float model_ambient() const { return ambient + 0.2F * sun.norm(); }
};

/// A dome, a sun, a sheet of cloud or a curtain of rain.
struct SkyBody {
    /// Where `fixed_height` holds a body, in metres.
    static constexpr float weather_height = -120;

    bool visible = false;
    dat::ModelId model;  ///< Keyframes can exchange it during the day.
    Id<dat::PhysicsScript> script;
    Quat rotation = Quat::Identity();
    Vec2 texture_velocity = Vec2::Zero();  ///< Repeats a second.
    /// Each of these is from 0 to 1, and where it is set it replaces the value of the model's surfaces.
    std::optional<float> translucency;
    std::optional<float> luminosity;
    std::optional<float> diffuse;
    bool foreground = false;  ///< Drawn after the landscape, and only for a camera that is outdoors.
    bool weather = false;
    bool fixed_height = false;        ///< It follows the camera across the land, but not up and down.
    bool hidden_by_override = false;  ///< Not drawn while the server sets the fog.

    /// Its frame for a camera at `eye`, in the space of `eye`, whose z is the height above sea level.
    [[nodiscard]] Frame frame(const Vec3& eye) const {
        return {{eye.x(), eye.y(), fixed_height ? weather_height : eye.z()}, rotation};
    }
};

/// The kind of day, which is the same on every client. Null if the Region has no sky.
[[nodiscard]] const dat::DayGroup* day_group_of(const dat::Region& region, const Date& date);

[[nodiscard]] Daylight daylight_at(const dat::DayGroup& group, float time);
/// The body made from `group.objects[index]`. They are drawn in that order. Allocates nothing.
[[nodiscard]] SkyBody sky_body_at(const dat::DayGroup& group, std::size_t index, float time);

}  // namespace acdream::world
