#include <acdream/scene/landscape.hpp>

#include "looks/cache_key.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::scene {
namespace {

std::shared_ptr<const Image> load_ground(const world::Assets& assets, Id<dat::SurfaceTexture> id,
                                         bool is_mask) {
    if (!id) return nullptr;
    return assets.shared<Image>(cache_key({id.value, is_mask ? 1U : 0U}), [&]() -> Result<Image> {
        auto pixels = dat::load_image(assets.dats(), id);
        if (!pixels) return fail(pixels);
        if (is_mask) {
            for (auto texel = pixels->rgba.begin(); texel != pixels->rgba.end(); texel += 4)
                std::fill_n(texel, 3, texel[3]);
        }
        return Image{*pixels};
    });
}

std::shared_ptr<const Image> or_plain(std::shared_ptr<const Image> image, dat::Color color) {
    if (image) return image;
    return std::make_shared<const Image>(dat::Image{1, 1, {color.red, color.green, color.blue, 0xFF}});
}

Landscape make_landscape(const world::Assets& assets) {
    constexpr auto grey = dat::Color::from_argb(0xFF808080);
    constexpr auto keeps_beneath = dat::Color::from_argb(0xFFFFFFFF);
    const dat::Region& region = assets.region();

    Landscape landscape{.palette = world::TerrainPalette{region.tex_merge}};
    for (const dat::TerrainTexture& texture : landscape.palette.textures()) {
        const std::size_t type = landscape.textures.size();
        const dat::Color color = type < region.terrain_types.size() ? region.terrain_types[type].color : grey;
        landscape.textures.push_back(or_plain(load_ground(assets, texture.texture, false), color));
    }
    for (const dat::AlphaMap& mask : landscape.palette.masks()) {
        landscape.masks.push_back(or_plain(load_ground(assets, mask.texture, true), keeps_beneath));
    }
    for (std::size_t i = 0; i < std::min(landscape.details.size(), region.tex_merge.textures.size()); ++i) {
        const dat::TerrainTexture& entry = region.tex_merge.textures[i];
        if (entry.detail_tiling == 0) continue;
        landscape.details[i] = {load_ground(assets, entry.detail_texture, false),
                                static_cast<float>(entry.detail_tiling)};
    }
    return landscape;
}

}  // namespace

std::shared_ptr<const Landscape> load_landscape(const world::Assets& assets) {
    return assets.shared<Landscape>(0, [&] { return make_landscape(assets); });
}

}  // namespace acdream::scene
