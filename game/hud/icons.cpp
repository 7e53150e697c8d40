#include "icons.hpp"

#include <glbinding/gl/enum.h>
#include <glbinding/gl/functions.h>

#include <algorithm>

namespace acdream::hud {
namespace {

/// `top` is stretched to fit.
void lay_over(dat::Image& ground, const dat::Image& top) {
    for (int y = 0; y < ground.height; ++y) {
        for (int x = 0; x < ground.width; ++x) {
            const int source = y * top.height / ground.height * top.width + x * top.width / ground.width;
            const auto* from = &top.rgba[4 * static_cast<std::size_t>(source)];
            auto* to = &ground.rgba[4 * static_cast<std::size_t>(y * ground.width + x)];
            const int below = to[3] * (255 - from[3]) / 255;
            const int alpha = from[3] + below;
            for (int channel = 0; channel < 3 && alpha > 0; ++channel)
                to[channel] =
                    static_cast<std::uint8_t>((from[channel] * from[3] + to[channel] * below) / alpha);
            to[3] = static_cast<std::uint8_t>(alpha);
        }
    }
}

dat::Image compose(const world::Assets& assets, const Icon& icon) {
    dat::Image whole;
    for (const auto part : {icon.underlay, icon.image, icon.overlay}) {
        if (!part) continue;
        auto image = dat::load_image(assets.dats(), part);
        if (!image) {
            assets.report(image.error());
        } else if (whole.rgba.empty()) {
            whole = std::move(*image);
        } else if (!image->rgba.empty()) {
            lay_over(whole, *image);
        }
    }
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

Icons::Icons(world::Assets assets, Uploader upload)
    : assets_{std::move(assets)}, upload_{std::move(upload)} {}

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
    return entry.texture.get();
}

void Icons::show(const Icon& icon, float side) {
    if (const ImTextureID texture = get(icon)) {
        ImGui::Image(texture, {side, side});
    } else {
        ImGui::Dummy({side, side});
    }
}

}  // namespace acdream::hud
