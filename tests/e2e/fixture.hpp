#pragma once

#include "support/program.hpp"
#include "support/scratch_folder.hpp"

#include <acdream/dat/image.hpp>
#include <acdream/demo/landmarks.hpp>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include <cstdlib>

namespace acdream::test {

using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

struct Pixel {
    int red = 0, green = 0, blue = 0;

    [[nodiscard]] int brightness() const { return (red + green + blue) / 3; }
    bool operator==(const Pixel&) const = default;
};

inline Pixel pixel_at(const dat::Image& image, int x, int y) {
    const std::size_t at = 4 * (static_cast<std::size_t>(y) * image.width + x);
    return {image.rgba.at(at), image.rgba.at(at + 1), image.rgba.at(at + 2)};
}

inline int count_pixels(const dat::Image& image, auto&& wanted) {
    int count = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) count += wanted(pixel_at(image, x, y)) ? 1 : 0;
    }
    return count;
}

inline double mean_brightness(const dat::Image& image) {
    double sum = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) sum += pixel_at(image, x, y).brightness();
    }
    return sum / image.width / image.height;
}

inline dat::Image load_picture(const std::filesystem::path& path) {
    const std::string file = read_file(path);
    return dat::decode_image_file(dat::Bytes{file.begin(), file.end()}).value();
}

/// Keeps the user's display, speakers and settings out of the programs that a test runs.
class EndToEnd : public testing::Test {
protected:
    EndToEnd() {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "ACDREAM_DAT_DIR", "ACDREAM_STREAM_RADIUS",
                                 "ALSOFT_CONF", "ACDREAM_LIVE", "ACDREAM_TEST_HOST", "ACDREAM_TEST_PORT",
                                 "ACDREAM_TEST_USER", "ACDREAM_TEST_PASS"})
            unsetenv(name);
        setenv("ALSOFT_DRIVERS", "null", 1);
        setenv("XDG_CONFIG_HOME", scratch.path().c_str(), 1);
        setenv("XDG_DATA_HOME", (scratch / "data").c_str(), 1);
    }

    /// Flags for a quick run that leaves `picture` and `stats`. Later ones override earlier ones.
    [[nodiscard]] Words quick(const Words& more) const {
        Words words{"--size",       "320x240",    "--radius", "0",
                    "--screenshot", picture_file, "--stats",  stats_file};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }
    [[nodiscard]] dat::Image picture() const { return load_picture(picture_file); }
    [[nodiscard]] boost::json::value stats() const { return boost::json::parse(read_file(stats_file)); }
    [[nodiscard]] double figure(const char* pointer) const {
        return stats().at_pointer(pointer).to_number<double>();
    }
    [[nodiscard]] Position last_eye() const {
        return parse_place(stats().at("eye").as_string().c_str()).value().position;
    }

    ScratchFolder scratch;
    std::filesystem::path settings_file = scratch / "acdream" / "settings.json";
    std::filesystem::path data_folder = scratch / "data" / "acdream";
    std::string picture_file = (scratch / "picture.png").string();
    std::string stats_file = (scratch / "stats.json").string();
};

}  // namespace acdream::test
