#pragma once

#include <acdream/client/object.hpp>
#include <acdream/dat/image.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/world/assets.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

namespace acdream::client {

/// The images that make up an icon, of which any may be 0.
/// From the bottom they are background, underlay, image and overlay.
struct IconLayers {
    Id<dat::RenderSurface> image, underlay, overlay;
    Id<dat::RenderSurface> background;
    /// Replaces pure white, in which retail's icons are outlined. 0 is black; unset keeps the white.
    std::optional<Id<dat::RenderSurface>> outline;

    auto operator<=>(const IconLayers&) const = default;
};

/// Retail's rules for the icons of objects and spells. A layer that the dats lack is left out.
class IconRules {
public:
    /// Reads the dats' sets of backgrounds, outlines and marks.
    explicit IconRules(world::Assets assets);

    /// An object's icon, with the background of its item type and the outline of its magic.
    [[nodiscard]] IconLayers layers_of(const Object& object) const;
    /// A spell's icon, with the background of its level and a mark if it is cast on oneself or on fellows.
    [[nodiscard]] IconLayers layers_of(const dat::Spell& spell) const;
    /// Blends the layers into one image, of the lowest one's size. It is empty if the dats have none of them.
    [[nodiscard]] dat::Image compose(const IconLayers& icon) const;

private:
    [[nodiscard]] Id<dat::RenderSurface> part(std::uint32_t set, std::uint32_t key) const;

    world::Assets assets_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Id<dat::RenderSurface>> parts_;
};

}  // namespace acdream::client
