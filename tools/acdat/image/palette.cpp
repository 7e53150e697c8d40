#include "palette.hpp"

#include "formats.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

namespace acdream::acdat {
namespace {

/// In a clip map, palette indices below this are transparent.
constexpr std::uint32_t first_solid_index = 8;

int color_distance(dat::Color a, dat::Color b) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(a.red - b.red) + squared(a.green - b.green) + squared(a.blue - b.blue) +
           squared(a.alpha - b.alpha);
}

/// Chooses a palette index for each colour, preferring the indices that the old image uses.
class IndexChooser {
public:
    IndexChooser(std::span<const dat::Color> colors, const std::set<std::uint32_t>& used) : colors_{colors} {
        for (const std::uint32_t index : used) {
            if (index >= colors.size()) break;
            (index < first_solid_index ? low_ : solid_).push_back(index);
        }
        for (const std::uint32_t index : solid_) known_.try_emplace(colors[index].argb(), index);
        for (const std::uint32_t index : low_) known_.try_emplace(colors[index].argb(), index);
        for (std::uint32_t index = first_solid_index; index < colors.size(); ++index)
            known_.try_emplace(colors[index].argb(), index);
    }

    [[nodiscard]] std::optional<std::uint32_t> choose(dat::Color color, bool approximate) {
        if (const auto known = known_.find(color.argb()); known != known_.end()) return known->second;
        const auto& candidates = solid_.empty() || (color.alpha == 0 && !low_.empty()) ? low_ : solid_;
        if (!approximate || candidates.empty()) return std::nullopt;
        return known_[color.argb()] = std::ranges::min(candidates, {}, [&](std::uint32_t index) {
                   return color_distance(color, colors_[index]);
               });
    }

private:
    std::span<const dat::Color> colors_;
    std::vector<std::uint32_t> low_, solid_;
    std::unordered_map<std::uint32_t, std::uint32_t> known_;
};

}  // namespace

std::optional<dat::RenderSurface> to_paletted(const dat::Image& image, const dat::RenderSurface& old,
                                              const dat::Palette& palette, bool approximate) {
    const std::size_t index_bytes = old.format == dat::PixelFormat::p8 ? 1 : 2;
    const auto colors =
        std::span{palette.colors}.first(std::min(palette.colors.size(), std::size_t{1} << 8 * index_bytes));
    std::set<std::uint32_t> used;
    for (std::size_t at = 0; at < old.data.size(); at += index_bytes)
        used.insert(number_at(old.data, at, index_bytes));
    IndexChooser chooser{colors, used};

    dat::RenderSurface surface = old;
    surface.width = static_cast<std::uint32_t>(image.width);
    surface.height = static_cast<std::uint32_t>(image.height);
    surface.data.clear();
    const bool same_size = surface.width == old.width && surface.height == old.height;
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        const dat::Color color{image.rgba[at + 2], image.rgba[at + 1], image.rgba[at], image.rgba[at + 3]};
        const std::uint32_t before = number_at(old.data, surface.data.size(), index_bytes);
        const bool unchanged = same_size && ((before < colors.size() && colors[before] == color) ||
                                             (before < first_solid_index && color.alpha == 0));
        const auto index = unchanged ? before : chooser.choose(color, approximate);
        if (!index) return std::nullopt;
        for (std::size_t byte = 0; byte < index_bytes; ++byte)
            surface.data.push_back(static_cast<std::uint8_t>(*index >> 8 * byte));
    }
    return surface;
}

}  // namespace acdream::acdat
