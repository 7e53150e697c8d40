#pragma once

#include <acdream/dat/record.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace acdream::dat {

/// A stored sound: PCM, ADPCM or MP3.
struct Wave {
    static constexpr RecordKind kind{"Wave", 0x0A000000, 0x0A00FFFF};

    Id<Wave> id;
    Bytes header;  ///< A WAVEFORMATEX.
    Bytes data;
};

/// One wave that a sound type may play.
struct SoundVariant {
    Id<Wave> wave;
    float priority = 0;
    float probability = 1;
    float volume = 1;
};

/// The waves that one sound type chooses among.
struct SoundChoices {
    std::vector<SoundVariant> variants;
    std::uint32_t unknown = 0;
};

/// Which waves an object plays for each sound type.
struct SoundTable {
    static constexpr RecordKind kind{"SoundTable", 0x20000000, 0x2000FFFF};

    Id<SoundTable> id;
    std::uint32_t hash_key = 0;
    std::vector<SoundVariant> defaults;
    Table<std::uint32_t, SoundChoices> sounds;  ///< By sound type.
};

/// Decoded sound, as 16-bit samples.
struct Samples {
    int sample_rate = 0;
    int channels = 0;
    std::vector<std::int16_t> values;  ///< Interleaved.
};

/// The maximum number of values in one sound: over six minutes of stereo at 44.1 kHz.
inline constexpr std::size_t max_sample_values = std::size_t{1} << 25;

/// Decodes PCM, ADPCM or MP3.
[[nodiscard]] Result<Samples> decode_samples(const Wave& wave);
/// Converts samples to a Wave of 16-bit PCM.
[[nodiscard]] Wave encode_samples(Id<Wave> id, const Samples& samples);
/// Makes a .wav file that holds the sound as it is stored.
[[nodiscard]] Bytes wav_file(const Wave& wave);

}  // namespace acdream::dat
