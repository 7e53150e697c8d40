#pragma once

#include <acdream/present/picker.hpp>

// What the game draws with ImGui besides the screens and the panels.

namespace acdream::game {

/// Draws four corner marks around the selected object.
void mark_selection(const present::Picker& picker);
/// Draws portal space, which hides the world while it loads. `opacity` is from 0 to 1.
void draw_portal_space(float opacity);

}  // namespace acdream::game
