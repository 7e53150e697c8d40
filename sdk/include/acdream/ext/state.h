/** @file
 * The game's state, as the client knows it. The rules in types.h apply.
 */
#ifndef ACDREAM_EXT_STATE_H
#define ACDREAM_EXT_STATE_H

#include <acdream/ext/constants.h>
#include <acdream/ext/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_STATE "acdream.state"
#define ACDREAM_EXT_STATE_VERSION 1

/** The connection, and what the player is about. */
typedef struct acdream_session {
    uint32_t struct_size;
    acdream_stage stage;
    double time;        /**< On a steady clock; in a replay, the capture's. */
    double server_time; /**< For the calendar. */
    const char* world_name;
    const char* account;
    const char* ending; /**< Why it went offline, as a sentence. */
    int32_t character_slots;
    acdream_object_id player;
    acdream_object_id selection;
    acdream_object_id open_container; /**< A chest or a corpse. */
    acdream_object_id salvage_tool;   /**< The Ust that was used, until `close_salvage`. */
    bool busy;      /**< A use, cast, purchase or move of an item is under way, or a plugin has queued one. */
    bool replaying; /**< Every action fails. */
    bool steering;  /**< The player holds a movement key. */
} acdream_session;

/** One of the account's characters. */
typedef struct acdream_character {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    bool deleted; /**< It can still be restored. */
} acdream_character;

/** What only the player has. Its place and properties are those of its object. */
typedef struct acdream_player {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    int64_t total_experience, unspent_experience;
    int64_t next_level; /**< The total experience that it takes; 0 if there is none. */
    int32_t level;
    int32_t skill_credits;
    int32_t coins;
    int32_t load, capacity; /**< In burden units. */
    float vitae;            /**< 1, or less after a death. */
    uint32_t combat_mode;   /**< An `ACDREAM_MODE_`. */
    acdream_object_id attacking;
    uint32_t title;           /**< The one that is shown. */
    uint32_t filtered_topics; /**< Held back whoever they come from; every bit for all. */
    acdream_position corpse;  /**< Where the player last died outdoors; its cell is 0 if nowhere. */
} acdream_player;

/** An attribute, vital or skill of the player. */
typedef struct acdream_stat {
    uint32_t struct_size;
    uint32_t start, ranks;
    uint32_t experience; /**< Spent on it. */
    uint32_t next_rank;  /**< The experience that one more rank costs; 0 if there is none. */
    uint32_t base;       /**< With no enchantments. */
    uint32_t value;      /**< With enchantments and vitae. For a vital, its maximum. */
    uint32_t current;    /**< What is left of a vital; otherwise as `value`. */
    uint32_t training;   /**< For a skill, an `ACDREAM_TRAINING_`. */
} acdream_stat;

/** A spell that is on the player. */
typedef struct acdream_enchantment {
    uint32_t struct_size;
    uint32_t spell; /**< From 0x8000 up, an item's cooldown. */
    uint32_t layer;
    uint32_t category; /**< Of those in one category, only the most powerful counts. */
    uint32_t power;
    acdream_object_id caster;
    double duration;  /**< Negative for as long as its cause lasts. */
    double remaining; /**< Likewise. */
    uint32_t kind;    /**< `ACDREAM_ENCHANTMENT_` bits. */
    uint32_t key;     /**< The server's number for what it changes. */
    float amount;
} acdream_enchantment;

/** A player, creature or thing. */
typedef struct acdream_object {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    const char* plural_name;
    uint32_t weenie_class;
    uint32_t type;                              /**< `ACDREAM_TYPE_` bits. */
    uint32_t flags;                             /**< `ACDREAM_FLAG_` bits. */
    uint32_t icon, icon_overlay, icon_underlay; /**< Images in the dats. */
    uint32_t icon_effects;
    uint32_t setup; /**< Its model in the dats. */
    float scale;
    uint32_t radar_color, radar_behavior;
    int32_t value, burden; /**< Of the whole stack. */
    int32_t stack_size, max_stack_size;
    int32_t uses, max_uses;
    uint32_t usable;      /**< From where, in the low half; on what, in the high. */
    uint32_t target_type; /**< The `ACDREAM_TYPE_` bits that it can be used on. */
    uint32_t spell;
    uint32_t material;
    float workmanship; /**< From 1 to 10, or 0 for none. */
    uint32_t ammunition_type;
    uint32_t fits;       /**< `ACDREAM_SLOT_` bits: where it can go. */
    uint32_t wielded_at; /**< And where it is. */
    uint32_t coverage;   /**< Two garments that share a bit cannot both be worn. */
    acdream_object_id container, wielder, monarch;
    int32_t item_capacity, pack_capacity;
    int32_t item_count, pack_count;
    float health, mana;        /**< From 0 to 1; negative until it has been selected. */
    acdream_position position; /**< Its cell is 0 unless it is in the world by itself. */
    acdream_vector velocity;   /**< Of a fall, jump or missile. Walking leaves it at zero. */
    float distance;            /**< From the player; negative unless both are in the world. */
    uint32_t stance, motion;   /**< What it is doing, such as `ACDREAM_MOTION_DEAD`; 0 if it has no body. */
    uint32_t physics_state;
    bool owned; /**< The player carries or wears it, however deep in a pack. */
    bool appraised;
    bool hidden; /**< Cloaked, or between portals. */
} acdream_object;

/** What the last appraisal of an object told, besides its properties and spells. */
typedef struct acdream_appraisal {
    uint32_t struct_size;
    acdream_object_id object;
    bool succeeded;
    bool has_vitals, has_attributes, has_weapon, has_protection;
    uint32_t vitals[3], max_vitals[3]; /**< By `ACDREAM_VITAL_`. Health alone, if it failed. */
    uint32_t attributes[6];            /**< By `ACDREAM_ATTRIBUTE_`, less one. */
    uint32_t damage, damage_type, weapon_speed, weapon_skill;
    double variance, damage_factor, attack_factor;
    /** Against slashing, piercing, bludgeoning, cold, fire, acid, nether and lightning. */
    float protection[8];
} acdream_appraisal;

/** One of the things that casting a spell uses, for this account and these foci. */
typedef struct acdream_component_need {
    uint32_t struct_size;
    uint32_t component;
    int32_t needed, owned;
} acdream_component_need;

/** The vendor whose shop is open. */
typedef struct acdream_vendor {
    uint32_t struct_size;
    acdream_object_id id;
    const char* currency; /**< Empty for coins. */
    int32_t currency_owned;
    uint32_t buys_types; /**< `ACDREAM_TYPE_` bits. */
    int32_t least_value, greatest_value;
    float pays_rate, asks_rate;
} acdream_vendor;

/** Something that the vendor sells. `get_object` describes it. */
typedef struct acdream_ware {
    uint32_t struct_size;
    acdream_object_id id;
    int32_t supply; /**< Negative if it never runs out. */
} acdream_ware;

/** The open trade with another player. */
typedef struct acdream_trade {
    uint32_t struct_size;
    acdream_object_id partner;
    bool accepted, partner_accepted;
} acdream_trade;

/** The player's fellowship. */
typedef struct acdream_fellowship {
    uint32_t struct_size;
    acdream_object_id leader;
    const char* name;
    bool shares_experience;
    bool open; /**< Any member may recruit. */
} acdream_fellowship;

/** One of its members, who may be the player. */
typedef struct acdream_fellow {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    int32_t level;
    uint32_t vitals[3], max_vitals[3]; /**< By `ACDREAM_VITAL_`. Kept fresh by `watch_fellowship`. */
} acdream_fellow;

/** The player's allegiance. */
typedef struct acdream_allegiance {
    uint32_t struct_size;
    int32_t rank;
    const char* name;
    int32_t members, followers;
} acdream_allegiance;

/** What a member is to the player. */
enum { ACDREAM_TIE_MONARCH = 1, ACDREAM_TIE_PATRON = 2, ACDREAM_TIE_VASSAL = 3 };

/** The player's monarch, patron or vassal. */
typedef struct acdream_allegiance_member {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    uint64_t experience_passed_up;
    uint32_t tie; /**< An `ACDREAM_TIE_`. */
    int32_t level, rank;
    bool online;
} acdream_allegiance_member;

/** Someone on the player's list of friends. */
typedef struct acdream_friend {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    bool online;
} acdream_friend;

/** The open book. */
typedef struct acdream_book {
    uint32_t struct_size;
    acdream_object_id id;
    const char* inscription;
    const char* scribe;
    uint32_t most_pages, longest_page;
} acdream_book;

/** One of its pages. */
typedef struct acdream_page {
    uint32_t struct_size;
    bool loaded; /**< Until `read_page` has made it so, the text is empty. */
    bool writable;
    const char* author;
    const char* text;
} acdream_page;

/** A question that waits for yes or no. */
typedef struct acdream_question {
    uint32_t struct_size;
    uint32_t kind, context; /**< These two name it. */
    const char* text;
} acdream_question;

/** How far a contract has come. */
enum { ACDREAM_CONTRACT_AVAILABLE = 0, ACDREAM_CONTRACT_IN_PROGRESS = 1, ACDREAM_CONTRACT_DONE = 2 };

/** A quest that the player tracks. */
typedef struct acdream_contract {
    uint32_t struct_size;
    uint32_t id;
    const char* name;
    const char* description;
    const char* start_npc;
    const char* end_npc;
    double ends_at, repeats_at; /**< On the session's clock; negative if they do not apply. */
    uint32_t stage;             /**< An `ACDREAM_CONTRACT_`. */
    int32_t count;              /**< Of kills or the like so far; negative if it counts nothing. */
} acdream_contract;

/** A player who is not heard. */
typedef struct acdream_squelch {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    uint32_t topics; /**< Every bit for all. */
    bool whole_account;
} acdream_squelch;

/** The house of the player, or of another character of the account. */
typedef struct acdream_house {
    uint32_t struct_size;
    uint32_t kind;             /**< An `ACDREAM_HOUSE_`. */
    int64_t bought, rent_due;  /**< Seconds since 1970. */
    acdream_position position; /**< Its cell is 0 if it is not known. */
    uint32_t allegiance_right; /**< An `ACDREAM_GUEST_`. */
    bool open;                 /**< To everyone. */
    bool rent_free, owes_rent;
} acdream_house;

/** One of its guests, as of the last `refresh_house`. */
typedef struct acdream_guest {
    uint32_t struct_size;
    acdream_object_id id;
    const char* name;
    uint32_t right; /**< An `ACDREAM_GUEST_`. */
} acdream_guest;

/** What the covenant crystal that was used tells. */
typedef struct acdream_house_offer {
    uint32_t struct_size;
    acdream_object_id crystal;
    const char* owner_name;
    acdream_object_id owner;
    uint32_t kind; /**< An `ACDREAM_HOUSE_`. */
    int32_t least_level, least_rank;
    bool for_sale, needs_monarch, rent_free;
} acdream_house_offer;

/** Which price or rent. */
enum {
    ACDREAM_BILL_OFFER_PRICE = 1,
    ACDREAM_BILL_OFFER_RENT = 2,
    ACDREAM_BILL_OWN_PRICE = 3,
    ACDREAM_BILL_OWN_RENT = 4
};

/** One line of it. */
typedef struct acdream_house_cost {
    uint32_t struct_size;
    uint32_t weenie_class;
    const char* name;
    int32_t needed, paid;
} acdream_house_cost;

/** The names that `get_name` gives. */
typedef int32_t acdream_name;
enum {
    ACDREAM_NAME_OBJECT = 1, /**< With its material: `Steel Long Sword`. */
    ACDREAM_NAME_MATERIAL = 2,
    ACDREAM_NAME_TITLE = 3,
    ACDREAM_NAME_ERROR = 4 /**< The server's code for a failure, as a sentence. */
};

/** The lists of numbers that `list` gives. `of` is ignored, unless it is mentioned. */
typedef int32_t acdream_list;
enum {
    ACDREAM_LIST_OBJECTS = 1,     /**< All that are known, by rising id. */
    ACDREAM_LIST_POSSESSIONS = 2, /**< All that the player carries or wears, by rising id. */
    ACDREAM_LIST_ITEMS = 3,       /**< In the container `of`, as shown. An id can precede its object. */
    ACDREAM_LIST_PACKS = 4,       /**< Likewise, the packs. */
    ACDREAM_LIST_WIELDED = 5,     /**< What the creature `of` wears and holds, by rising id. */
    ACDREAM_LIST_SKILLS = 6,
    ACDREAM_LIST_SPELLS = 7,    /**< Those that the player knows. */
    ACDREAM_LIST_SPELL_BAR = 8, /**< The spells on bar `of`, 0 to 7. */
    ACDREAM_LIST_SHORTCUTS = 9, /**< An object or 0 for each place. */
    ACDREAM_LIST_TRADE_OFFERED = 10,
    ACDREAM_LIST_TRADE_RECEIVED = 11,
    ACDREAM_LIST_OBJECT_SPELLS = 12,       /**< The spells that the appraised object `of` carries. */
    ACDREAM_LIST_OBJECT_ENCHANTMENTS = 13, /**< And those that were cast on it. */
    ACDREAM_LIST_INT_KEYS = 14, /**< This and the next six: the properties that the object `of` has. */
    ACDREAM_LIST_LONG_KEYS = 15,
    ACDREAM_LIST_BOOL_KEYS = 16,
    ACDREAM_LIST_FLOAT_KEYS = 17,
    ACDREAM_LIST_STRING_KEYS = 18,
    ACDREAM_LIST_DATA_KEYS = 19,
    ACDREAM_LIST_LINK_KEYS = 20,
    ACDREAM_LIST_TITLES = 21,
    ACDREAM_LIST_PAYMENT = 22 /**< Items in the packs that meet what is owed of the `ACDREAM_BILL_` `of`. */
};

/** A function that returns bool gives false if there is no such thing; with an `index`, count from 0 until it
 * does. `out` is the caller's. The strings put in it are the host's, until the running call-back returns. */
typedef struct acdream_ext_state {
    uint32_t struct_size;

    /** Writes up to `capacity` numbers to the caller's `out`, which may be NULL, and returns how many there
     * are in all. Main thread only. */
    size_t (*list)(const acdream_host* host, acdream_list which, uint32_t of, uint32_t* out, size_t capacity);

    /** There always is one. Main thread only. */
    bool (*get_session)(const acdream_host* host, acdream_session* out);
    /** Main thread only. */
    bool (*get_character)(const acdream_host* host, uint32_t index, acdream_character* out);

    /** False out of the world, as are the next four. Main thread only. */
    bool (*get_player)(const acdream_host* host, acdream_player* out);
    /** Takes an `ACDREAM_ATTRIBUTE_`. Main thread only. */
    bool (*get_attribute)(const acdream_host* host, uint32_t attribute, acdream_stat* out);
    /** Takes an `ACDREAM_VITAL_`. Main thread only. */
    bool (*get_vital)(const acdream_host* host, uint32_t vital, acdream_stat* out);
    /** Takes an `ACDREAM_SKILL_`. Main thread only. */
    bool (*get_skill)(const acdream_host* host, uint32_t skill, acdream_stat* out);
    /** Takes an `ACDREAM_OPTION_`. Main thread only. */
    bool (*get_option)(const acdream_host* host, uint32_t option, bool* out);
    /** Outranked ones too. Main thread only. */
    bool (*get_enchantment)(const acdream_host* host, uint32_t index, acdream_enchantment* out);
    /** Main thread only. */
    bool (*get_component_need)(const acdream_host* host, uint32_t spell, uint32_t index,
                               acdream_component_need* out);
    /** Main thread only. */
    bool (*knows_spell)(const acdream_host* host, uint32_t spell);

    /** Any known object, or a ware of the vendor. Main thread only. */
    bool (*get_object)(const acdream_host* host, acdream_object_id id, acdream_object* out);
    /** Main thread only. */
    bool (*get_appraisal)(const acdream_host* host, acdream_object_id id, acdream_appraisal* out);

    /** This and the next six give a property that the server has sent of an object, or else that its last
     * appraisal told. What `acdream_object` has a member for is seldom among them. Main thread only. */
    bool (*get_int)(const acdream_host* host, acdream_object_id id, uint32_t key, int32_t* out);
    /** Main thread only. */
    bool (*get_long)(const acdream_host* host, acdream_object_id id, uint32_t key, int64_t* out);
    /** Main thread only. */
    bool (*get_bool)(const acdream_host* host, acdream_object_id id, uint32_t key, bool* out);
    /** Main thread only. */
    bool (*get_float)(const acdream_host* host, acdream_object_id id, uint32_t key, double* out);
    /** Main thread only. */
    bool (*get_string)(const acdream_host* host, acdream_object_id id, uint32_t key, const char** out);
    /** Main thread only. */
    bool (*get_data)(const acdream_host* host, acdream_object_id id, uint32_t key, uint32_t* out);
    /** Main thread only. */
    bool (*get_link)(const acdream_host* host, acdream_object_id id, uint32_t key, acdream_object_id* out);

    /** Main thread only. */
    bool (*get_vendor)(const acdream_host* host, acdream_vendor* out);
    /** Main thread only. */
    bool (*get_ware)(const acdream_host* host, uint32_t index, acdream_ware* out);
    /** What the player pays for `amount` of a ware. Main thread only. */
    bool (*get_asking_price)(const acdream_host* host, acdream_object_id ware, int32_t amount, int64_t* out);
    /** What the player gets for a whole stack; false if the vendor does not deal in it. Main thread only. */
    bool (*get_paying_price)(const acdream_host* host, acdream_object_id item, int64_t* out);
    /** Main thread only. */
    bool (*get_trade)(const acdream_host* host, acdream_trade* out);

    /** Main thread only. */
    bool (*get_fellowship)(const acdream_host* host, acdream_fellowship* out);
    /** Main thread only. */
    bool (*get_fellow)(const acdream_host* host, uint32_t index, acdream_fellow* out);
    /** Main thread only. */
    bool (*get_allegiance)(const acdream_host* host, acdream_allegiance* out);
    /** The monarch, the patron, and then the vassals. Main thread only. */
    bool (*get_allegiance_member)(const acdream_host* host, uint32_t index, acdream_allegiance_member* out);
    /** Main thread only. */
    bool (*get_friend)(const acdream_host* host, uint32_t index, acdream_friend* out);

    /** Main thread only. */
    bool (*get_book)(const acdream_host* host, acdream_book* out);
    /** Main thread only. */
    bool (*get_page)(const acdream_host* host, uint32_t index, acdream_page* out);
    /** Main thread only. */
    bool (*get_question)(const acdream_host* host, uint32_t index, acdream_question* out);

    /** Main thread only. */
    bool (*get_contract)(const acdream_host* host, uint32_t index, acdream_contract* out);
    /** Main thread only. */
    bool (*get_squelch)(const acdream_host* host, uint32_t index, acdream_squelch* out);
    /** Main thread only. */
    bool (*get_house)(const acdream_host* host, acdream_house* out);
    /** Main thread only. */
    bool (*get_guest)(const acdream_host* host, uint32_t index, acdream_guest* out);
    /** Main thread only. */
    bool (*get_house_offer)(const acdream_host* host, acdream_house_offer* out);
    /** Takes an `ACDREAM_BILL_`. Main thread only. */
    bool (*get_house_cost)(const acdream_host* host, uint32_t bill, uint32_t index, acdream_house_cost* out);

    /** Writes as much of a name as fits, and a zero, to the caller's `out`, which may be NULL. Returns its
     * whole length; 0 if there is none. Main thread only. */
    size_t (*get_name)(const acdream_host* host, acdream_name which, uint32_t id, char* out, size_t capacity);
} acdream_ext_state;

#ifdef __cplusplus
}
#endif

#endif
