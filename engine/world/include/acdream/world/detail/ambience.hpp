#pragma once

#include <acdream/world/assets.hpp>
#include <acdream/world/sound_cue.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace acdream::world {

/// Plays the ambient sounds of the terrain within 120 m of a listener, as cues. For one thread at a time.
class Ambience {
public:
    /// The shortest time between repeats of a sound, in seconds, whatever the Region says.
    static constexpr float min_interval = 0.1F;

    explicit Ambience(Assets assets, std::uint32_t seed = 0);
    Ambience(Ambience&&) noexcept;
    Ambience& operator=(Ambience&&) noexcept;
    ~Ambience();

    /// Advances time, and returns the cues that are due, each sound at most once. They are valid until the
    /// next call. There are none in an EnvCell without `seen_outside`.
    [[nodiscard]] std::span<const SoundCue> advance(const Position& listener, float seconds);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::world
