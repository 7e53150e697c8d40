/* Needs only the overlay. F9 has it paint the screen's bottom right corner magenta. */
#include <acdream/ext/overlay.h>

static void draw_window(void* user, const acdream_ui* ui) {
    (void)user;
    ui->text(ui, "A heading", 0, ACDREAM_TEXT_HEADING);
    ui->progress(ui, 0.6F, "more than half", 0);
    ui->canvas(ui, 200, 60);
    ui->draw_box(ui, 0, 0, 200, 60, 0, 1);
    ui->draw_circle(ui, 200, 30, 25, 0x80FFFF00, 0);
    ui->draw_text(ui, 100, 20, "cut off", 0, 0.5F);
}

static void draw_layer(void* user, const acdream_ui* ui) {
    const acdream_position from = {0xA9B40025, 98, 108, 16, 0}, to = {0xA9B40025, 98, -500, 16, 0};
    float width = 0, height = 0;
    (void)user;
    ui->mark_place(ui, &from, "the square", 0);
    ui->mark_line(ui, &from, &to, 0, 2);
    ui->canvas_size(ui, &width, &height);
    ui->draw_box(ui, width - 20, height - 20, 20, 20, 0xFF00FF, 0);
}

static const acdream_ext_overlay* overlay_of(const acdream_host* host) {
    return host->get_extension(host, ACDREAM_EXT_OVERLAY, ACDREAM_EXT_OVERLAY_VERSION);
}

static void begin(void* host) {
    const acdream_window window = {.struct_size = sizeof window, .title = "Sketch", .x = 1};
    overlay_of(host)->add_window(host, &window, draw_window, NULL);
    overlay_of(host)->add_layer(host, draw_layer, NULL);
}

const acdream_plugin* acdream_plugin_entry(const acdream_host* host) {
    static const acdream_plugin plugin = {.struct_size = sizeof plugin};
    if (overlay_of(host)) {
        overlay_of(host)->add_hotkey(host, "F9", "sketch", begin, (void*)host);
    } else {
        host->log(host, ACDREAM_LOG_INFO, "there is no overlay");
    }
    return &plugin;
}
