#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace acdream::hud {
namespace {

struct Effect {
    const client::Enchantment* enchantment = nullptr;
    const dat::Spell* spell = nullptr;
};

/// The strongest of each category, harmful ones first. Cooldowns and vitae are left out.
std::vector<Effect> effects_in_force(const Context& ui) {
    constexpr std::uint32_t vitae_spell = 666;
    std::map<std::pair<bool, std::uint16_t>, Effect> strongest;
    for (const client::Enchantment& enchantment : ui.state.player.enchantments) {
        const dat::Spell* spell = ui.client.spell(enchantment.spell);
        if (spell == nullptr || enchantment.spell == vitae_spell) continue;
        Effect& best = strongest[{enchantment.beneficial(), enchantment.category}];
        if (best.spell == nullptr || std::pair{enchantment.power, enchantment.began} >
                                         std::pair{best.enchantment->power, best.enchantment->began})
            best = {&enchantment, spell};
    }
    std::vector<Effect> effects;
    for (const auto& [key, effect] : strongest) effects.push_back(effect);
    return effects;
}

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
        if (button(ui, vitae_penalty(player).c_str())) ui.open(Pane::enchantments);
        ImGui::PopFont();
        ImGui::SameLine();
    }
    for (const auto& [enchantment, spell] : effects_in_force(ui)) {
        if (ImGui::GetContentRegionAvail().x < side) break;
        const ImVec2 at = ImGui::GetCursorScreenPos(), end{at.x + side, at.y + side};
        ImGui::GetWindowDrawList()->AddRectFilled(at, end, color::panel);
        ui.icons.show(ui.icons.of(*spell), side);
        ImGui::GetWindowDrawList()->AddRect(at, end, enchantment->beneficial() ? color::bronze : color::bad);
        if (ImGui::IsItemClicked()) ui.open(Pane::enchantments);
        hint(ui, spell->name + "  " + time_left(ui, *enchantment));
        ImGui::SameLine();
    }
}

void draw_enchantments(Context& ui) {
    const Window window{ui, "effects", layout::left(), Pane::enchantments, "Effects"};
    const Scroller list{"list"};
    const std::vector<Effect> effects = effects_in_force(ui);
    if (ui.state.player.vitae < 1) {
        heading(vitae_penalty(ui.state.player));
        paragraph("Death has weakened your vitals and skills. Earning experience restores them.", color::bad);
    } else if (effects.empty()) {
        paragraph("No spell is upon you.", color::faint);
    }
    for (const auto& [enchantment, spell] : effects) {
        list_row(ui, ui.icons.of(*spell), spell->name, time_left(ui, *enchantment), false,
                 enchantment->beneficial() ? color::text : color::bad);
        describe_spell(ui, enchantment->spell);
    }
}

}  // namespace acdream::hud
