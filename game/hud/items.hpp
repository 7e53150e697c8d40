#pragma once

#include "widgets.hpp"

// How an item looks and answers to the mouse, in any panel.

namespace acdream::hud {

[[nodiscard]] Slot slot_for(const Context& ui, const Object& item);
/// For the last ImGui item: a tooltip, and appraisal by the right button.
void describe_item(Context& ui, const Object& item);
/// An item that can be selected, used, appraised and dragged.
void item_slot(Context& ui, const Object& item);
/// All that a container holds, then empty slots up to `least`. Items can be dropped among them.
void item_grid(Context& ui, const Object& container, std::size_t least);

}  // namespace acdream::hud
