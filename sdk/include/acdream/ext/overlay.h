/** \file
 * The overlay: windows, widgets, icons, marks in the world, hotkeys and the clipboard.
 * A host with no window, headless or offscreen, lacks it.
 *
 * A plugin registers windows and layers, and describes what is in them anew for each frame, through the
 * acdream_ui that their callbacks are given. It keeps the values; widgets show and change them.
 *
 * - Every function here is for the main thread only, and so is every callback called on it.
 * - Every pointer passed in stays the caller's, and is not used after the call, but for `user`.
 *   A null text is an empty one. Any other null makes the call do nothing, unless it says otherwise.
 * - Text is shown as it is: nothing in it is a format or mark-up. A label or title is one line of up to
 *   2,000 bytes. The font has the letters of Windows-1252.
 * - Lengths follow the display's scale: a line of text is always ACDREAM_LINE_HEIGHT high.
 *   A negative width or height reaches to that far from the right or bottom edge. */
#ifndef ACDREAM_EXT_OVERLAY_H
#define ACDREAM_EXT_OVERLAY_H

#include <acdream/ext/types.h>
#include <acdream/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_OVERLAY "acdream.overlay"
#define ACDREAM_EXT_OVERLAY_VERSION 1

/** The height of a line of text, in the overlay's units. */
#define ACDREAM_LINE_HEIGHT 18.0f

/** The limits of a table. */
enum { ACDREAM_MOST_COLUMNS = 64, ACDREAM_MOST_ROWS = 500000 };

/** A colour, as 0xAARRGGBB. An alpha of zero is opaque, so 0xFF0000 is red. Zero itself is the usual colour.
 */
typedef uint32_t acdream_color;

/** What an icon's id names. The viewer has no objects or spells. */
typedef uint32_t acdream_icon_kind;
enum {
    ACDREAM_ICON_IMAGE = 0,  /**< An image of the dats, such as 0x06001036. The 0x06 may be left off. */
    ACDREAM_ICON_OBJECT = 1, /**< An object, with all its layers, as the inventory shows it. */
    ACDREAM_ICON_SPELL = 2   /**< A spell, as the spell book shows it. */
};

/** The styles of acdream_ui::text. */
enum {
    ACDREAM_TEXT_WRAP = 1,       /**< Breaks lines at the right edge. */
    ACDREAM_TEXT_HEADING = 2,    /**< Emphasised, as a heading. */
    ACDREAM_TEXT_FAINT = 4,      /**< Dimmed. */
    ACDREAM_TEXT_FIXED_PITCH = 8 /**< All letters are equally wide. It is never wrapped. */
};

/** What acdream_ui::text_field gives. */
enum {
    ACDREAM_EDIT_CHANGED = 1,  /**< The buffer holds a new text. */
    ACDREAM_EDIT_FINISHED = 2, /**< The player has left the field, in any way. */
    ACDREAM_EDIT_ENTERED = 4   /**< The player has left a field of one line by Enter. */
};

/** What acdream_ui::mouse gives. */
enum {
    ACDREAM_MOUSE_OVER = 1,
    ACDREAM_MOUSE_CLICKED = 2,
    ACDREAM_MOUSE_DOUBLE_CLICKED = 4,
    ACDREAM_MOUSE_RIGHT_CLICKED = 8
};

/** The flags of areas and tables. */
enum {
    ACDREAM_SCROLL_FOLLOWS = 1, /**< It stays at its end as it grows, unless the player has scrolled back. */
    ACDREAM_TABLE_SORTS = 2     /**< Its titles can be clicked: see acdream_ui::sort_order. */
};

/** The flags of a window. */
enum {
    ACDREAM_WINDOW_HIDDEN = 1, /**< It starts hidden. */
    ACDREAM_WINDOW_BARE = 2,   /**< It has no title bar, border or background. */
    ACDREAM_WINDOW_PASSIVE = 4 /**< The mouse goes through it. */
};

/** A window's title, flags, and first size and position. */
typedef struct acdream_window {
    uint32_t struct_size;
    uint32_t flags;
    const char* title; /**< It need not be unique. */
    float width;       /**< With zero for both, it always fits its contents. Else the player can resize it. */
    float height;
    float x; /**< From 0 at the screen's left edge to 1 at its right. With zero for both, the host chooses. */
    float y; /**< From 0 at the top to 1 at the bottom. */
} acdream_window;

/** A table, or with one column a list. */
typedef struct acdream_table {
    uint32_t struct_size;
    uint32_t flags;
    uint32_t columns;          /**< From 1 to ACDREAM_MOST_COLUMNS. */
    uint32_t rows;             /**< Those past ACDREAM_MOST_ROWS are left out. */
    const char* const* titles; /**< The columns' titles, or null for no row of titles. */
    /** The columns' widths, or null for equal ones. Zero fits the contents. Negative ones share what is left
     * over, in proportion. */
    const float* widths;
    /** The table's height. Zero fits its rows. With any other it scrolls, its rows must all be equally high,
     * and only those in view are asked for. */
    float height;
} acdream_table;

/** The widgets and drawing functions of a draw callback. The host owns it. It lasts as long as the host, but
 * does nothing, and gives zero, outside that callback or on another thread. So do a layer's widgets: they
 * need a window.
 *
 * Widgets go one below the other. Those that change a value give true when they have. */
typedef struct acdream_ui acdream_ui;
struct acdream_ui {
    uint32_t struct_size;
    void* host_data; /**< Private to the host. */

    /** Puts the next widget to the right of the last. */
    void (*same_line)(const acdream_ui* ui);
    /** Draws a rule across the window. */
    void (*separator)(const acdream_ui* ui);
    /** Sets the width of the next button, field, slider, choice or bar. One with no label otherwise fills the
     * row. */
    void (*next_width)(const acdream_ui* ui, float width);
    /** Identifies the next widget by `key`: for one whose label changes, or shares its label with widgets
     * that come and go. A widget is otherwise identified from frame to frame by its label, and by how many
     * with that label came before it. */
    void (*next_key)(const acdream_ui* ui, const char* key);
    /** Greys out the widgets that follow, until it is called with false or the callback returns. */
    void (*set_disabled)(const acdream_ui* ui, bool disabled);

    /** Shows any number of lines of text. `style` is a sum of ACDREAM_TEXT_ flags. */
    void (*text)(const acdream_ui* ui, const char* text, acdream_color color, uint32_t style);
    /** Shows a button. True when it is clicked. */
    bool (*button)(const acdream_ui* ui, const char* label);
    /** Shows a check box. True when the player has changed `value`. */
    bool (*check_box)(const acdream_ui* ui, const char* label, bool* value);
    /** Shows a line of a list or menu. True when it is clicked. In a table's first cell it covers the row. */
    bool (*selectable)(const acdream_ui* ui, const char* label, bool selected);
    /** Shows a slider. What it writes is within the limits, which may reach 1e15, and has at most `decimals`,
     * up to 9. */
    bool (*slider)(const acdream_ui* ui, const char* label, double* value, double least, double most,
                   uint32_t decimals);
    /** Shows a field for typing a number, with the same limits as `slider`. */
    bool (*number_field)(const acdream_ui* ui, const char* label, double* value, double least, double most,
                         uint32_t decimals);
    /** Edits the text in `buffer`, which has `size` bytes, of which up to 8,192 are used. It is `lines` high.
     * One of a single line shows `hint` while it is empty. Gives a sum of ACDREAM_EDIT_ flags. */
    uint32_t (*text_field)(const acdream_ui* ui, const char* label, char* buffer, size_t size,
                           const char* hint, uint32_t lines);
    /** Shows a drop-down list of `count` items. An index past them shows none. */
    bool (*choice)(const acdream_ui* ui, const char* label, uint32_t* index, const char* const* items,
                   uint32_t count);
    /** Shows a progress bar that is filled from 0 to 1, with a line of text. */
    void (*progress)(const acdream_ui* ui, float fraction, const char* text, acdream_color color);
    /** Shows a square icon, which is blank if there is no such icon. A size of zero is a line's height. True
     * when it is clicked. */
    bool (*icon)(const acdream_ui* ui, acdream_icon_kind kind, uint32_t id, float size);
    /** Shows a text while the mouse is over the last widget. */
    void (*tooltip)(const acdream_ui* ui, const char* text);
    /** Tells what the mouse does to the last widget: a sum of ACDREAM_MOUSE_ flags. */
    uint32_t (*mouse)(const acdream_ui* ui);

    /** Begins a part of the window that scrolls. A length of zero takes the space that is left. If any
     * `begin_` gives true, draw what is inside and call `end`. They nest 32 deep. */
    bool (*begin_area)(const acdream_ui* ui, float width, float height, uint32_t flags);
    /** Begins a section that the player can expand and collapse. `open` is how it starts. */
    bool (*begin_fold)(const acdream_ui* ui, const char* label, bool open);
    /** Begins a row of tabs. */
    bool (*begin_tabs)(const acdream_ui* ui);
    /** Begins one tab, directly within `begin_tabs`. True for the one in front. */
    bool (*begin_tab)(const acdream_ui* ui, const char* label);
    /** Begins a tooltip for the last widget, which may hold any widgets. */
    bool (*begin_tooltip)(const acdream_ui* ui);
    /** Begins the menu that a right click on the last widget opens. Clicking a `selectable` in it closes
     * it. */
    bool (*begin_menu)(const acdream_ui* ui);
    /** Begins a table. Call `next_row` within it until that gives false. */
    bool (*begin_table)(const acdream_ui* ui, const acdream_table* table);
    /** Moves to the first cell of the next row to be drawn, and writes its index to `row` if that is not
     * null. A row's widgets are known apart from those of other rows. */
    bool (*next_row)(const acdream_ui* ui, uint32_t* row);
    /** Moves one cell to the right, if there is one. */
    void (*next_cell)(const acdream_ui* ui);
    /** Gets the order that the player has chosen, within a table that sorts and before its rows. Either
     * pointer may be null. */
    bool (*sort_order)(const acdream_ui* ui, uint32_t* column, bool* descending);
    /** Ends what was begun last, if anything. The host ends what a callback leaves begun. */
    void (*end)(const acdream_ui* ui);

    /** Adds a blank widget, which the `draw_` functions then draw on, from its top left corner. Until there
     * is one they draw on the screen: over the world and under all windows. A length of zero takes what is
     * left. */
    void (*canvas)(const acdream_ui* ui, float width, float height);
    /** Gets the size of the canvas or the screen. Either pointer may be null. */
    void (*canvas_size)(const acdream_ui* ui, float* width, float* height);
    /** Gets the mouse's position on the canvas or the screen. False if it is over something else. */
    bool (*pointer)(const acdream_ui* ui, float* x, float* y);
    /** Draws a straight line. */
    void (*draw_line)(const acdream_ui* ui, float x1, float y1, float x2, float y2, acdream_color color,
                      float thickness);
    /** Draws a rectangle. A thickness of zero fills it. */
    void (*draw_box)(const acdream_ui* ui, float x, float y, float width, float height, acdream_color color,
                     float thickness);
    /** Draws a circle centred on (x, y). A thickness of zero fills it. */
    void (*draw_circle)(const acdream_ui* ui, float x, float y, float radius, acdream_color color,
                        float thickness);
    /** Draws one line of text, below y. With an `align` of 0 it starts at x, and with 1 it ends there. */
    void (*draw_text)(const acdream_ui* ui, float x, float y, const char* text, acdream_color color,
                      float align);
    /** Draws an icon with its top left corner at (x, y). A size of zero is a line's height. */
    void (*draw_icon)(const acdream_ui* ui, float x, float y, acdream_icon_kind kind, uint32_t id,
                      float size);

    /** Draws a ring round an object in the world, with a label above it. Marks show through walls, and last
     * for this frame. False if it is not in view. */
    bool (*mark_object)(const acdream_ui* ui, uint32_t object, const char* label, acdream_color color);
    /** Draws a pin at a position in the world, with a label above it. False if it is not in view. */
    bool (*mark_place)(const acdream_ui* ui, const acdream_position* place, const char* label,
                       acdream_color color);
    /** Draws a line through the world, such as a leg of a route. */
    void (*mark_line)(const acdream_ui* ui, const acdream_position* from, const acdream_position* to,
                      acdream_color color, float thickness);
    /** Gets where on the screen a position is, which may be past its edges. False if it is behind the
     * camera. */
    bool (*project)(const acdream_ui* ui, const acdream_position* place, float* x, float* y);
};

/** Draws a window's contents or a layer, once in each frame. It may use other extensions. */
typedef void (*acdream_draw_callback)(void* user, const acdream_ui* ui);
/** Is called when a hotkey is pressed. */
typedef void (*acdream_hotkey_callback)(void* user);

/** The overlay extension's functions. All are for the main thread. */
typedef struct acdream_ext_overlay {
    uint32_t struct_size;

    /** Adds a window, whose callback is called while it is shown. The player can move and hide it, and show
     * it again from the list of plugins. After a reload, one with the same first title is as it was left. A
     * plugin may have 256 at once. */
    acdream_subscription (*add_window)(const acdream_host* host, const acdream_window* window,
                                       acdream_draw_callback callback, void* user);
    /** Shows or hides one of this plugin's windows. */
    void (*show_window)(const acdream_host* host, acdream_subscription window, bool shown);
    /** Tells whether a window is shown. False if it is not one of this plugin's windows. */
    bool (*window_shown)(const acdream_host* host, acdream_subscription window);
    /** Changes a window's title. */
    void (*set_window_title)(const acdream_host* host, acdream_subscription window, const char* title);

    /** Adds a draw callback with no window, for marks and for drawing on the screen. */
    acdream_subscription (*add_layer)(const acdream_host* host, acdream_draw_callback callback, void* user);

    /** Adds a hotkey. `keys` is such as "Ctrl+Shift+L" or "F9", in any letter case; zero is given if it
     * cannot be read. The list of plugins shows it with `purpose`. It is ignored while the player types. The
     * game does not see the key, but any other plugin that has asked for it does. */
    acdream_subscription (*add_hotkey)(const acdream_host* host, const char* keys, const char* purpose,
                                       acdream_hotkey_callback callback, void* user);

    /** Gets the clipboard's text, never null. The host owns it, until any plugin calls this again. */
    const char* (*get_clipboard)(const acdream_host* host);
    /** Puts a copy of `text` on the clipboard. */
    void (*set_clipboard)(const acdream_host* host, const char* text);
} acdream_ext_overlay;

#ifdef __cplusplus
}
#endif

#endif
