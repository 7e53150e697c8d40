#pragma once

#include "overlay/overlay.hpp"
#include "sights.hpp"
#include "uplink.hpp"

// What the game draws with ImGui besides the screens and the panels.

namespace acdream::game {

/// Four corners round the selection.
void mark_selection(const Sights& sights);
/// Hides the world while it loads. `opacity` is from 0 to 1.
void draw_portal_space(float opacity);
/// Plugins' windows and marks, and the list of plugins while `listed`. `places` may be null.
void draw_plugins(overlay::Overlay& overlay, Uplink& uplink, const Sights& sights, hud::Icons& icons,
                  bool& listed, hud::Places* places);

}  // namespace acdream::game
