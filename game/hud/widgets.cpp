#include "widgets.hpp"

#include "layout.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

namespace acdream::hud {
namespace {

constexpr ImU32 slot_ground = IM_COL32(44, 38, 33, 255), slot_rim = IM_COL32(78, 64, 44, 255);

bool hovered_in_drag() {
    return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

bool clickable(Context& ui, std::string_view name, ImVec2 size) {
    // Its place is its identity, as names repeat.
    const ImVec2 at = ImGui::GetCursorPos();
    ImGui::PushID(static_cast<int>(at.y) * 4096 + static_cast<int>(at.x));
    const bool released = ImGui::InvisibleButton("", {std::max(size.x, 1.0F), size.y});
    ImGui::PopID();
    ui.mark(name);
    return released && !ui.drag && ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] < 2;
}

void draw_icon(Context& ui, const Icon& icon, ImVec2 at, float side) {
    if (const ImTextureID texture = ui.icons.get(icon)) {
        ImGui::GetWindowDrawList()->AddImage(texture, at, {at.x + side, at.y + side});
    } else if (icon.image) {
        write(at, {side, side}, "?", {color::faint, 0.5F, Font::heading});  // The dats lack it.
    }
}

std::optional<Drag> take_drop(Context& ui) {
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return std::nullopt;
    ui.pressed.reset();
    return std::exchange(ui.drag, std::nullopt);
}

}  // namespace

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t at = digits.size(); at > (number < 0 ? 4U : 3U);) digits.insert(at -= 3, ",");
    return digits;
}

std::string clock_text(double seconds) {
    const int whole = seconds > 0 ? static_cast<int>(std::min(std::ceil(seconds), 1e9)) : 0;
    return whole >= 3600 ? fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
                         : fmt::format("{}:{:02}", whole / 60, whole % 60);
}

float share(double part, double whole) {
    return whole > 0 ? static_cast<float>(part / whole) : 0;
}

bool mouse_over_window() {
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_RootAndChildWindows |
                                  ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

float button_rows(float count) {
    return count * ImGui::GetFrameHeightWithSpacing();
}

void write(ImVec2 at, ImVec2 size, std::string_view words, const Lettering& lettering) {
    ImFont* face = font(lettering.face);
    const float height = height_of(*face);
    std::string line{take_piece(words)};
    const auto measure = [&](float room, const char** end = nullptr) {
        return face->CalcTextSizeA(height, room, 0, line.data(), line.data() + line.size(), end).x;
    };
    if (measure(FLT_MAX) > size.x + 1) {
        const char* end = nullptr;
        measure(size.x - height * 0.8F, &end);
        line = std::string{line.c_str(), end} + "\u2026";
    }
    const ImVec2 from{std::floor(at.x + (size.x - measure(FLT_MAX)) * lettering.align),
                      std::floor(at.y + (size.y - height) / 2)};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImU32 shadow = lettering.tint & IM_COL32_A_MASK;
    canvas.AddText(face, height, {from.x + scaled(1), from.y + scaled(1)}, shadow, line.c_str());
    canvas.AddText(face, height, from, lettering.tint, line.c_str());
}

bool button(Context& ui, const char* label, bool enabled, float width) {
    ImGui::BeginDisabled(!enabled);
    const bool pushed = ImGui::Button(label, {width < 0 ? -FLT_MIN : scaled(width), 0});
    ImGui::EndDisabled();
    ui.mark(label);
    return pushed;
}

bool toggle_button(Context& ui, const char* label, bool on, int count) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const float row = ImGui::GetWindowWidth() - 2 * style.WindowPadding.x + scaled(2);
    ImGui::PushStyleColor(ImGuiCol_Button, style.Colors[on ? ImGuiCol_TabActive : ImGuiCol_Tab]);
    ImGui::PushStyleColor(ImGuiCol_Text, on ? color::gold : color::text);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, style.FramePadding.y});
    const bool pushed = ImGui::Button(label, {std::floor(row / static_cast<float>(count) - scaled(2)), 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    ui.mark(label);
    return pushed;
}

bool tick_box(Context& ui, const char* label, bool on) {
    const bool clicked = ImGui::Checkbox(label, &on);
    ui.mark(label);
    return clicked;
}

void tabs(Context& ui, std::span<const char* const> labels, int& current) {
    const int count = static_cast<int>(labels.size());
    ImGui::PushID("tabs");
    for (int tab = 0; tab < count; ++tab) {
        if (tab > 0) ImGui::SameLine(0, scaled(2));
        if (toggle_button(ui, labels[static_cast<std::size_t>(tab)], tab == current, count)) current = tab;
    }
    ImGui::PopID();
}

bool text_field(Context& ui, const char* hint, std::span<char> buffer, float width) {
    ImGui::SetNextItemWidth(scaled(width));
    ImGui::PushID(hint);
    const bool entered = ImGui::InputTextWithHint("", hint, buffer.data(), buffer.size(),
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopID();
    ui.mark(hint);
    return entered;
}

void gauge(float filled, ImU32 tint, std::string_view left, std::string_view right, float height) {
    const ImVec2 at = ImGui::GetCursorScreenPos(), size{ImGui::GetContentRegionAvail().x, scaled(height)};
    const ImVec2 end{at.x + size.x, at.y + size.y};
    const float reach = at.x + std::round(size.x * (filled > 0 ? std::min(filled, 1.0F) : 0));
    const ImU32 shade = (tint >> 1 & IM_COL32(127, 127, 127, 0)) | IM_COL32_A_MASK;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({reach, at.y}, end, color::well);
    canvas.AddRectFilledMultiColor(at, {reach, end.y}, tint, tint, shade, shade);
    canvas.AddRect(at, end, color::bronze, 0, 0, scaled(1));
    const ImVec2 inner{at.x + scaled(6), at.y}, room{size.x - scaled(12), size.y};
    write(inner, {room.x * (right.empty() ? 1 : 0.6F), room.y}, left, {.face = Font::small});
    write(inner, room, right, {.align = 1, .face = Font::small});
    ImGui::Dummy(size);
}

void fact(std::string_view label, std::string_view value, ImU32 tint) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float column = scaled(120);
    write(at, {column, ImGui::GetTextLineHeight()}, label, {color::faint});
    ImGui::SetCursorScreenPos({at.x + column, at.y});
    paragraph(value, tint);
}

Tooltip::Tooltip(const Context& ui)
    : shown_{!ui.drag && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)} {
    if (!shown_) return;
    ImGui::SetNextWindowSize({scaled(280), 0});
    ImGui::BeginTooltip();
}

Tooltip::~Tooltip() {
    if (shown_) ImGui::EndTooltip();
}

void hint(const Context& ui, std::string_view words) {
    if (ui.drag || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(scaled(280));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool slot(Context& ui, std::string_view name, const Slot& look) {
    const float side = scaled(layout::slot), inset = scaled(3), line = scaled(13);
    const ImVec2 at = ImGui::GetCursorScreenPos(), end{at.x + side, at.y + side};
    const bool clicked = clickable(ui, name, {side, side});
    if (!ImGui::IsItemVisible()) return clicked;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(at, end, look.icon ? slot_ground : color::well);
    const ImU32 rim = look.lit ? color::gold : hovered_in_drag() ? color::text : slot_rim;
    canvas.AddRect(at, end, rim, 0, 0, scaled(1));
    if (look.icon) {
        draw_icon(ui, *look.icon, {at.x + inset, at.y + inset}, side - 2 * inset);
    } else if (!look.label.empty()) {
        write(at, {side, side}, look.label, {IM_COL32(124, 112, 92, 255), 0.5F, Font::small});
    }
    if (!look.count.empty())
        write({at.x, end.y - line}, {side - inset, line}, look.count, {.align = 1, .face = Font::small});
    if (look.key > 0)
        write({at.x + inset, at.y}, {side, line}, std::to_string(look.key), {color::faint, 0, Font::small});
    return clicked;
}

bool list_row(Context& ui, const std::optional<Icon>& icon, std::string_view name, std::string_view detail,
              bool lit, ImU32 tint) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, scaled(icon ? 32 : 22)};
    const bool clicked = clickable(ui, name, size);
    if (!ImGui::IsItemVisible()) return clicked;
    if (lit || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            at, {at.x + size.x, at.y + size.y}, ImGui::GetColorU32(lit ? ImGuiCol_TabActive : ImGuiCol_Tab));
    }
    if (icon) draw_icon(ui, *icon, at, size.y);
    const float pad = scaled(6), indent = icon ? size.y + pad : pad;
    const float detail_width =
        detail.empty()
            ? 0
            : std::min(ImGui::CalcTextSize(detail.data(), detail.data() + detail.size()).x, size.x / 2);
    write({at.x + indent, at.y}, {size.x - indent - detail_width - 2 * pad, size.y}, name, {tint});
    write({at.x + size.x - pad - detail_width, at.y}, {detail_width, size.y}, detail,
          {tint == color::text ? color::gold : tint, 1});
    return clicked;
}

void next_slot(std::size_t nth, std::size_t columns) {
    const float gap = scaled(layout::pitch) - scaled(layout::slot);
    if (nth % columns != 0) {
        ImGui::SameLine(0, gap);
    } else if (nth > 0) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + gap);
    }
}

bool double_clicked() {
    return ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

void drag_source(Context& ui, const Drag& drag) {
    if (ImGui::IsItemActivated()) ui.pressed = drag;
}

std::optional<Drag> dropped_on_item(Context& ui, std::initializer_list<Drag::Kind> kinds) {
    const bool suits = ui.drag && std::ranges::find(kinds, ui.drag->kind) != kinds.end();
    return suits && hovered_in_drag() ? take_drop(ui) : std::nullopt;
}

std::optional<Drag> dropped_on_window(Context& ui, Drag::Kind kind) {
    return ui.drag && ui.drag->kind == kind && mouse_over_window() ? take_drop(ui) : std::nullopt;
}

}  // namespace acdream::hud
