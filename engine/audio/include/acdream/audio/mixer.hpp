#pragma once

#include <acdream/base/position.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/sound_cue.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace acdream::audio {

struct MixerOptions {
    std::string device;  ///< By OpenAL's name for it; empty is the system's choice.
    /// Other than 0: no device is opened, and `Mixer::render` gives this many frames a second.
    int render_rate = 0;
    bool ambience = true;  ///< Plays the sounds of the land round the listener.
    std::uint32_t seed = 0;
    std::size_t cache_bytes = std::size_t{32} << 20;  ///< Of decoded sound, besides what is playing.
};

/// Plays sound cues with retail's falloff and panning. For one thread at a time.
class Mixer {
public:
    /// The most sounds that play at once, and that wait for their waves to be decoded.
    static constexpr std::size_t max_voices = 16;
    static constexpr std::size_t max_waiting = 64;
    /// A cue that has waited this many seconds is dropped.
    static constexpr float max_delay = 1;

    /// If the device cannot be opened, that is logged once and the mixer stays silent.
    explicit Mixer(world::Assets assets, const MixerOptions& options = {});
    Mixer(Mixer&&) noexcept;
    Mixer& operator=(Mixer&&) noexcept;
    ~Mixer();

    /// The cue starts at the first `update` after a worker has decoded its wave. One that is out of earshot
    /// by then is dropped.
    void play(const world::SoundCue& cue);
    /// Call it once a frame, with the time since the last. The listener faces its +Y. It never waits for a
    /// worker.
    void update(const Position& listener, float seconds);
    /// From 0 to 1, for everything.
    void set_volume(float volume);
    /// Ends every sound that is playing or waiting.
    void stop();

    [[nodiscard]] bool has_output() const;
    [[nodiscard]] std::size_t playing() const;
    [[nodiscard]] std::size_t waiting() const;

    /// With a `render_rate`, mixes the next samples, left and right in turn. Otherwise it gives zeros.
    void render(std::span<float> samples);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace acdream::audio
