#pragma once

#include <acdream/net/messages/common.hpp>

// Speech, chat channels, notices and confirmations.

namespace acdream::net {

/// The header of a global chat message. The defaults suit a server and a client alike.
struct RoomEnvelope {
    std::uint32_t method = 1;
    std::uint32_t target_type = 1;
    std::uint32_t target = 0;
    std::uint32_t transport_type = 0;
    std::uint32_t transport = 0;
    std::uint32_t cookie = 0;
    std::int32_t size_excess = 0;  ///< By how much the stored sizes are too large; 8 from ACE.
};

/// The types of chat that are squelched for one character, or for everyone.
struct Squelch {
    std::vector<std::uint32_t> filters;  ///< A bit for each ChatType.
    std::string name;
    bool whole_account = false;
};

namespace s2c {

/// A line of text from the server, for the chat window. ACE: `ServerMessage`.
struct SystemText {
    static constexpr MessageKind kind = message_kind(0xF7E0);
    std::string text;
    ChatType type{};
};

/// Local speech by a nearby player or creature. ACE: `HearSpeech`.
struct Speech {
    static constexpr MessageKind kind = message_kind(0x02BB);
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    ChatType type{};
};

/// Speech that is heard within a given range. ACE: `HearRangedSpeech`.
struct RangedSpeech {
    static constexpr MessageKind kind = message_kind(0x02BC);
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    float range = 0;
    ChatType type{};
};

/// An emote that a player typed. ACE: `EmoteText`.
struct Emote {
    static constexpr MessageKind kind = message_kind(0x01E0);
    ObjectId speaker;
    std::string speaker_name;
    std::string text;
};

/// The text that accompanies a pose. ACE: `SoulEmote`.
struct SoulEmote {
    static constexpr MessageKind kind = message_kind(0x01E2);
    ObjectId speaker;
    std::string speaker_name;
    std::string text;
};

/// A private message to the player. ACE: `Tell`.
struct Tell {
    static constexpr MessageKind kind = event_kind(0x02BD);
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    ObjectId listener;
    ChatType type{};
    std::uint32_t secret_flags = 0;
};

/// Text on a chat channel, such as the fellowship's. ACE: `ChannelBroadcast`.
struct ChannelText {
    static constexpr MessageKind kind = event_kind(0x0147);
    Channel channel{};
    std::string speaker_name;  ///< Empty for the player's own.
    std::string text;
};

/// Who is listening to a chat channel. ACE: `ChannelList`.
struct ChannelMembers {
    static constexpr MessageKind kind = event_kind(0x0148);
    std::vector<std::string> names;
};

/// The chat channels that the player may join. ACE sends one list for each of the player's roles. ACE:
/// `ChannelIndex`.
struct ChannelNames {
    static constexpr MessageKind kind = event_kind(0x0149);
    std::vector<std::vector<std::string>> lists;
};

/// Global chat, or the receipt for the player's own. ACE: `TurbineChat`.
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

/// The ids of the global chat rooms; 0 where the player has none. ACE: `SetTurbineChatChannels`.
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

/// Whom the player has squelched. ACE: `SetSquelchDB`.
struct Squelches {
    static constexpr MessageKind kind = event_kind(0x01F4);
    Table<std::string, std::uint32_t> accounts;
    Table<ObjectId, Squelch> characters;
    Squelch everyone;
};

/// Text for a popup dialog. ACE: `PopupString`.
struct Popup {
    static constexpr MessageKind kind = event_kind(0x0004);
    std::string text;
};

/// Text that is shown briefly on screen. ACE: `CommunicationTransientString`.
struct TransientText {
    static constexpr MessageKind kind = event_kind(0x02EB);
    std::string text;
};

/// An error or status code for the player. ACE: `WeenieError`.
struct Notice {
    static constexpr MessageKind kind = event_kind(0x028A);
    ErrorCode code{};
};

/// An error or status code, with the text to insert in it. ACE: `WeenieErrorWithString`.
struct NoticeWithText {
    static constexpr MessageKind kind = event_kind(0x028B);
    ErrorCode code{};
    std::string text;  ///< Fills the gap in the code's sentence.
};

/// Asks the player for a confirmation. ACE: `CharacterConfirmationRequest`.
struct Question {
    static constexpr MessageKind kind = event_kind(0x0274);
    QuestionType type{};
    std::uint32_t context = 0;
    std::string text;
};

/// Closes a confirmation dialog. ACE: `CharacterConfirmationDone`.
struct QuestionWithdrawn {
    static constexpr MessageKind kind = event_kind(0x0276);
    QuestionType type{};
    std::uint32_t context = 0;
};

}  // namespace s2c

namespace c2s {

/// Speaks locally. Text that begins with `@` is a server command. ACE: `Talk`.
struct Say {
    static constexpr MessageKind kind = action_kind(0x0015);
    std::string text;  ///< A leading `@` makes it a command.
};

/// Emotes a line of text. ACE: `Emote`.
struct Emote {
    static constexpr MessageKind kind = action_kind(0x01DF);
    std::string text;
};

/// Sends the text that accompanies a pose. ACE: `SoulEmote`.
struct SoulEmote {
    static constexpr MessageKind kind = action_kind(0x01E1);
    std::string text;
};

/// Sends a private message to a player, by name. ACE: `Tell`.
struct Tell {
    static constexpr MessageKind kind = action_kind(0x005D);
    std::string text;
    std::string name;
};

/// Sends a private message to an object, by id. ACE: `TalkDirect`.
struct TellObject {
    static constexpr MessageKind kind = action_kind(0x0032);
    std::string text;
    ObjectId listener;
};

/// Speaks on a chat channel. ACE: `ChatChannel`.
struct ChannelText {
    static constexpr MessageKind kind = action_kind(0x0147);
    Channel channel{};
    std::string text;
};

/// Joins a chat channel. ACE: `AddChannel`.
struct JoinChannel {
    static constexpr MessageKind kind = action_kind(0x0145);
    Channel channel{};
};

/// Leaves a chat channel. ACE: `RemoveChannel`.
struct LeaveChannel {
    static constexpr MessageKind kind = action_kind(0x0146);
    Channel channel{};
};

/// Asks who is listening to a chat channel. ACE: `ListChannels`.
struct ListChannelMembers {
    static constexpr MessageKind kind = action_kind(0x0148);
    Channel channel{};
};

/// Asks which chat channels can be joined. ACE: `IndexChannels`.
struct ListChannels {
    static constexpr MessageKind kind = action_kind(0x0149);
};

/// Speaks in a global chat room. ACE: `TurbineChat`.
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

/// Turns away-from-keyboard mode on or off. ACE: `SetAfkMode`.
struct SetAway {
    static constexpr MessageKind kind = action_kind(0x000F);
    bool away = false;
};

/// Sets the away-from-keyboard message. ACE: `SetAfkMessage`.
struct SetAwayText {
    static constexpr MessageKind kind = action_kind(0x0010);
    std::string text;
};

/// Squelches or unsquelches a character. ACE: `ModifyCharacterSquelch`.
struct SquelchCharacter {
    static constexpr MessageKind kind = action_kind(0x0058);
    bool on = false;
    ObjectId character;
    std::string name;
    ChatType type{};
};

/// Squelches or unsquelches a character's whole account. ACE: `ModifyAccountSquelch`.
struct SquelchAccount {
    static constexpr MessageKind kind = action_kind(0x0059);
    bool on = false;
    std::string name;
};

/// Squelches or unsquelches a type of chat. ACE: `ModifyGlobalSquelch`.
struct SquelchEveryone {
    static constexpr MessageKind kind = action_kind(0x005B);
    bool on = false;
    ChatType type{};
};

/// Answers a confirmation dialog. ACE: `ConfirmationResponse`.
struct Answer {
    static constexpr MessageKind kind = action_kind(0x0275);
    QuestionType type{};
    std::uint32_t context = 0;
    bool yes = false;
};

}  // namespace c2s

}  // namespace acdream::net
