#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <acdream/client/appraisal.hpp>
#include <acdream/net/messages/keys.hpp>

#include <algorithm>
#include <utility>

namespace acdream::hud {
namespace {

using client::Appraisal;

ImU32 tint_of(const client::AppraisalLine& line) {
    if (line.highlight == client::Highlight::debuffed || line.met == false) return color::bad;
    return line.highlight == client::Highlight::buffed ? color::good : color::text;
}

/// The value starts in a column, or after a label that is wider than that.
void draw_line(Context& ui, const client::AppraisalLine& line) {
    if (const dat::Spell* spell = line.spell != 0 ? ui.client.spell(line.spell) : nullptr) {
        list_row(ui, ui.icons.of(*spell), line.label, "", false);
        describe_spell(ui, line.spell);
        return paragraph(line.value, color::faint);
    }
    if (!line.label.empty()) {
        const float left = ImGui::GetCursorPosX();
        text(line.label, color::faint);
        ImGui::SameLine();
        ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), left + scaled(104)));
    }
    paragraph(line.value, tint_of(line));
}

void draw_section(Context& ui, const client::AppraisalSection& section) {
    if (!section.heading.empty()) heading(section.heading);
    for (const client::AppraisalLine& line : section.lines) draw_line(ui, line);
    ImGui::Spacing();
}

/// Scrolls the current window to its top when it is given another object.
void scroll_to_top_for(ObjectId object) {
    int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("object"));
    if (std::exchange(shown, static_cast<int>(object)) != static_cast<int>(object)) ImGui::SetScrollY(0);
}

std::string text_of(const Appraisal& appraisal, net::StringProperty key) {
    return client::value_or(appraisal.properties.strings, std::to_underlying(key));
}

void draw_inscribe_button(Context& ui, const Object& object, const Appraisal& appraisal) {
    const std::string scribe = text_of(appraisal, net::StringProperty::scribe_name);
    const bool is_free = scribe.empty() || scribe == ui.state.self()->name;
    if (button("Inscribe", is_free, -1))
        ui.begin_editing({ui.name_of(object), text_of(appraisal, net::StringProperty::inscription),
                          Client::max_inscription, [id = object.id](Client& client, std::string_view words) {
                              return client.inscribe(id, words);
                          }});
    if (!is_free) text_tooltip(ui, fmt::format("Only {} can change the inscription.", scribe));
}

}  // namespace

void draw_appraisal(Context& ui) {
    const Object& object = *ui.find(ui.examined);
    const bool crowded =
        std::ranges::any_of(std::array{WindowId::character, WindowId::spells, WindowId::enchantments,
                                       WindowId::map, WindowId::journal, WindowId::social},
                            [&](WindowId window_id) { return ui.is_open(window_id); });
    Placement placement = layout::left(crowded);
    placement.size = {320, 330};
    const Window window{ui, "appraisal", placement, WindowId::appraisal, "Appraisal"};
    const client::AppraisalReport report = client::appraisal_report(ui.client, object);
    list_row(ui, ui.icons.of(object), report.title, "", false, color::gold);
    ImGui::Separator();
    const auto found = ui.state.appraisals.find(object.id);
    const bool known = found != ui.state.appraisals.end();
    const bool inscribable = known && object.has(client::ObjectFlag::inscribable) && ui.state.owns(object.id);
    {
        const ScrollArea list{"facts", inscribable ? button_rows(1) : 0};
        scroll_to_top_for(object.id);
        if (known && !found->second.succeeded) paragraph("Assessment incomplete.", color::bad);
        for (const client::AppraisalSection& section : report.sections) draw_section(ui, section);
    }
    if (inscribable) draw_inscribe_button(ui, object, found->second);
}

}  // namespace acdream::hud
