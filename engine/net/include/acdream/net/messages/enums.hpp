#pragma once

#include <cstdint>

// Small enumerations. A message may hold a value that has no name here.

namespace acdream::net {

/// Why a login or a character request failed. ACE: `CharacterError`.
enum class CharacterFailure : std::uint32_t {
    logon = 0x1,
    account_login = 0x3,
    server_crash1 = 0x4,
    logoff = 0x5,
    deletion = 0x6,
    server_crash2 = 0x8,
    account_invalid = 0x9,
    account_doesnt_exist = 0xA,
    enter_game_generic = 0xB,
    enter_game_stress_account = 0xC,
    enter_game_character_in_world = 0xD,
    enter_game_player_account_missing = 0xE,
    enter_game_character_not_owned = 0xF,
    enter_game_character_in_world_server = 0x10,
    enter_game_old_character = 0x11,
    enter_game_corrupt_character = 0x12,
    enter_game_start_server_down = 0x13,
    enter_game_couldnt_place_character = 0x14,
    logon_server_full = 0x15,
    enter_game_character_locked = 0x17,
    subscription_expired = 0x18,
};

/// The outcome of creating a character. ACE: `CharacterGenerationVerificationResponse`.
enum class CreationResult : std::uint32_t {
    none = 0,
    ok = 1,
    pending = 2,
    name_in_use = 3,
    name_banned = 4,
    corrupt = 5,
    database_down = 6,
    admin_privilege_denied = 7,
};

/// How far a skill is trained. ACE: `SkillAdvancementClass`.
enum class Training : std::uint32_t {
    none = 0,
    untrained = 1,
    trained = 2,
    specialized = 3,
};

/// Whether a motion is made at a run.
enum class HoldKey : std::uint32_t {
    unset = 0,
    none = 1,
    run = 2,
};

/// Whether a Movement is an animation state, a move-to or a turn-to.
enum class MovementType : std::uint8_t {
    interpreted = 0,
    move_to_object = 6,
    move_to_position = 7,
    turn_to_object = 8,
    turn_to_heading = 9,
};

/// Peace mode, or the kind of combat that a creature is ready for.
enum class CombatMode : std::uint32_t {
    none = 0,
    peace = 1,
    melee = 2,
    missile = 4,
    magic = 8,
};

/// The height at which an attack is aimed.
enum class AttackHeight : std::uint32_t {
    high = 1,
    medium = 2,
    low = 3,
};

/// The part of the body that an attack hit. ACE: `DamageLocation`.
enum class BodyPart : std::uint32_t {
    head = 0,
    chest = 1,
    abdomen = 2,
    upper_arm = 3,
    lower_arm = 4,
    hand = 5,
    upper_leg = 6,
    lower_leg = 7,
    foot = 8,
};

/// The kind of container slot that an object takes. Packs and foci take pack slots.
enum class SlotKind : std::uint32_t {
    item = 0,
    pack = 1,
    focus = 2,
};

/// Which of the two players in a trade.
enum class TradeSide : std::uint32_t {
    self = 1,
    partner = 2,
};

/// The colour of an object's radar blip.
enum class RadarColor : std::uint8_t {
    usual = 0,
    blue = 1,
    gold = 2,
    white = 3,
    purple = 4,
    red = 5,
    pink = 6,
    green = 7,
    yellow = 8,
    cyan = 9,
    bright_green = 16,
};

/// When an object shows on the radar.
enum class RadarBehavior : std::uint8_t {
    none = 0,
    show_never = 1,
    show_movement = 2,
    show_attacking = 3,
    show_always = 4,
};

/// The category of a line of chat, which sets its colour. ACE: `ChatMessageType`.
enum class ChatType : std::uint32_t {
    broadcast = 0,
    all_channels = 1,
    speech = 2,
    tell = 3,
    outgoing_tell = 4,
    system = 5,
    combat = 6,
    magic = 7,
    channel = 8,
    channel_send = 9,
    social = 10,
    social_send = 11,
    emote = 12,
    advancement = 13,
    abuse = 14,
    help = 15,
    appraisal = 16,
    spellcasting = 17,
    allegiance = 18,
    fellowship = 19,
    world_broadcast = 20,
    combat_enemy = 21,
    combat_self = 22,
    recall = 23,
    craft = 24,
    salvaging = 25,
    admin_tell = 31,
};

/// A chat channel that the game server relays.
enum class Channel : std::uint32_t {
    none = 0x0,
    abuse = 0x1,
    admin = 0x2,
    audit = 0x4,
    advocate1 = 0x8,
    advocate2 = 0x10,
    advocate3 = 0x20,
    qa1 = 0x40,
    qa2 = 0x80,
    debug = 0x100,
    sentinel = 0x200,
    help = 0x400,
    fellow = 0x800,
    vassals = 0x1000,
    patron = 0x2000,
    monarch = 0x4000,
    co_vassals = 0x1000000,
    allegiance_broadcast = 0x2000000,
    fellow_broadcast = 0x4000000,
    society_cel_han_broadcast = 0x8000000,
    society_eld_web_broadcast = 0x10000000,
    society_rad_blo_broadcast = 0x20000000,
    olthoi = 0x40000000,
};

/// A global chat room. ACE: `ChatType`.
enum class RoomKind : std::uint32_t {
    none = 0,
    allegiance = 1,
    general = 2,
    trade = 3,
    group = 4,
    roleplay = 5,
    society = 6,
    celestial_hand = 7,
    eldrytch_web = 8,
    radiant_blood = 9,
    olthoi = 10,
};

/// What a confirmation dialog asks about. ACE: `ConfirmationType`.
enum class QuestionType : std::uint32_t {
    none = 0,
    swear_allegiance = 1,
    alter_skill = 2,
    alter_attribute = 3,
    fellowship = 4,
    craft_interaction = 5,
    augmentation = 6,
    yes_no = 7,
};

/// What a friends list message changes.
enum class FriendsChange : std::uint32_t {
    all = 0,
    added = 1,
    removed = 2,
    status = 4,
};

/// The kind of a dwelling.
enum class HouseType : std::uint32_t {
    none = 0,
    cottage = 1,
    villa = 2,
    mansion = 3,
    apartment = 4,
};

/// The kind of a chess move.
enum class ChessMoveType : std::uint32_t {
    invalid = 0,
    pass = 1,
    resign = 2,
    stalemate = 3,
    grid = 4,
    from_to = 5,
    selected_piece = 6,
};

}  // namespace acdream::net
