#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {

void draw_vitals(Context& ui) {
    const client::Player& player = ui.state.player;
    const Window window{ui, "vitals", layout::vitals(), Border::none};
    const ImVec2 at = ImGui::GetCursorScreenPos(), size{ImGui::GetContentRegionAvail().x, scaled(22)};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, scaled(2, 1));
    ImGui::BeginGroup();
    ImGui::GetWindowDrawList()->AddRectFilled(at, {at.x + size.x, at.y + size.y}, color::panel);
    ImGui::GetWindowDrawList()->AddRect(at, {at.x + size.x, at.y + size.y}, color::bronze, 0, 0, scaled(1));
    draw_text({at.x + scaled(6), at.y}, {size.x * 0.7F, size.y}, ui.state.self()->name,
              {color::gold, 0, Font::heading});
    draw_text(at, {size.x - scaled(6), size.y}, fmt::format("Level {}", player.level),
              {.align = 1, .face = Font::small});
    ImGui::Dummy(size);
    for (std::size_t vital = 0; vital < vital_names.size(); ++vital) {
        const client::VitalStat& stat = player.vitals[vital];
        gauge(ratio(stat.current, stat.value), vital_colors[vital], vital_names[vital],
              fmt::format("{} / {}", stat.current, stat.value));
    }
    end_clickable_group("self");
    if (ImGui::IsItemClicked()) ui.click(player.id);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ui.examine(player.id);
    draw_enchantment_strip(ui);
    ImGui::PopStyleVar();
}

}  // namespace acdream::hud
