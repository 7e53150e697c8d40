#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <utility>

namespace acdream::hud {
namespace {

constexpr int topic_columns = 3;

const char* extent_of(client::Topics topics) {
    if (topics.bits == 0) return "Nothing";
    return topics.has(client::Topic::all) ? "Everything" : "Some types";
}

/// With no `squelch`, those that are filtered.
void draw_topics(Context& ui, const client::Squelch* squelch) {
    const client::Topics held = squelch != nullptr ? squelch->topics : ui.state.filtered;
    ImGui::BeginDisabled(squelch != nullptr && squelch->whole_account);
    int drawn = 0;
    for (const auto& [topic, name] : client::topics()) {
        if (drawn++ % topic_columns != 0) ImGui::SameLine(0, scaled(2));
        std::string label{name};
        std::ranges::replace(label, '_', ' ');
        if (!toggle_button(label.c_str(), held.has(topic), topic_columns)) continue;
        squelch != nullptr ? ui.defer(&Client::squelch, squelch->name, !held.has(topic), topic)
                           : ui.defer(&Client::filter, topic, !held.has(topic));
    }
    ImGui::EndDisabled();
}

}  // namespace

void SquelchesPage::draw(Context& ui) {
    const std::vector<client::Squelch>& squelches = ui.state.squelches;
    const auto found = std::ranges::find(squelches, chosen_, &client::Squelch::id);
    const client::Squelch* chosen = found != squelches.end() ? &*found : nullptr;
    {
        const ScrollArea list{"squelches", button_rows(6)};
        if (list_row(ui, {}, "Everyone", extent_of(ui.state.filtered), chosen == nullptr)) chosen_ = {};
        text_tooltip(ui, "The message types that are highlighted below are filtered.");
        for (const client::Squelch& each : squelches)
            if (list_row(ui, {}, each.name, each.whole_account ? "The whole account" : extent_of(each.topics),
                         &each == chosen))
                chosen_ = each.id;
    }
    draw_topics(ui, chosen);
    ImGui::SameLine(0, scaled(2));
    if (button("Unsquelch", chosen != nullptr || ui.state.filtered.bits != 0, -1)) {
        if (chosen == nullptr) {
            ui.defer(&Client::filter, client::Topic::all, false);
        } else if (chosen->whole_account) {
            ui.defer(&Client::squelch_account, chosen->name, false);
        } else {
            ui.defer(&Client::squelch, chosen->name, false, client::Topic::all);
        }
    }

    const Object* selected = ui.selected_player();
    const bool entered = text_field("Name", name_, -172);
    const std::string name = name_[0] == 0 && selected != nullptr ? selected->name : name_.data();
    ImGui::SameLine();
    const bool one = button("Squelch", !name.empty(), 80) || (entered && !name.empty());
    ImGui::SameLine();
    const bool account = button("Account", !name.empty(), -1);
    text_tooltip(ui, "Squelches every character of that player.");
    if (one) ui.defer(&Client::squelch, name, true, client::Topic::all);
    if (account) ui.defer(&Client::squelch_account, name, true);
    if (one || account) name_ = {};
}

}  // namespace acdream::hud
