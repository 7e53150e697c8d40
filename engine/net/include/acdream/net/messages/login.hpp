#pragma once

#include <acdream/net/messages/common.hpp>

// Logging in: dat versions and patches, the character list, and entering and leaving the world.

namespace acdream::net {

/// A character in the character list.
struct CharacterEntry {
    ObjectId id;
    std::string name;
    std::uint32_t seconds_deleted = 0;  ///< Not 0 while a deleted character can be restored.
};

/// Names a dat by type and id: portal is 0, 1; cell 1, 2; language 1, 3.
struct DatFile {
    std::uint32_t type = 0;
    std::uint32_t id = 0;
};

/// The iterations that a dat holds.
struct DatIterations {
    DatFile dat;
    std::int32_t count = 0;
    std::vector<std::int32_t>
        runs;  ///< Iterations, where -N and then F stand for N in a row from F. 1 to N is {-N, 1}.
};

/// The records that one iteration of a dat adds or removes.
struct DatPatch {
    DatFile dat;
    std::uint32_t iteration = 0;
    std::vector<DataId> download;
    std::vector<DataId> purge;
};

/// A new character's appearance: indices into CharGen's lists, and shades from 0 to 1.
struct CharacterLook {
    std::uint32_t eyes = 0;
    std::uint32_t nose = 0;
    std::uint32_t mouth = 0;
    std::uint32_t hair_color = 0;
    std::uint32_t eye_color = 0;
    std::uint32_t hair_style = 0;
    std::uint32_t headgear_style = 0;  ///< 0xFFFFFFFF for none.
    std::uint32_t headgear_color = 0;
    std::uint32_t shirt_style = 0;
    std::uint32_t shirt_color = 0;
    std::uint32_t pants_style = 0;
    std::uint32_t pants_color = 0;
    std::uint32_t footwear_style = 0;
    std::uint32_t footwear_color = 0;
    double skin_shade = 0;
    double hair_shade = 0;
    double headgear_shade = 0;
    double shirt_shade = 0;
    double pants_shade = 0;
    double footwear_shade = 0;
};

namespace s2c {

/// The account's characters. ACE: `CharacterList`.
struct CharacterList {
    static constexpr MessageKind kind = message_kind(0xF658);
    std::uint32_t status = 0;
    std::vector<CharacterEntry> characters;
    std::vector<CharacterEntry> deleted;  ///< ACE leaves this empty.
    std::uint32_t slots = 0;
    std::string account;  ///< To be sent back spelled exactly so.
    bool global_chat = false;
    bool has_expansion = true;
};

/// The server's name and population. ACE: `ServerName`.
struct WorldName {
    static constexpr MessageKind kind = message_kind(0xF7E1);
    std::int32_t players = 0;
    std::int32_t max_players = -1;
    std::string name;
};

/// Why a login or a character request failed. ACE: `CharacterError`.
struct CharacterError {
    static constexpr MessageKind kind = message_kind(0xF659);
    CharacterFailure reason{};
};

/// The answer to CreateCharacter and RestoreCharacter. ACE: `CharacterCreateResponse` and
/// `CharacterRestoreResponse`.
struct CharacterCreated {
    static constexpr MessageKind kind = message_kind(0xF643);
    CreationResult result{};
    CharacterEntry character;  ///< The new character, if `result` is `ok`.
};

/// A character was deleted. ACE: `CharacterDelete`.
struct CharacterDeleted {
    static constexpr MessageKind kind = message_kind(0xF655);
};

/// The server is ready for EnterWorld. ACE: `CharacterEnterWorldServerReady`.
struct ReadyToEnter {
    static constexpr MessageKind kind = message_kind(0xF7DF);
};

/// The character has left the world. ACE: `CharacterLogOff`.
struct LoggedOff {
    static constexpr MessageKind kind = message_kind(0xF653);
};

/// The server is ending the session. ACE: `AccountBoot`.
struct Booted {
    static constexpr MessageKind kind = message_kind(0xF7DC);
    std::optional<std::string> reason;
};

/// The account is banned. ACE: `AccountBanned`.
struct Banned {
    static constexpr MessageKind kind = message_kind(0xF7C1);
    std::uint32_t seconds = 0;
    std::optional<std::string> reason;
};

/// Asks for the client's dat iterations. ACE: `DDD_Interrogation`.
struct DatInterrogation {
    static constexpr MessageKind kind = message_kind(0xF7E5);
    std::uint32_t region = 1;
    std::uint32_t name_language = 1;
    std::uint32_t product = 1;
    std::vector<std::uint32_t> languages;
};

/// Lists the records of a dat patch. ACE: `DDD_BeginDDD`.
struct DatPatchBegin {
    static constexpr MessageKind kind = message_kind(0xF7E7);
    std::uint32_t total_bytes = 0;
    std::vector<DatPatch> patches;
};

/// One record of a dat patch, or one that was requested. ACE: `DDD_DataMessage`.
struct DatRecord {
    static constexpr MessageKind kind = message_kind(0xF7E2);
    DatFile dat;
    std::uint32_t record_type = 0;
    DataId id = 0;
    std::uint32_t iteration = 0;
    bool compressed = false;
    std::uint32_t version = 3;
    Bytes data;
};

/// A requested dat record cannot be sent. ACE: `DDD_ErrorMessage`.
struct DatRecordError {
    static constexpr MessageKind kind = message_kind(0xF7E4);
    std::uint32_t record_type = 0;
    DataId id = 0;
    std::uint32_t error = 0;
};

/// The client's dats are up to date. ACE: `DDD_EndDDD`.
struct DatsAccepted {
    static constexpr MessageKind kind = message_kind(0xF7EA);
};

/// The answer to Ping. ACE: `PingResponse`.
struct Pong {
    static constexpr MessageKind kind = event_kind(0x01EA);
};

}  // namespace s2c

namespace c2s {

/// Reports the client's dat iterations. ACE: `DDD_InterrogationResponse`.
struct DatVersions {
    static constexpr MessageKind kind = message_kind(0xF7E6);
    std::uint32_t language = 1;
    std::vector<DatIterations> dats;
    std::vector<DatIterations> unkeyed_dats;
    std::uint32_t flags = 0;
};

/// Asks for a dat record. ACE: `DDD_RequestDataMessage`.
struct RequestDatRecord {
    static constexpr MessageKind kind = message_kind(0xF7E3);
    std::uint32_t record_type = 0;
    DataId id = 0;
};

/// The client has the whole dat patch. ACE: `DDD_EndDDD`.
struct DatsDone {
    static constexpr MessageKind kind = message_kind(0xF7EA);
};

/// Creates a character. ACE: `CharacterCreate`.
struct CreateCharacter {
    static constexpr MessageKind kind = message_kind(0xF656);
    std::string account;
    std::uint32_t version = 1;
    std::uint32_t heritage = 0;
    std::uint32_t gender = 0;
    CharacterLook look;
    std::int32_t profession = 0;  ///< Index of a CharGen template.
    std::uint32_t strength = 0;
    std::uint32_t endurance = 0;
    std::uint32_t coordination = 0;
    std::uint32_t quickness = 0;
    std::uint32_t focus = 0;
    std::uint32_t self = 0;
    std::uint32_t slot = 0;
    std::uint32_t class_id = 0;
    std::vector<Training> skills;  ///< By Skill. Any count but `skill_count` ends the connection.
    std::string name;
    std::uint32_t start_area = 0;
    bool admin = false;
    bool sentinel = false;
    std::uint32_t checksum = 0;  ///< ACE ignores it.
};

/// Deletes a character. ACE: `CharacterDelete`.
struct DeleteCharacter {
    static constexpr MessageKind kind = message_kind(0xF655);
    std::string account;
    std::uint32_t index = 0;  ///< In the character list.
};

/// Restores a deleted character. ACE: `CharacterRestore`.
struct RestoreCharacter {
    static constexpr MessageKind kind = message_kind(0xF7D9);
    ObjectId character;
    std::optional<std::string> name, account;  ///< The retail client sends both, empty.
};

/// Asks whether the server is ready for EnterWorld. ACE: `CharacterEnterWorldRequest`.
struct RequestEnter {
    static constexpr MessageKind kind = message_kind(0xF7C8);
};

/// Enters the world as a character. ACE: `CharacterEnterWorld`.
struct EnterWorld {
    static constexpr MessageKind kind = message_kind(0xF657);
    ObjectId character;
    std::string account;
};

/// Logs the character off. ACE: `CharacterLogOff`.
struct LogOff {
    static constexpr MessageKind kind = message_kind(0xF653);
    std::optional<ObjectId> character;
};

/// Asks for the server's version. ACE: `GetServerVersion`.
struct QueryServerVersion {
    static constexpr MessageKind kind = message_kind(0xF7CC);
};

/// Reports that the player's location has loaded. Send it after entering the world and after each teleport.
/// ACE: `LoginComplete`.
struct Loaded {
    static constexpr MessageKind kind = action_kind(0x00A1);
};

/// Asks for a Pong. ACE: `PingRequest`.
struct Ping {
    static constexpr MessageKind kind = action_kind(0x01E9);
};

}  // namespace c2s

}  // namespace acdream::net
