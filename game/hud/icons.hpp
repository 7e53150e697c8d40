#pragma once

#include <acdream/dat/image.hpp>
#include <acdream/world/assets.hpp>

#include <imgui.h>

#include <functional>
#include <map>

namespace acdream::hud {

/// Drawn from the underlay up. Any part may be 0.
struct Icon {
    Id<dat::RenderSurface> image, underlay, overlay;
    std::uint32_t effects = 0;  ///< `Object::icon_effects`: they color the outline.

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

    world::Assets assets_;
    Uploader upload_;
    std::map<Icon, Entry> entries_;
};

}  // namespace acdream::hud
