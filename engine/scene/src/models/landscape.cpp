#include <acdream/scene/landscape.hpp>

#include "models/spread_alpha.hpp"

#include <algorithm>
#include <map>

namespace acdream::scene {
namespace {

using TextureId = Id<dat::SurfaceTexture>;

/// A set of textures, all resampled to the size of the largest.
class ImageSet {
public:
    ImageSet(const world::Assets& assets, std::span<const TextureId> ids, bool are_masks) {
        std::map<TextureId, dat::Image> decoded;
        for (const TextureId id : ids) {
            if (!id || decoded.contains(id)) continue;
            auto pixels = dat::load_image(assets.dats(), id);
            if (!pixels) {
                assets.report(pixels.error());
                continue;
            }
            if (are_masks) spread_alpha(*pixels);
            side_ = std::max({side_, pixels->width, pixels->height});
            decoded[id] = std::move(*pixels);
        }
        for (const auto& [id, pixels] : decoded)
            images_[id] = std::make_shared<const Image>(pixels, false, side_);
    }

    [[nodiscard]] std::shared_ptr<const Image> find(TextureId id) const {
        const auto found = images_.find(id);
        return found == images_.end() ? nullptr : found->second;
    }
    [[nodiscard]] std::shared_ptr<const Image> find_or_plain(TextureId id, dat::Color color) const {
        if (auto image = find(id)) return image;
        return std::make_shared<const Image>(dat::Image{1, 1, {color.red, color.green, color.blue, 0xFF}},
                                             false, side_);
    }

private:
    std::map<TextureId, std::shared_ptr<const Image>> images_;
    int side_ = Image::min_side;
};

template <class Entry>
std::vector<TextureId> ids_of(std::span<const Entry> entries, TextureId Entry::* member) {
    std::vector<TextureId> ids;
    for (const Entry& entry : entries) ids.push_back(entry.*member);
    return ids;
}

Landscape make_landscape(const world::Assets& assets) {
    constexpr auto grey = dat::Color::from_argb(0xFF808080);
    constexpr auto keeps_beneath = dat::Color::from_argb(0xFFFFFFFF);
    const dat::Region& region = assets.region();
    Landscape landscape{.palette = world::TerrainPalette{region.tex_merge}};

    const auto texture_ids = ids_of(landscape.palette.textures(), &dat::TerrainTexture::texture);
    const ImageSet textures{assets, texture_ids, false};
    for (std::size_t type = 0; type < texture_ids.size(); ++type) {
        const dat::Color color = type < region.terrain_types.size() ? region.terrain_types[type].color : grey;
        landscape.textures.push_back(textures.find_or_plain(texture_ids[type], color));
    }

    const auto mask_ids = ids_of(landscape.palette.masks(), &dat::AlphaMap::texture);
    const ImageSet masks{assets, mask_ids, true};
    for (const TextureId id : mask_ids) landscape.masks.push_back(masks.find_or_plain(id, keeps_beneath));

    const auto detailed = std::span{region.tex_merge.textures}.first(
        std::min(landscape.details.size(), region.tex_merge.textures.size()));
    const ImageSet details{assets, ids_of(detailed, &dat::TerrainTexture::detail_texture), false};
    for (std::size_t i = 0; i < detailed.size(); ++i) {
        auto image = details.find(detailed[i].detail_texture);
        if (!image || detailed[i].detail_tiling == 0) continue;
        // Some custom worlds have an opaque one for the terrain, which would take the place of its textures.
        if (i == 0 && image->texels(1).back() == 0xFF) continue;
        landscape.details[i] = {std::move(image), static_cast<float>(detailed[i].detail_tiling)};
    }
    return landscape;
}

}  // namespace

std::shared_ptr<const Landscape> load_landscape(const world::Assets& assets) {
    return assets.shared<Landscape>(0, [&] { return make_landscape(assets); });
}

}  // namespace acdream::scene
