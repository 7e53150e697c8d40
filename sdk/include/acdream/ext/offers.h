/** @file
 * Extensions that one plugin offers to others.
 *
 * A plugin that lists the offering one in its `dependencies` gets the offer from `get_extension`; no other
 * does. So it is always stopped first, and started again when the offering plugin is reloaded.
 * The host knows nothing of what passes between the two: a plugin that has handed a callback to another
 * takes it back in `disable`. */
#ifndef ACDREAM_EXT_OFFERS_H
#define ACDREAM_EXT_OFFERS_H

#include <acdream/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_OFFERS "acdream.offers"
#define ACDREAM_EXT_OFFERS_VERSION 1

/** The offers extension's function, which is for the main thread. */
typedef struct acdream_ext_offers {
    uint32_t struct_size;

    /** Offers `table` as the extension `name`, of `version` (from 1) and all earlier ones, until the plugin
     * is disabled. Call it before `enable` returns. `name` is copied. `table` stays the plugin's, and should
     * hold its size and the pointer to its instance beside its functions. Returns false, and logs why, for a
     * name that is taken, begins with "acdream." or is over 256 bytes, and past 256 offers. */
    bool (*offer)(const acdream_host* host, const char* name, uint32_t version, const void* table);
} acdream_ext_offers;

#ifdef __cplusplus
}
#endif

#endif
