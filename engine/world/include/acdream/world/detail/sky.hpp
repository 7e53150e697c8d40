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

/// The sun, ambient light and fog outdoors. The defaults are retail's for a day with no keyframes.
struct Daylight {
    Vec3 sun{0.5F, 0, 0.8F};  ///< Towards the sun. Its length is the brightness, so do not normalise it.
    Vec3 sun_color = Vec3::Ones();
    float ambient = 0.3F;  ///< For terrain; at least 0.2.
    Vec3 ambient_color = Vec3::Ones();
    std::optional<SkyFog> fog;

    /// The ambient level for models, which get more than terrain.
    [[nodiscard]] float model_ambient() const { return ambient + 0.2F * sun.norm(); }
};

/// The state of one sky object at a time of day: a dome, a sun, clouds or rain.
struct SkyObjectState {
    /// The height of an object with `fixed_height`, in metres.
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
    bool fixed_height = false;        ///< It follows the camera horizontally only.
    bool hidden_by_override = false;  ///< Not drawn while the server sets the fog.

    /// Its frame for a camera at `eye`, in the space of `eye`, whose z is the height above sea level.
    [[nodiscard]] Frame frame(const Vec3& eye) const {
        return {{eye.x(), eye.y(), fixed_height ? weather_height : eye.z()}, rotation};
    }
};

/// Chooses a date's day group, the same on every client. Null if the Region has no sky.
[[nodiscard]] const dat::DayGroup* day_group_of(const dat::Region& region, const Date& date);

/// Interpolates a day group's light and fog at a time of day.
[[nodiscard]] Daylight daylight_at(const dat::DayGroup& group, float time);
/// Evaluates `group.objects[index]` at a time of day. Objects are drawn in index order. Allocates nothing.
[[nodiscard]] SkyObjectState sky_object_at(const dat::DayGroup& group, std::size_t index, float time);

}  // namespace acdream::world
