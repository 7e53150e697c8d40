#include "models/materials.hpp"

#include "models/cache_key.hpp"
#include "models/spread_alpha.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::scene {
namespace {

constexpr std::size_t palette_colors = 2048;
constexpr float paletted_alpha_test = 100.0F / 255;
constexpr float other_alpha_test = 200.0F / 255;
/// Above this, retail takes a surface to be translucent whatever its flags say.
constexpr float min_translucency = 0.0002F;

/// What is needed of a SurfaceTexture before deciding to decode it.
struct TextureInfo {
    Id<dat::RenderSurface> image;
    dat::PixelFormat format{};
    Id<dat::Palette> palette;  ///< 0 unless the format is paletted.

    [[nodiscard]] static std::size_t bytes() { return 0; }
};

std::shared_ptr<const TextureInfo> info_of(const world::Assets& assets, Id<dat::SurfaceTexture> id) {
    return assets.shared<TextureInfo>(id.value, [&]() -> Result<TextureInfo> {
        const auto texture = assets.dats().load(id);
        if (!texture) return fail(texture);
        const auto image = dat::pick_image(assets.dats(), *texture);
        if (!image) return fail(image);
        const auto pixels = assets.dats().load(*image);
        if (!pixels) return fail(pixels);
        return TextureInfo{pixels->id, pixels->format, pixels->default_palette};
    });
}

std::uint64_t key_of(std::span<const PaletteRange> ranges) {
    std::uint64_t key = 0;
    for (const auto& range : ranges) key = cache_key({key, range.palette.value, range.offset, range.length});
    return key;
}

/// Applies sub-palettes to a palette. Empty if a bad range cancels the recolouring.
std::optional<dat::Palette> recolored(const world::Assets& assets, const dat::Palette& base,
                                      std::span<const PaletteRange> ranges) {
    dat::Palette mixed = base;
    mixed.colors.resize(palette_colors);
    for (const PaletteRange& range : ranges) {
        const auto source = assets.get(range.palette);
        const std::size_t end = std::size_t{range.offset} + range.length;
        if (!source || end > palette_colors) return std::nullopt;
        for (std::size_t i = range.offset; i < std::min(end, source->colors.size()); ++i) {
            mixed.colors[i] = source->colors[i];
        }
    }
    return mixed;
}

/// Everything that decides a texture's texels.
struct TextureDesc {
    std::shared_ptr<const TextureInfo> info;
    Id<dat::Palette> palette;
    std::span<const PaletteRange> ranges;
    bool clip_map = false;
    bool grey = false;  ///< Alpha is copied into the colour.
};

Result<Image> decode(const world::Assets& assets, const TextureDesc& desc) {
    const auto stored = assets.dats().load(desc.info->image);
    if (!stored) return fail(stored);

    std::optional<dat::Palette> palette;
    if (desc.palette) {
        auto base = assets.dats().load(desc.palette);
        if (!base) return fail(base);
        if (!desc.ranges.empty()) palette = recolored(assets, *base, desc.ranges);
        if (!palette) palette = std::move(*base);
    }
    auto pixels = dat::decode_pixels(*stored, palette ? &*palette : nullptr, desc.clip_map);
    if (!pixels) return fail(pixels);
    if (desc.grey) spread_alpha(*pixels);
    return Image{*pixels, desc.clip_map};
}

std::shared_ptr<const Image> image_of(const world::Assets& assets, const TextureDesc& desc) {
    const auto key = cache_key({desc.info->image.value, desc.palette.value, key_of(desc.ranges),
                                desc.clip_map ? 1U : 0U, desc.grey ? 1U : 0U});
    return assets.shared<Image>(key, [&] { return decode(assets, desc); });
}

std::shared_ptr<const Image> image_of(const world::Assets& assets, dat::Color color) {
    return assets.shared<Image>(cache_key({color.argb()}),
                                [&] { return Image{{1, 1, {color.red, color.green, color.blue, 0xFF}}}; });
}

Material material_of(const dat::Surface& surface, bool paletted) {
    using Surface = dat::Surface;
    const auto has = [&](std::uint32_t flag) { return (surface.flags & flag) != 0; };
    const bool additive = has(Surface::additive);
    const bool translucent = has(Surface::translucent) || surface.translucency > min_translucency;

    Material material{.surface = surface.id,
                      .fogged = !additive,
                      .luminosity = surface.luminosity,
                      .diffuse = surface.diffuse};
    if (translucent) {
        material.blend = Blend::alpha;
        material.opacity = 1 - surface.translucency;
        if (has(Surface::clip_map)) return material;
    }

    if (has(Surface::alpha)) {
        material.blend = additive ? Blend::alpha_additive : Blend::alpha;
    } else if (has(Surface::inverse_alpha)) {
        material.blend = additive ? Blend::inverse_alpha_additive : Blend::inverse_alpha;
    } else if (additive) {
        material.blend = Blend::additive;
    }
    if (has(Surface::clip_map)) material.alpha_test = paletted ? paletted_alpha_test : other_alpha_test;
    return material;
}

TextureDesc desc_of(const world::Assets& assets, const dat::Surface& surface,
                    const MaterialOverrides& overrides) {
    Id<dat::SurfaceTexture> texture = surface.texture;
    for (const dat::TextureChange& change : overrides.textures) {
        if (change.old_texture == surface.texture && change.new_texture) texture = change.new_texture;
    }
    TextureDesc desc{.info = info_of(assets, texture),
                     .clip_map = (surface.flags & dat::Surface::clip_map) != 0};
    if (!desc.info) return desc;
    if (dat::is_paletted(desc.info->format))
        desc.palette = desc.info->palette ? desc.info->palette : surface.palette;
    desc.grey = desc.info->format == dat::PixelFormat::a8 && (surface.flags & dat::Surface::additive) != 0;
    return desc;
}

/// The first palette among the surfaces as they were authored, before any texture change.
Id<dat::Palette> authored_palette(const world::Assets& assets, std::span<const Id<dat::Surface>> surfaces) {
    for (const auto id : surfaces) {
        const auto surface = assets.get(id);
        if (!surface || !surface->textured()) continue;
        if (const auto palette = desc_of(assets, *surface, {}).palette) return palette;
    }
    return {};
}

void recolor(std::span<TextureDesc> descs, const MaterialOverrides& overrides) {
    if (overrides.ranges.empty()) return;
    for (TextureDesc& desc : descs) {
        if (!desc.palette) continue;
        if (overrides.base_palette) desc.palette = overrides.base_palette;
        desc.ranges = overrides.ranges;
    }
}

}  // namespace

MaterialOverrides MaterialOverrides::of_part(const Appearance& appearance, std::size_t part) {
    MaterialOverrides overrides{.base_palette = appearance.base_palette, .ranges = appearance.ranges};
    std::ranges::copy_if(appearance.textures, std::back_inserter(overrides.textures),
                         [&](const dat::TextureChange& change) { return change.part == part; });
    return overrides;
}

MaterialOverrides MaterialOverrides::for_surfaces(const world::Assets& assets,
                                                  std::span<const Id<dat::Surface>> surfaces) const {
    MaterialOverrides overrides = *this;
    if (!ranges.empty() && base_palette && authored_palette(assets, surfaces) != base_palette)
        overrides.ranges = {};
    return overrides;
}

std::uint64_t MaterialOverrides::key() const {
    std::uint64_t key = ranges.empty() ? 0 : cache_key({base_palette.value, key_of(ranges)});
    for (const auto& change : textures)
        key = cache_key({key, change.old_texture.value, change.new_texture.value});
    return textures_only ? cache_key({key, 1}) : key;
}

std::vector<Material> load_materials(const world::Assets& assets, std::span<const Id<dat::Surface>> surfaces,
                                     const MaterialOverrides& overrides) {
    std::vector<Material> materials(surfaces.size());
    std::vector<TextureDesc> descs(surfaces.size());
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const auto surface = assets.get(surfaces[i]);
        if (!surface || (overrides.textures_only && !surface->textured())) continue;
        if (surface->textured()) descs[i] = desc_of(assets, *surface, overrides);
        materials[i] = material_of(*surface, bool{descs[i].palette});
        if (!surface->textured()) materials[i].image = image_of(assets, surface->color);
    }
    recolor(descs, overrides);
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        if (descs[i].info) materials[i].image = image_of(assets, descs[i]);
    }
    return materials;
}

}  // namespace acdream::scene
