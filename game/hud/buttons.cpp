#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {

void draw_buttons(Context& ui) {
    constexpr int in_top_row = 4, in_bottom_row = 5;
    const Window window{ui, "buttons", layout::buttons()};
    int drawn = 0;
    const auto next = [&](const char* label, bool on) {
        if (drawn != 0 && drawn != in_top_row) ImGui::SameLine(0, scaled(2));
        return toggle_button(ui, label, on, drawn++ < in_top_row ? in_top_row : in_bottom_row);
    };
    for (const auto& [label, pane] : {std::pair{"Inventory", Pane::inventory},
                                      {"Character", Pane::sheet},
                                      {"Spells", Pane::spells},
                                      {"Company", Pane::social},
                                      {"Effects", Pane::enchantments},
                                      {"Map", Pane::map},
                                      {"Journal", Pane::journal}}) {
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
