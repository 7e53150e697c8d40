/** @file
 * All that a player can do. The rules in types.h apply.
 *
 * An action is queued, so it is safe in any call-back. The queue runs in order at the end of each update.
 * Each action ends exactly once, and never before the call-back that began it has returned. One with a bad
 * argument fails, as does each in a replay. A function gives 0 only if the plugin has been stopped, or has
 * 1,024 actions that have not ended. A stopped plugin's queued actions are dropped, and its walking ends.
 */
#ifndef ACDREAM_EXT_ACTIONS_H
#define ACDREAM_EXT_ACTIONS_H

#include <acdream/ext/constants.h>
#include <acdream/ext/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_ACTIONS "acdream.actions"
#define ACDREAM_EXT_ACTIONS_VERSION 1

/** How an action ended. */
typedef int32_t acdream_result;
enum {
    ACDREAM_RESULT_DONE = 0,
    ACDREAM_RESULT_SENT = 1,         /**< It went to the server, which does not answer such. */
    ACDREAM_RESULT_FAILED = 2,       /**< It was refused, interrupted or never answered. */
    ACDREAM_RESULT_BAD_ARGUMENT = 3, /**< A mistake of the plugin's. */
    ACDREAM_RESULT_BUSY = 4,         /**< Another use, cast, purchase or move is under way: try later. */
    ACDREAM_RESULT_YIELDED = 5,      /**< The player is steering: leave them to it. */
    ACDREAM_RESULT_REPLAY = 6        /**< Nothing can be done in a replay. */
};

/** The end of an action. */
typedef struct acdream_outcome {
    uint32_t struct_size;
    acdream_result result;
    acdream_action action;
    const char* failure; /**< A sentence; empty if it succeeded. */
    uint32_t code;       /**< The server's number for the failure, if it gave one. */
    bool succeeded;      /**< Done, or sent. */
} acdream_outcome;

/** As an amount. */
enum { ACDREAM_WHOLE_STACK = 0 };

/** Movement keys. Opposite ones cancel out. */
enum {
    ACDREAM_KEY_FORWARD = 0x1,
    ACDREAM_KEY_BACKWARD = 0x2,
    ACDREAM_KEY_STEP_LEFT = 0x4,
    ACDREAM_KEY_STEP_RIGHT = 0x8,
    ACDREAM_KEY_TURN_LEFT = 0x10,
    ACDREAM_KEY_TURN_RIGHT = 0x20,
    ACDREAM_KEY_RUN = 0x40
};

/** So many of a ware. It never grows, so it has no size. */
typedef struct acdream_lot {
    acdream_object_id ware;
    int32_t amount;
} acdream_lot;

/** The choices that make a character, by the keys and indices of the dats' CharGen. */
typedef struct acdream_new_character {
    uint32_t struct_size;
    uint32_t heritage, sex; /**< Both count from 1. */
    uint32_t profession;
    const char* name;
    /** If false, the profession and heritage choose the next three. */
    bool custom;
    uint32_t starting_area;
    int32_t attributes[6]; /**< By `ACDREAM_ATTRIBUTE_`, less one. */
    uint8_t skills[64];    /**< An `ACDREAM_TRAINING_` by `ACDREAM_SKILL_`; 0 leaves one as it comes. */
    uint32_t hair_style, hair_color, eyes, eye_color, nose, mouth;
    float skin_shade, hair_shade; /**< Shades are from 0 to 1. */
    bool wears_headgear;
    /** These three are of the headgear, shirt, trousers and footwear. */
    uint32_t garment_styles[4], garment_colors[4];
    float garment_shades[4];
} acdream_new_character;

/** Call-backs run on the main thread. `outcome` and its string are the host's, until the call-back returns.
 * `user` stays the plugin's. A list has at most 1,024 elements, and a text 64 KiB. */
typedef struct acdream_ext_actions {
    uint32_t struct_size;

    /** Calls back once, which ends the subscription. Gives 0 unless `action` is this plugin's and has not
     * ended. Main thread only. */
    acdream_subscription (*on_ended)(const acdream_host* host, acdream_action action,
                                     void (*callback)(void* user, const acdream_outcome* outcome),
                                     void* user);
    /** Calls back for each of this plugin's actions. Main thread only. */
    acdream_subscription (*on_any_ended)(const acdream_host* host,
                                         void (*callback)(void* user, const acdream_outcome* outcome),
                                         void* user);

    /* Logging in and out. */

    /** Main thread only. */
    acdream_action (*enter_world)(const acdream_host* host, acdream_object_id character);
    /** Ends at the list of characters. Main thread only. */
    acdream_action (*log_off)(const acdream_host* host);
    /** Main thread only. */
    acdream_action (*disconnect)(const acdream_host* host);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*create_character)(const acdream_host* host, const acdream_new_character* character);
    /** Main thread only. */
    acdream_action (*delete_character)(const acdream_host* host, acdream_object_id character);
    /** Main thread only. */
    acdream_action (*restore_character)(const acdream_host* host, acdream_object_id character);

    /* Moving. Each fails while the player holds a movement key, and a new key ends what is under way. */

    /** In a straight line, until it is `within` so many metres. The host copies what is pointed to.
     * Main thread only. */
    acdream_action (*walk_to)(const acdream_host* host, const acdream_position* place, float within,
                              bool run);
    /** Likewise, following it as it moves. Main thread only. */
    acdream_action (*walk_to_object)(const acdream_host* host, acdream_object_id object, float within,
                                     bool run);
    /** Turns at once. Main thread only. */
    acdream_action (*face)(const acdream_host* host, float heading);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*face_point)(const acdream_host* host, const acdream_position* place);
    /** Main thread only. */
    acdream_action (*face_object)(const acdream_host* host, acdream_object_id object);
    /** Holds `ACDREAM_KEY_` bits for up to 60 s. Main thread only. */
    acdream_action (*steer)(const acdream_host* host, uint32_t keys, float seconds);
    /** Ends any plugin's walking or steering, which then fails. Main thread only. */
    acdream_action (*stop_moving)(const acdream_host* host);
    /** `power` is from 0 to 1. Main thread only. */
    acdream_action (*jump)(const acdream_host* host, float power);
    /** An emote or a posture, such as `ACDREAM_MOTION_WAVE`. Main thread only. */
    acdream_action (*gesture)(const acdream_host* host, uint32_t motion);

    /* Things. One use, cast, purchase or move of an item is under way at a time, and another fails meanwhile.
     */

    /** Also asks for a creature's health or an item's mana. 0 clears the selection. Main thread only. */
    acdream_action (*select)(const acdream_host* host, acdream_object_id object);
    /** Opens no panel, and leaves the selection. Main thread only. */
    acdream_action (*appraise)(const acdream_host* host, acdream_object_id object);
    /** As a double click: picks up, wields, takes off or uses. Main thread only. */
    acdream_action (*activate)(const acdream_host* host, acdream_object_id object);
    /** Main thread only. */
    acdream_action (*use)(const acdream_host* host, acdream_object_id object);
    /** Main thread only. */
    acdream_action (*use_on)(const acdream_host* host, acdream_object_id tool, acdream_object_id target);
    /** Into the first pack with room. It also takes off what is worn. Main thread only. */
    acdream_action (*pick_up)(const acdream_host* host, acdream_object_id item);
    /** Less than the whole splits a stack. Main thread only. */
    acdream_action (*move_item)(const acdream_host* host, acdream_object_id item, acdream_object_id container,
                                int32_t place, int32_t amount);
    /** Main thread only. */
    acdream_action (*drop)(const acdream_host* host, acdream_object_id item, int32_t amount);
    /** Main thread only. */
    acdream_action (*give)(const acdream_host* host, acdream_object_id item, acdream_object_id receiver,
                           int32_t amount);
    /** With no `slots`, where it fits best. What is in the way is put in a pack. Main thread only. */
    acdream_action (*wield)(const acdream_host* host, acdream_object_id item, uint32_t slots, int32_t amount);
    /** Main thread only. */
    acdream_action (*merge)(const acdream_host* host, acdream_object_id from, acdream_object_id onto,
                            int32_t amount);
    /** Main thread only. */
    acdream_action (*close_container)(const acdream_host* host);
    /** From the open vendor. The host copies what is pointed to. Main thread only. */
    acdream_action (*buy)(const acdream_host* host, const acdream_lot* lots, size_t count);
    /** Whole stacks. The host copies what is pointed to. Main thread only. */
    acdream_action (*sell)(const acdream_host* host, const acdream_object_id* items, size_t count);
    /** Main thread only. */
    acdream_action (*close_vendor)(const acdream_host* host);
    /** With any Ust that the player carries. The host copies what is pointed to. Main thread only. */
    acdream_action (*salvage)(const acdream_host* host, const acdream_object_id* items, size_t count);
    /** Main thread only. */
    acdream_action (*close_salvage)(const acdream_host* host);
    /** No text erases. The host copies what is pointed to. Main thread only. */
    acdream_action (*inscribe)(const acdream_host* host, acdream_object_id item, const char* text);
    /** Of the open book, counting from 0. Main thread only. */
    acdream_action (*read_page)(const acdream_host* host, uint32_t page);
    /** One past the last page adds a page. The host copies what is pointed to. Main thread only. */
    acdream_action (*write_page)(const acdream_host* host, uint32_t page, const char* text);
    /** Main thread only. */
    acdream_action (*delete_page)(const acdream_host* host, uint32_t page);
    /** Main thread only. */
    acdream_action (*close_book)(const acdream_host* host);

    /* Fighting and magic. */

    /** Takes an `ACDREAM_MODE_`. Main thread only. */
    acdream_action (*set_combat_mode)(const acdream_host* host, uint32_t mode);
    /** Between peace and the mode that suits what is wielded. Main thread only. */
    acdream_action (*toggle_combat)(const acdream_host* host);
    /** `power` is from 0 to 1. It ends when the server stops repeating it. Main thread only. */
    acdream_action (*attack)(const acdream_host* host, acdream_object_id target, uint32_t height,
                             float power);
    /** Main thread only. */
    acdream_action (*stop_attack)(const acdream_host* host);
    /** With no target, a spell that needs one takes the selection. A fizzle is a failure.
     * Main thread only. */
    acdream_action (*cast)(const acdream_host* host, uint32_t spell, acdream_object_id target);
    /** Main thread only. */
    acdream_action (*forget_spell)(const acdream_host* host, uint32_t spell);
    /** Ends when the teleport begins. Main thread only. */
    acdream_action (*recall_to_lifestone)(const acdream_host* host);
    /** Likewise. Main thread only. */
    acdream_action (*recall_to_house)(const acdream_host* host);

    /* Talking. The text is never taken as a command. */

    /** On any channel that players can speak on, but for tells. The host copies what is pointed to.
     * Main thread only. */
    acdream_action (*say)(const acdream_host* host, const char* text, acdream_channel channel);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*tell)(const acdream_host* host, const char* name, const char* text);
    /** `kind` and `context` are those of an `acdream_question`. Main thread only. */
    acdream_action (*answer)(const acdream_host* host, uint32_t kind, uint32_t context, bool yes);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*squelch)(const acdream_host* host, const char* name, bool on, uint32_t topic);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*squelch_account)(const acdream_host* host, const char* name, bool on);
    /** Has the server hold back an `ACDREAM_TOPIC_`, whoever it comes from. Main thread only. */
    acdream_action (*filter_topic)(const acdream_host* host, uint32_t topic, bool on);

    /* Other players. */

    /** Main thread only. */
    acdream_action (*open_trade)(const acdream_host* host, acdream_object_id partner);
    /** Main thread only. */
    acdream_action (*offer)(const acdream_host* host, acdream_object_id item);
    /** Main thread only. */
    acdream_action (*accept_trade)(const acdream_host* host, bool accept);
    /** Main thread only. */
    acdream_action (*clear_trade)(const acdream_host* host);
    /** Main thread only. */
    acdream_action (*close_trade)(const acdream_host* host);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*create_fellowship)(const acdream_host* host, const char* name, bool share_experience);
    /** Ends when the player has joined. Main thread only. */
    acdream_action (*recruit)(const acdream_host* host, acdream_object_id player);
    /** Main thread only. */
    acdream_action (*dismiss)(const acdream_host* host, acdream_object_id fellow);
    /** Main thread only. */
    acdream_action (*make_leader)(const acdream_host* host, acdream_object_id fellow);
    /** Main thread only. */
    acdream_action (*open_fellowship)(const acdream_host* host, bool open);
    /** Main thread only. */
    acdream_action (*leave_fellowship)(const acdream_host* host, bool disband);
    /** Has the server keep the members' vitals fresh. Closing the panel turns it off. Main thread only. */
    acdream_action (*watch_fellowship)(const acdream_host* host, bool on);
    /** Likewise. Main thread only. */
    acdream_action (*watch_allegiance)(const acdream_host* host, bool on);
    /** Ends when the patron has accepted. Main thread only. */
    acdream_action (*swear_allegiance)(const acdream_host* host, acdream_object_id patron);
    /** Main thread only. */
    acdream_action (*break_allegiance)(const acdream_host* host, acdream_object_id patron_or_vassal);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*add_friend)(const acdream_host* host, const char* name);
    /** Main thread only. */
    acdream_action (*remove_friend)(const acdream_host* host, acdream_object_id id);

    /* The character. */

    /** By up to so many ranks: as far as the unspent experience goes. Main thread only. */
    acdream_action (*raise_attribute)(const acdream_host* host, uint32_t attribute, int32_t ranks);
    /** Likewise. Main thread only. */
    acdream_action (*raise_vital)(const acdream_host* host, uint32_t vital, int32_t ranks);
    /** Likewise. Main thread only. */
    acdream_action (*raise_skill)(const acdream_host* host, uint32_t skill, int32_t ranks);
    /** Main thread only. */
    acdream_action (*train_skill)(const acdream_host* host, uint32_t skill);
    /** Bars count from 0 to 7. Main thread only. */
    acdream_action (*add_to_spell_bar)(const acdream_host* host, uint32_t bar, uint32_t place,
                                       uint32_t spell);
    /** Main thread only. */
    acdream_action (*remove_from_spell_bar)(const acdream_host* host, uint32_t bar, uint32_t spell);
    /** Places count from 0 to 17. An item of 0 clears one. Main thread only. */
    acdream_action (*set_shortcut)(const acdream_host* host, uint32_t place, acdream_object_id item);
    /** Takes an `ACDREAM_OPTION_`. Main thread only. */
    acdream_action (*set_option)(const acdream_host* host, uint32_t option, bool on);
    /** Main thread only. */
    acdream_action (*save_options)(const acdream_host* host);
    /** Main thread only. */
    acdream_action (*set_title)(const acdream_host* host, uint32_t title);
    /** Main thread only. */
    acdream_action (*abandon_contract)(const acdream_host* host, uint32_t contract);

    /* Houses. Using a covenant crystal opens its offer. */

    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*buy_house)(const acdream_host* host, const acdream_object_id* payment, size_t count);
    /** The host copies what is pointed to. Main thread only. */
    acdream_action (*pay_rent)(const acdream_host* host, const acdream_object_id* payment, size_t count);
    /** Main thread only. */
    acdream_action (*close_house_offer)(const acdream_host* host);
    /** For good, with all that is stored in it. Main thread only. */
    acdream_action (*abandon_house)(const acdream_host* host);
    /** Takes an `ACDREAM_GUEST_`. The host copies what is pointed to. Main thread only. */
    acdream_action (*set_guest)(const acdream_host* host, const char* name, uint32_t right);
    /** Main thread only. */
    acdream_action (*open_house)(const acdream_host* host, bool open);
    /** Asks for the rent and the guests again. Main thread only. */
    acdream_action (*refresh_house)(const acdream_host* host);
} acdream_ext_actions;

#ifdef __cplusplus
}
#endif

#endif
