/* An extension with two events: the plugin hears one by a C function and the other by a wrapped lambda. */
#pragma once

#include <acdream/plugin.h>

#define BENCH_EVENTS "bench.events"

typedef void (*bench_callback)(void* user, uint32_t object_id);

typedef struct bench_events {
    uint32_t struct_size;
    acdream_subscription (*on_plain)(const acdream_host* host, bench_callback callback, void* user);
    acdream_subscription (*on_wrapped)(const acdream_host* host, bench_callback callback, void* user);
} bench_events;
