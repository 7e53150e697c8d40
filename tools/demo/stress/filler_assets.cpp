#include "filler_assets.hpp"

#include "authoring/model.hpp"

#include <cmath>

namespace acdream::demo {
namespace {

// What the retail portal dat holds.
constexpr std::size_t retail_images = 20'684;
constexpr std::size_t retail_textures = 7'221;
constexpr std::size_t retail_surfaces = 6'152;
constexpr std::size_t retail_models = 15'318;
constexpr std::size_t retail_degrading_models = 4'131;

template <class Element>
Element pick(const std::vector<Element>& all, double theme, std::size_t reach, RandomEngine& random) {
    return all[(static_cast<std::size_t>(theme * static_cast<double>(all.size())) + random() % reach) %
               all.size()];
}

/// Bands of two random colours. Any bytes are good pixels, but for a palette's indices.
dat::Bytes banded(std::size_t size, bool paletted, RandomEngine& random) {
    constexpr std::size_t band = 1536;
    std::array<std::array<std::uint8_t, 24>, 2> colors{};
    for (auto& color : colors)
        for (std::size_t i = 0; i < color.size(); ++i)
            color[i] = static_cast<std::uint8_t>(paletted && i % 2 == 1 ? 1 + random() % 7 : random());
    dat::Bytes bytes(size);
    for (std::size_t i = 0; i < size; ++i) bytes[i] = colors[i / band % 2][i % colors[0].size()];
    return bytes;
}

/// The sizes and formats are a guess that adds up to retail's 606 MB.
std::vector<Id<dat::SurfaceTexture>> add_textures(DatBuilder& dats, Quota quota, RandomEngine& random) {
    using enum dat::PixelFormat;
    constexpr std::array sides{64,  64,  64,  64,  128, 128, 128, 128, 128, 128,
                               128, 128, 256, 256, 256, 256, 256, 256, 256, 512};
    constexpr std::array<std::pair<dat::PixelFormat, std::size_t>, 8> formats_and_bits{{{index16, 16},
                                                                                        {index16, 16},
                                                                                        {index16, 16},
                                                                                        {r5g6b5, 16},
                                                                                        {dxt1, 4},
                                                                                        {dxt5, 8},
                                                                                        {r8g8b8, 24},
                                                                                        {r8g8b8, 24}}};

    dat::Palette colors;
    while (colors.colors.size() < palette_size)
        colors.colors.push_back(dat::Color::from_argb(0xFF000000 | static_cast<std::uint32_t>(random())));
    const auto palette = dats.add(std::move(colors));

    std::vector<Id<dat::SurfaceTexture>> textures;
    while (textures.size() < quota.of(retail_textures)) {
        const int side = sides[random() % sides.size()];
        const auto [format, bits] = formats_and_bits[random() % formats_and_bits.size()];
        textures.push_back(add_texture(dats, side, format,
                                       banded(bits * side * side / 8, format == index16, random),
                                       format == index16 ? palette : Id<dat::Palette>{}));
    }
    constexpr std::uint32_t icon = 32;
    for (std::size_t i = 0; i < quota.of(retail_images - retail_textures); ++i)
        dats.add(dat::RenderSurface{
            .width = icon, .height = icon, .data = banded(std::size_t{4} * icon * icon, false, random)});
    return textures;
}

/// A vase in three materials, with about as many polygons as retail's mean.
dat::GfxObj vase(int sides, RandomEngine& random) {
    const auto radius = [&] { return 0.3F + static_cast<float>(random() % 8) / 10; };
    Mesh mesh;
    Ring foot{0, radius()};
    for (std::uint32_t surface = 1; surface <= 3; ++surface) {
        const std::vector<Ring> rings{foot, {foot.z + 0.4F, radius()}, {foot.z + 0.8F, radius()}};
        mesh.lathe({.surface = {surface}}, rings, sides);
        foot = rings.back();
    }
    return gfx_obj_of({mesh, Mesh{}.box({}, {-0.4F, -0.4F, 0}, {0.4F, 0.4F, foot.z})});
}

}  // namespace

FillerAssets::FillerAssets(DatBuilder& dats, Quota quota, RandomEngine& random) {
    const auto textures = add_textures(dats, quota, random);
    for (std::size_t i = 0; i < quota.of(retail_surfaces); ++i)
        surfaces.push_back(
            dats.add(dat::Surface{.flags = dat::Surface::image, .texture = textures[i], .diffuse = 1}));

    // Building trees is slow, so shapes are repeated under new ids. The engine cannot tell.
    std::vector<dat::GfxObj> shapes;
    for (int i = 0; i < 24; ++i) shapes.push_back(vase(4 + i % 6, random));
    const std::size_t count = quota.of(retail_models);
    for (std::size_t i = 0; i < count; ++i) {
        dat::GfxObj model = shapes[random() % shapes.size()];
        model.id = dats.reserve<dat::GfxObj>();
        for (auto& each : model.surfaces)
            each = surface(static_cast<double>(i) / static_cast<double>(count), random);
        if (i > 0 && random() % retail_models < retail_degrading_models) {
            constexpr auto fixed = dat::DegradeMode::fixed;
            model.degrade =
                dats.add(dat::DegradeTable{.levels = {{model.id, fixed, 10, 20, 40},
                                                      {{models.back().value}, fixed, 50, 100, 200},
                                                      {{}, fixed, 5000, 10000, 20000}}});
        }
        models.push_back(as_model(dats.add(std::move(model))));
    }
}

dat::ModelId FillerAssets::model(double theme, RandomEngine& random) const {
    return pick(models, theme, 300, random);
}

Id<dat::Surface> FillerAssets::surface(double theme, RandomEngine& random) const {
    return pick(surfaces, theme, 120, random);
}

}  // namespace acdream::demo
