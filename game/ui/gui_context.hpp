#pragma once

#include "settings/bindings.hpp"

#include <imgui.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace acdream::ui {

/// The centres of one frame's controls, by names such as `inventory/Sword` and `Log in`.
using ControlMap = std::map<std::string, ImVec2, std::less<>>;

/// A Dear ImGui context, with the state that our widgets add to it. Making one makes it current.
class GuiContext {
public:
    GuiContext();
    GuiContext(const GuiContext&) = delete;
    GuiContext& operator=(const GuiContext&) = delete;
    ~GuiContext();

    /// The one that ImGui's current context belongs to.
    [[nodiscard]] static GuiContext& current();

    /// The controls drawn in the latest frame. Widgets record them only once `records_controls` is set.
    [[nodiscard]] ControlMap& controls();
    bool records_controls = false;

    /// This frame's keys by their places on the keyboard, which ImGui does not keep.
    settings::Keys keys_down, keys_pressed;
    /// The name of the panel that is being drawn, which `record_item` puts before a control's name.
    std::string panel;

private:
    ImGuiContext* imgui_;
    ControlMap controls_;
    int frame_ = -1;
};

/// The key that has just gone down, with its modifiers, if there is one.
[[nodiscard]] std::optional<settings::Chord> chord_pressed();
/// The centre of the last ImGui item.
[[nodiscard]] ImVec2 item_center();

/// For widgets: records a control under exactly this name, unless the name is taken in this frame.
void record_control(std::string_view name, ImVec2 center);
/// For widgets: records the last ImGui item as `PANEL/NAME` if it is visible. A repeated name gets " 2", "
/// 3"...
void record_item(std::string_view name);

}  // namespace acdream::ui
