#include <acdream/client/icons.hpp>
#include <acdream/client/spells.hpp>
#include <acdream/dat/enum_map.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace acdream::client {
namespace {

/// The dats' index of sets of ids, and its keys for the sets that icons are made from.
constexpr Id<dat::EnumIdMap> master_map{0x25000000};
constexpr std::uint32_t item_backgrounds = 0x10000004, item_outlines = 0x10000005;
constexpr std::uint32_t spell_backgrounds = 0x10000006, spell_marks = 0x10000007;

/// The first two sets are keyed by a mask's lowest bit, from 1.
std::uint32_t lowest_bit(std::uint32_t mask) {
    return static_cast<std::uint32_t>(std::countr_zero(mask)) + 1;
}

/// The pixel of `image` that falls on the nth of `over`, when it is stretched to fit.
const std::uint8_t* stretched(const dat::Image& image, const dat::Image& over, int nth) {
    const int x = nth % over.width * image.width / over.width;
    const int y = nth / over.width * image.height / over.height;
    return &image.rgba[4 * static_cast<std::size_t>(y * image.width + x)];
}

void blend_over(dat::Image& background, const dat::Image& top) {
    if (top.rgba.empty()) return;
    if (background.rgba.empty()) {
        background = top;
        return;
    }
    for (int nth = 0; nth < background.width * background.height; ++nth) {
        const std::uint8_t* from = stretched(top, background, nth);
        std::uint8_t* to = &background.rgba[4 * static_cast<std::size_t>(nth)];
        const int below = to[3] * (255 - from[3]) / 255;
        const int alpha = from[3] + below;
        for (int channel = 0; channel < 3 && alpha > 0; ++channel)
            to[channel] = static_cast<std::uint8_t>((from[channel] * from[3] + to[channel] * below) / alpha);
        to[3] = static_cast<std::uint8_t>(alpha);
    }
}

void replace_white(dat::Image& image, const dat::Image& with) {
    constexpr std::array<std::uint8_t, 4> white{255, 255, 255, 255}, black{0, 0, 0, 255};
    for (int nth = 0; nth < image.width * image.height; ++nth) {
        std::uint8_t* pixel = &image.rgba[4 * static_cast<std::size_t>(nth)];
        if (std::equal(white.begin(), white.end(), pixel))
            std::copy_n(with.rgba.empty() ? black.data() : stretched(with, image, nth), 4, pixel);
    }
}

}  // namespace

IconRules::IconRules(world::Assets assets) : assets_{std::move(assets)} {
    if (!assets_.dats().contains(master_map)) return;
    const auto master = assets_.get(master_map);
    for (const std::uint32_t set : {item_backgrounds, item_outlines, spell_backgrounds, spell_marks}) {
        const std::uint32_t* id = master ? master->client.ids.find(set) : nullptr;
        const auto members = id != nullptr ? assets_.get(Id<dat::EnumIdMap>{*id}) : nullptr;
        if (!members) continue;
        for (const auto& [key, image] : members->client.ids) parts_[{set, key}] = {image};
    }
}

Id<dat::RenderSurface> IconRules::part(std::uint32_t set, std::uint32_t key) const {
    const auto found = parts_.find({set, key});
    return found == parts_.end() ? Id<dat::RenderSurface>{} : found->second;
}

IconLayers IconRules::layers_of(const Object& object) const {
    const auto outline = part(item_outlines, lowest_bit(object.icon_effects));
    return {object.icon, object.icon_underlay, object.icon_overlay,
            part(item_backgrounds, lowest_bit(object.type)),
            outline ? outline : part(item_outlines, lowest_bit(0))};
}

IconLayers IconRules::layers_of(const dat::Spell& spell) const {
    constexpr std::uint32_t on_self = 0x8, reversed = 0x10, on_fellows = 0x2000;
    IconLayers icon{
        .image = spell.icon,
        .background = part(spell_backgrounds, static_cast<std::uint32_t>(scarab_power(spell.components[0]))),
        .outline = part(spell_marks, (spell.flags & reversed) != 0 ? 1 : 2)};
    if ((spell.flags & on_self) != 0) icon.overlay = part(spell_marks, 3);
    if ((spell.flags & on_fellows) != 0) icon.overlay = part(spell_marks, 4);
    return icon;
}

dat::Image IconRules::compose(const IconLayers& icon) const {
    const auto load = [&](Id<dat::RenderSurface> id) {
        if (!id) return dat::Image{};
        auto image = dat::load_image(assets_.dats(), id);
        if (!image) assets_.report(image.error());
        return std::move(image).value_or(dat::Image{});
    };
    dat::Image foreground = load(icon.image);
    blend_over(foreground, load(icon.overlay));
    if (icon.outline) replace_white(foreground, load(*icon.outline));
    dat::Image whole = load(icon.background);
    blend_over(whole, load(icon.underlay));
    blend_over(whole, foreground);
    return whole;
}

}  // namespace acdream::client
