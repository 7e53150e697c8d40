#include "looks/paint.hpp"

#include "looks/cache_key.hpp"
#include "looks/spread_alpha.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::scene {
namespace {

constexpr std::size_t palette_colors = 2048;
constexpr float paletted_alpha_test = 100.0F / 255;
constexpr float other_alpha_test = 200.0F / 255;
/// Above this, retail takes a surface to be translucent whatever its flags say.
constexpr float least_translucency = 0.0002F;

/// What is needed of a SurfaceTexture before deciding to decode it.
struct TextureFacts {
    Id<dat::RenderSurface> image;
    dat::PixelFormat format{};
    Id<dat::Palette> palette;  ///< 0 unless the format is paletted.

    [[nodiscard]] static std::size_t bytes() { return 0; }
};

std::shared_ptr<const TextureFacts> facts_of(const world::Assets& assets, Id<dat::SurfaceTexture> id) {
    return assets.shared<TextureFacts>(id.value, [&]() -> Result<TextureFacts> {
        const auto texture = assets.dats().load(id);
        if (!texture) return fail(texture);
        const auto image = dat::pick_image(assets.dats(), *texture);
        if (!image) return fail(image);
        const auto pixels = assets.dats().load(*image);
        if (!pixels) return fail(pixels);
        return TextureFacts{pixels->id, pixels->format, pixels->default_palette};
    });
}

std::uint64_t key_of(std::span<const PaletteRange> ranges) {
    std::uint64_t key = 0;
    for (const auto& range : ranges) key = cache_key({key, range.palette.value, range.offset, range.length});
    return key;
}

/// Nothing if the ranges cancel the recolouring.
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
struct Recipe {
    std::shared_ptr<const TextureFacts> facts;
    Id<dat::Palette> palette;
    std::span<const PaletteRange> ranges;
    bool clip_map = false;
    bool grey = false;  ///< Alpha is copied into the colour.
};

Result<Image> decode(const world::Assets& assets, const Recipe& recipe) {
    const auto stored = assets.dats().load(recipe.facts->image);
    if (!stored) return fail(stored);

    std::optional<dat::Palette> palette;
    if (recipe.palette) {
        auto base = assets.dats().load(recipe.palette);
        if (!base) return fail(base);
        if (!recipe.ranges.empty()) palette = recolored(assets, *base, recipe.ranges);
        if (!palette) palette = std::move(*base);
    }
    auto pixels = dat::decode_pixels(*stored, palette ? &*palette : nullptr, recipe.clip_map);
    if (!pixels) return fail(pixels);
    if (recipe.grey) spread_alpha(*pixels);
    return Image{*pixels, recipe.clip_map};
}

std::shared_ptr<const Image> image_of(const world::Assets& assets, const Recipe& recipe) {
    const auto key = cache_key({recipe.facts->image.value, recipe.palette.value, key_of(recipe.ranges),
                                recipe.clip_map ? 1U : 0U, recipe.grey ? 1U : 0U});
    return assets.shared<Image>(key, [&] { return decode(assets, recipe); });
}

std::shared_ptr<const Image> image_of(const world::Assets& assets, dat::Color color) {
    return assets.shared<Image>(cache_key({color.argb()}),
                                [&] { return Image{{1, 1, {color.red, color.green, color.blue, 0xFF}}}; });
}

Material material_of(const dat::Surface& surface, bool paletted) {
    using Surface = dat::Surface;
    const auto has = [&](std::uint32_t flag) { return (surface.flags & flag) != 0; };
    const bool additive = has(Surface::additive);
    const bool translucent = has(Surface::translucent) || surface.translucency > least_translucency;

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

Recipe recipe_of(const world::Assets& assets, const dat::Surface& surface, const Paint& paint) {
    Id<dat::SurfaceTexture> texture = surface.texture;
    for (const dat::TextureChange& change : paint.textures) {
        if (change.old_texture == surface.texture && change.new_texture) texture = change.new_texture;
    }
    Recipe recipe{.facts = facts_of(assets, texture),
                  .clip_map = (surface.flags & dat::Surface::clip_map) != 0};
    if (!recipe.facts) return recipe;
    if (dat::is_paletted(recipe.facts->format))
        recipe.palette = recipe.facts->palette ? recipe.facts->palette : surface.palette;
    recipe.grey =
        recipe.facts->format == dat::PixelFormat::a8 && (surface.flags & dat::Surface::additive) != 0;
    return recipe;
}

/// The first palette among the surfaces as they were authored, before any texture change.
Id<dat::Palette> authored_palette(const world::Assets& assets, std::span<const Id<dat::Surface>> surfaces) {
    for (const auto id : surfaces) {
        const auto surface = assets.get(id);
        if (!surface || !surface->textured()) continue;
        if (const auto palette = recipe_of(assets, *surface, {}).palette) return palette;
    }
    return {};
}

void recolor(std::span<Recipe> recipes, const Paint& paint) {
    if (paint.ranges.empty()) return;
    for (Recipe& recipe : recipes) {
        if (!recipe.palette) continue;
        if (paint.base_palette) recipe.palette = paint.base_palette;
        recipe.ranges = paint.ranges;
    }
}

}  // namespace

Paint Paint::of_part(const Appearance& appearance, std::size_t part) {
    Paint paint{.base_palette = appearance.base_palette, .ranges = appearance.ranges};
    std::ranges::copy_if(appearance.textures, std::back_inserter(paint.textures),
                         [&](const dat::TextureChange& change) { return change.part == part; });
    return paint;
}

Paint Paint::for_surfaces(const world::Assets& assets, std::span<const Id<dat::Surface>> surfaces) const {
    Paint paint = *this;
    if (!ranges.empty() && base_palette && authored_palette(assets, surfaces) != base_palette)
        paint.ranges = {};
    return paint;
}

std::uint64_t Paint::key() const {
    std::uint64_t key = ranges.empty() ? 0 : cache_key({base_palette.value, key_of(ranges)});
    for (const auto& change : textures)
        key = cache_key({key, change.old_texture.value, change.new_texture.value});
    return textures_only ? cache_key({key, 1}) : key;
}

std::vector<Material> load_materials(const world::Assets& assets, std::span<const Id<dat::Surface>> surfaces,
                                     const Paint& paint) {
    std::vector<Material> materials(surfaces.size());
    std::vector<Recipe> recipes(surfaces.size());
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const auto surface = assets.get(surfaces[i]);
        if (!surface || (paint.textures_only && !surface->textured())) continue;
        if (surface->textured()) recipes[i] = recipe_of(assets, *surface, paint);
        materials[i] = material_of(*surface, bool{recipes[i].palette});
        if (!surface->textured()) materials[i].image = image_of(assets, surface->color);
    }
    recolor(recipes, paint);
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        if (recipes[i].facts) materials[i].image = image_of(assets, recipes[i]);
    }
    return materials;
}

}  // namespace acdream::scene
