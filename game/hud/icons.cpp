#include "icons.hpp"

#include "imgui_versions.hpp"

#include <acdream/client/object.hpp>
#include <acdream/client/spells.hpp>
#include <acdream/dat/enum_map.hpp>

#include <glbinding/gl/enum.h>
#include <glbinding/gl/functions.h>

#include <algorithm>
#include <bit>

namespace acdream::hud {
namespace {

/// The dats' index of sets of ids, and its keys for the sets that icons are made from.
constexpr Id<dat::EnumIdMap> master_map{0x25000000};
constexpr std::uint32_t item_grounds = 0x10000004, item_outlines = 0x10000005;
constexpr std::uint32_t spell_grounds = 0x10000006, spell_marks = 0x10000007;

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

void lay_over(dat::Image& ground, const dat::Image& top) {
    if (top.rgba.empty()) return;
    if (ground.rgba.empty()) {
        ground = top;
        return;
    }
    for (int nth = 0; nth < ground.width * ground.height; ++nth) {
        const std::uint8_t* from = stretched(top, ground, nth);
        std::uint8_t* to = &ground.rgba[4 * static_cast<std::size_t>(nth)];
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

dat::Image compose(const world::Assets& assets, const Icon& icon) {
    const auto load = [&](Id<dat::RenderSurface> id) {
        if (!id) return dat::Image{};
        auto image = dat::load_image(assets.dats(), id);
        if (!image) assets.report(image.error());
        return std::move(image).value_or(dat::Image{});
    };
    dat::Image figure = load(icon.image);
    lay_over(figure, load(icon.overlay));
    if (icon.outline) replace_white(figure, load(*icon.outline));
    dat::Image whole = load(icon.ground);
    lay_over(whole, load(icon.underlay));
    lay_over(whole, figure);
    return whole;
}

}  // namespace

Texture upload_to_gl(const dat::Image& image) {
    using namespace gl;
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &name);
    glTextureStorage2D(name, 1, GL_RGBA8, image.width, image.height);
    glTextureSubImage2D(name, 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.rgba.data());
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, static_cast<GLint>(GL_LINEAR));
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTextureParameteri(name, axis, static_cast<GLint>(GL_CLAMP_TO_EDGE));
    return {reinterpret_cast<void*>(std::uintptr_t{name}), [name](void*) { glDeleteTextures(1, &name); }};
}

Icons::Icons(world::Assets assets, Uploader upload) : assets_{std::move(assets)}, upload_{std::move(upload)} {
    if (!assets_.dats().contains(master_map)) return;
    const auto master = assets_.get(master_map);
    for (const std::uint32_t set : {item_grounds, item_outlines, spell_grounds, spell_marks}) {
        const std::uint32_t* id = master ? master->client.ids.find(set) : nullptr;
        const auto members = id != nullptr ? assets_.get(Id<dat::EnumIdMap>{*id}) : nullptr;
        if (!members) continue;
        for (const auto& [key, image] : members->client.ids) parts_[{set, key}] = {image};
    }
}

Id<dat::RenderSurface> Icons::part(std::uint32_t set, std::uint32_t key) const {
    const auto found = parts_.find({set, key});
    return found == parts_.end() ? Id<dat::RenderSurface>{} : found->second;
}

Icon Icons::of(const client::Object& object) const {
    const auto outline = part(item_outlines, lowest_bit(object.icon_effects));
    return {object.icon, object.icon_underlay, object.icon_overlay,
            part(item_grounds, lowest_bit(object.type)),
            outline ? outline : part(item_outlines, lowest_bit(0))};
}

Icon Icons::of(const dat::Spell& spell) const {
    constexpr std::uint32_t on_self = 0x8, reversed = 0x10, on_fellows = 0x2000;
    Icon icon{.image = spell.icon,
              .ground =
                  part(spell_grounds, static_cast<std::uint32_t>(client::scarab_power(spell.components[0]))),
              .outline = part(spell_marks, (spell.flags & reversed) != 0 ? 1 : 2)};
    if ((spell.flags & on_self) != 0) icon.overlay = part(spell_marks, 3);
    if ((spell.flags & on_fellows) != 0) icon.overlay = part(spell_marks, 4);
    return icon;
}

ImTextureID Icons::get(const Icon& icon) {
    const int frame = ImGui::GetFrameCount();
    const auto [place, added] = entries_.try_emplace(icon);
    Entry& entry = place->second;
    entry.last_frame = frame;
    if (added) {
        if (const dat::Image image = compose(assets_, icon); !image.rgba.empty())
            entry.texture = upload_(image);
        while (entries_.size() > capacity) {
            const auto oldest = std::ranges::min_element(
                entries_, {}, [](const auto& pair) { return pair.second.last_frame; });
            if (oldest->second.last_frame == frame) break;
            entries_.erase(oldest);
        }
    }
    return texture_id(entry.texture.get());
}

void Icons::show(const Icon& icon, float side) {
    if (const ImTextureID texture = get(icon)) {
        ImGui::Image(texture, {side, side});
    } else {
        ImGui::Dummy({side, side});
    }
}

}  // namespace acdream::hud
