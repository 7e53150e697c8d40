#pragma once

#include <acdream/net/messages/common.hpp>

// Speech, channels, notices and questions.

namespace acdream::net {

/// What wraps global chat. The defaults suit a server and a client alike.
struct RoomEnvelope {
    std::uint32_t method = 1;
    std::uint32_t target_type = 1;
    std::uint32_t target = 0;
    std::uint32_t transport_type = 0;
    std::uint32_t transport = 0;
    std::uint32_t cookie = 0;
    std::int32_t size_excess = 0;  ///< By how much the stored sizes are too large; 8 from ACE.
};

struct Squelch {
    std::vector<std::uint32_t> filters;  ///< A bit for each ChatType.
    std::string name;
    bool whole_account = false;
};

namespace s2c {

struct SystemText {
    static constexpr MessageKind kind = message_kind(0xF7E0);
    std::string text;
    ChatType type{};
};

struct Speech {
    static constexpr MessageKind kind = message_kind(0x02BB);
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    ChatType type{};
};

struct RangedSpeech {
    static constexpr MessageKind kind = message_kind(0x02BC);
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    float range = 0;
    ChatType type{};
};

struct Emote {
    static constexpr MessageKind kind = message_kind(0x01E0);
    ObjectId speaker;
    std::string speaker_name;
    std::string text;
};

struct SoulEmote {
    static constexpr MessageKind kind = message_kind(0x01E2);
    ObjectId speaker;
    std::string speaker_name;
    std::string text;
};

struct Tell {
    static constexpr MessageKind kind = event_kind(0x02BD);
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    ObjectId listener;
    ChatType type{};
    std::uint32_t secret_flags = 0;
};

struct ChannelText {
    static constexpr MessageKind kind = event_kind(0x0147);
    Channel channel{};
    std::string speaker_name;  ///< Empty for the player's own.
    std::string text;
};

struct ChannelMembers {
    static constexpr MessageKind kind = event_kind(0x0148);
    std::vector<std::string> names;
};

/// ACE sends a list for each of the player's roles, so none, one or several.
struct ChannelNames {
    static constexpr MessageKind kind = event_kind(0x0149);
    std::vector<std::vector<std::string>> lists;
};

/// Global chat, or the receipt for the player's own.
struct RoomChat {
    static constexpr MessageKind kind = message_kind(0xF7DE);
    bool receipt = false;  ///< If so, only `counter` and `result` are used.
    std::uint32_t room = 0;
    std::string speaker_name;
    std::string text;
    ObjectId speaker;
    RoomKind room_kind{};
    std::uint32_t counter = 0;
    std::uint32_t result = 0;
    RoomEnvelope envelope;
};

/// The numbers of the global chat rooms; 0 where the player has none.
struct Rooms {
    static constexpr MessageKind kind = event_kind(0x0295);
    std::uint32_t allegiance = 0;
    std::uint32_t general = 0;
    std::uint32_t trade = 0;
    std::uint32_t group = 0;
    std::uint32_t roleplay = 0;
    std::uint32_t olthoi = 0;
    std::uint32_t society = 0;
    std::uint32_t celestial_hand = 0;
    std::uint32_t eldrytch_web = 0;
    std::uint32_t radiant_blood = 0;
};

struct Squelches {
    static constexpr MessageKind kind = event_kind(0x01F4);
    Table<std::string, std::uint32_t> accounts;
    Table<ObjectId, Squelch> characters;
    Squelch everyone;
};

struct Popup {
    static constexpr MessageKind kind = event_kind(0x0004);
    std::string text;
};

struct TransientText {
    static constexpr MessageKind kind = event_kind(0x02EB);
    std::string text;
};

struct Notice {
    static constexpr MessageKind kind = event_kind(0x028A);
    ErrorCode code{};
};

struct NoticeWithText {
    static constexpr MessageKind kind = event_kind(0x028B);
    ErrorCode code{};
    std::string text;  ///< Fills the gap in the code's sentence.
};

struct Question {
    static constexpr MessageKind kind = event_kind(0x0274);
    QuestionType type{};
    std::uint32_t context = 0;
    std::string text;
};

struct QuestionWithdrawn {
    static constexpr MessageKind kind = event_kind(0x0276);
    QuestionType type{};
    std::uint32_t context = 0;
};

}  // namespace s2c

namespace c2s {

struct Say {
    static constexpr MessageKind kind = action_kind(0x0015);
    std::string text;  ///< A leading `@` makes it a command.
};

struct Emote {
    static constexpr MessageKind kind = action_kind(0x01DF);
    std::string text;
};

struct SoulEmote {
    static constexpr MessageKind kind = action_kind(0x01E1);
    std::string text;
};

struct Tell {
    static constexpr MessageKind kind = action_kind(0x005D);
    std::string text;
    std::string name;
};

struct TellObject {
    static constexpr MessageKind kind = action_kind(0x0032);
    std::string text;
    ObjectId listener;
};

struct ChannelText {
    static constexpr MessageKind kind = action_kind(0x0147);
    Channel channel{};
    std::string text;
};

struct JoinChannel {
    static constexpr MessageKind kind = action_kind(0x0145);
    Channel channel{};
};

struct LeaveChannel {
    static constexpr MessageKind kind = action_kind(0x0146);
    Channel channel{};
};

struct ListChannelMembers {
    static constexpr MessageKind kind = action_kind(0x0148);
    Channel channel{};
};

struct ListChannels {
    static constexpr MessageKind kind = action_kind(0x0149);
};

struct RoomChat {
    static constexpr MessageKind kind = message_kind(0xF7DE);
    std::uint32_t counter = 0;
    std::uint32_t room = 0;
    std::string text;  ///< ACE garbles more than 255 characters.
    ObjectId speaker;
    RoomKind room_kind{};
    std::uint32_t result = 0;
    RoomEnvelope envelope = {.method = 2};
};

struct SetAway {
    static constexpr MessageKind kind = action_kind(0x000F);
    bool away = false;
};

struct SetAwayText {
    static constexpr MessageKind kind = action_kind(0x0010);
    std::string text;
};

struct SquelchCharacter {
    static constexpr MessageKind kind = action_kind(0x0058);
    bool on = false;
    ObjectId character;
    std::string name;
    ChatType type{};
};

struct SquelchAccount {
    static constexpr MessageKind kind = action_kind(0x0059);
    bool on = false;
    std::string name;
};

struct SquelchEveryone {
    static constexpr MessageKind kind = action_kind(0x005B);
    bool on = false;
    ChatType type{};
};

struct Answer {
    static constexpr MessageKind kind = action_kind(0x0275);
    QuestionType type{};
    std::uint32_t context = 0;
    bool yes = false;
};

}  // namespace c2s

}  // namespace acdream::net
