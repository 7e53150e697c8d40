#include "support/scratch_folder.hpp"

#include <acdream/dat/image.hpp>
#include <acdream/dat/writer.hpp>

#include <gtest/gtest.h>
#include <stb_image_write.h>

#include <algorithm>
#include <iterator>

namespace acdream::dat {
namespace {

RenderSurface one_pixel(PixelFormat format, Bytes data, std::uint32_t id = 0x06000001) {
    return {.id = {id}, .width = 1, .height = 1, .format = format, .data = std::move(data)};
}

Bytes pixel_of(PixelFormat format, Bytes data) {
    return decode_pixels(one_pixel(format, std::move(data))).value().rgba;
}

/// Colour `n` has the low byte of `n` as its red, and the high byte as its green.
Palette counting_palette() {
    Palette palette{.id = {0x04000001}};
    for (std::uint32_t index = 0; index < 2048; ++index) {
        palette.colors.push_back(Color::from_argb(0xFF000009 | (index & 0xFF) << 16 | (index & 0xFF00)));
    }
    return palette;
}

TEST(Pixels, DirectFormatsGiveRedGreenBlueAlpha) {
    using enum PixelFormat;
    EXPECT_EQ(pixel_of(r8g8b8, {1, 2, 3}), (Bytes{3, 2, 1, 255}));
    EXPECT_EQ(pixel_of(landscape_r8g8b8, {1, 2, 3}), (Bytes{3, 2, 1, 255}));
    EXPECT_EQ(pixel_of(a8r8g8b8, {1, 2, 3, 4}), (Bytes{3, 2, 1, 4}));
    EXPECT_EQ(pixel_of(r5g6b5, {0x01, 0xFC}), (Bytes{255, 130, 8, 255}));
    EXPECT_EQ(pixel_of(a4r4g4b4, {0x21, 0xF3}), (Bytes{51, 34, 17, 255}));
    EXPECT_EQ(pixel_of(a8, {7}), (Bytes{255, 255, 255, 7}));
    EXPECT_EQ(pixel_of(landscape_alpha, {7}), (Bytes{255, 255, 255, 7}));
}

TEST(Pixels, CompressedBlocksMayBeLargerThanTheImage) {
    using enum PixelFormat;
    EXPECT_EQ(pixel_of(dxt1, {0, 0xF8, 0x1F, 0, 2, 0, 0, 0}), (Bytes{170, 0, 85, 255}));
    EXPECT_EQ(pixel_of(dxt1, {0x1F, 0, 0, 0xF8, 3, 0, 0, 0})[3], 0);
    EXPECT_EQ(pixel_of(dxt3, {5, 0, 0, 0, 0, 0, 0, 0, 0, 0xF8, 0x1F, 0, 1, 0, 0, 0}), (Bytes{0, 0, 255, 85}));
    EXPECT_EQ(pixel_of(dxt5, {200, 40, 1, 0, 0, 0, 0, 0, 0, 0xF8, 0x1F, 0, 0, 0, 0, 0}),
              (Bytes{255, 0, 0, 40}));
}

TEST(Pixels, AClipMapHasHolesBelowIndexEight) {
    const Palette palette = counting_palette();
    const RenderSurface narrow{.width = 2, .height = 1, .format = PixelFormat::p8, .data = {7, 8}};
    EXPECT_EQ(decode_pixels(narrow, &palette).value().rgba, (Bytes{7, 0, 9, 255, 8, 0, 9, 255}));
    EXPECT_EQ(decode_pixels(narrow, &palette, true).value().rgba, (Bytes{0, 0, 0, 0, 8, 0, 9, 255}));
    EXPECT_EQ(decode_pixels(one_pixel(PixelFormat::index16, {3, 7}), &palette, true).value().rgba,
              (Bytes{3, 7, 9, 255}));
}

TEST(Pixels, APngHoldsTheWholeImage) {
    const Image image{2, 1, {1, 2, 3, 4, 250, 0, 7, 255}};
    EXPECT_EQ(decode_image_file(png_file(image).value()).value().rgba, image.rgba);
    EXPECT_FALSE(png_file({2, 2, image.rgba}));
    EXPECT_FALSE(png_file({}));
}

TEST(Pixels, AJpegKnowsItsOwnSize) {
    RenderSurface surface{.format = PixelFormat::jpeg};
    Bytes orange;
    for (int pixel = 0; pixel < 15; ++pixel) orange.insert(orange.end(), {250, 120, 10});
    const auto append = [](void* file, void* data, int size) {
        std::copy_n(static_cast<std::uint8_t*>(data), size, std::back_inserter(*static_cast<Bytes*>(file)));
    };
    stbi_write_jpg_to_func(append, &surface.data, 5, 3, 3, orange.data(), 100);
    const Image image = decode_pixels(surface).value();
    EXPECT_EQ(image.width, 5);
    EXPECT_EQ(image.height, 3);
    for (std::size_t channel = 0; channel < 3; ++channel)
        EXPECT_NEAR(image.rgba.at(56 + channel), orange[channel], 2);
}

TEST(Pixels, EncodingKeepsThem) {
    const Image image{.width = 1, .height = 2, .rgba = {1, 2, 3, 4, 5, 6, 7, 8}};
    const Image again = decode_pixels(encode_pixels({0x06000001}, image)).value();
    EXPECT_EQ(again.height, 2);
    EXPECT_EQ(again.rgba, image.rgba);
}

TEST(Pixels, BadImagesAreNamed) {
    const Palette palette = counting_palette();
    const auto error = [&](const RenderSurface& surface) {
        return decode_pixels(surface, &palette).error().message;
    };
    EXPECT_EQ(error(one_pixel(PixelFormat::dxt5, Bytes(15))),
              "RenderSurface 0x06000001: 1x1 pixels need 16 bytes, and there are 15");
    EXPECT_EQ(error(one_pixel(PixelFormat::index16, {0, 8})),
              "RenderSurface 0x06000001: a pixel has colour 2048, and palette 0x04000001 has 2048");
    EXPECT_EQ(error(one_pixel(PixelFormat{99}, {0})),
              "RenderSurface 0x06000001: pixel format 0x00000063 is not known");
    EXPECT_TRUE(error({.width = 0xFFFFFFFF, .height = 1}).ends_with("each side must be 1 to 8192"));
    EXPECT_TRUE(error(one_pixel(PixelFormat::jpeg, {})).contains("not a whole PNG or JPEG"));
    EXPECT_FALSE(decode_pixels(one_pixel(PixelFormat::p8, {0})));
}

TEST(Pixels, ASurfaceTakesTheBestImageThatIsInstalled) {
    const test::ScratchFolder folder;
    const auto save = [&](DatKind kind, const auto&... records) {
        DatWriter writer{kind};
        (writer.add(records).value(), ...);
        writer.save(folder / file_name(kind)).value();
    };
    RenderSurface reduced = one_pixel(PixelFormat::p8, {3}, 0x06000002);
    reduced.default_palette = {0x04000001};
    save(DatKind::cell);
    save(DatKind::portal, counting_palette(), reduced,
         SurfaceTexture{.id = {0x05000001}, .images = {{0x06000001}, reduced.id}},
         Surface{.id = {0x08000001}, .flags = Surface::image, .texture = {0x05000001}},
         Surface{.id = {0x08000002}, .flags = Surface::clip_map, .texture = {0x05000001}},
         Surface{.id = {0x08000003}, .color = Color::from_argb(0xFF010203)});
    const auto pixel = [&](std::uint32_t id) {
        return load_image(Dats::open(folder.path()).value(), Id<Surface>{id}).value().rgba;
    };
    EXPECT_EQ(pixel(0x08000001), (Bytes{3, 0, 9, 255}));
    EXPECT_EQ(pixel(0x08000002), (Bytes{0, 0, 0, 0}));
    EXPECT_EQ(pixel(0x08000003), (Bytes{1, 2, 3, 255}));
    save(DatKind::highres, one_pixel(PixelFormat::r8g8b8, {4, 5, 6}));
    EXPECT_EQ(pixel(0x08000001), (Bytes{6, 5, 4, 255}));
}

}  // namespace
}  // namespace acdream::dat
