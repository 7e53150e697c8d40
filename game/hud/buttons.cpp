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
        return toggle_button(label, on, drawn++ < in_top_row ? in_top_row : in_bottom_row);
    };
    for (const auto& [label, window_id] : {std::pair{"Inventory", WindowId::inventory},
                                           {"Character", WindowId::character},
                                           {"Spells", WindowId::spells},
                                           {"Social", WindowId::social},
                                           {"Effects", WindowId::enchantments},
                                           {"Map", WindowId::map},
                                           {"Journal", WindowId::journal}}) {
        if (next(label, ui.is_open(window_id)))
            ui.is_open(window_id) ? ui.close(window_id) : ui.open(window_id);
        if (window_id != WindowId::inventory) continue;
        if (const auto drop = dropped_on_item(ui, {Drag::Kind::item}))
            ui.defer(&Client::pick_up, drop->object());
    }
    if (next("Options", false)) ui.requests.options = true;
    if (next("Combat", ui.state.player.combat_mode != client::CombatMode::peace))
        ui.defer(&Client::toggle_combat);
}

}  // namespace acdream::hud
