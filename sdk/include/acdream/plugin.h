/** @file
 * The core of acdream's plugin ABI, in C99. Every further ability is an extension, asked for by name.
 *
 * Structs only grow, at the end, and begin with their size: a member that lies beyond `struct_size` is
 * absent. Strings are UTF-8 and end in a zero. No exception or longjmp may cross this boundary.
 * The "main thread" is the one that drives the host. A process may hold many hosts, each with its own
 * main thread and its own instance of the plugin, so keep state in the instance and not in globals.
 * Every function and callback of a host is for its main thread, unless it says otherwise.
 *
 * Every extension keeps to the same rules:
 * - <acdream/ext/NAME.h> defines ACDREAM_EXT_NAME ("acdream.NAME"), ACDREAM_EXT_NAME_VERSION and a struct of
 *   functions, acdream_ext_NAME. Each function takes `host` first.
 * - A function that registers a callback takes `callback, user` last and returns an acdream_subscription.
 *   A callback takes `user` first, and a result of zero always means "carry on as if I were not here".
 * - Whoever provides the memory of a struct sets its `struct_size`. When the host fills one, it writes no
 *   further, and lowers `struct_size` to what it wrote. Members that a plugin's struct lacks count as zero.
 * - A struct that can grow is never an array's element or another struct's member.
 * - Enumerations are int32_t or uint32_t with named constants. Expect values that you do not know. */
#ifndef ACDREAM_PLUGIN_H
#define ACDREAM_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The highest `apiVersion` that a plugin.json may ask of a host built with this header. */
#define ACDREAM_PLUGIN_API_VERSION 1

/** Exports a function from a plugin's library. */
#ifdef _WIN32
#define ACDREAM_PLUGIN_EXPORT __declspec(dllexport)
#else
#define ACDREAM_PLUGIN_EXPORT __attribute__((visibility("default")))
#endif

/** Whether the struct of `type` at `pointer` is long enough to hold `member`. */
#define ACDREAM_HAS_MEMBER(type, pointer, member)                                                            \
    ((pointer)->struct_size >= offsetof(type, member) + sizeof((pointer)->member))

/** How serious a line of the log is. */
typedef int32_t acdream_log_level;
enum { ACDREAM_LOG_DEBUG = 0, ACDREAM_LOG_INFO = 1, ACDREAM_LOG_WARNING = 2, ACDREAM_LOG_ERROR = 3 };

/** Identifies something that a plugin has registered, such as a callback. It lasts until it is cancelled or
 * the plugin is disabled. Zero names nothing: the host refused. An instance never gets one value twice. */
typedef uint64_t acdream_subscription;

/** The host, as one instance of one plugin sees it: the pointer tells the host who is calling. Its functions
 * are for the main thread, except `log`.
 * The host owns it and its strings, which last until the instance's `destroy` returns. */
typedef struct acdream_host acdream_host;
struct acdream_host {
    uint32_t struct_size;
    uint32_t api_version;      /**< The host's ACDREAM_PLUGIN_API_VERSION. */
    void* host_data;           /**< Private to the host. */
    const char* plugin_folder; /**< The absolute path of the folder that holds plugin.json. */

    /** Writes one line to the host's log. `message` is text, not a format, and stays the caller's.
     * An unknown level counts as the nearest known one. The list of plugins shows the last error. Any thread
     * may call it. Control characters, line breaks too, become spaces.
     */
    void (*log)(const acdream_host* host, acdream_log_level level, const char* message);

    /** Returns the struct of the extension `name` if the host has it at `version` or later, else NULL.
     * `name` stays the caller's. The host owns the result, which lasts as long as `host`.
     */
    const void* (*get_extension)(const acdream_host* host, const char* name, uint32_t version);

    /** Ends a subscription: its callback is not called again, and its `user` may be freed. Safe inside any
     * callback, that one too. Zero, or one that has already ended, is ignored. */
    void (*cancel)(const acdream_host* host, acdream_subscription subscription);
};

/** One instance of a plugin. The host calls it on the main thread. Any callback may be NULL, which counts as
 * success. */
typedef struct acdream_plugin {
    uint32_t struct_size;
    void* instance; /**< The plugin's own; handed to every callback. */

    /** Prepares the plugin, once, after its dependencies are enabled. Ask for extensions here.
     * After false, only `destroy` is called. */
    bool (*initialize)(void* instance);

    /** Starts the plugin's work. Called once: a plugin that is reloaded or switched on again is a new
     * instance. After false, only `destroy` is called. */
    bool (*enable)(void* instance);

    /** Stops the work, if `enable` succeeded, before the plugin's dependencies are disabled. Afterwards the
     * host drops all that the plugin registered, and takes no more. */
    void (*disable)(void* instance);

    /** Frees the instance and joins its threads. It is the last call, and the library may be unloaded next.
     */
    void (*destroy)(void* instance);
} acdream_plugin;

/** The one symbol that a plugin exports. Makes a new instance for `host`, or returns NULL on failure.
 * The plugin owns the result, and keeps it until `destroy`. Called on the host's main thread; different
 * hosts may call at the same time. */
ACDREAM_PLUGIN_EXPORT const acdream_plugin* acdream_plugin_entry(const acdream_host* host);

#ifdef __cplusplus
}
#endif

#endif
