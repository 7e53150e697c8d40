#pragma once

#include "context.hpp"

#include <fmt/core.h>

// Pieces that several panels are made of. Text that is not a `const char*` may come from anywhere.

namespace acdream::hud {

inline constexpr std::array<const char*, 3> vital_names{"Health", "Stamina", "Mana"};
inline constexpr std::array<const char*, 6> attribute_names{"Strength",     "Endurance", "Quickness",
                                                            "Coordination", "Focus",     "Self"};
inline constexpr std::array<ImU32, 3> vital_colors{IM_COL32(178, 40, 36, 255), IM_COL32(176, 126, 28, 255),
                                                   IM_COL32(48, 92, 190, 255)};

/// `1,234,567`.
[[nodiscard]] std::string grouped(std::int64_t number);
/// `1:05:09` or `5:09`.
[[nodiscard]] std::string clock_text(double seconds);
[[nodiscard]] float share(double part, double whole);
[[nodiscard]] bool mouse_over_window();
/// The height of so many rows of buttons, with their spacing.
[[nodiscard]] float button_rows(float count);

struct Lettering {
    ImU32 tint = color::text;
    float align = 0;  ///< 0 is left and 1 right.
    Font face = Font::body;
};
/// One shadowed line in a box, cut short with an ellipsis if need be. It is no ImGui item.
void write(ImVec2 at, ImVec2 size, std::string_view words, const Lettering& lettering = {});

/// `width` is at 100%; 0 fits the label and -1 fills the row.
bool button(Context& ui, const char* label, bool enabled = true, float width = 0);
/// Of a row of `count` equal buttons. It is lit while `on`.
bool toggle_button(Context& ui, const char* label, bool on, int count);
/// True when clicked.
bool tick_box(Context& ui, const char* label, bool on);
void tabs(Context& ui, std::span<const char* const> labels, int& current);
/// True on Enter.
bool text_field(Context& ui, const char* hint, std::span<char> buffer, float width);
/// A filled bar. Its height is at 100%.
void gauge(float filled, ImU32 tint, std::string_view left, std::string_view right, float height = 18);
/// A label and its value, on one line.
void fact(std::string_view label, std::string_view value, ImU32 tint = color::text);

/// Begins a tooltip if the last item is hovered, and ends it.
class Tooltip {
public:
    explicit Tooltip(const Context& ui);
    Tooltip(const Tooltip&) = delete;
    Tooltip& operator=(const Tooltip&) = delete;
    ~Tooltip();
    explicit operator bool() const { return shown_; }

private:
    bool shown_;
};
void hint(const Context& ui, std::string_view words);

struct Slot {
    std::optional<Icon> icon;
    std::string_view label;  ///< Shown while it is empty.
    std::string count;
    int key = 0;  ///< The number key that uses it.
    bool lit = false;
};
/// These two are true when clicked: not dragged, and not for the second time in a double click.
bool slot(Context& ui, std::string_view name, const Slot& look);
/// A line of a list, with an icon if there is one.
bool list_row(Context& ui, const std::optional<Icon>& icon, std::string_view name, std::string_view detail,
              bool lit, ImU32 tint = color::text);
/// Puts the next slot in a grid, after `nth` others.
void next_slot(std::size_t nth, std::size_t columns);
[[nodiscard]] bool double_clicked();

/// Lets the last item be dragged.
void drag_source(Context& ui, const Drag& drag);
/// What has just been let go over the last item, or over the window, if it is of one of these kinds.
[[nodiscard]] std::optional<Drag> dropped_on_item(Context& ui, std::initializer_list<Drag::Kind> kinds);
[[nodiscard]] std::optional<Drag> dropped_on_window(Context& ui, Drag::Kind kind);

}  // namespace acdream::hud
