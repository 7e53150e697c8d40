#include "panel.hpp"

#include <imgui.h>

#include <map>
#include <set>
#include <utility>

using namespace acdream;
using world::Motion;

namespace {

/// The low half of a command's id is its own; a table's keys leave out its top byte.
constexpr std::uint32_t number_of(std::uint32_t command) {
    return command & 0xFFFF;
}

constexpr std::pair<Motion, const char*> known_motions[]{{Motion::ready, "ready"},
                                                         {Motion::walk_forward, "walk"},
                                                         {Motion::walk_backward, "walk back"},
                                                         {Motion::run_forward, "run"},
                                                         {Motion::turn_right, "turn"},
                                                         {Motion::sidestep_right, "sidestep"},
                                                         {Motion::on, "on"},
                                                         {Motion::off, "off"},
                                                         {Motion::dead, "dead"},
                                                         {Motion::crouch, "crouch"},
                                                         {Motion::sitting, "sit"},
                                                         {Motion::sleeping, "sleep"},
                                                         {Motion::falling, "fall"},
                                                         {Motion::hand_combat, "hand combat"},
                                                         {Motion::non_combat, "at peace"}};

std::string describe(std::uint32_t command) {
    for (const auto& [motion, name] : known_motions) {
        if (motion == Motion{command}) return hex_id(command) + " " + name;
    }
    return hex_id(command);
}

/// The command of a cycle's key.
std::uint32_t state_of(std::uint32_t key) {
    for (const auto& [motion, name] : known_motions) {
        if (number_of(std::to_underlying(motion)) == number_of(key)) return std::to_underlying(motion);
    }
    return std::to_underlying(world::MotionKind::state) | number_of(key);
}

/// The table's stances, and what can be done in one of them.
std::set<std::uint32_t> commands_of(const dat::MotionTable& table, Motion stance) {
    const auto in_stance = [&](std::uint32_t key) {
        return key >> 16 == number_of(std::to_underlying(stance));
    };
    std::map<std::uint32_t, std::uint32_t> by_number;
    for (const auto& [key, data] : table.cycles) {
        if (in_stance(key)) by_number[number_of(key)] = state_of(key);
    }
    for (const auto& [key, links] : table.links) {
        if (!in_stance(key)) continue;
        for (const auto& [command, data] : links) by_number[number_of(command)] = command;
    }
    for (const auto& [style, rest] : table.style_defaults) by_number[number_of(style)] = style;
    std::set<std::uint32_t> commands;
    for (const auto& [number, command] : by_number) commands.insert(command);
    return commands;
}

}  // namespace

Panel::Panel(world::Assets assets, std::span<const dat::Entry> entries, ModelView& model_view)
    : assets_{std::move(assets)}, model_view_{model_view},
      model_{"model", entries, {dat::GfxObj::kind, dat::Setup::kind}},
      palette_{"palette", entries, {dat::Palette::kind}},
      garment_{"garment", entries, {dat::ClothingTable::kind}},
      table_{"motion table", entries, {dat::MotionTable::kind}},
      animation_{"animation", entries, {dat::Animation::kind}} {
    start_afresh();
}

void Panel::show() {
    const float em = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({22 * em, ImGui::GetIO().DisplaySize.y});
    if (ImGui::Begin("Drag to turn; the wheel zooms", nullptr,
                     ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        ImGui::PushItemWidth(13 * em);
        if (model_.show() && model_view_.show({model_.chosen})) start_afresh();
        model_.chosen = model_view_.model().id.value;
        ImGui::Text("%zu parts, %zu lights", model_view_.model().parts.size(),
                    model_view_.model().lights.size());
        ImGui::Separator();
        show_colors();
        ImGui::Separator();
        show_motions();
        ImGui::PopItemWidth();
    }
    ImGui::End();
}

void Panel::start_afresh() {
    const dat::Setup* setup = model_view_.model().setup.get();
    palette_.chosen = garment_.chosen = animation_.chosen = 0;
    table_.chosen = setup != nullptr ? setup->default_motion_table.value : 0;
    const bool plays_by_itself = setup != nullptr && setup->default_animation;
    sequencer_ = table_.chosen != 0 && !plays_by_itself ? &model_view_.animate({table_.chosen}) : nullptr;
}

void Panel::show_colors() {
    bool changed = palette_.show();
    const auto palette = assets_.get(Id<dat::Palette>{palette_.chosen});
    if (palette && !palette->colors.empty()) {
        const int last = static_cast<int>(palette->colors.size()) - 1;
        changed |= ImGui::DragIntRange2("colours", &first_color_, &last_color_, 4, 0, last);
        last_color_ = std::clamp(last_color_, 0, last);
        first_color_ = std::clamp(first_color_, 0, last_color_);
    }

    changed |= garment_.show();
    if (const auto garment = assets_.get(Id<dat::ClothingTable>{garment_.chosen})) {
        if (!garment_fits_) ImGui::TextUnformatted("It does not fit this model.");
        if (ImGui::BeginCombo("dye", std::to_string(dye_).c_str())) {
            for (const auto& [dye, colors] : garment->dyes) {
                if (!ImGui::Selectable(std::to_string(dye).c_str(), dye == dye_)) continue;
                dye_ = dye;
                changed = true;
            }
            ImGui::EndCombo();
        }
        changed |= ImGui::SliderFloat("shade", &shade_, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    }
    if (!changed) return;

    scene::Appearance look;
    if (palette_.chosen != 0) {
        look.ranges.push_back({{palette_.chosen},
                               static_cast<std::uint32_t>(first_color_),
                               static_cast<std::uint32_t>(last_color_ - first_color_ + 1)});
    }
    garment_fits_ =
        garment_.chosen == 0 || look.wear(assets_, {model_.chosen}, {garment_.chosen}, dye_, shade_);
    model_view_.dress(look);
}

void Panel::show_motions() {
    if (animation_.show()) {
        table_.chosen = 0;
        sequencer_ = &model_view_.animate({});
        sequencer_->loop({{animation_.chosen}});
    }
    if (table_.show()) {
        animation_.chosen = 0;
        sequencer_ = &model_view_.animate({table_.chosen});
    }
    if (const auto table = assets_.get(Id<dat::MotionTable>{table_.chosen})) list_motions(*table);
}

void Panel::list_motions(const dat::MotionTable& table) {
    ImGui::SliderFloat("speed", &speed_, -2, 2, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    if (!ImGui::BeginListBox("##motions", {-1, -1})) return;
    const Motion stance = sequencer_ != nullptr ? sequencer_->stance() : Motion{table.default_style};
    const Motion state = sequencer_ != nullptr ? sequencer_->state() : Motion::none;
    for (const std::uint32_t command : commands_of(table, stance)) {
        const bool in_force =
            Motion{command} == stance || number_of(command) == number_of(std::to_underlying(state));
        if (!ImGui::Selectable(describe(command).c_str(), in_force)) continue;
        if (sequencer_ == nullptr) sequencer_ = &model_view_.animate(table.id);
        sequencer_->perform(Motion{command}, speed_);
    }
    ImGui::EndListBox();
}
