#pragma once

#include <acdream/world/assets.hpp>
#include <acdream/world/sound_cue.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace acdream::world {

/// The sounds of the land within 120 m of a listener. For one thread at a time.
class Ambience {
public:
    /// No sound comes round more often than this, in seconds, whatever the Region says.
    static constexpr float min_interval = 0.1F;

    explicit Ambience(Assets assets, std::uint32_t seed = 0);
    Ambience(Ambience&&) noexcept;
    Ambience& operator=(Ambience&&) noexcept;
    ~Ambience();

    /// Lets time pass, and gives the cues that fall due, each sound at most once. They last until the next
    /// call. There are none in a cell from which the outdoors cannot be seen.
    [[nodiscard]] std::span<const SoundCue> advance(const Position& listener, float seconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace acdream::world
