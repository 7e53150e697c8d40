/// \file
/// The overlay for C++17. overlay.h tells what each function does.
///
///     window_ = overlay.window("Counter", [this](Ui ui) {
///         if (ui.button("One more")) ++count_;
///         ui.text(std::to_string(count_));
///     });
#pragma once

#include <acdream/ext/overlay.h>
#include <acdream/plugin.hpp>

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace acdream::sdk {

/// The widgets and drawing functions of a draw callback. Whatever nests takes a function, which is called if
/// its contents are shown.
class Ui {
public:
    /// A text that is only borrowed for a call.
    struct Text {
        Text() = default;
        Text(const char* text) : c_str{text} {}
        Text(const std::string& text) : c_str{text.c_str()} {}
        const char* c_str = nullptr;
    };
    struct Column {
        const char* title = nullptr;  ///< If no column has one, there is no row of titles.
        float width = -1;
    };
    struct Point {
        float x = 0, y = 0;
    };
    struct Order {
        std::uint32_t column = 0;
        bool descending = false;
    };

    explicit Ui(const acdream_ui* ui) noexcept : ui_{ui} {}
    [[nodiscard]] const acdream_ui* get() const noexcept { return ui_; }

    /// Puts the next widget to the right of the last. It can be chained, like `next_width` and `next_key`:
    /// `ui.same_line().next_width(80).button("Go")`.
    const Ui& same_line() const { return ui_->same_line(ui_), *this; }
    const Ui& next_width(float width) const { return ui_->next_width(ui_, width), *this; }
    const Ui& next_key(Text key) const { return ui_->next_key(ui_, key.c_str), *this; }
    void separator() const { ui_->separator(ui_); }
    void set_disabled(bool disabled) const { ui_->set_disabled(ui_, disabled); }

    void text(Text words, acdream_color color = 0, std::uint32_t style = 0) const {
        ui_->text(ui_, words.c_str, color, style);
    }
    void paragraph(Text words, acdream_color color = 0) const { text(words, color, ACDREAM_TEXT_WRAP); }
    void heading(Text words) const { text(words, 0, ACDREAM_TEXT_HEADING); }
    void note(Text words) const { text(words, 0, ACDREAM_TEXT_FAINT | ACDREAM_TEXT_WRAP); }
    bool button(Text label) const { return ui_->button(ui_, label.c_str); }
    bool check_box(Text label, bool& value) const { return ui_->check_box(ui_, label.c_str, &value); }
    bool selectable(Text label, bool selected = false) const {
        return ui_->selectable(ui_, label.c_str, selected);
    }
    template <class Number>
    bool slider(Text label, Number& value, double least, double most,
                std::uint32_t decimals = std::is_integral_v<Number> ? 0 : 2) const {
        return edit(ui_->slider, label, value, least, most, decimals);
    }
    template <class Number>
    bool number_field(Text label, Number& value, double least, double most,
                      std::uint32_t decimals = std::is_integral_v<Number> ? 0 : 2) const {
        return edit(ui_->number_field, label, value, least, most, decimals);
    }
    /// Edits a text of up to `longest` bytes. Gives a sum of `ACDREAM_EDIT_` flags.
    std::uint32_t text_field(Text label, std::string& value, const char* hint = nullptr,
                             std::uint32_t lines = 1, std::size_t longest = 1000) const {
        std::string buffer = value;
        buffer.resize(std::max(longest, value.size()) + 1);
        const std::uint32_t what =
            ui_->text_field(ui_, label.c_str, buffer.data(), buffer.size(), hint, lines);
        if ((what & ACDREAM_EDIT_CHANGED) != 0) value = buffer.c_str();
        return what;
    }
    /// Shows a drop-down list. `index` is a whole number or an enumeration; `items` are C strings or
    /// std::strings.
    template <class Index, class Items = std::initializer_list<const char*>>
    bool choice(Text label, Index& index, const Items& items) const {
        std::vector<const char*> names;
        for (const auto& item : items) names.push_back(Text{item}.c_str);
        auto chosen = static_cast<std::uint32_t>(index);
        if (!ui_->choice(ui_, label.c_str, &chosen, names.data(), static_cast<std::uint32_t>(names.size())))
            return false;
        index = static_cast<Index>(chosen);
        return true;
    }
    void progress(float fraction, Text words = "", acdream_color color = 0) const {
        ui_->progress(ui_, fraction, words.c_str, color);
    }
    bool icon(acdream_icon_kind kind, std::uint32_t id, float size = 0) const {
        return ui_->icon(ui_, kind, id, size);
    }
    void tooltip(Text words) const { ui_->tooltip(ui_, words.c_str); }
    [[nodiscard]] std::uint32_t mouse() const { return ui_->mouse(ui_); }

    template <class Contents>
    void area(float width, float height, Contents&& contents, std::uint32_t flags = 0) const {
        within(ui_->begin_area(ui_, width, height, flags), contents);
    }
    template <class Contents>
    void fold(Text label, Contents&& contents, bool open = false) const {
        within(ui_->begin_fold(ui_, label.c_str, open), contents);
    }
    template <class Contents>
    void tabs(Contents&& contents) const {
        within(ui_->begin_tabs(ui_), contents);
    }
    template <class Contents>
    void tab(Text label, Contents&& contents) const {
        within(ui_->begin_tab(ui_, label.c_str), contents);
    }
    template <class Contents>
    void rich_tooltip(Contents&& contents) const {
        within(ui_->begin_tooltip(ui_), contents);
    }
    template <class Contents>
    void menu(Contents&& contents) const {
        within(ui_->begin_menu(ui_), contents);
    }
    /// Shows a table, and calls `row(index)` for each row that is to be drawn.
    template <class Row>
    void table(const std::vector<Column>& columns, std::size_t rows, Row&& row, float height = 0,
               std::uint32_t flags = 0) const {
        rows_of(columns, rows, row, height, flags, [] {});
    }
    /// Shows a table that sorts: calls `sort(order)` with what the player has chosen, and then `row(index)`.
    template <class Sort, class Row>
    void sorted_table(const std::vector<Column>& columns, std::size_t rows, Sort&& sort, Row&& row,
                      float height = 0) const {
        rows_of(columns, rows, row, height, ACDREAM_TABLE_SORTS, [&] {
            if (Order order; ui_->sort_order(ui_, &order.column, &order.descending)) sort(order);
        });
    }
    const Ui& next_cell() const { return ui_->next_cell(ui_), *this; }

    void canvas(float width, float height) const { ui_->canvas(ui_, width, height); }
    [[nodiscard]] Point canvas_size() const {
        Point size;
        ui_->canvas_size(ui_, &size.x, &size.y);
        return size;
    }
    [[nodiscard]] std::optional<Point> pointer() const {
        Point at;
        return ui_->pointer(ui_, &at.x, &at.y) ? std::optional{at} : std::nullopt;
    }
    void draw_line(Point from, Point to, acdream_color color = 0, float thickness = 1) const {
        ui_->draw_line(ui_, from.x, from.y, to.x, to.y, color, thickness);
    }
    void draw_box(Point corner, Point size, acdream_color color = 0, float thickness = 0) const {
        ui_->draw_box(ui_, corner.x, corner.y, size.x, size.y, color, thickness);
    }
    void draw_circle(Point middle, float radius, acdream_color color = 0, float thickness = 0) const {
        ui_->draw_circle(ui_, middle.x, middle.y, radius, color, thickness);
    }
    void draw_text(Point at, Text words, acdream_color color = 0, float align = 0) const {
        ui_->draw_text(ui_, at.x, at.y, words.c_str, color, align);
    }
    void draw_icon(Point corner, acdream_icon_kind kind, std::uint32_t id, float size = 0) const {
        ui_->draw_icon(ui_, corner.x, corner.y, kind, id, size);
    }

    bool mark_object(std::uint32_t object, Text label = "", acdream_color color = 0) const {
        return ui_->mark_object(ui_, object, label.c_str, color);
    }
    bool mark_place(const acdream_position& place, Text label = "", acdream_color color = 0) const {
        return ui_->mark_place(ui_, &place, label.c_str, color);
    }
    void mark_line(const acdream_position& from, const acdream_position& to, acdream_color color = 0,
                   float thickness = 2) const {
        ui_->mark_line(ui_, &from, &to, color, thickness);
    }
    [[nodiscard]] std::optional<Point> project(const acdream_position& place) const {
        Point at;
        return ui_->project(ui_, &place, &at.x, &at.y) ? std::optional{at} : std::nullopt;
    }

private:
    template <class Contents>
    void within(bool begun, Contents&& contents) const {
        if (!begun) return;
        const std::unique_ptr<const acdream_ui, void (*)(const acdream_ui*)> ending{ui_, ui_->end};
        contents();
    }

    template <class Widget, class Number>
    bool edit(Widget widget, Text label, Number& value, double least, double most,
              std::uint32_t decimals) const {
        auto edited = static_cast<double>(value);
        if (!widget(ui_, label.c_str, &edited, least, most, decimals)) return false;
        value = static_cast<Number>(edited);
        return true;
    }

    template <class Row, class First>
    void rows_of(const std::vector<Column>& columns, std::size_t rows, Row& row, float height,
                 std::uint32_t flags, First first) const {
        std::vector<const char*> titles;
        std::vector<float> widths;
        bool titled = false;
        for (const Column& column : columns) {
            titles.push_back(column.title);
            widths.push_back(column.width);
            titled = titled || column.title != nullptr;
        }
        const acdream_table shape{sizeof shape,
                                  flags,
                                  static_cast<std::uint32_t>(columns.size()),
                                  static_cast<std::uint32_t>(std::min<std::size_t>(rows, ACDREAM_MOST_ROWS)),
                                  titled ? titles.data() : nullptr,
                                  widths.data(),
                                  height};
        within(ui_->begin_table(ui_, &shape), [&] {
            first();
            for (std::uint32_t index = 0; ui_->next_row(ui_, &index);) row(std::size_t{index});
        });
    }

    const acdream_ui* ui_;
};

/// A window, until this is destroyed. One that was never made does nothing, as is right with no overlay.
class [[nodiscard]] Window {
public:
    Window() = default;

    void show(bool on = true) const {
        if (subscription_) table_->show_window(host_, subscription_.id(), on);
    }
    [[nodiscard]] bool shown() const {
        return subscription_ && table_->window_shown(host_, subscription_.id());
    }
    void toggle() const { show(!shown()); }
    void set_title(const std::string& title) const {
        if (subscription_) table_->set_window_title(host_, subscription_.id(), title.c_str());
    }
    explicit operator bool() const noexcept { return static_cast<bool>(subscription_); }

private:
    friend class Overlay;

    const acdream_host* host_ = nullptr;
    const acdream_ext_overlay* table_ = nullptr;
    Subscription subscription_;
};

/// A window's flags, and its first size and position: see acdream_window.
struct WindowOptions {
    float width = 0, height = 0;
    std::uint32_t flags = 0;
    float x = 0, y = 0;
};

/// Windows, layers, hotkeys and the clipboard. Get it with `host.optional<Overlay>()`, so that the plugin
/// also runs headless.
class Overlay : public Extension<acdream_ext_overlay> {
public:
    static constexpr const char* extension_name = ACDREAM_EXT_OVERLAY;
    static constexpr std::uint32_t extension_version = ACDREAM_EXT_OVERLAY_VERSION;
    explicit Overlay(Host& owner) : Extension{owner, extension_name, extension_version} {}

    /// Adds a window, whose contents `draw(Ui)` describes in each frame.
    template <class Draw>
    Window window(const std::string& title, Draw draw, const WindowOptions& options = {}) const {
        const acdream_window start{sizeof start,   options.flags, title.c_str(), options.width,
                                   options.height, options.x,     options.y};
        Window made;
        made.host_ = host().get();
        made.table_ = &table();
        made.subscription_ = host().subscribe(table().add_window, drawing(std::move(draw)), &start);
        return made;
    }
    /// Calls `draw(Ui)` in each frame with no window, for marks and for drawing on the screen.
    template <class Draw>
    Subscription layer(Draw draw) const {
        return host().subscribe(table().add_layer, drawing(std::move(draw)));
    }
    /// Calls `pressed()` when `keys`, such as "Ctrl+Shift+L", are pressed.
    template <class Pressed>
    Subscription hotkey(const std::string& keys, const std::string& purpose, Pressed pressed) const {
        return host().subscribe(table().add_hotkey, std::move(pressed), keys.c_str(), purpose.c_str());
    }

    [[nodiscard]] std::string clipboard() const { return call(table().get_clipboard); }
    void set_clipboard(const std::string& text) const { call(table().set_clipboard, text.c_str()); }

private:
    template <class Draw>
    static auto drawing(Draw draw) {
        return [draw = std::move(draw)](const acdream_ui* ui) mutable {
            Ui wrapped{ui};
            draw(wrapped);
        };
    }
};

}  // namespace acdream::sdk
