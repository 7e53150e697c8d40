#include "plugin_ui.hpp"
#include "ui/theme.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <utility>

namespace acdream::overlay {
namespace {

#if IMGUI_VERSION_NUM < 18970
constexpr ImGuiSelectableFlags lets_others_overlap = ImGuiSelectableFlags_AllowItemOverlap;
#else
constexpr ImGuiSelectableFlags lets_others_overlap = ImGuiSelectableFlags_AllowOverlap;
#endif

/// What a slider or a number field may hold.
struct Range {
    Range(double one_end, double other_end, std::uint32_t decimals)
        : least{std::min(tame(one_end), tame(other_end))}, most{std::max(tame(one_end), tame(other_end))},
          scale{std::pow(10.0, std::min(decimals, 9U))},
          format{fmt::format("%.{}f", std::min(decimals, 9U))} {}

    static double tame(double value) { return std::isnan(value) ? 0 : std::clamp(value, -1e15, 1e15); }
    [[nodiscard]] double fit(double value) const {
        return std::clamp(std::round(tame(value) * scale) / scale, least, most);
    }

    double least, most, scale;
    std::string format;
};

/// With no label beside it, a field fills the row.
void set_field_width(const char* label, float width) {
    if (width != 0 || text_of(label).empty()) ImGui::SetNextItemWidth(width != 0 ? width : -FLT_MIN);
}

/// The fonts are proportional, so each letter is put in the middle of a cell of its own.
void fixed_pitch_line(std::string_view line, ImU32 tint) {
    const float pitch = std::ceil(ImGui::CalcTextSize("D").x * 0.9F);
    const ImVec2 start = ImGui::GetCursorScreenPos();
    float x = 0;
    for (std::size_t at = 0, after = 1; at < line.size(); at = after++, x += pitch) {
        while (after < line.size() && (line[after] & 0xC0) == 0x80) ++after;
        const char *from = line.data() + at, *to = line.data() + after;
        const float inset = std::floor((pitch - ImGui::CalcTextSize(from, to).x) / 2);
        ImGui::GetWindowDrawList()->AddText({start.x + x + inset, start.y}, tint, from, to);
    }
    ImGui::Dummy({x, ImGui::GetTextLineHeight()});
}

}  // namespace

bool PluginUi::widget(const char* label, const std::function<bool(const char*, float)>& draw,
                      std::source_location kind) {
    if (!ready()) return false;
    ImGui::BeginDisabled(disabled_);
    const bool used = draw(name(text_of(label), kind).c_str(), std::exchange(width_, 0));
    ImGui::EndDisabled();
    record(text_of(label));
    return used;
}

void PluginUi::text(const char* text, acdream_color color, std::uint32_t style) {
    if (!ready()) return;
    const ImU32 tint = tint_of(color, (style & ACDREAM_TEXT_HEADING) != 0 ? ui::color::gold
                                      : (style & ACDREAM_TEXT_FAINT) != 0 ? ui::color::faint
                                                                          : ui::color::text);
    // The viewer's plain look has one font.
    const bool bold = (style & ACDREAM_TEXT_HEADING) != 0 && ImGui::GetIO().Fonts->Fonts.Size > 1;
    std::string_view rest = text_of(text);
    if (bold) ImGui::PushFont(ui::font(ui::Font::heading));
    ImGui::BeginGroup();
    ImGui::PushTextWrapPos((style & ACDREAM_TEXT_WRAP) != 0 ? 0.0F : -1.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    do {
        const std::string_view line = ui::take_line(rest);
        (style & ACDREAM_TEXT_FIXED_PITCH) != 0 ? fixed_pitch_line(line, tint) : ui::text(line, tint);
    } while (!rest.empty());
    ImGui::PopStyleVar();
    ImGui::PopTextWrapPos();
    ImGui::EndGroup();
    if (bold) ImGui::PopFont();
    record(text_of(text));
}

bool PluginUi::button(const char* label) {
    return widget(label, [](const char* name, float width) { return ImGui::Button(name, {width, 0}); });
}

bool PluginUi::check_box(const char* label, bool* value) {
    return value != nullptr &&
           widget(label, [&](const char* name, float) { return ImGui::Checkbox(name, value); });
}

bool PluginUi::selectable(const char* label, bool selected) {
    const bool whole_row = innermost(Scope::Kind::table) != nullptr && ImGui::TableGetColumnIndex() == 0;
    return widget(label, [&](const char* name, float width) {
        return ImGui::Selectable(name, selected,
                                 whole_row ? ImGuiSelectableFlags_SpanAllColumns | lets_others_overlap : 0,
                                 {std::max(width, 0.0F), 0});
    });
}

bool PluginUi::slider(const char* label, double* value, double least, double most, std::uint32_t decimals) {
    return value != nullptr && widget(label, [&](const char* name, float width) {
               const Range range{least, most, decimals};
               double shown = Range::tame(*value);
               set_field_width(label, width);
               if (!ImGui::SliderScalar(name, ImGuiDataType_Double, &shown, &range.least, &range.most,
                                        range.format.c_str()))
                   return false;
               return std::exchange(*value, range.fit(shown)) != range.fit(shown);
           });
}

bool PluginUi::number_field(const char* label, double* value, double least, double most,
                            std::uint32_t decimals) {
    return value != nullptr && widget(label, [&](const char* name, float width) {
               const Range range{least, most, decimals};
               double shown = Range::tame(*value);
               set_field_width(label, width);
               if (!ImGui::InputDouble(name, &shown, 0, 0, range.format.c_str())) return false;
               return std::exchange(*value, range.fit(shown)) != range.fit(shown);
           });
}

std::uint32_t PluginUi::text_field(const char* label, char* buffer, std::size_t size, const char* hint,
                                   std::uint32_t lines) {
    constexpr std::size_t largest = 8192;  // ImGui draws it as one mesh, with 16-bit indices.
    constexpr std::uint32_t tallest = 100;
    if (buffer == nullptr || size == 0) return 0;
    size = std::min(size, largest);
    std::uint32_t what = 0;
    widget(label, [&](const char* name, float width) {
        std::string edited{buffer, std::find(buffer, buffer + size - 1, '\0')};
        const std::string before = edited;
        std::string_view hints = text_of(hint);
        edited.resize(size);
        set_field_width(label, width);
        if (lines > 1) {
            const float height = ImGui::GetFrameHeight() + static_cast<float>(std::min(lines, tallest) - 1) *
                                                               ImGui::GetTextLineHeight();
            ImGui::InputTextMultiline(name, edited.data(), size, {0, height});
        } else if (ImGui::InputTextWithHint(name, std::string{ui::take_line(hints)}.c_str(), edited.data(),
                                            size, ImGuiInputTextFlags_EnterReturnsTrue)) {
            what |= ACDREAM_EDIT_ENTERED | ACDREAM_EDIT_FINISHED;
        }
        if (ImGui::IsItemDeactivated()) what |= ACDREAM_EDIT_FINISHED;
        edited.resize(edited.find('\0'));
        if (edited == before) return false;
        std::memcpy(buffer, edited.c_str(), edited.size() + 1);
        what |= ACDREAM_EDIT_CHANGED;
        return true;
    });
    if (what == 0 && ready() && text_of(label).empty()) record(text_of(hint));
    return what;
}

bool PluginUi::choice(const char* label, std::uint32_t* index, const char* const* items,
                      std::uint32_t count) {
    if (index == nullptr) return false;
    if (items == nullptr) count = 0;
    return widget(label, [&](const char* own_name, float width) {
        set_field_width(label, width);
        const std::string preview = label_for(*index < count ? text_of(items[*index]) : "", {});
        if (!ImGui::BeginCombo(own_name, preview.c_str())) return false;
        const std::uint32_t before = *index;
        for (std::uint32_t item = 0; item < count; ++item) {
            if (ImGui::Selectable(name(text_of(items[item])).c_str(), item == before)) *index = item;
            record(text_of(items[item]));
        }
        ImGui::EndCombo();
        return *index != before;
    });
}

void PluginUi::progress(float fraction, const char* text, acdream_color color) {
    widget(text, [&](const char*, float width) {
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram,
                              tint_of(color, ImGui::GetColorU32(ImGuiCol_PlotHistogram)));
        ImGui::ProgressBar(fraction > 0 ? std::min(fraction, 1.0F) : 0, {width != 0 ? width : -FLT_MIN, 0},
                           "");
        ImGui::PopStyleColor();
        const ImVec2 from = ImGui::GetItemRectMin(), to = ImGui::GetItemRectMax();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect(from, to, true);
        write_line(list, {(from.x + to.x) / 2, from.y + ImGui::GetStyle().FramePadding.y}, text_of(text),
                   ui::color::text, 0.5F);
        list.PopClipRect();
        return false;
    });
}

ImTextureID PluginUi::texture(acdream_icon_kind kind, std::uint32_t id) const {
    constexpr std::uint32_t images = 0x06000000;
    ui::IconCache& icons = context_->icons;
    if (kind == ACDREAM_ICON_IMAGE && id != 0 && (id >> 24 == 0 || id >> 24 == images >> 24))
        return icons.get({.image = {id | images}});
    if (context_->client == nullptr) return {};
    if (const auto* object =
            kind == ACDREAM_ICON_OBJECT ? context_->client->state().find(client::ObjectId{id}) : nullptr)
        return icons.get(icons.of(*object));
    const dat::Spell* spell = kind == ACDREAM_ICON_SPELL ? context_->client->spell(id) : nullptr;
    return spell != nullptr ? icons.get(icons.of(*spell)) : ImTextureID{};
}

bool PluginUi::icon(acdream_icon_kind kind, std::uint32_t id, float size) {
    return widget(nullptr, [&](const char* name, float) {
        const float side = size > 0 ? std::max(length(size), 1.0F) : ImGui::GetTextLineHeight();
        const bool clicked = ImGui::InvisibleButton(name, {side, side});
        if (const ImTextureID image = ImGui::IsItemVisible() ? texture(kind, id) : ImTextureID{})
            ImGui::GetWindowDrawList()->AddImage(image, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        return clicked;
    });
}

void PluginUi::tooltip(const char* words) {
    constexpr float widest = 360;
    if (text_of(words).empty() || !begin_tooltip()) return;
    ImGui::PushTextWrapPos(length(widest));
    for (std::string_view rest = words; !rest.empty();) ui::text(ui::take_line(rest));
    ImGui::PopTextWrapPos();
    record(words);
    end();
}

std::uint32_t PluginUi::mouse() {
    if (!ready() || !ImGui::IsItemHovered()) return 0;
    return ACDREAM_MOUSE_OVER | (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? ACDREAM_MOUSE_CLICKED : 0) |
           (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? ACDREAM_MOUSE_DOUBLE_CLICKED : 0) |
           (ImGui::IsMouseClicked(ImGuiMouseButton_Right) ? ACDREAM_MOUSE_RIGHT_CLICKED : 0);
}

}  // namespace acdream::overlay
