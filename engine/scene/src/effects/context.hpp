#pragma once

#include "effects/particle.hpp"

#include <acdream/scene/effects.hpp>

#include <vector>

namespace acdream::scene {

/// Retail's tick in seconds. In each it turns static objects once, and an emitter emits at most one particle.
inline constexpr double retail_tick = 1.0 / 30;

/// A DefaultScriptPart hook that is queued for the object which a part holds.
struct HeldCall {
    Instance holder;
    std::uint32_t part = 0;
};

/// What all the instances of one Effects share.
struct EffectContext {
    world::Assets assets;
    EffectOptions options;
    std::mt19937 random{options.seed};
    double now = 0;  ///< Seconds. Every time that an effect keeps is on this clock.
    Position viewer;
    std::size_t particles_shown = 0;
    std::vector<std::vector<Particle>> spare_lists;  ///< Left by emitters, for later ones.
    std::vector<world::SoundCue> sounds;
    std::vector<HeldCall> held_calls;

    /// Whether a position is within `metres` of the viewer. False if either is NaN.
    [[nodiscard]] bool within(const Position& position, float metres) const {
        return (position.seen_from(viewer.cell.block()) - viewer.frame.origin).squaredNorm() <=
               metres * metres;
    }
};

}  // namespace acdream::scene
