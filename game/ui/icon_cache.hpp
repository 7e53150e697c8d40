#pragma once

#include <acdream/client/icons.hpp>

#include <imgui.h>

#include <functional>
#include <map>
#include <memory>

namespace acdream::ui {

using client::IconLayers;

/// A GPU texture, which lasts as long as the pointer does. The pointer is its ImTextureID.
using Texture = std::shared_ptr<void>;
/// Makes a texture from an image.
using TextureUploader = std::function<Texture(const dat::Image&)>;

/// Keeps composed icons as textures.
class IconCache {
public:
    /// The most that are kept. The least recently used are freed, but none in a frame that draws it.
    static constexpr std::size_t capacity = 1024;

    IconCache(world::Assets assets, TextureUploader upload)
        : rules_{std::move(assets)}, upload_{std::move(upload)} {}

    /// The icon of a `client::Object` or a `dat::Spell`.
    [[nodiscard]] IconLayers of(const auto& subject) const { return rules_.layers_of(subject); }
    /// An icon's texture, valid for this frame. Null if the dats have none of its layers.
    [[nodiscard]] ImTextureID get(const IconLayers& icon);
    /// Draws an icon as an ImGui item, `side` units square. It is blank if there is no such icon.
    void show(const IconLayers& icon, float side);
    /// Makes a texture that is not cached.
    [[nodiscard]] Texture upload(const dat::Image& image) const { return upload_(image); }

private:
    struct Entry {
        Texture texture;
        int last_frame = 0;
    };

    client::IconRules rules_;
    TextureUploader upload_;
    std::map<IconLayers, Entry> entries_;
};

}  // namespace acdream::ui
