#include "icon_cache.hpp"

#include "imgui_versions.hpp"

#include <algorithm>

namespace acdream::ui {

ImTextureID IconCache::get(const IconLayers& icon) {
    const int frame = ImGui::GetFrameCount();
    const auto [place, added] = entries_.try_emplace(icon);
    Entry& entry = place->second;
    entry.last_frame = frame;
    if (added) {
        if (const dat::Image image = rules_.compose(icon); !image.rgba.empty())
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

void IconCache::show(const IconLayers& icon, float side) {
    if (const ImTextureID texture = get(icon)) {
        ImGui::Image(texture, {side, side});
    } else {
        ImGui::Dummy({side, side});
    }
}

}  // namespace acdream::ui
