#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {

void SalvagePanel::on_salvaged(const Context& ui, const client::event::Salvaged& salvaged) {
    if (results_.size() > 1000) results_.clear();
    for (const auto& yield : salvaged.yields)
        results_ += fmt::format("{}{} {} ({:.2f})", results_.empty() ? "You got " : ", ", yield.units,
                                ui.client.material_name(yield.material), yield.workmanship);
}

void SalvagePanel::draw(Context& ui) {
    if (!ui.is_open(WindowId::salvage)) {
        *this = {};
        return;
    }
    const Window window{ui, "salvage", layout::beside_inventory(360), WindowId::salvage, "Salvage"};
    const auto workmanship = [](const Object& item) {
        return item.can_be_salvaged() ? std::optional{fmt::format("Workmanship {:.3g}", item.workmanship)}
                                      : std::nullopt;
    };
    checklist_.draw(ui, workmanship, "You carry nothing that has a material and a workmanship.",
                    button_rows(3));

    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    draw_text(ImGui::GetCursorScreenPos(), size,
              results_.empty() ? "What you choose is destroyed. Bags are merged." : results_,
              {results_.empty() ? color::faint : color::good});
    ImGui::Dummy(size);
    if (!results_.empty()) text_tooltip(ui, results_);
    const bool asks = ui.state.player.has(client::Option::confirm_crafting);
    if (checkbox("Show the chance of success when tinkering", asks))
        ui.defer(&Client::set_option, client::Option::confirm_crafting, !asks);
    if (button("Clear", !checklist_.chosen.empty(), 154)) checklist_.chosen.clear();
    ImGui::SameLine();
    if (button("Salvage", !checklist_.chosen.empty() && !ui.state.busy, -1)) {
        ui.defer(&Client::salvage, checklist_.list());
        results_.clear();
    }
}

}  // namespace acdream::hud
