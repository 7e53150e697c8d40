#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace acdream::hud {

using client::AttackHeight;

void CombatBar::attack(Context& ui, AttackHeight height) {
    height_ = height;
    ui.later(&Client::attack, ui.state.selection, height_, static_cast<float>(percent_) / 100);
}

void CombatBar::revise(Context& ui) const {
    if (const ObjectId foe = ui.state.player.attacking; foe != ObjectId::none)
        ui.later(&Client::attack, foe, height_, static_cast<float>(percent_) / 100);
}

void CombatBar::step_power(Context& ui, int step) {
    percent_ = std::clamp(percent_ + 10 * step, 0, 100);
    revise(ui);
}

void CombatBar::draw(Context& ui) {
    const Window window{ui, "combat", layout::action_bar(shortcut_rows(ui), 68)};
    const bool attacking = ui.state.player.attacking != ObjectId::none;
    const bool shoots = ui.state.player.combat_mode == client::CombatMode::missile;
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##power", &percent_, 0, 100, shoots ? "Accuracy %d%%" : "Power %d%%",
                     ImGuiSliderFlags_NoInput);
    if (ImGui::IsItemDeactivatedAfterEdit()) revise(ui);
    ui.mark("power");
    hint(ui, "Less is faster.");
    for (const auto& [label, height] : {std::pair{"Low", AttackHeight::low},
                                        {"Medium", AttackHeight::medium},
                                        {"High", AttackHeight::high}}) {
        if (toggle_button(ui, label, attacking && height == height_, 4)) attack(ui, height);
        hint(ui, "Attack the target at this height.");
        ImGui::SameLine(0, scaled(2));
    }
    ImGui::BeginDisabled(!attacking);
    if (toggle_button(ui, "Stop", false, 4)) ui.later(&Client::stop_attack);
    ImGui::EndDisabled();
}

}  // namespace acdream::hud
