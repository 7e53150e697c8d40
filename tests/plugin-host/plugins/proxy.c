/* Hands its host to the test, through an extension of the test's own. */
#include <acdream/plugin.h>

const acdream_plugin* acdream_plugin_entry(const acdream_host* host) {
    static const acdream_plugin plugin = {.struct_size = sizeof plugin};
    void (*const* capture)(const acdream_host*) = host->get_extension(host, "test.capture_host", 1);
    if (capture == NULL) return NULL;
    (*capture)(host);
    return &plugin;
}
