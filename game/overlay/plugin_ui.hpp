#pragma once

#include "ui/icon_cache.hpp"

#include <acdream/client/client.hpp>
#include <acdream/ext/overlay.h>
#include <acdream/present/picker.hpp>
#include <acdream/scene/view.hpp>

#include <atomic>
#include <source_location>
#include <thread>
#include <unordered_map>

namespace acdream::overlay {

/// The view that plugins draw over in one frame.
struct FrameContext {
    const scene::View& view;
    ui::IconCache& icons;
    const client::Client* client = nullptr;   ///< Null in the viewer.
    const present::Picker* picker = nullptr;  ///< Null in the viewer.
};

/// The ImGui units in one of a plugin's.
[[nodiscard]] float unit();
/// A plugin's length in ImGui's units: finite, whatever it was.
[[nodiscard]] float length(float units);
[[nodiscard]] ImU32 tint_of(acdream_color color, ImU32 usual);
[[nodiscard]] inline std::string_view text_of(const char* text) {
    return text != nullptr ? text : "";
}
/// An ImGui label that shows the first line of `text` as it is, and is known by `identity` alone.
[[nodiscard]] std::string label_for(std::string_view text, std::string_view identity);
/// The first line of `words`, with a shadow. With an `align` of 0 it starts at `at`, and with 1 it ends
/// there.
void write_line(ImDrawList& list, ImVec2 at, std::string_view words, ImU32 tint, float align);

/// `acdream_ui`, on ImGui. It takes calls in any order and with any values, and makes only those of ImGui
/// that are right at that point. overlay.h describes each.
class PluginUi {
public:
    static constexpr std::size_t max_depth = 32;

    PluginUi();
    PluginUi(const PluginUi&) = delete;
    PluginUi& operator=(const PluginUi&) = delete;

    /// For one callback: within the ImGui window called `window`, or over the world if there is none.
    void open(const FrameContext& context, std::optional<std::string> window);
    /// Ends whatever the callback left begun.
    void close();
    [[nodiscard]] const acdream_ui* ui() const { return &ui_; }
    /// Null unless a callback is drawing on it, on this thread.
    [[nodiscard]] static PluginUi* of(const acdream_ui* ui);

    void same_line();
    void separator();
    void next_width(float width);
    void next_key(const char* key);
    void set_disabled(bool disabled);

    void text(const char* text, acdream_color color, std::uint32_t style);
    bool button(const char* label);
    bool check_box(const char* label, bool* value);
    bool selectable(const char* label, bool selected);
    bool slider(const char* label, double* value, double least, double most, std::uint32_t decimals);
    bool number_field(const char* label, double* value, double least, double most, std::uint32_t decimals);
    std::uint32_t text_field(const char* label, char* buffer, std::size_t size, const char* hint,
                             std::uint32_t lines);
    bool choice(const char* label, std::uint32_t* index, const char* const* items, std::uint32_t count);
    void progress(float fraction, const char* text, acdream_color color);
    bool icon(acdream_icon_kind kind, std::uint32_t id, float size);
    void tooltip(const char* text);
    std::uint32_t mouse();

    bool begin_area(float width, float height, std::uint32_t flags);
    bool begin_fold(const char* label, bool open);
    bool begin_tabs();
    bool begin_tab(const char* label);
    bool begin_tooltip();
    bool begin_menu();
    bool begin_table(const acdream_table* table);
    bool next_row(std::uint32_t* row);
    void next_cell();
    bool sort_order(std::uint32_t* column, bool* descending);
    void end();

    void canvas(float width, float height);
    void canvas_size(float* width, float* height);
    bool pointer(float* x, float* y);
    void draw_line(float x1, float y1, float x2, float y2, acdream_color color, float thickness);
    void draw_box(float x, float y, float width, float height, acdream_color color, float thickness);
    void draw_circle(float x, float y, float radius, acdream_color color, float thickness);
    void draw_text(float x, float y, const char* text, acdream_color color, float align);
    void draw_icon(float x, float y, acdream_icon_kind kind, std::uint32_t id, float size);

    bool mark_object(std::uint32_t object, const char* label, acdream_color color);
    bool mark_place(const acdream_position* place, const char* label, acdream_color color);
    void mark_line(const acdream_position* from, const acdream_position* to, acdream_color color,
                   float thickness);
    bool project(const acdream_position* place, float* x, float* y);

private:
    struct Scope {
        enum class Kind : std::uint8_t { area, fold, tabs, tab, tooltip, menu, table };

        Kind kind;
        bool follows = false;
        // Of a table.
        int columns = 0, rows = 0, next = 0;
        bool in_row = false;
        std::unique_ptr<ImGuiListClipper> clipper;
    };

    struct Canvas {
        ImDrawList* list = nullptr;
        ImVec2 origin, size;
        ImVec2 clip_from, clip_to;
        bool hovered = false;
    };

    /// Whether a widget can go here.
    [[nodiscard]] bool ready() const;
    [[nodiscard]] bool can_begin() const { return ready() && scopes_.size() < max_depth; }
    [[nodiscard]] Scope* innermost(Scope::Kind kind);
    bool entered(bool shown, Scope::Kind kind);
    /// The ImGui label of the next widget, which no other in this scope has. ImGui cannot bear a field that
    /// turns into a button while it is in use, so the caller's place stands for the kind of widget.
    [[nodiscard]] std::string name(std::string_view label,
                                   std::source_location kind = std::source_location::current());
    /// Calls `draw` with the widget's ImGui label and its width, which may be 0.
    bool widget(const char* label, const std::function<bool(const char*, float)>& draw,
                std::source_location kind = std::source_location::current());
    /// Records the last item, for the report file.
    void record(std::string_view label);
    static void record(std::string_view group, std::string_view label, ImVec2 middle);
    [[nodiscard]] ImTextureID texture(acdream_icon_kind kind, std::uint32_t id) const;
    [[nodiscard]] ImVec2 on_canvas(float x, float y) const;
    void paint(const std::function<void(ImDrawList&)>& draw) const;
    void caption(ImVec2 above, const char* label, ImU32 tint);

    acdream_ui ui_;
    std::atomic<std::thread::id> drawing_thread_;
    const FrameContext* context_ = nullptr;
    std::optional<std::string> window_;
    std::vector<Scope> scopes_;
    std::unordered_map<ImGuiID, int> uses_;
    std::optional<std::string> key_;
    float width_ = 0;
    bool disabled_ = false;
    Canvas canvas_;
};

}  // namespace acdream::overlay
