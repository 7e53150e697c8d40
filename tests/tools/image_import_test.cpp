#include "sample_dats.hpp"

#include <stb_image_write.h>

#include <random>

namespace acdream::test {
namespace {

using namespace std::string_literals;
using dat::PixelFormat;

/// Numbers of `size` bytes each, little-endian.
std::string little_endian(int size, std::initializer_list<std::uint32_t> numbers) {
    std::string bytes;
    for (const std::uint32_t number : numbers) {
        for (int at = 0; at < size; ++at) bytes += static_cast<char>(number >> 8 * at);
    }
    return bytes;
}

std::string tga_file(std::uint8_t type, std::uint8_t bits, std::uint8_t descriptor,
                     const std::string& pixels) {
    return little_endian(1, {0, 0, type, 0, 0, 0, 0, 0}) + little_endian(2, {0, 0, 2, 2}) +
           little_endian(1, {bits, descriptor}) + pixels;
}

std::string bmp_file(std::int32_t height, std::uint32_t compression, const std::string& rows) {
    return "BM" + little_endian(4, {0, 0, 54, 40, 2, static_cast<std::uint32_t>(height)}) +
           little_endian(2, {1, 24}) + little_endian(4, {compression, 0, 0, 0, 0, 0}) + rows;
}

/// `format` is the pixel format from its flags on.
std::string dds_file(std::uint32_t side, std::string format, const std::string& data) {
    format.resize(48);
    return "DDS " + little_endian(4, {124, 0x1007, side, side}) + std::string(56, 0) +
           little_endian(4, {32}) + format + data;
}

class ImageImport : public SampleDats {
protected:
    template <class... Flags>
    Outcome import_image(const char* name, const std::string& contents, const Flags&... flags) const {
        write_file(work / name, contents);
        return run("acdat", "import", portal, "06000001", work / name, flags...);
    }
    [[nodiscard]] dat::RenderSurface stored() const {
        return dat::Dats::open(dats)->load(Id<dat::RenderSurface>{0x06000001}).value();
    }
    [[nodiscard]] Bytes imported_pixels(const char* name, const std::string& contents) const {
        EXPECT_THAT(import_image(name, contents), Succeeds());
        return dat::decode_pixels(stored()).value().rgba;
    }
    [[nodiscard]] static std::string png_of(const dat::Image& image) {
        const Bytes png = dat::png_file(image).value();
        return {png.begin(), png.end()};
    }

    // Red and green, over blue and white.
    const Bytes four_colors{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255};
    const std::string red = "\0\0\xFF"s, green = "\0\xFF\0"s, blue = "\xFF\0\0"s, white = "\xFF\xFF\xFF";
    const std::string red_dxt1_block = "\0\xF8\0\0\0\0\0\0"s;
};

TEST_F(ImageImport, ReadsTgaFromAnyCornerAndWithRuns) {
    const std::string zero(1, 0);
    EXPECT_EQ(imported_pixels("a.TGA", tga_file(2, 24, 0, blue + white + red + green)), four_colors);
    EXPECT_EQ(imported_pixels("a.tga", tga_file(2, 24, 0x30, green + red + white + blue)), four_colors);
    EXPECT_EQ(imported_pixels("a.tga", tga_file(10, 24, 0x20, "\x80" + red + "\2" + green + blue + white)),
              four_colors);
    EXPECT_EQ(imported_pixels("a.tga", tga_file(10, 32, 0, "\x83" + red + zero)).at(3), 255)
        << "no alpha is declared";
    EXPECT_EQ(imported_pixels("a.tga", tga_file(10, 32, 8, "\x83" + red + "\x40")).at(3), 0x40);
}

TEST_F(ImageImport, ReadsBmpFromEitherEndAndUnderAnyName) {
    EXPECT_EQ(imported_pixels("a.bmp", bmp_file(2, 0, blue + white + "  " + red + green + "  ")),
              four_colors);
    for (const char* name : {"a.bmp", "a.png", "a"})
        EXPECT_EQ(imported_pixels(name, bmp_file(-2, 0, red + green + "  " + blue + white + "  ")),
                  four_colors);
}

TEST_F(ImageImport, KeepsTheDxtBlocksOfADdsWithoutItsMipLevels) {
    const std::string block = "0123456789abcdef", dx10 = little_endian(4, {4}) + "DX10";
    for (const auto& [file, format, size] :
         {std::tuple{dds_file(4, little_endian(4, {4}) + "DXT1", block), PixelFormat::dxt1, 8},
          {dds_file(4, little_endian(4, {4}) + "DXT3", block + block), PixelFormat::dxt3, 16},
          {dds_file(4, dx10, little_endian(4, {77, 3, 0, 1, 0}) + block), PixelFormat::dxt5, 16}}) {
        EXPECT_THAT(import_image("a.dds", file), Succeeds());
        EXPECT_EQ(stored().format, format);
        EXPECT_EQ(stored().data, Bytes(block.begin(), block.begin() + size));
        EXPECT_EQ(stored().category, 6U);
    }
}

TEST_F(ImageImport, DecodesADdsThatCannotStayAsItIs) {
    EXPECT_EQ(imported_pixels("a.dds", dds_file(2, little_endian(4, {0x40, 0, 16, 0xF800, 0x7E0, 0x1F}),
                                                little_endian(2, {0xF800, 0x7E0, 0x1F, 0xFFFF}))),
              four_colors);
    EXPECT_EQ(imported_pixels("a.dds", dds_file(1, little_endian(4, {4}) + "DXT1", red_dxt1_block)),
              (Bytes{255, 0, 0, 255}));
    EXPECT_EQ(stored().format, PixelFormat::a8r8g8b8);
}

TEST_F(ImageImport, TurnsAJpegUprightInEveryOrientation) {
    // 32 by 16 pixels in four greys: 0 and 1, over 2 and 3.
    Bytes grey;
    for (int at = 0; at < 32 * 16; ++at)
        grey.push_back(static_cast<std::uint8_t>(32 + 64 * (at / 256 * 2 + at % 32 / 16)));
    std::string jpeg;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    stbi_write_jpg_to_func(append, &jpeg, 32, 16, 1, grey.data(), 95);

    char orientation = 0;
    for (const char* expected : {"0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"}) {
        const std::string tiff = ++orientation % 2 == 0
                                     ? "MM\0*\0\0\0\10\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0"s
                                     : "II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + orientation + "\0\0\0"s;
        const Bytes pixels =
            imported_pixels("a.jpg", std::string{jpeg}.insert(20, "\xFF\xE1\0\36Exif\0\0"s + tiff));
        const std::size_t width = stored().width;
        EXPECT_EQ(width, orientation < 5 ? 32U : 16U);
        std::string corners;
        for (const std::size_t at : {std::size_t{0}, width - 1, 512 - width, std::size_t{511}})
            corners += static_cast<char>('0' + pixels.at(4 * at) / 64);
        EXPECT_EQ(corners, expected);
    }
}

TEST_F(ImageImport, NamesWhatItDoesNotRead) {
    const std::string before = read_file(portal);
    for (const auto& [name, contents, message] :
         std::initializer_list<std::tuple<const char*, std::string, const char*>>{
             {"a.png", "RIFF....WEBPVP8 ", "WebP images are not read; save it as PNG, JPEG, TGA, BMP or DDS"},
             {"a.gif", "GIF89a", "GIF images"},
             {"scan", "II*\0...."s, "TIFF images"},
             {"a.jpg", "....ftypavif", "AVIF images"},
             {"a.pam", "P7\nWIDTH 1\n", "PAM images are not read"},
             {"a.xpm", "/* XPM */\n", "XPM images are not read"},
             {"a.sgi", "\x01\xDA\x01\x01", "SGI images are not read"},
             {"scan", "\x01\xDA\0\x01"s, "SGI images are not read"},
             {"a.miff", "id=ImageMagick", "if it is an image, save it as PNG"},
             {"a.pcx", "\n", "PCX images"},
             {"a.png", "", "not an image of a known format"},
             {"a.dds", dds_file(4, little_endian(4, {4}) + "DX10", little_endian(4, {98, 3, 0, 1, 0})),
              "BC7"},
             {"a.dds", dds_file(4, little_endian(4, {4}) + "ATI2", ""), "ATI2"},
             {"a.dds", dds_file(8, little_endian(4, {4}) + "DXT1", red_dxt1_block), "cut short"},
             {"a.dds", dds_file(9000, "", ""), "each side must be"},
             {"a.bmp", bmp_file(2, 1, ""), "compressed BMP"},
             {"a.bmp", bmp_file(2, 0, red + green + "  " + blue), "cut short"},
             {"a.tga", tga_file(2, 24, 0, red + green + blue), "cut short"},
             {"a.tga", tga_file(10, 24, 0, "\x82" + red), "cut short"}}) {
        EXPECT_THAT(import_image(name, contents), ExitsWith(1, message));
    }
    EXPECT_TRUE(read_file(portal) == before);
}

TEST_F(ImageImport, ADamagedFileIsReadOrRefused) {
    std::minstd_rand random{5};
    for (int round = 0; round < 20; ++round) {
        for (auto [name, file] :
             {std::pair{"a.tga", tga_file(10, 24, 0, "\x83" + red)},
              {"a.bmp", bmp_file(2, 0, std::string(16, 'x'))},
              {"a.dds", dds_file(1, little_endian(4, {0x41, 0, 32, 1, 2, 4, 8}), "abcd")}}) {
            for (int count = 0; count < 2; ++count)
                file[random() % file.size()] = static_cast<char>(random());
            EXPECT_THAT(import_image(name, file), testing::AnyOf(Succeeds(), ExitsWith(1, name)));
        }
    }
}

TEST_F(ImageImport, APalettedImageStaysDyeable) {
    // Colours 8 and 9 are equal until a dye changes one.
    dat::Palette palette{{0x04000001}, std::vector(8, dat::Color{})};
    palette.colors.insert(palette.colors.end(), {{0, 0, 200}, {0, 0, 200}, {200, 0, 0}, {0, 200, 0}});
    put_entry(0x04000001, dat::encode(palette).value());
    put_entry(0x06000001,
              dat::encode(dat::RenderSurface{
                              {0x06000001}, 6, 3, 1, PixelFormat::index16, {9, 0, 8, 0, 10, 0}, palette.id})
                  .value());
    dat::Image image = dat::decode_pixels(stored(), &palette).value();

    image.rgba[9] = 200, image.rgba[10] = 0;
    EXPECT_EQ(import_image("a.png", png_of(image)).err, "");
    EXPECT_EQ(stored().data, (Bytes{9, 0, 8, 0, 11, 0}));
    image.rgba[1] = 180, image.rgba[0] = 5;
    EXPECT_THAT(import_image("a.png", png_of(image), "--keep-palette"), Succeeds());
    EXPECT_EQ(stored().data, (Bytes{11, 0, 8, 0, 11, 0}));
    EXPECT_EQ(stored().default_palette, palette.id);
    EXPECT_THAT(import_image("a.png", png_of(image)), ExitsWith(0, "dyes do not change"));
    EXPECT_EQ(dat::decode_pixels(stored())->rgba, image.rgba);
}

}  // namespace
}  // namespace acdream::test
