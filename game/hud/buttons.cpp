#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {

void draw_buttons(Context& ui) {
    constexpr int columns = 4;
    const Window window{ui, "buttons", layout::buttons()};
    int drawn = 0;
    const auto next = [&](const char* label, bool on) {
        if (drawn++ % columns != 0) ImGui::SameLine(0, scaled(2));
        return toggle_button(ui, label, on, columns);
    };
    for (const auto& [label, pane] : {std::pair{"Inventory", Pane::inventory},
                                      {"Character", Pane::sheet},
                                      {"Spells", Pane::spells},
                                      {"Effects", Pane::enchantments},
                                      {"Map", Pane::map},
                                      {"Company", Pane::social}}) {
        if (next(label, ui.is_open(pane))) ui.is_open(pane) ? ui.close(pane) : ui.open(pane);
        if (pane != Pane::inventory) continue;
        if (const auto drop = dropped_on_item(ui, {Drag::Kind::item}))
            ui.later(&Client::pick_up, drop->object());
    }
    if (next("Options", false)) ui.requests.options = true;
    if (next("Combat", ui.state.player.combat_mode != client::CombatMode::peace))
        ui.later(&Client::toggle_combat);
}

}  // namespace acdream::hud
