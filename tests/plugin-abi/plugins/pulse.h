/* An extension with one event, for the tests. */
#pragma once

#include <acdream/plugin.h>

#define TEST_PULSE "test.pulse"

typedef int (*test_pulse_callback)(void* user, int value);

/* The values that make faulty.cpp go wrong. */
enum {
    FAULT_WRITE = 1,
    FAULT_NULL_CALL,
    FAULT_OVERFLOW,
    FAULT_THROW,
    FAULT_THREAD,
    FAULT_BREAKPOINT,
    FAULT_EXIT,
    FAULT_LEFT_THREAD,
    FAULT_HANG
};

typedef struct test_pulse {
    uint32_t struct_size;
    acdream_subscription (*listen)(const acdream_host* host, test_pulse_callback callback, void* user);
} test_pulse;
