#include "authoring/sounds.hpp"

#include "authoring/noise.hpp"

#include <acdream/dat/effect.hpp>

#include <cmath>
#include <functional>

namespace acdream::demo::sounds {
namespace {

constexpr int sample_rate = 22050;
constexpr float steady_fade = 0.5F;

/// Records `signal`, a function of seconds that is called in order, at a fixed peak level.
Id<dat::Wave> record(DatBuilder& dats, float seconds, float fade, const std::function<float(float)>& signal) {
    std::vector<float> levels;
    float peak = 0;
    for (int sample = 0; sample < static_cast<int>(seconds * sample_rate); ++sample) {
        const float time = static_cast<float>(sample) / sample_rate;
        levels.push_back(signal(time) * std::sqrt(std::min({1.F, time / fade, (seconds - time) / fade})));
        peak = std::max(peak, std::abs(levels.back()));
    }
    constexpr float loudest = 24000;
    dat::Samples samples{.sample_rate = sample_rate, .channels = 1};
    for (const float level : levels)
        samples.values.push_back(static_cast<std::int16_t>(level / peak * loudest));
    return dats.add(dat::encode_samples({}, samples));
}

/// Noise with little above `hertz`.
float hiss(float time, float hertz, int octaves = 3) {
    return noise(time * hertz / static_cast<float>(1 << (octaves - 1)), 0.4F, 40, octaves);
}

/// One of a stream of short events, of which `rate` start each second.
struct Event {
    float age;        ///< Seconds.
    float character;  ///< 0 to 1.
};

Event event_at(float time, float rate, std::uint32_t seed) {
    const float count = std::floor(time * rate);
    return {time - count / rate, chance(static_cast<int>(count), 0, seed)};
}

}  // namespace

Id<dat::Wave> wind(DatBuilder& dats) {
    return record(dats, steady_seconds, steady_fade,
                  [](float time) { return hiss(time, 900) * (1 + 0.6F * hiss(time, 2)); });
}

Id<dat::Wave> surf(DatBuilder& dats) {
    return record(dats, steady_seconds, steady_fade, [](float time) {
        return hiss(time, 5000, 5) * (0.2F + ramp(0, 1.2F, time) * ramp(steady_seconds, 1.2F, time));
    });
}

Id<dat::Wave> brook(DatBuilder& dats) {
    return record(dats, steady_seconds, steady_fade, [](float time) {
        float level = 0.5F * hiss(time, 6000);
        for (const std::uint32_t rate : {11U, 17U, 23U}) {
            const auto [age, size] = event_at(time, static_cast<float>(rate), rate);
            level +=
                size * std::sin(full_turn * mix(1400, 450, size) * age * (1 + 8 * age)) * std::exp(-90 * age);
        }
        return level;
    });
}

Id<dat::Wave> rain(DatBuilder& dats) {
    return record(dats, steady_seconds, steady_fade,
                  [](float time) { return hiss(time, 9000, 2) * (1 + 0.4F * hiss(time, 120)); });
}

Id<dat::Wave> fire(DatBuilder& dats) {
    return record(dats, steady_seconds, steady_fade, [](float time) {
        const auto [age, strength] = event_at(time, 29, 41);
        return 0.2F * hiss(time, 400) + std::pow(strength, 9.F) * hiss(time, 8000, 2) * std::exp(-300 * age);
    });
}

Id<dat::Wave> thunder(DatBuilder& dats) {
    return record(dats, 5, 0.03F, [](float time) {
        const float rumble = hiss(time, 260) * (1 + 0.7F * hiss(time, 9)) * std::exp(-0.8F * time);
        return rumble + 0.6F * hiss(time, 2500) * std::exp(-6 * time);
    });
}

Id<dat::Wave> birdsong(DatBuilder& dats, std::uint32_t species) {
    const float rate = mix(5, 11, chance(0, 1, species));
    return record(dats, 7 / rate, 0.01F, [&](float time) {
        const auto [age, record_error] = event_at(time, rate, species);
        const float chirp =
            std::sin(full_turn * mix(2200, 3900, record_error) * age * (1 + (0.5F - record_error) * 4 * age));
        return chirp * ramp(0, 0.15F, age * rate) * ramp(0.75F, 0.4F, age * rate);
    });
}

Id<dat::Wave> thud(DatBuilder& dats, float pitch) {
    return record(dats, 0.16F, 0.003F, [pitch](float time) {
        return (std::sin(full_turn * pitch * time) + 0.8F * hiss(time, pitch * 30)) * std::exp(-38 * time);
    });
}

Id<dat::Wave> cry(DatBuilder& dats, float seconds, float pitch, float bend, float rasp) {
    float phase = 0;
    return record(dats, seconds, seconds / 4, [&](float time) {
        phase += full_turn * pitch * mix(1, bend, time / seconds) * (1 + 0.015F * std::sin(35 * time)) /
                 sample_rate;
        const float voice = std::sin(phase + 1.2F * std::sin(phase)) + 0.3F * std::sin(5 * phase);
        return voice * (1 + 1.5F * rasp * hiss(time, 150)) + rasp * hiss(time, 2500);
    });
}

Id<dat::PhysicsScript> loop(DatBuilder& dats, Id<dat::Wave> wave, float volume) {
    const auto id = dats.reserve<dat::PhysicsScript>();
    return dats.add(
        dat::PhysicsScript{id,
                           {{0, {.action = dat::hook::TweakedSound{.wave = wave, .volume = volume}}},
                            {steady_seconds - steady_fade, {.action = dat::hook::CallScript{id}}}}});
}

void add_choices(dat::SoundTable& table, std::uint32_t type, const std::vector<Id<dat::Wave>>& waves,
                 float volume) {
    dat::SoundChoices choices;
    for (const auto wave : waves)
        choices.variants.push_back({.wave = wave, .priority = 0.5F, .volume = volume});
    // Retail never picks the last of several, so that one is a spare.
    if (waves.size() > 1) choices.variants.push_back(choices.variants.back());
    table.sounds.add(type, std::move(choices));
}

void add_voice(DatBuilder& dats, Id<dat::SoundTable> id, const Voice& voice) {
    dat::SoundTable table{id};
    add_choices(table, speak, {cry(dats, voice.call_seconds, voice.pitch, 0.85F, voice.rasp)}, 0.6F);
    add_choices(table, attack, {cry(dats, 0.25F, voice.pitch * 0.8F, 0.7F, 0.9F)});
    add_choices(table, wound, {cry(dats, 0.25F, voice.pitch * 1.5F, 0.75F, voice.rasp)});
    add_choices(table, death, {cry(dats, 1, voice.pitch * 1.3F, 0.45F, 0.6F)});
    add_choices(table, footstep, {thud(dats, voice.footfall), thud(dats, voice.footfall * 1.15F)}, 0.35F);
    dats.add(std::move(table));
}

}  // namespace acdream::demo::sounds
