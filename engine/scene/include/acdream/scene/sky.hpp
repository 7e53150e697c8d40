#pragma once

#include <acdream/scene/effects.hpp>
#include <acdream/world/calendar.hpp>
#include <acdream/world/sky_fog.hpp>

#include <memory>
#include <optional>

namespace acdream::scene {

/// Options for Sky.
struct SkyOptions {
    std::optional<std::size_t> day_group;  ///< Into the Region's. Unset or out of range, the date chooses.
    bool weather = true;                   ///< Rain and the like.
    std::optional<world::SkyFog> fog;      ///< The server's, in place of the day's.
};

/// Keeps one Scene's Atmosphere and its sky and weather instances in step with a date.
class Sky {
public:
    explicit Sky(world::Assets assets, const SkyOptions& options = {});
    Sky(Sky&&) noexcept;
    Sky& operator=(Sky&&) noexcept;
    /// Leaves its instances in the scene: see `clear`.
    ~Sky();

    /// Updates the atmosphere and the sky's instances for a date. Call it once a frame, before
    /// `effects.update`, which runs the sky's scripts. Clouds scroll by `seconds`, the time since the last
    /// call, so the date may stand still or jump. A Region with no sky changes nothing.
    void update(Scene& scene, Effects& effects, const Position& viewer, const world::Date& date,
                float seconds);
    /// Replaces the options, from the next `update` on.
    void set_options(const SkyOptions& options);
    /// Takes its instances out of the scene, until the next `update`.
    void clear(Scene& scene);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::scene
