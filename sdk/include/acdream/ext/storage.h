/** @file
 * Values that a plugin keeps between runs, under keys of its own, for itself, a server or a character.
 *
 * A write is seen at once by every client, and survives a crash of this one. It reaches the disk a moment
 * later, on another thread, so no frame waits for that: `on_saved` tells when. A value is replaced whole or
 * not at all, even by a power cut; of two writes to one key at once, one wins. Keys never disturb each other.
 * A key is 1 to ACDREAM_STORAGE_MAX_KEY bytes of text without control characters; letter case counts.
 *
 * All functions are for the main thread only. Arguments stay the caller's. What the host hands out lasts
 * until the next call of this extension, or until the plugin's callback returns if that is sooner. */
#ifndef ACDREAM_EXT_STORAGE_H
#define ACDREAM_EXT_STORAGE_H

#include <acdream/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_STORAGE "acdream.storage"
#define ACDREAM_EXT_STORAGE_VERSION 2

/** The longest key and the largest value, in bytes. */
enum { ACDREAM_STORAGE_MAX_KEY = 1024, ACDREAM_STORAGE_MAX_VALUE = 64 * 1024 * 1024 };

/** Whom a value belongs to. */
typedef int32_t acdream_storage_scope;
enum {
    ACDREAM_STORAGE_PLUGIN = 0,   /**< The plugin's, on every server and character. */
    ACDREAM_STORAGE_SERVER = 1,   /**< Shared by the characters of the current server. */
    ACDREAM_STORAGE_CHARACTER = 2 /**< The current character's, on the current server. */
};

/** The result of a call to storage. */
typedef int32_t acdream_storage_result;
enum {
    ACDREAM_STORAGE_OK = 0,
    ACDREAM_STORAGE_ABSENT = 1,   /**< The key has no value. */
    ACDREAM_STORAGE_NO_SCOPE = 2, /**< There is no current server, or no current character. */
    ACDREAM_STORAGE_INVALID = 3,  /**< An argument is wrong or over its limit. The host logs why. */
    ACDREAM_STORAGE_FAILED = 4    /**< The disk refused, or the file is damaged. The host logs why. */
};

/** Receives one key from `list`. */
typedef void (*acdream_storage_visitor)(void* user, const char* key);
/** Receives ACDREAM_STORAGE_OK or ACDREAM_STORAGE_FAILED from `on_saved`. */
typedef void (*acdream_storage_saved_callback)(void* user, acdream_storage_result result);

/** The storage extension's functions. All are for the main thread. */
typedef struct acdream_ext_storage {
    uint32_t struct_size;

    /** Reads a value: points *data at its *size bytes, which a zero follows. If there is none, gives NULL and
     * 0. */
    acdream_storage_result (*read)(const acdream_host* host, acdream_storage_scope scope, const char* key,
                                   const char** data, size_t* size);

    /** Stores any bytes under a key. After a failure the old value is still there. */
    acdream_storage_result (*write)(const acdream_host* host, acdream_storage_scope scope, const char* key,
                                    const void* data, size_t size);

    /** Removes a key and its value. Gives ACDREAM_STORAGE_ABSENT if there was none. */
    acdream_storage_result (*erase)(const acdream_host* host, acdream_storage_scope scope, const char* key);

    /** Calls `visit` with each key, in the order of their bytes, before it returns. `visit` may use storage.
     */
    acdream_storage_result (*list)(const acdream_host* host, acdream_storage_scope scope,
                                   acdream_storage_visitor visit, void* user);

    /** Makes a folder for files that the plugin writes by itself, such as logs, and gives its absolute path.
     */
    acdream_storage_result (*get_folder)(const acdream_host* host, acdream_storage_scope scope,
                                         const char** path);

    /** Calls back once, in a later update, when all that the plugin has written and erased so far is on the
     * disk, or the disk has refused some of it. What was refused can still be read, and calling this again
     * retries it. Since version 2. */
    acdream_subscription (*on_saved)(const acdream_host* host, acdream_storage_saved_callback callback,
                                     void* user);
} acdream_ext_storage;

#ifdef __cplusplus
}
#endif

#endif
