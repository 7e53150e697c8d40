#include "gui_context.hpp"

#include <fmt/core.h>

#include <utility>

namespace acdream::ui {

GuiContext::GuiContext() : imgui_{ImGui::CreateContext()} {
    ImGui::SetCurrentContext(imgui_);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().UserData = this;
}

GuiContext::~GuiContext() {
    ImGui::DestroyContext(imgui_);
}

GuiContext& GuiContext::current() {
    return *static_cast<GuiContext*>(ImGui::GetIO().UserData);
}

ControlMap& GuiContext::controls() {
    if (std::exchange(frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) controls_.clear();
    return controls_;
}

std::optional<settings::Chord> chord_pressed() {
    const GuiContext& gui = GuiContext::current();
    // Modifiers have the highest codes, so a key that comes with one wins.
    for (int key = 0; key < static_cast<int>(gui.keys_pressed.size()); ++key)
        if (gui.keys_pressed[key]) return settings::Chord::of(key, gui.keys_down);
    return {};
}

ImVec2 item_center() {
    const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
    return {(low.x + high.x) / 2, (low.y + high.y) / 2};
}

void record_control(std::string_view name, ImVec2 center) {
    if (GuiContext& gui = GuiContext::current(); gui.records_controls) gui.controls().emplace(name, center);
}

void record_item(std::string_view name) {
    GuiContext& gui = GuiContext::current();
    const ImVec2 center = item_center();
    if (!gui.records_controls || !ImGui::IsRectVisible(center, center)) return;
    std::string key = fmt::format("{}/{}", gui.panel, name);
    for (int nth = 2; gui.controls().contains(key); ++nth)
        key = fmt::format("{}/{} {}", gui.panel, name, nth);
    record_control(key, center);
}

}  // namespace acdream::ui
