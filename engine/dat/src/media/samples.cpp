#include "format/byte_streams.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/sound.hpp>

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

namespace acdream::dat {
namespace {

/// The start of a WAVEFORMATEX.
struct WaveFormat {
    static constexpr std::uint16_t pcm = 1;
    static constexpr std::uint16_t mp3 = 0x55;

    std::uint16_t tag = pcm;
    std::uint16_t channels = 0;
    std::uint32_t sample_rate = 0;
    std::uint32_t bytes_per_second = 0;
    std::uint16_t block_size = 0;
    std::uint16_t bits = 0;
};

/// A file in memory, for libsndfile.
struct MemoryFile {
    ByteView bytes;
    sf_count_t position = 0;

    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).position; }
    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return of(self).position = std::clamp<sf_count_t>(origin + offset, 0, length(self));
    }
    static sf_count_t read(void* into, sf_count_t count, void* self) {
        count = std::clamp<sf_count_t>(count, 0, length(self) - tell(self));
        std::copy_n(of(self).bytes.begin() + tell(self), count, static_cast<std::uint8_t*>(into));
        of(self).position += count;
        return count;
    }
};

Result<Samples> read_sound_file(ByteView bytes) {
    MemoryFile memory{bytes};
    SF_VIRTUAL_IO calls{MemoryFile::length, MemoryFile::seek, MemoryFile::read, nullptr, MemoryFile::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> file{
        sf_open_virtual(&calls, SFM_READ, &info, &memory), sf_close};
    if (!file) return fail("the sound is damaged, or in an unknown format");

    // An MP3's length is only an estimate, so read until it ends.
    constexpr sf_count_t frames_at_once = 4096;
    Samples samples{.sample_rate = info.samplerate, .channels = info.channels};
    std::vector<std::int16_t> piece(static_cast<std::size_t>(frames_at_once * info.channels));
    while (const sf_count_t frames =
               std::max<sf_count_t>(0, sf_readf_short(file.get(), piece.data(), frames_at_once))) {
        samples.values.insert(samples.values.end(), piece.begin(), piece.begin() + frames * info.channels);
        if (samples.values.size() > max_sample_values)
            return fail("it has more than {} samples", max_sample_values);
    }
    return samples;
}

}  // namespace

Result<Samples> decode_samples(const Wave& wave) {
    WaveFormat stored;
    if (wave.header.size() < sizeof stored) {
        return fail("Wave {}: the header has {} bytes, and needs {}", to_string(wave.id), wave.header.size(),
                    sizeof stored);
    }
    std::memcpy(&stored, wave.header.data(), sizeof stored);
    auto samples = read_sound_file(wav_file(wave));
    // MP3 frames describe themselves, so they can do without a header that libsndfile refuses.
    if (!samples && stored.tag == WaveFormat::mp3) samples = read_sound_file(wave.data);
    if (!samples)
        return fail("Wave {} (format {:#x}): {}", to_string(wave.id), stored.tag, samples.error().message);
    return samples;
}

Wave encode_samples(Id<Wave> id, const Samples& samples) {
    const auto block_size = static_cast<std::uint16_t>(samples.channels * 2);
    const auto rate = static_cast<std::uint32_t>(samples.sample_rate);
    const WaveFormat stored{.channels = static_cast<std::uint16_t>(samples.channels),
                            .sample_rate = rate,
                            .bytes_per_second = rate * block_size,
                            .block_size = block_size,
                            .bits = 16};
    format::ByteSink header;
    header.copy(&stored, sizeof stored);
    header.count(0, format::Width::u16);  // No extra bytes follow.
    format::ByteSink data;
    data.copy(samples.values.data(), samples.values.size() * sizeof(std::int16_t));
    return {.id = id, .header = header.finish(), .data = data.finish()};
}

Bytes wav_file(const Wave& wave) {
    const auto even = [](const Bytes& body) { return body.size() + body.size() % 2; };
    format::ByteSink file;
    const auto begin_chunk = [&](std::string_view name, std::size_t size) {
        const auto stored = static_cast<std::uint32_t>(size);
        file.copy(name.data(), name.size());
        file.copy(&stored, sizeof stored);
    };
    const auto chunk = [&](std::string_view name, const Bytes& body) {
        begin_chunk(name, body.size());
        file.copy(body.data(), body.size());
        file.copy("", body.size() % 2);
    };
    constexpr std::size_t chunk_header = 8;
    begin_chunk("RIFF", 4 + chunk_header + even(wave.header) + chunk_header + even(wave.data));
    file.copy("WAVE", 4);
    chunk("fmt ", wave.header);
    chunk("data", wave.data);
    return file.finish();
}

}  // namespace acdream::dat
