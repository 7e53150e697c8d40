#include "effects/material_animator.hpp"

#include "store/scene_store.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::scene {

Vec2 scrolled(const Vec2& offset, const Vec2& velocity, double seconds) {
    const Eigen::Array2d moved = offset.cast<double>() + velocity.cast<double>() * seconds;
    return moved.allFinite() ? Vec2{(moved - moved.floor()).cast<float>()} : offset;
}

void MaterialAnimator::set_part_count(std::size_t count) {
    if (std::exchange(part_count_, count) == count) return;
    changing_ = changing_ || !parts_.empty();
    parts_.clear();
}

void MaterialAnimator::fade(Property property, std::uint32_t part, const Ramp& ramp) {
    if (!std::isfinite(ramp.to - ramp.from)) return;
    for (PartAnimation& animation : edit(part)) animation.ramps[std::to_underlying(property)] = ramp;
}

void MaterialAnimator::scroll(std::uint32_t part, const Vec2& velocity) {
    for (PartAnimation& animation : edit(part)) animation.velocity = velocity;
}

void MaterialAnimator::set_no_draw(bool hidden) {
    if (std::exchange(no_draw_, hidden) != hidden) changing_ = true;
}

void MaterialAnimator::set_opacity(float opacity) {
    if (std::exchange(opacity_, opacity) != opacity) changing_ = true;
}

void MaterialAnimator::update(Scene& scene, Instance instance, double now, float seconds) {
    if (!std::exchange(changing_, false)) return;
    detail::SceneStore& store = detail::SceneStore::of(scene);
    detail::InstanceState& state = *store.edit(instance);
    parts_.resize(part_count_);
    state.finishes.resize(part_count_);
    for (std::size_t i = 0; i < part_count_; ++i) {
        PartAnimation& animation = parts_[i];
        const auto value = [&](Property property) -> std::optional<float> {
            const auto& ramp = animation.ramps[std::to_underlying(property)];
            if (!ramp) return std::nullopt;
            changing_ = changing_ || !ramp->over(now);
            return std::max(0.0F, ramp->at(now));
        };
        if (animation.velocity != Vec2::Zero()) {
            animation.offset = scrolled(animation.offset, animation.velocity, seconds);
            changing_ = true;
        }
        const float opacity = std::min(opacity_, 1 - value(Property::translucency).value_or(0));
        state.finishes[i] = {.opacity = no_draw_ ? 0 : opacity,
                             .luminosity = value(Property::luminosity),
                             .diffuse = value(Property::diffuse),
                             .uv_offset = animation.offset};
    }
    store.apply_finishes(state);
    store.update_parts(state);
}

std::span<MaterialAnimator::PartAnimation> MaterialAnimator::edit(std::uint32_t part) {
    if (part != dat::hook::whole_object && part >= part_count_) return {};
    parts_.resize(part_count_);
    changing_ = true;
    return part == dat::hook::whole_object ? std::span{parts_} : std::span{parts_}.subspan(part, 1);
}

}  // namespace acdream::scene
