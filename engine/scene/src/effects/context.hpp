#pragma once

#include "effects/particle.hpp"

#include <acdream/scene/effects.hpp>

#include <vector>

namespace acdream::scene {

/// Retail turns standing things, and lets an emitter give one particle, this often.
inline constexpr double retail_tick = 1.0 / 30;

/// A DefaultScriptPart hook on its way to whatever the part holds.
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

    /// False if either is nowhere.
    [[nodiscard]] bool within(const Position& position, float metres) const {
        return (position.seen_from(viewer.cell.block()) - viewer.frame.origin).squaredNorm() <=
               metres * metres;
    }
};

}  // namespace acdream::scene
