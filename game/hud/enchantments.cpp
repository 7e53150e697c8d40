#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <acdream/client/ui_rules.hpp>

namespace acdream::hud {
namespace {

std::string time_left(const Context& ui, const client::Enchantment& enchantment) {
    return enchantment.duration < 0 ? ""
                                    : clock_text(enchantment.began + enchantment.duration - ui.state.time);
}

std::string vitae_penalty(const client::Player& player) {
    return fmt::format("Vitae \u2013{:.0f}%", 100 * (1 - player.vitae));
}

}  // namespace

void draw_enchantment_strip(Context& ui) {
    const client::Player& player = ui.state.player;
    const float side = scaled(24);
    if (player.vitae < 1) {
        ImGui::PushFont(font(Font::small));
        if (button(vitae_penalty(player).c_str())) ui.open(WindowId::enchantments);
        ImGui::PopFont();
        ImGui::SameLine();
    }
    for (const auto& [enchantment, spell] : client::active_enchantments(ui.client)) {
        if (ImGui::GetContentRegionAvail().x < side) break;
        const ImVec2 at = ImGui::GetCursorScreenPos(), end{at.x + side, at.y + side};
        ImGui::GetWindowDrawList()->AddRectFilled(at, end, color::panel);
        ui.icons.show(ui.icons.of(*spell), side);
        ImGui::GetWindowDrawList()->AddRect(at, end, enchantment->beneficial() ? color::bronze : color::bad);
        if (ImGui::IsItemClicked()) ui.open(WindowId::enchantments);
        text_tooltip(ui, spell->name + "  " + time_left(ui, *enchantment));
        ImGui::SameLine();
    }
}

void draw_enchantments(Context& ui) {
    const Window window{ui, "effects", layout::left(), WindowId::enchantments, "Effects"};
    const ScrollArea list{"list"};
    const auto effects = client::active_enchantments(ui.client);
    if (ui.state.player.vitae < 1) {
        heading(vitae_penalty(ui.state.player));
        paragraph("Death has weakened your vitals and skills. Earning experience restores them.", color::bad);
    } else if (effects.empty()) {
        paragraph("No enchantments are in effect.", color::faint);
    }
    for (const auto& [enchantment, spell] : effects) {
        list_row(ui, ui.icons.of(*spell), spell->name, time_left(ui, *enchantment), false,
                 enchantment->beneficial() ? color::text : color::bad);
        describe_spell(ui, enchantment->spell);
    }
}

}  // namespace acdream::hud
