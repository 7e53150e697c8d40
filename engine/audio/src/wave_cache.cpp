#include "wave_cache.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <numeric>

namespace acdream::audio {
namespace {

/// Decodes a wave and averages its channels, since a sound comes from one position.
Result<dat::Samples> load_mono(const dat::Dats& dats, Id<dat::Wave> id) {
    const auto wave = dats.load(id);
    if (!wave) return fail(wave);
    auto samples = dat::decode_samples(*wave);
    if (!samples || samples->channels == 1) return samples;
    dat::Samples mono{.sample_rate = samples->sample_rate, .channels = 1};
    const int channels = samples->channels;
    for (auto frame = samples->values.begin(); frame != samples->values.end(); frame += channels) {
        mono.values.push_back(
            static_cast<std::int16_t>(std::accumulate(frame, frame + channels, 0) / channels));
    }
    return mono;
}

}  // namespace

void WaveCache::DecodeJob::run(const world::Assets& assets) {
    auto samples = load_mono(assets.dats(), id);
    if (!samples) return assets.report(samples.error());
    mono = std::move(*samples);
}

const WaveCache::Wave& WaveCache::use(Id<dat::Wave> id) {
    const auto [entry, is_new] = waves_.try_emplace(id);
    Wave& wave = entry->second;
    wave.last_used = ++uses_;
    if (is_new) jobs_.post({id});
    return wave;
}

void WaveCache::collect(Output& output) {
    while (const auto job = jobs_.poll()) {
        Wave& wave = waves_.at(job->id);
        wave.decoding = false;
        if (job->mono.values.empty()) continue;
        wave.buffer = output.upload(job->mono);
        if (wave.buffer == 0) {
            assets_.report({job->name() + ": OpenAL cannot play it"});
            continue;
        }
        wave.bytes = std::span{job->mono.values}.size_bytes();
        bytes_ += wave.bytes;
    }
}

void WaveCache::trim(Output& output, std::span<const Id<dat::Wave>> playing) {
    while (bytes_ > budget_) {
        auto oldest = waves_.end();
        for (auto entry = waves_.begin(); entry != waves_.end(); ++entry) {
            if (entry->second.buffer == 0 || std::ranges::count(playing, entry->first) != 0) continue;
            if (oldest == waves_.end() || entry->second.last_used < oldest->second.last_used) oldest = entry;
        }
        if (oldest == waves_.end()) return;
        output.release(oldest->second.buffer);
        bytes_ -= oldest->second.bytes;
        waves_.erase(oldest);
    }
}

}  // namespace acdream::audio
