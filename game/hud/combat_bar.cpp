#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::hud {

using client::AttackHeight;

void CombatBar::attack(Context& ui, AttackHeight height) {
    height_ = height;
    ui.later(&Client::attack, ObjectId::none, height_, static_cast<float>(percent_) / 100);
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
    const ImVec2 at = ImGui::GetCursorScreenPos();
    gauge(ui.state.player.attack_power.value_or(static_cast<float>(percent_) / 100), vital_colors[1],
          shoots ? "Accuracy" : "Power", fmt::format("{}%", percent_), 24);
    ImGui::SetCursorScreenPos(at);
    const ImVec2 size = ImGui::GetItemRectSize();
    ImGui::InvisibleButton("power", {std::max(size.x, 1.0F), size.y});
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        percent_ = 5 * static_cast<int>(std::lround(
                           20 * std::clamp(share(ImGui::GetMousePos().x - at.x, size.x), 0.0F, 1.0F)));
    if (ImGui::IsItemDeactivated()) revise(ui);
    ui.mark("power");
    hint(ui, "Click or drag. Less is faster.");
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
