#pragma once

#include <acdream/dat/image.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/world/assets.hpp>

#include <imgui.h>

#include <functional>
#include <map>

namespace acdream::client {
struct Object;
}

namespace acdream::hud {

/// Layers, of which any may be 0. From the bottom they are ground, underlay, image and overlay.
struct Icon {
    Id<dat::RenderSurface> image, underlay, overlay;
    Id<dat::RenderSurface> ground;
    /// Takes the place of pure white, with which retail's icons are outlined. 0 is black; unset keeps white.
    std::optional<Id<dat::RenderSurface>> outline;

    auto operator<=>(const Icon&) const = default;
};

/// Makes a texture, which lasts as long as the pointer does. The pointer is its ImTextureID.
using Texture = std::shared_ptr<void>;
using Uploader = std::function<Texture(const dat::Image&)>;
/// Needs a current GL context that a Renderer has been made in, also when the texture is freed.
[[nodiscard]] Texture upload_to_gl(const dat::Image& image);

/// The dats' icons as textures.
class Icons {
public:
    /// Beyond so many, those that have gone unused longest are freed, but none in the frame that draws it.
    static constexpr std::size_t capacity = 1024;

    explicit Icons(world::Assets assets, Uploader upload = upload_to_gl);

    /// With the ground of its kind and the outline of its magic, where the dats have those.
    [[nodiscard]] Icon of(const client::Object& object) const;
    [[nodiscard]] Icon of(const dat::Spell& spell) const;

    /// Good for this frame. Null if the dats have none of its parts.
    [[nodiscard]] ImTextureID get(const Icon& icon);
    /// As an ImGui item, `side` units square; blank if there is no such icon.
    void show(const Icon& icon, float side);
    [[nodiscard]] Texture upload(const dat::Image& image) const { return upload_(image); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        Texture texture;
        int last_frame = 0;
    };

    [[nodiscard]] Id<dat::RenderSurface> part(std::uint32_t set, std::uint32_t key) const;

    world::Assets assets_;
    Uploader upload_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Id<dat::RenderSurface>> parts_;
    std::map<Icon, Entry> entries_;
};

}  // namespace acdream::hud
