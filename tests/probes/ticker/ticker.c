/* Adds a byte to TICK_COUNT_FILE at every tick. */
#include <acdream/ext/events.h>
#include <acdream/plugin.h>

#include <stdio.h>
#include <stdlib.h>

static void tick(void* user, const acdream_tick* event) {
    (void)user;
    (void)event;
    FILE* file = fopen(getenv("TICK_COUNT_FILE"), "a");
    if (!file) return;
    fputc('.', file);
    fclose(file);
}

static bool enable(void* instance) {
    const acdream_host* host = instance;
    const acdream_ext_events* events =
        host->get_extension(host, ACDREAM_EXT_EVENTS, ACDREAM_EXT_EVENTS_VERSION);
    return events && events->on_tick(host, tick, NULL);
}

const acdream_plugin* acdream_plugin_entry(const acdream_host* host) {
    static acdream_plugin plugin = {.struct_size = sizeof(acdream_plugin), .enable = enable};
    plugin.instance = (void*)host;
    return &plugin;
}
