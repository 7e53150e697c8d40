#include "items.hpp"
#include "layout.hpp"
#include "panels.hpp"

#include <algorithm>
#include <utility>

namespace acdream::hud {
namespace {

constexpr std::size_t shortcuts_in_row = 9;

void assign_shortcut(Context& ui, std::size_t place, const Drag& drop) {
    const auto& shortcuts = ui.state.player.shortcuts;
    if (!ui.state.owns(drop.object()) || shortcuts[place] == drop.object()) return;
    // An item has one shortcut, so two change places.
    for (std::size_t old = 0; old < shortcuts.size(); ++old)
        if (shortcuts[old] == drop.object()) ui.later(&Client::set_shortcut, old, shortcuts[place]);
    ui.later(&Client::set_shortcut, place, drop.object());
}

}  // namespace

int shortcut_rows(const Context& ui) {
    const std::span shortcuts{ui.state.player.shortcuts};
    const auto used = [&](ObjectId item) { return ui.state.owns(item); };
    const bool wanted = std::ranges::any_of(shortcuts.subspan(shortcuts_in_row), used) ||
                        std::ranges::all_of(shortcuts.first(shortcuts_in_row), used);
    return wanted ? 2 : 1;
}

void draw_shortcuts(Context& ui) {
    const int rows = shortcut_rows(ui);
    const Window window{ui, "shortcuts", layout::shortcuts(rows)};
    for (std::size_t place = 0; place < static_cast<std::size_t>(rows) * shortcuts_in_row; ++place) {
        const ObjectId id = ui.state.player.shortcuts[place];
        const Object* item = ui.state.owns(id) ? ui.state.find(id) : nullptr;
        Slot look = item != nullptr ? slot_for(ui, *item) : Slot{};
        look.key = place < shortcuts_in_row ? static_cast<int>(place) + 1 : 0;
        look.lit = item != nullptr && (item->wielded_at != 0 || id == ui.aiming);
        next_slot(place, shortcuts_in_row);
        const bool clicked = slot(ui, std::to_string(place + 1), look);
        if (item != nullptr) {
            if (clicked) ui.aiming != ObjectId::none ? ui.click(id) : ui.use(id);
            drag_source(ui, {Drag::Kind::shortcut, std::to_underlying(id), place, *look.icon});
            describe_item(ui, *item);
        } else {
            hint(ui, "Drag an item here.");
        }
        if (const auto drop = dropped_on_item(ui, {Drag::Kind::item, Drag::Kind::shortcut}))
            assign_shortcut(ui, place, *drop);
    }
}

}  // namespace acdream::hud
