#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {

void FellowshipPage::draw(Context& ui) {
    const client::State& state = ui.state;
    if (!state.fellowship) {
        paragraph(
            "A fellowship hunts together, shares experience and has its own chat. Create one, then select a "
            "player and recruit them.",
            color::faint);
        const bool entered = text_field("Fellowship name", name_, -1);
        bool shares = state.player.has(client::Option::share_experience);
        if (ImGui::Checkbox("Share experience", &shares))
            ui.defer(&Client::set_option, client::Option::share_experience, shares);
        if ((button("Create fellowship", name_[0] != 0, -1) || entered) && name_[0] != 0)
            ui.defer(&Client::create_fellowship, std::string{name_.data()}, std::nullopt);
        return;
    }
    const client::Fellowship& fellowship = *state.fellowship;
    const bool leads = fellowship.leader == state.player.id;
    bool other_chosen = false;
    heading(fellowship.name);
    {
        const ScrollArea list{"members", button_rows(2)};
        for (const client::Fellow& fellow : fellowship.members) {
            const std::string detail =
                fmt::format("{}Level {}", fellow.id == fellowship.leader ? "Leader, " : "", fellow.level);
            if (list_row(ui, {}, fellow.name, detail, fellow.id == chosen_)) {
                chosen_ = fellow.id;
                if (state.find(fellow.id) != nullptr) ui.click(fellow.id);
            }
            other_chosen |= fellow.id == chosen_ && fellow.id != state.player.id;
            ImGui::Columns(3, nullptr, false);
            for (std::size_t vital = 0; vital < vital_names.size(); ++vital) {
                gauge(ratio(fellow.vitals[vital], fellow.max_vitals[vital]), vital_colors[vital], "",
                      fmt::format("{} / {}", fellow.vitals[vital], fellow.max_vitals[vital]), 15);
                ImGui::NextColumn();
            }
            ImGui::Columns();
        }
    }
    if (button("Recruit", (leads || fellowship.open) && ui.selected_player() != nullptr, 117))
        ui.defer(&Client::recruit, state.selection);
    text_tooltip(ui, "Invite the player whom you have selected.");
    ImGui::SameLine();
    if (button("Dismiss", leads && other_chosen, 117)) ui.defer(&Client::dismiss, chosen_);
    ImGui::SameLine();
    if (button("Make leader", leads && other_chosen, -1)) ui.defer(&Client::make_leader, chosen_);
    if (button(fellowship.open ? "Close" : "Open", leads, 117))
        ui.defer(&Client::open_fellowship, !fellowship.open);
    text_tooltip(ui, "In an open fellowship, any member may recruit.");
    ImGui::SameLine();
    if (button("Quit", true, 117)) ui.defer(&Client::leave_fellowship, false);
    ImGui::SameLine();
    if (button("Disband", leads, -1))
        ui.ask("Disband the fellowship?", [](Client& client) { client.leave_fellowship(true); });
}

}  // namespace acdream::hud
