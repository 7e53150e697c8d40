#pragma once

#include "falloff.hpp"

#include <acdream/audio/mixer.hpp>
#include <acdream/dat/sound.hpp>

#include <AL/alc.h>

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace acdream::audio {

/// The OpenAL back end: a device, and a fixed number of voices. Each call selects its own context, so several
/// can live in one process.
class Output {
public:
    using Buffer = unsigned;

    /// Opens the device. Null if that fails.
    [[nodiscard]] static std::unique_ptr<Output> open(const MixerOptions& options);

    ~Output();

    /// Copies mono samples into a new buffer. 0 if OpenAL refuses them.
    [[nodiscard]] Buffer upload(const dat::Samples& mono);
    /// Deletes a buffer, which no voice may be using.
    void release(Buffer buffer);

    void start(std::size_t voice, Buffer buffer, StereoGain gain);
    void set_gain(std::size_t voice, StereoGain gain);
    /// Stops a voice, and detaches its buffer.
    void stop(std::size_t voice);
    [[nodiscard]] bool is_playing(std::size_t voice) const;

    /// Mixes the next samples of a loopback device. Does nothing on a real one.
    void render(std::span<float> samples);

private:
    struct Close {
        void operator()(ALCdevice* device) const;
        void operator()(ALCcontext* context) const;
    };
    std::unique_ptr<ALCdevice, Close> device_;
    std::unique_ptr<ALCcontext, Close> context_;
    std::vector<Buffer> buffers_;
    bool loopback_ = false;
    /// Retail sets each ear's level, which OpenAL's panning cannot. So a voice is two sources that play in
    /// step, one hard left and one hard right.
    std::array<std::array<unsigned, 2>, Mixer::max_voices> sources_{};
};

}  // namespace acdream::audio
