#pragma once

#include "sights.hpp"

#include <acdream/plugin-abi/host.hpp>

// What the game draws with ImGui besides the screens and the panels.

namespace acdream::game {

/// Four corners round the selection.
void mark_selection(const Sights& sights);
/// Hides the world while it loads. `opacity` is from 0 to 1.
void draw_portal_space(float opacity);
void list_plugins(const plugin::Host& plugins, bool& open);

}  // namespace acdream::game
