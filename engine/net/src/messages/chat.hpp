#pragma once

#include "messages/common.hpp"

#include <acdream/net/messages/chat.hpp>

namespace acdream::net::detail {

inline constexpr std::uint32_t room_event = 1;
inline constexpr std::uint32_t room_request = 3;
inline constexpr std::uint32_t room_response = 5;

/// `body(type)` lists what is inside, given the type that is stored.
void room_fields(Io& io, RoomEnvelope& envelope, std::uint32_t type, const auto& body) {
    ByteCount outer{io, "size"};
    type = io.derived("type", type);
    io("method", envelope.method);
    io("target_type", envelope.target_type);
    io("target", envelope.target, hex);
    io("transport_type", envelope.transport_type);
    io("transport", envelope.transport, hex);
    io("cookie", envelope.cookie);
    ByteCount inner{io, "body_size"};
    body(type);
    inner.end(envelope.size_excess);
    const std::int32_t excess = outer.end(envelope.size_excess);
    if (io.reading()) envelope.size_excess = excess;
}

void room_call_fields(Io& io, auto& message) {
    constexpr std::uint32_t send_to_room = 2;
    io("counter", message.counter);
    io.derived("response_id", send_to_room);
    io.derived("method_id", send_to_room);
}

void room_text_fields(Io& io, auto& message) {
    io("text", message.text, utf16);
    io.derived("extra_size", std::uint32_t{12});
    io("speaker", message.speaker);
    io("result", message.result);
    io("room_kind", message.room_kind);
}

inline void fields(Io& io, Squelch& value) {
    io("filters", value.filters);
    io("name", value.name);
    io("whole_account", value.whole_account);
}

inline void fields(Io& io, s2c::SystemText& message) {
    io("text", message.text);
    io("type", message.type);
}

inline void fields(Io& io, s2c::Speech& message) {
    io("text", message.text);
    io("speaker_name", message.speaker_name);
    io("speaker", message.speaker);
    io("type", message.type);
}

inline void fields(Io& io, s2c::RangedSpeech& message) {
    io("text", message.text);
    io("speaker_name", message.speaker_name);
    io("speaker", message.speaker);
    io("range", message.range);
    io("type", message.type);
}

inline void fields(Io& io, s2c::Emote& message) {
    io("speaker", message.speaker);
    io("speaker_name", message.speaker_name);
    io("text", message.text);
}

inline void fields(Io& io, s2c::SoulEmote& message) {
    io("speaker", message.speaker);
    io("speaker_name", message.speaker_name);
    io("text", message.text);
}

inline void fields(Io& io, s2c::Tell& message) {
    io("text", message.text);
    io("speaker_name", message.speaker_name);
    io("speaker", message.speaker);
    io("listener", message.listener);
    io("type", message.type);
    io("secret_flags", message.secret_flags);
}

inline void fields(Io& io, s2c::ChannelText& message) {
    io("channel", message.channel);
    io("speaker_name", message.speaker_name);
    io("text", message.text);
}

inline void fields(Io& io, s2c::ChannelMembers& message) {
    io("names", message.names);
}

inline void fields(Io& io, s2c::ChannelNames& message) {
    io.rest("lists", message.lists);
}

inline void fields(Io& io, s2c::RoomChat& message) {
    room_fields(io, message.envelope, message.receipt ? room_response : room_event, [&](std::uint32_t type) {
        if (io.reading()) message.receipt = type == room_response;
        if (type == room_response) {
            room_call_fields(io, message);
            io("result", message.result);
        } else if (type == room_event) {
            io("room", message.room);
            io("speaker_name", message.speaker_name, utf16);
            room_text_fields(io, message);
        } else {
            io.fail("it is neither chat nor a receipt", "type");
        }
    });
}

inline void fields(Io& io, s2c::Rooms& message) {
    io("allegiance", message.allegiance);
    io("general", message.general);
    io("trade", message.trade);
    io("group", message.group);
    io("roleplay", message.roleplay);
    io("olthoi", message.olthoi);
    io("society", message.society);
    io("celestial_hand", message.celestial_hand);
    io("eldrytch_web", message.eldrytch_web);
    io("radiant_blood", message.radiant_blood);
}

inline void fields(Io& io, s2c::Squelches& message) {
    io("accounts", message.accounts);
    io("characters", message.characters);
    io("everyone", message.everyone);
}

inline void fields(Io& io, s2c::Popup& message) {
    io("text", message.text);
}

inline void fields(Io& io, s2c::TransientText& message) {
    io("text", message.text);
}

inline void fields(Io& io, s2c::Notice& message) {
    io("code", message.code);
}

inline void fields(Io& io, s2c::NoticeWithText& message) {
    io("code", message.code);
    io("text", message.text);
}

inline void fields(Io& io, s2c::Question& message) {
    io("type", message.type);
    io("context", message.context);
    io("text", message.text);
}

inline void fields(Io& io, s2c::QuestionWithdrawn& message) {
    io("type", message.type);
    io("context", message.context);
}

inline void fields(Io& io, c2s::Say& message) {
    io("text", message.text);
}

inline void fields(Io& io, c2s::Emote& message) {
    io("text", message.text);
}

inline void fields(Io& io, c2s::SoulEmote& message) {
    io("text", message.text);
}

inline void fields(Io& io, c2s::Tell& message) {
    io("text", message.text);
    io("name", message.name);
}

inline void fields(Io& io, c2s::TellObject& message) {
    io("text", message.text);
    io("listener", message.listener);
}

inline void fields(Io& io, c2s::ChannelText& message) {
    io("channel", message.channel);
    io("text", message.text);
}

inline void fields(Io& io, c2s::JoinChannel& message) {
    io("channel", message.channel);
}

inline void fields(Io& io, c2s::LeaveChannel& message) {
    io("channel", message.channel);
}

inline void fields(Io& io, c2s::ListChannelMembers& message) {
    io("channel", message.channel);
}

inline void fields(Io& io, c2s::RoomChat& message) {
    room_fields(io, message.envelope, room_request, [&](std::uint32_t type) {
        if (type != room_request) io.fail("it is not a request", "type");
        room_call_fields(io, message);
        io("room", message.room);
        room_text_fields(io, message);
    });
}

inline void fields(Io& io, c2s::SetAway& message) {
    io("away", message.away);
}

inline void fields(Io& io, c2s::SetAwayText& message) {
    io("text", message.text);
}

inline void fields(Io& io, c2s::SquelchCharacter& message) {
    io("on", message.on);
    io("character", message.character);
    io("name", message.name);
    io("type", message.type);
}

inline void fields(Io& io, c2s::SquelchAccount& message) {
    io("on", message.on);
    io("name", message.name);
}

inline void fields(Io& io, c2s::SquelchEveryone& message) {
    io("on", message.on);
    io("type", message.type);
}

inline void fields(Io& io, c2s::Answer& message) {
    io("type", message.type);
    io("context", message.context);
    io("yes", message.yes);
}

}  // namespace acdream::net::detail
