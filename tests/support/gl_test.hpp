#pragma once

#include "log_capture.hpp"
#include "models.hpp"

#include <acdream/render-gl/offscreen.hpp>
#include <acdream/render-gl/renderer.hpp>

#include <gtest/gtest.h>

#include <cstdlib>

namespace acdream::test {

/// 0xRRGGBB at a pixel, counted from the top left.
inline std::uint32_t rgb_at(const dat::Image& image, int x, int y) {
    const auto* pixel = &image.rgba.at((static_cast<std::size_t>(y) * image.width + x) * 4);
    return static_cast<std::uint32_t>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

inline std::uint32_t middle_rgb(const dat::Image& image) {
    return rgb_at(image, image.width / 2, image.height / 2);
}

/// Returns one channel of 0xRRGGBB: 0 is red, 1 green and 2 blue.
inline int channel(std::uint32_t rgb, int index) {
    return static_cast<int>(rgb >> (16 - 8 * index) & 0xFF);
}

/// Compares two colours. The default tolerance allows for rounding to 8 bits, once in each of two blended
/// layers.
inline testing::AssertionResult near_color(std::uint32_t actual, std::uint32_t expected, int tolerance = 2) {
    for (int i = 0; i < 3; ++i) {
        if (std::abs(channel(actual, i) - channel(expected, i)) <= tolerance) continue;
        return testing::AssertionFailure() << hex_id(actual) << " is not " << hex_id(expected);
    }
    return testing::AssertionSuccess();
}

/// The share of a frame's pixels whose 0xRRGGBB passes a test.
inline double share_of(const dat::Image& image, auto&& passes) {
    int count = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) count += passes(rgb_at(image, x, y)) ? 1 : 0;
    }
    return static_cast<double>(count) / (image.width * image.height);
}

/// Real GL with debug output on, and an unlit scene on black. Any warning or error fails the test.
/// With ACDREAM_TEST_BINDLESS set, it insists on bindless textures.
class GlTest : public testing::Test {
protected:
    GlTest() {
        scene::Atmosphere atmosphere = scene::Atmosphere::unlit();
        atmosphere.fog_color = Vec3::Zero();
        scene.set_atmosphere(atmosphere);
    }
    void SetUp() override { ASSERT_TRUE(renderer.status()) << renderer.status().error().message; }
    void TearDown() override { EXPECT_EQ(log.lines(), expected_log); }

    [[nodiscard]] render::Renderer make_renderer(render::RendererOptions options = {}) const {
        if (std::getenv("ACDREAM_TEST_BINDLESS") != nullptr) options.textures = render::TexturePath::bindless;
        options.debug = true;
        options.log = log.logger();
        options.samples = options.samples.value_or(1);
        return render::Renderer{std::move(options)};
    }
    /// A debug callback belongs to the context, so the old renderer must go before the new one comes.
    void replace_renderer(render::RendererOptions options) {
        {
            const render::Renderer old = std::move(renderer);
        }
        renderer = make_renderer(std::move(options));
    }
    [[nodiscard]] dat::Image capture(const scene::View& view) {
        return renderer.capture(scene, view).value();
    }

    render::OffscreenContext context = render::OffscreenContext::open().value();
    LogCapture log;
    std::vector<std::string> expected_log;
    render::Renderer renderer = make_renderer();
    scene::Scene scene;
};

}  // namespace acdream::test
