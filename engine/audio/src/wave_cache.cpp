#include "wave_cache.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <chrono>
#include <numeric>

namespace acdream::audio {
namespace {

/// A sound comes from one place, so its channels are averaged.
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

const WaveCache::Wave& WaveCache::use(Id<dat::Wave> id) {
    const auto [entry, is_new] = waves_.try_emplace(id);
    Wave& wave = entry->second;
    wave.last_used = ++uses_;
    if (is_new) {
        const auto promise = std::make_shared<std::promise<Result<dat::Samples>>>();
        wave.decoding = promise->get_future();
        decoding_.push_back(id);
        assets_.post([promise, dats = assets_.dats(), id] { promise->set_value(load_mono(dats, id)); });
    }
    return wave;
}

void WaveCache::collect(Output& output) {
    std::erase_if(decoding_, [&](Id<dat::Wave> id) {
        Wave& wave = waves_.at(id);
        if (wave.decoding.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
        const auto samples = wave.decoding.get();
        if (samples && !samples->values.empty()) {
            wave.buffer = output.upload(*samples);
            if (wave.buffer == 0)
                assets_.report(fail("Wave {}: OpenAL cannot play it", to_string(id)).error());
        }
        if (!samples) assets_.report(samples.error());
        if (wave.buffer != 0) wave.bytes = std::span{samples->values}.size_bytes();
        bytes_ += wave.bytes;
        return true;
    });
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
