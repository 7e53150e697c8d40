#include "plugin_ui.hpp"

#include "ui/gui_context.hpp"
#include "ui/theme.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::overlay {
namespace {

template <auto Method>
struct Entry;

template <class Returned, class... Arguments, Returned (PluginUi::*Method)(Arguments...)>
struct Entry<Method> {
    static Returned call(const acdream_ui* ui, Arguments... arguments) noexcept {
        PluginUi* widgets = PluginUi::of(ui);
        return widgets != nullptr ? (widgets->*Method)(arguments...) : Returned();
    }
};

acdream_ui functions_of(PluginUi* widgets) {
#define ENTRY(name) .name = Entry<&PluginUi::name>::call
    // clang-format off
    return {.struct_size = sizeof(acdream_ui), .host_data = widgets,
            ENTRY(same_line), ENTRY(separator), ENTRY(next_width), ENTRY(next_key), ENTRY(set_disabled),
            ENTRY(text), ENTRY(button), ENTRY(check_box), ENTRY(selectable), ENTRY(slider), ENTRY(number_field),
            ENTRY(text_field), ENTRY(choice), ENTRY(progress), ENTRY(icon), ENTRY(tooltip), ENTRY(mouse),
            ENTRY(begin_area), ENTRY(begin_fold), ENTRY(begin_tabs), ENTRY(begin_tab), ENTRY(begin_tooltip),
            ENTRY(begin_menu), ENTRY(begin_table), ENTRY(next_row), ENTRY(next_cell), ENTRY(sort_order), ENTRY(end),
            ENTRY(canvas), ENTRY(canvas_size), ENTRY(pointer), ENTRY(draw_line), ENTRY(draw_box),
            ENTRY(draw_circle), ENTRY(draw_text), ENTRY(draw_icon),
            ENTRY(mark_object), ENTRY(mark_place), ENTRY(mark_line), ENTRY(project)};
    // clang-format on
#undef ENTRY
}

}  // namespace

float unit() {
    return ImGui::GetFontSize() / ACDREAM_LINE_HEIGHT;
}

float length(float units) {
    constexpr float longest = 100'000;
    return std::isnan(units) ? 0 : std::clamp(units, -longest, longest) * unit();
}

ImU32 tint_of(acdream_color color, ImU32 usual) {
    if (color == 0) return usual;
    const std::uint32_t alpha = color >> 24;
    return IM_COL32(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF, alpha == 0 ? 0xFF : alpha);
}

std::string label_for(std::string_view text, std::string_view identity) {
    std::string label;
    // ImGui hides what follows two of these, and draws nothing for a carriage return.
    for (const char letter : ui::take_line(text)) label += letter == '#' ? "#\r" : std::string{letter};
    return fmt::format("{}###{:x}", label, std::hash<std::string_view>{}(identity));
}

PluginUi::PluginUi() : ui_{functions_of(this)} {}

PluginUi* PluginUi::of(const acdream_ui* ui) {
    PluginUi* widgets = ui != nullptr ? static_cast<PluginUi*>(ui->host_data) : nullptr;
    return widgets != nullptr && widgets->drawing_thread_ == std::this_thread::get_id() ? widgets : nullptr;
}

void PluginUi::open(const FrameContext& context, std::optional<std::string> window) {
    const ImGuiIO& io = ImGui::GetIO();
    context_ = &context;
    window_ = std::move(window);
    uses_.clear();
    key_.reset();
    width_ = 0;
    disabled_ = false;
    canvas_ = {ImGui::GetBackgroundDrawList(), {}, io.DisplaySize, {}, io.DisplaySize, !io.WantCaptureMouse};
    drawing_thread_ = std::this_thread::get_id();
}

void PluginUi::close() {
    while (!scopes_.empty()) end();
    drawing_thread_ = std::thread::id{};
}

bool PluginUi::ready() const {
    return window_ && (scopes_.empty() || scopes_.back().kind != Scope::Kind::table || scopes_.back().in_row);
}

std::string PluginUi::name(std::string_view label, std::source_location kind) {
    const std::string key = fmt::format("{} {}", kind.function_name(),
                                        std::exchange(key_, std::nullopt).value_or(std::string{label}));
    const int earlier = uses_[ImGui::GetID(label_for({}, key).c_str())]++;
    return label_for(label, fmt::format("{} {}", earlier, key));
}

void PluginUi::record(std::string_view label) {
    if (!ui::GuiContext::current().records_controls || !ImGui::IsItemVisible()) return;
    const ImVec2 from = ImGui::GetItemRectMin(), to = ImGui::GetItemRectMax();
    // A field's label is part of its item, and takes no clicks.
    record(*window_, label, {std::min((from.x + to.x) / 2, from.x + length(20)), (from.y + to.y) / 2});
}

void PluginUi::record(std::string_view group, std::string_view label, ImVec2 middle) {
    ui::record_control(fmt::format("{}/{}", group, ui::take_line(label)), middle);
}

void PluginUi::same_line() {
    if (ready()) ImGui::SameLine();
}

void PluginUi::separator() {
    if (ready()) ImGui::Separator();
}

void PluginUi::next_width(float width) {
    width_ = length(width);
}

void PluginUi::next_key(const char* key) {
    key_ = text_of(key);
}

void PluginUi::set_disabled(bool disabled) {
    disabled_ = disabled;
}

}  // namespace acdream::overlay
