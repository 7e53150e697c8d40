#include "effects_test.hpp"

#include <acdream/render-gl/offscreen.hpp>
#include <acdream/render-gl/renderer.hpp>

namespace acdream::test {
namespace {

using Surface = dat::Surface;

/// The frame is 90 degrees each way, and the sky's quads fill it.
class SkyPixels : public SkyTest {
protected:
    static constexpr int side = 64;

    static Surface glowing(std::uint32_t argb, std::uint32_t flags = 0) {
        return {.flags = Surface::solid | flags, .color = dat::Color::from_argb(argb), .luminosity = 1};
    }
    dat::ModelId backdrop(const Surface& surface, float distance = 1000) {
        return {quad(surface, distance, distance).value};
    }
    /// Grey light, and blue fog that hides all beyond 20 m.
    static dat::SkyKeyframe foggy(float begin = 0, std::vector<dat::SkyReplacement> replacements = {}) {
        return {.begin = begin,
                .ambient_brightness = 0.2F,
                .ambient_color = dat::Color::from_argb(0xFFFFFFFF),
                .fog_end = 20,
                .fog_color = dat::Color::from_argb(0xFF000064),
                .fog_mode = 1,
                .replacements = std::move(replacements)};
    }

    /// `across` runs from 0 at the left to 1. The colour may be off by rounding.
    ::testing::AssertionResult shows(float across, const Vec3& expected) {
        const dat::Image image = renderer_.capture(scene, {viewer, {side, side}, 90}).value();
        const std::size_t at = 4 * (std::size_t{side} * side / 2 + static_cast<std::size_t>(across * side));
        const Vec3 color = Eigen::Matrix<std::uint8_t, 3, 1>{&image.rgba.at(at)}.cast<float>();
        if ((color - expected).cwiseAbs().maxCoeff() < 1.5F) return ::testing::AssertionSuccess();
        return ::testing::AssertionFailure() << color.transpose() << " is not " << expected.transpose();
    }

private:
    render::OffscreenContext context_ = render::OffscreenContext::open().value();
    render::Renderer renderer_;
};

TEST_F(SkyPixels, ATranslucentClipMapIsACloudThatBlendsAndDrifts) {
    // Four upright stripes: a hole, cloud too thin for an alpha test, thick cloud, and a hole.
    dat::Palette palette{.colors = std::vector(8, dat::Color::from_argb(0xFFFF00FF))};
    palette.colors.insert(palette.colors.end(),
                          {dat::Color::from_argb(0x33C8C8C8), dat::Color::from_argb(0xFFC8C8C8)});
    dat::RenderSurface stripes{
        .width = 16, .height = 16, .format = dat::PixelFormat::p8, .default_palette = write(palette)};
    for (std::size_t i = 0; i < 256; ++i)
        stripes.data.push_back(std::array<std::uint8_t, 4>{7, 8, 9, 0}[i % 16 / 4]);
    const Surface cloud{.flags =
                            Surface::clip_map | Surface::translucent | Surface::alpha | Surface::additive,
                        .texture = write(dat::SurfaceTexture{.images = {write(stripes)}}),
                        .translucency = 0.25F,
                        .luminosity = 1};
    // The clouds are farther than the blue, but later in the list.
    open_sky({{.objects = {{.model = backdrop(glowing(0xFF0028A0))},
                           {.texture_velocity_x = 0.25F, .model = backdrop(cloud, 9000)}},
               .keyframes = {foggy()}}});
    const auto covered = [](float cover) -> Vec3 {
        return Vec3{0, 40, 160} * (1 - cover) + Vec3::Constant(200 * cover);
    };

    show(0.5F);
    EXPECT_TRUE(shows(0.125F, covered(0)));
    EXPECT_TRUE(shows(0.375F, covered(0.15F)));
    EXPECT_TRUE(shows(0.625F, covered(0.75F)));
    show(0.5F, 2);
    EXPECT_TRUE(shows(0.125F, covered(0.75F)));
    EXPECT_TRUE(shows(0.625F, covered(0)));
    EXPECT_TRUE(shows(0.875F, covered(0.15F)));
}

TEST_F(SkyPixels, AdditiveParticlesSkipTheFogThatHidesOthers) {
    const auto spark_of = [&](const Surface& surface, float east) {
        dat::ParticleEmitter emitter = one_spark();
        emitter.hardware_gfx_obj = quad(surface, 10);
        emitter.final_translucency = 1;
        return hook::CreateParticle{.emitter = write(emitter), .offset = {.origin = {east, 0, 0}}};
    };
    const auto fire = script({{0, spark_of(glowing(0xFFC85000, Surface::additive), -25)},
                              {0, spark_of(glowing(0xFFC85000, Surface::alpha), 25)}});
    const auto model = two_part_setup({.default_script = fire});
    open_sky({{.keyframes = {foggy()}}});
    spawn(model);

    show(0.5F);
    EXPECT_TRUE(shows(0.25F, {200, 80, 100}));
    EXPECT_TRUE(shows(0.75F, {0, 0, 100}));
    play(5, 5);
    EXPECT_TRUE(shows(0.25F, {100, 40, 100}));
}

TEST_F(SkyPixels, KeyframesSetLuminosityBrightnessAndTransparency) {
    const auto lit = [](float percent, float transparent) {
        return std::vector<dat::SkyReplacement>{
            {.object_index = 1, .transparent = transparent, .luminosity = percent, .max_bright = percent}};
    };
    open_sky(
        {{.objects = {{.model = backdrop(glowing(0xFF000000))}, {.model = backdrop(glowing(0xFFC86432))}},
          .keyframes = {foggy(0, lit(10, 0)), foggy(0.25F, lit(90, 0)), foggy(0.5F, lit(90, 100)),
                        foggy(0.75F)}}});
    const Vec3 color{200, 100, 50};
    for (const auto& [time, share] :
         {std::pair{0.F, 0.1F * 1.2F}, {0.125F, 0.5F * 1.2F}, {0.25F, 1.F}, {0.4375F, 0.25F}, {0.8F, 1.F}}) {
        show(time);
        EXPECT_TRUE(shows(0.5F, color * share)) << "at " << time;
    }
}

}  // namespace
}  // namespace acdream::test
