#include "effects/fades.hpp"

#include "stage/stage.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::scene {

Vec2 scrolled(const Vec2& offset, const Vec2& velocity, double seconds) {
    const Eigen::Array2d moved = offset.cast<double>() + velocity.cast<double>() * seconds;
    return moved.allFinite() ? Vec2{(moved - moved.floor()).cast<float>()} : offset;
}

void Fades::set_part_count(std::size_t count) {
    if (std::exchange(part_count_, count) == count) return;
    changing_ = changing_ || !parts_.empty();
    parts_.clear();
}

void Fades::fade(Property property, std::uint32_t part, const Ramp& ramp) {
    if (!std::isfinite(ramp.to - ramp.from)) return;
    for (PartFades& fades : edit(part)) fades.ramps[std::to_underlying(property)] = ramp;
}

void Fades::scroll(std::uint32_t part, const Vec2& velocity) {
    for (PartFades& fades : edit(part)) fades.velocity = velocity;
}

void Fades::set_no_draw(bool hidden) {
    if (std::exchange(no_draw_, hidden) != hidden) changing_ = true;
}

void Fades::set_opacity(float opacity) {
    if (std::exchange(opacity_, opacity) != opacity) changing_ = true;
}

void Fades::update(Scene& scene, Instance instance, double now, float seconds) {
    if (!std::exchange(changing_, false)) return;
    detail::Stage& stage = detail::Stage::of(scene);
    detail::Member& member = *stage.edit(instance);
    parts_.resize(part_count_);
    member.finishes.resize(part_count_);
    for (std::size_t i = 0; i < part_count_; ++i) {
        PartFades& fades = parts_[i];
        const auto value = [&](Property property) -> std::optional<float> {
            const auto& ramp = fades.ramps[std::to_underlying(property)];
            if (!ramp) return std::nullopt;
            changing_ = changing_ || !ramp->over(now);
            return std::max(0.0F, ramp->at(now));
        };
        if (fades.velocity != Vec2::Zero()) {
            fades.offset = scrolled(fades.offset, fades.velocity, seconds);
            changing_ = true;
        }
        const float opacity = std::min(opacity_, 1 - value(Property::translucency).value_or(0));
        member.finishes[i] = {.opacity = no_draw_ ? 0 : opacity,
                              .luminosity = value(Property::luminosity),
                              .diffuse = value(Property::diffuse),
                              .uv_offset = fades.offset};
    }
    stage.apply_finishes(member);
    stage.place(member);
}

std::span<Fades::PartFades> Fades::edit(std::uint32_t part) {
    if (part != dat::hook::whole_object && part >= part_count_) return {};
    parts_.resize(part_count_);
    changing_ = true;
    return part == dat::hook::whole_object ? std::span{parts_} : std::span{parts_}.subspan(part, 1);
}

}  // namespace acdream::scene
