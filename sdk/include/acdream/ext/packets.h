/** @file
 * The messages between client and server: whole, in order, and little-endian from their opcode on.
 * The rules in types.h apply.
 */
#ifndef ACDREAM_EXT_PACKETS_H
#define ACDREAM_EXT_PACKETS_H

#include <acdream/ext/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_PACKETS "acdream.packets"
#define ACDREAM_EXT_PACKETS_VERSION 1

/** Which way a message goes. These are bits: a callback can ask for both. */
typedef uint32_t acdream_direction;
enum { ACDREAM_FROM_SERVER = 1, ACDREAM_TO_SERVER = 2, ACDREAM_BOTH_WAYS = 3 };

/** Common opcodes. */
enum {
    /** A game event, from the server. The player's id, a counter and the type follow, 32 bits each, and then
       the body. */
    ACDREAM_OPCODE_EVENT = 0xF7B0,
    /** A game action, to the server. A counter and the type follow, and then the body. */
    ACDREAM_OPCODE_ACTION = 0xF7B1,
    ACDREAM_OPCODE_CREATE_OBJECT = 0xF745,
    ACDREAM_OPCODE_DELETE_OBJECT = 0xF747,
    ACDREAM_OPCODE_UPDATE_POSITION = 0xF748,
    ACDREAM_OPCODE_UPDATE_MOTION = 0xF74C,
    ACDREAM_OPCODE_SPEECH = 0x02BB,
    ACDREAM_OPCODE_ROOM_CHAT = 0xF7DE,
    ACDREAM_OPCODE_SYSTEM_TEXT = 0xF7E0
};

/** One message between client and server. */
typedef struct acdream_message {
    uint32_t struct_size;
    acdream_direction direction;
    const uint8_t* bytes;
    size_t size;
    uint32_t opcode; /**< 0 if it is too short to say. */
    uint32_t type;   /**< The type of a game event or game action; else 0. */
    bool injected;   /**< A plugin sent it. */
    bool changed;    /**< A filter replaced its bytes. */
    bool dropped;    /**< A filter dropped it. */
    /** Its name, such as `CreateObject`; empty if the host does not know it. For people: it may change. */
    const char* name;
} acdream_message;

/** The packets extension's functions. All are for the main thread. Callbacks run there before the client or
 * the server has the message, and `message` is the host's until they return. Bytes that the plugin passes
 * are copied, and `user` stays the plugin's. A message from a plugin has 4 bytes to 64 KiB. */
typedef struct acdream_ext_packets {
    uint32_t struct_size;

    /** Calls back for each message, as earlier filters left it. True drops it, and later filters do not see
     * it. */
    acdream_subscription (*filter)(const acdream_host* host, acdream_direction directions,
                                   bool (*callback)(void* user, const acdream_message* message), void* user);

    /** Calls back for each message after all filters, including dropped ones. */
    acdream_subscription (*watch)(const acdream_host* host, acdream_direction directions,
                                  void (*callback)(void* user, const acdream_message* message), void* user);

    /** Replaces the bytes of the message that is being filtered, once the filter returns. False outside a
     * filter. */
    bool (*replace)(const acdream_host* host, const uint8_t* bytes, size_t size);

    /** Sends a message to the server, or to the client as if from the server, through the filters. A game
     * action's counter is filled in. It is an action, as in actions.h, and fails if a filter drops it. */
    acdream_action (*send)(const acdream_host* host, acdream_direction direction, const uint8_t* bytes,
                           size_t size);
} acdream_ext_packets;

#ifdef __cplusplus
}
#endif

#endif
