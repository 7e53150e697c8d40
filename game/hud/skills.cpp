#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {
namespace {

using client::Training;

void draw_skill(Context& ui, std::uint32_t id, const dat::Skill& skill, const client::SkillStat& stat) {
    ui.icons.show({skill.icon}, ImGui::GetFrameHeight());
    ImGui::SameLine();
    if (stat.training >= Training::trained) {
        if (const int ranks = stat_row(ui, skill.name, stat, skill.description))
            ui.defer(&Client::raise_skill, id, ranks);
        return;
    }
    client::Stat fixed = stat;
    fixed.next_rank = 0;
    static_cast<void>(stat_row(ui, skill.name, fixed, skill.description));
    ImGui::SameLine(0, scaled(10));
    ImGui::PushID(&stat);
    if (row_button(skill.name, "Train", skill.trained_cost <= ui.state.player.skill_credits, 80))
        ui.ask(fmt::format("Spend {} skill credits to train {}?", skill.trained_cost, skill.name),
               [id](Client& client) { client.train_skill(id); });
    ImGui::PopID();
    text_tooltip(ui, fmt::format("It takes {} skill credits.", skill.trained_cost));
}

}  // namespace

void draw_skills(Context& ui) {
    const ScrollArea list{"skills"};
    if (!ui.skills) return paragraph("The dats have no skill table.", color::bad);
    for (const auto& [title, training] : {std::pair{"Specialized", Training::specialized},
                                          {"Trained", Training::trained},
                                          {"Untrained", Training::untrained},
                                          {"Unusable", Training::unusable}}) {
        std::map<std::string_view, std::uint32_t> by_name;
        for (const auto& [id, stat] : ui.state.player.skills)
            if (stat.training == training && ui.skills->skills.find(id) != nullptr)
                by_name[ui.skill_name(id)] = id;
        if (!by_name.empty()) heading(title);
        for (const auto& [name, id] : by_name)
            draw_skill(ui, id, *ui.skills->skills.find(id), ui.state.player.skills.at(id));
    }
}

}  // namespace acdream::hud
