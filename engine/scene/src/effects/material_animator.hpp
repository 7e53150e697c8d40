#pragma once

#include <acdream/dat/hook.hpp>
#include <acdream/scene/scene.hpp>

#include <vector>

namespace acdream::scene {

/// A linear interpolation between two values over time.
struct Ramp {
    float from = 0;
    float to = 0;
    double start = 0;
    float seconds = 0;

    [[nodiscard]] bool over(double now) const { return !(seconds > 0 && now < start + seconds); }
    [[nodiscard]] float at(double now) const {
        return over(now) ? to : from + (to - from) * static_cast<float>((now - start) / seconds);
    }
};

/// A texture's offset after moving, kept within one repeat so that it stays exact.
[[nodiscard]] Vec2 scrolled(const Vec2& offset, const Vec2& velocity, double seconds);

/// Animates the translucency, luminosity, diffuse and UV scrolling of one instance's parts, as hooks set
/// them. A part may be `whole_object`.
class MaterialAnimator {
public:
    enum class Property : std::uint8_t { translucency, luminosity, diffuse };

    /// Sets the number of parts. If it changes, what hooks did to them is reset.
    void set_part_count(std::size_t count);
    void fade(Property property, std::uint32_t part, const Ramp& ramp);
    void scroll(std::uint32_t part, const Vec2& velocity);
    void set_no_draw(bool hidden);
    /// Sets the highest opacity of any part.
    void set_opacity(float opacity);

    /// Writes the instance's finishes, if they have changed.
    void update(Scene& scene, Instance instance, double now, float seconds);

private:
    struct PartAnimation {
        std::array<std::optional<Ramp>, 3> ramps;  // By Property.
        Vec2 velocity = Vec2::Zero();
        Vec2 offset = Vec2::Zero();
    };

    [[nodiscard]] std::span<PartAnimation> edit(std::uint32_t part);

    std::size_t part_count_ = 0;
    std::vector<PartAnimation> parts_;  // Empty until something changes.
    float opacity_ = 1;
    bool no_draw_ = false;
    bool changing_ = false;
};

}  // namespace acdream::scene
