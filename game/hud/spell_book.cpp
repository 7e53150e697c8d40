#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace acdream::hud {
namespace {

/// By `dat::MagicSchool`.
constexpr std::array school_names{"All", "War", "Life", "Item", "Creature", "Void"};

bool mentions(std::string_view name, std::string_view wanted) {
    while (wanted.starts_with(' ')) wanted.remove_prefix(1);
    while (wanted.ends_with(' ')) wanted.remove_suffix(1);
    const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    return wanted.empty() ||
           std::search(name.begin(), name.end(), wanted.begin(), wanted.end(), alike) != name.end();
}

}  // namespace

void describe_spell(const Context& ui, std::uint32_t id) {
    const dat::Spell* spell = ImGui::IsItemHovered() ? ui.client.spell(id) : nullptr;
    if (spell == nullptr) return;
    const Tooltip tooltip{ui};
    if (!tooltip) return;
    heading(spell->name);
    paragraph(spell->description);
    if (!ui.state.player.spells.contains(id)) return;
    key_value("Mana", with_commas(spell->base_mana));
    key_value("Difficulty", with_commas(spell->power));
    if (spell->duration > 0) key_value("Duration", clock_text(spell->duration));
    std::string_view label = "Components";
    for (const client::ComponentNeed& need : ui.client.components(id)) {
        const auto* component = ui.components ? ui.components->components.find(need.component) : nullptr;
        if (component == nullptr) continue;
        key_value(std::exchange(label, ""), fmt::format("{} ({})", component->name, need.owned),
                  need.owned < need.needed ? color::bad : color::text);
    }
}

void SpellBook::draw(Context& ui, const SpellBar& bar) {
    const Window window{ui, "spells", layout::left(), WindowId::spells, "Spellbook"};
    ImGui::PushFont(font(Font::small));
    tabs(school_names, school_);
    ImGui::PopFont();
    text_field("Search", search_, -1);

    std::map<std::pair<std::uint32_t, std::uint32_t>, const dat::Spell*> listed;
    for (const std::uint32_t id : ui.state.player.spells) {
        const dat::Spell* spell = ui.client.spell(id);
        if (spell != nullptr && (school_ == 0 || static_cast<int>(spell->school) == school_) &&
            mentions(spell->name, search_.data()))
            listed[{spell->display_order, id}] = spell;
    }
    const dat::Spell* chosen = nullptr;
    {
        const ScrollArea list{"list", button_rows(1)};
        if (listed.empty()) paragraph("You know no such spell.", color::faint);
        for (const auto& [order, spell] : listed) {
            const std::uint32_t id = order.second;
            const IconLayers icon = ui.icons.of(*spell);
            if (list_row(ui, icon, spell->name, fmt::format("{} mana", spell->base_mana), id == chosen_))
                chosen_ = id;
            if (id == chosen_) chosen = spell;
            if (double_clicked()) bar.add(ui, id);
            drag_source(ui, {Drag::Kind::spell, id, 0, icon});
            describe_spell(ui, id);
        }
    }
    if (button("Cast", chosen != nullptr, 110)) ui.defer(&Client::cast, chosen_, ObjectId::none);
    ImGui::SameLine();
    if (button("Add to bar", chosen != nullptr, 130)) bar.add(ui, chosen_);
    ImGui::SameLine();
    if (button("Forget", chosen != nullptr, -1))
        ui.ask(fmt::format("Forget {}? You would have to learn it again.", chosen->name),
               [id = chosen_](Client& client) { client.forget_spell(id); });
}

}  // namespace acdream::hud
