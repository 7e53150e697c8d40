#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

struct Wave {
    static constexpr RecordKind kind{"Wave", 0x0A000000, 0x0A00FFFF};

    Id<Wave> id;
    Bytes header;  ///< A WAVEFORMATEX.
    Bytes data;
};

struct SoundVariant {
    Id<Wave> wave;
    float priority = 0;
    float probability = 1;
    float volume = 1;
};

struct SoundChoices {
    std::vector<SoundVariant> variants;
    std::uint32_t unknown = 0;
};

struct SoundTable {
    static constexpr RecordKind kind{"SoundTable", 0x20000000, 0x2000FFFF};

    Id<SoundTable> id;
    std::uint32_t hash_key = 0;
    std::vector<SoundVariant> defaults;
    Table<std::uint32_t, SoundChoices> sounds;  ///< By sound type.
};

/// Sound that is ready to play.
struct Samples {
    int sample_rate = 0;
    int channels = 0;
    std::vector<std::int16_t> values;  ///< Interleaved.
};

/// The most values that one sound may have: over six minutes of stereo at 44.1 kHz.
inline constexpr std::size_t max_sample_values = std::size_t{1} << 25;

/// Decodes PCM, ADPCM or MP3.
[[nodiscard]] Result<Samples> decode_samples(const Wave& wave);
/// The samples as a Wave of 16-bit PCM.
[[nodiscard]] Wave encode_samples(Id<Wave> id, const Samples& samples);
/// The bytes of a .wav file that holds the sound as it is stored.
[[nodiscard]] Bytes wav_file(const Wave& wave);

}  // namespace acdream::dat
