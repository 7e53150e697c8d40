#include "output.hpp"

#include <AL/al.h>
#include <AL/alext.h>

namespace acdream::audio {
namespace {

/// Makes an OpenAL context current on this thread, for a scope.
struct Selected {
    explicit Selected(ALCcontext* context) { alcSetThreadContext(context); }
    ~Selected() { alcSetThreadContext(nullptr); }
    Selected(const Selected&) = delete;
    Selected& operator=(const Selected&) = delete;
};

}  // namespace

void Output::Close::operator()(ALCdevice* device) const {
    alcCloseDevice(device);
}

void Output::Close::operator()(ALCcontext* context) const {
    alcDestroyContext(context);
}

std::unique_ptr<Output> Output::open(const MixerOptions& options) {
    auto output = std::make_unique<Output>();
    output->loopback_ = options.render_rate != 0;
    std::vector<ALCint> attributes{ALC_HRTF_SOFT, ALC_FALSE};
    if (output->loopback_) {
        output->device_.reset(alcLoopbackOpenDeviceSOFT(nullptr));
        attributes.insert(attributes.end(), {ALC_FREQUENCY, options.render_rate, ALC_FORMAT_CHANNELS_SOFT,
                                             ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
    } else {
        output->device_.reset(alcOpenDevice(options.device.empty() ? nullptr : options.device.c_str()));
    }
    attributes.push_back(0);
    if (output->device_) output->context_.reset(alcCreateContext(output->device_.get(), attributes.data()));
    if (!output->context_) return nullptr;

    const Selected selected{output->context_.get()};
    alDistanceModel(AL_NONE);
    for (auto& pair : output->sources_) {
        alGenSources(2, pair.data());
        alSource3f(pair[0], AL_POSITION, -1, 0, 0);
        alSource3f(pair[1], AL_POSITION, 1, 0, 0);
    }
    return alGetError() == AL_NO_ERROR ? std::move(output) : nullptr;
}

Output::~Output() {
    if (!context_) return;
    const Selected selected{context_.get()};
    for (const auto& pair : sources_) alDeleteSources(2, pair.data());
    alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
}

Output::Buffer Output::upload(const dat::Samples& mono) {
    const Selected selected{context_.get()};
    alGetError();
    Buffer buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, mono.values.data(),
                 static_cast<ALsizei>(std::span{mono.values}.size_bytes()), mono.sample_rate);
    if (alGetError() == AL_NO_ERROR) return buffers_.emplace_back(buffer);
    alDeleteBuffers(1, &buffer);
    return 0;
}

void Output::release(Buffer buffer) {
    const Selected selected{context_.get()};
    alDeleteBuffers(1, &buffer);
    std::erase(buffers_, buffer);
}

void Output::start(std::size_t voice, Buffer buffer, StereoGain gain) {
    stop(voice);
    set_gain(voice, gain);
    const Selected selected{context_.get()};
    for (const ALuint source : sources_[voice]) alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcePlayv(2, sources_[voice].data());
}

void Output::set_gain(std::size_t voice, StereoGain gain) {
    const Selected selected{context_.get()};
    alSourcef(sources_[voice][0], AL_GAIN, gain.left);
    alSourcef(sources_[voice][1], AL_GAIN, gain.right);
}

void Output::stop(std::size_t voice) {
    const Selected selected{context_.get()};
    alSourceStopv(2, sources_[voice].data());
    for (const ALuint source : sources_[voice]) alSourcei(source, AL_BUFFER, 0);
}

bool Output::is_playing(std::size_t voice) const {
    const Selected selected{context_.get()};
    ALint impl = AL_STOPPED;
    alGetSourcei(sources_[voice][0], AL_SOURCE_STATE, &impl);
    return impl == AL_PLAYING;
}

void Output::render(std::span<float> samples) {
    if (loopback_)
        alcRenderSamplesSOFT(device_.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace acdream::audio
