#include "support/scratch_folder.hpp"

#include <acdream/dat/sound.hpp>

#include <gtest/gtest.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numbers>

namespace acdream::dat {
namespace {

constexpr int tone_rate = 22050;

/// A second of 441 Hz at half of full scale, as the file that libsndfile writes.
Bytes tone_file(int format) {
    const test::ScratchFolder folder;
    const std::string path = (folder / "tone").string();
    SF_INFO info{.samplerate = tone_rate, .channels = 1, .format = format};
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
    for (int index = 0; file && index < tone_rate; ++index) {
        const double value = std::sin(2 * std::numbers::pi * index / 50) / 2;
        sf_write_double(file, &value, 1);
    }
    sf_close(file);
    std::ifstream stream{path, std::ios::binary};
    return {std::istreambuf_iterator<char>{stream}, {}};
}

void expect_tone(const Samples& samples) {
    EXPECT_EQ(samples.sample_rate, tone_rate);
    EXPECT_EQ(samples.channels, 1);
    ASSERT_GE(samples.values.size(), tone_rate);
    constexpr std::size_t first = 5000;
    constexpr std::size_t count = 10000;
    double power = 0;
    int rises = 0;
    for (std::size_t index = first; index < first + count; ++index) {
        power += std::pow(samples.values[index] / 32768.0, 2) / count;
        rises += samples.values[index] < 0 && samples.values[index + 1] >= 0;
    }
    EXPECT_NEAR(power, 0.125, 0.015);
    EXPECT_NEAR(rises, 200, 1);
}

Bytes chunk_of(const Bytes& file, std::string_view name) {
    const auto size = std::ranges::search(file, Bytes{name.begin(), name.end()}).end();
    return {size + 4, size + 4 + (size[0] | size[1] << 8)};
}

TEST(Samples, SixteenBitsComeBackExactly) {
    const Samples samples{.sample_rate = 44100, .channels = 2, .values = {-32768, 32767, 1, -1}};
    const Samples again = decode_samples(encode_samples({0x0A000001}, samples)).value();
    EXPECT_EQ(again.sample_rate, 44100);
    EXPECT_EQ(again.channels, 2);
    EXPECT_EQ(again.values, samples.values);
}

TEST(Samples, RatesNeedNotBeRoundNorDataWhole) {
    Wave wave = encode_samples({0x0A000001}, {.sample_rate = 11127, .channels = 1, .values = {1, -2, 3}});
    wave.data.push_back(0xCD);
    const Samples samples = decode_samples(wave).value();
    EXPECT_EQ(samples.sample_rate, 11127);
    ASSERT_GE(samples.values.size(), 3U);
    EXPECT_EQ(samples.values[2], 3);
    EXPECT_EQ(samples.values.size(), 3U) << "half a sample would click";
}

TEST(Samples, EightBitsAreUnsigned) {
    const Wave wave{.header = {1, 0, 1, 0, 0x11, 0x2B, 0, 0, 0x11, 0x2B, 0, 0, 1, 0, 8, 0, 0, 0},
                    .data = {0, 128, 255}};
    const Samples samples = decode_samples(wave).value();
    EXPECT_EQ(samples.sample_rate, 11025);
    EXPECT_EQ(samples.values, (std::vector<std::int16_t>{-32768, 0, 32512}));
    EXPECT_EQ(wav_file(wave).size(), 50);
    EXPECT_EQ(chunk_of(wav_file(wave), "data"), wave.data);
}

TEST(Samples, Adpcm) {
    const Bytes file = tone_file(SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM);
    expect_tone(decode_samples({.header = chunk_of(file, "fmt "), .data = chunk_of(file, "data")}).value());
}

TEST(Samples, Mp3WithAWholeHeaderOrAShortOne) {
    Wave wave{.header = {0x55, 0,  1, 0, 0x22, 0x56, 0, 0, 0xA0, 0x0F, 0, 0, 1, 0,    0,
                         0,    12, 0, 1, 0,    2,    0, 0, 0,    0x68, 0, 1, 0, 0x71, 5},
              .data = tone_file(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III)};
    expect_tone(decode_samples(wave).value());
    wave.header.resize(16);
    expect_tone(decode_samples(wave).value());
}

TEST(Samples, BadWavesAreNamed) {
    EXPECT_EQ(decode_samples({.id = {0x0A000001}, .header = {1, 0}}).error().message,
              "Wave 0x0A000001: the header has 2 bytes, and needs 16");
    EXPECT_EQ(
        decode_samples(encode_samples({0x0A000001}, {.sample_rate = 8000, .values = {1}})).error().message,
        "Wave 0x0A000001 (format 0x1): the sound is damaged, or in an unknown format");
}

}  // namespace
}  // namespace acdream::dat
