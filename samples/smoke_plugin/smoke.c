/* The smallest useful plugin: it logs each step of its life. */
#include <acdream/plugin.h>

#include <stdlib.h>

typedef struct smoke {
    acdream_plugin plugin;
    const acdream_host* host;
} smoke;

static void say(const smoke* self, const char* message) {
    self->host->log(self->host, ACDREAM_LOG_INFO, message);
}

static bool initialize(void* instance) {
    say(instance, "smoke plugin initialized");
    return true;
}

static bool enable(void* instance) {
    say(instance, "smoke plugin enabled");
    return true;
}

static void disable(void* instance) {
    say(instance, "smoke plugin disabled");
}

const acdream_plugin* acdream_plugin_entry(const acdream_host* host) {
    smoke* self = malloc(sizeof *self);
    if (!self) return NULL;
    self->host = host;
    self->plugin = (acdream_plugin){
        .struct_size = sizeof(acdream_plugin),
        .instance = self,
        .initialize = initialize,
        .enable = enable,
        .disable = disable,
        .destroy = free,
    };
    return &self->plugin;
}
