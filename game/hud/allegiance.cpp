#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {
namespace {

void draw_member(Context& ui, const client::AllegianceMember& member, bool bound) {
    constexpr float button_width = 64;
    ImGui::PushID(&member);
    ImGui::BeginChild("row", {bound ? -scaled(button_width + 6) : 0, ImGui::GetFrameHeight()}, false,
                      ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse);
    if (list_row(ui, {}, member.name, fmt::format("Level {}, rank {}", member.level, member.rank), false,
                 member.online ? color::text : color::faint))
        ui.begin_tell(member.name);
    text_tooltip(ui, fmt::format("{}. Has passed up {} experience.", member.online ? "Online" : "Offline",
                                 with_commas(static_cast<std::int64_t>(member.experience_passed_up))));
    ImGui::EndChild();
    if (bound) {
        ImGui::SameLine();
        if (button("Break", true, button_width))
            ui.ask(fmt::format("Break allegiance with {}?", member.name),
                   [id = member.id](Client& client) { client.break_allegiance(id); });
    }
    ImGui::PopID();
}

}  // namespace

void draw_allegiance(Context& ui) {
    const auto& allegiance = ui.state.allegiance;
    const bool has_patron = allegiance && allegiance->patron;
    {
        const ScrollArea list{"members", button_rows(1)};
        if (has_patron || (allegiance && !allegiance->vassals.empty())) {
            if (!allegiance->name.empty()) key_value("Allegiance", allegiance->name, color::gold);
            key_value("Your rank", with_commas(allegiance->rank));
            key_value("Followers",
                      fmt::format("{} of {} members", allegiance->followers, allegiance->members));
            if (allegiance->monarch) {
                heading("Monarch");
                draw_member(ui, *allegiance->monarch, false);
            }
            if (has_patron) {
                heading("Patron");
                draw_member(ui, *allegiance->patron, true);
            }
            if (!allegiance->vassals.empty()) heading("Vassals");
            for (const auto& vassal : allegiance->vassals) draw_member(ui, vassal, true);
        } else {
            paragraph("You belong to no allegiance. Select a player and swear to them, and they become your "
                      "patron.",
                      color::faint);
        }
    }
    const Object* patron = ui.selected_player();
    if (button("Swear allegiance", patron != nullptr && !has_patron, -1))
        ui.ask(fmt::format("Swear allegiance to {}?", patron->name),
               [id = patron->id](Client& client) { client.swear_allegiance(id); });
}

}  // namespace acdream::hud
