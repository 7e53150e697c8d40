#pragma once

#include "messages/common.hpp"

#include <acdream/net/messages/social.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, Friend& value) {
    io("id", value.id);
    io("online", value.online);
    io("appears_offline", value.appears_offline);
    io("name", value.name);
    io("friends", value.friends);
    io("friend_of", value.friend_of);
}

inline void fields(Io& io, Fellow& value) {
    io("id", value.id);
    io("cached_experience", value.cached_experience);
    io("cached_luminance", value.cached_luminance);
    io("level", value.level);
    io("max_health", value.max_health);
    io("max_stamina", value.max_stamina);
    io("max_mana", value.max_mana);
    io("health", value.health);
    io("stamina", value.stamina);
    io("mana", value.mana);
    io("shares_loot", value.shares_loot);
    io("name", value.name);
}

inline void fields(Io& io, FellowshipLock& value) {
    io("unknown1", value.unknown1);
    io("unknown2", value.unknown2);
    io("unknown3", value.unknown3);
    io("time", value.time);
    io("sequence", value.sequence);
}

inline void member_fields(Io& io, AllegianceMember& value, bool is_monarch) {
    io.open(nullptr, false);
    if (!is_monarch) io("patron", value.patron);
    io("id", value.id);
    io("cached_experience", value.cached_experience);
    io("tithed_experience", value.tithed_experience);
    io("flags", value.flags, hex);
    io("gender", value.gender);
    io("heritage", value.heritage);
    io("rank", value.rank);
    if (value.flags & member_flag::has_level) io("level", value.level);
    io("loyalty", value.loyalty);
    io("leadership", value.leadership);
    io("seconds_online", value.seconds_online);
    io("seconds_sworn", value.seconds_sworn);
    io("name", value.name);
    io.close(nullptr);
}

inline void fields(Io& io, Allegiance& value) {
    io("total_members", value.total_members);
    io("total_vassals", value.total_vassals);
    const std::size_t count = io.count16("members", value.members.size());
    io("version", value.version);
    io("officers", value.officers);
    io("officer_titles", value.officer_titles);
    io("monarch_broadcast_time", value.monarch_broadcast_time);
    io("monarch_broadcasts_today", value.monarch_broadcasts_today);
    io("speaker_broadcast_time", value.speaker_broadcast_time);
    io("speaker_broadcasts_today", value.speaker_broadcasts_today);
    io("motd", value.motd);
    io("motd_author", value.motd_author);
    io("room", value.room);
    io("hometown", value.hometown);
    io("name", value.name);
    io("name_time", value.name_time);
    io("locked", value.locked);
    io("approved_vassal", value.approved_vassal);
    io.each("members", value.members, count,
            [&](AllegianceMember& member) { member_fields(io, member, &member == value.members.data()); });
}

inline void fields(Io& io, s2c::Friends& message) {
    io("friends", message.friends);
    io("change", message.change);
}

inline void fields(Io& io, s2c::Fellowship& message) {
    const std::size_t count = io.count16("fellow_count", message.fellows.size());
    io("buckets", message.buckets);
    io.elements("fellows", message.fellows, count);
    io("name", message.name);
    io("leader", message.leader);
    io("shares_experience", message.shares_experience);
    io("even_shares", message.even_shares);
    io("open", message.open);
    io("locked", message.locked);
    io("departed", message.departed);
    io("locks", message.locks);
}

inline void fields(Io& io, s2c::FellowUpdate& message) {
    io("fellow", message.fellow);
    io("change", message.change);
}

inline void fields(Io& io, s2c::FellowLeft& message) {
    io("fellow", message.fellow);
}

inline void fields(Io& io, s2c::FellowDismissed& message) {
    io("fellow", message.fellow);
}

inline void fields(Io& io, s2c::AllegianceUpdate& message) {
    io("rank", message.rank);
    io("allegiance", message.allegiance);
}

inline void fields(Io& io, s2c::AllegianceUpdateDone& message) {
    io("error", message.error);
}

inline void fields(Io& io, s2c::AllegianceInfo& message) {
    io("player", message.player);
    io("allegiance", message.allegiance);
}

inline void fields(Io& io, s2c::AllegianceLogin& message) {
    io("member", message.member);
    io("online", message.online);
}

inline void fields(Io& io, c2s::AddFriend& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::RemoveFriend& message) {
    io("id", message.id);
}

inline void fields(Io& io, c2s::OldFriendsCommand& message) {
    io("command", message.command);
    io("name", message.name);
}

inline void fields(Io& io, c2s::CreateFellowship& message) {
    io("name", message.name);
    io("shares_experience", message.shares_experience);
}

inline void fields(Io& io, c2s::LeaveFellowship& message) {
    io("disband", message.disband);
}

inline void fields(Io& io, c2s::DismissFellow& message) {
    io("fellow", message.fellow);
}

inline void fields(Io& io, c2s::RecruitFellow& message) {
    io("player", message.player);
}

inline void fields(Io& io, c2s::WatchFellowship& message) {
    io("on", message.on);
}

inline void fields(Io& io, c2s::SetFellowshipLeader& message) {
    io("fellow", message.fellow);
}

inline void fields(Io& io, c2s::SetFellowshipOpen& message) {
    io("open", message.open);
}

inline void fields(Io& io, c2s::SwearAllegiance& message) {
    io("patron", message.patron);
}

inline void fields(Io& io, c2s::BreakAllegiance& message) {
    io("other", message.other);
}

inline void fields(Io& io, c2s::WatchAllegiance& message) {
    io("on", message.on);
}

inline void fields(Io& io, c2s::QueryAllegiance& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::SetAllegianceName& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::SetOfficer& message) {
    io("name", message.name);
    io("level", message.level);
}

inline void fields(Io& io, c2s::RemoveOfficer& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::SetOfficerTitle& message) {
    io("level", message.level);
    io("title", message.title);
}

inline void fields(Io& io, c2s::AllegianceLockCommand& message) {
    io("command", message.command);
}

inline void fields(Io& io, c2s::AllegianceHouseCommand& message) {
    io("command", message.command);
}

inline void fields(Io& io, c2s::ApproveVassal& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::GagInAllegiance& message) {
    io("name", message.name);
    io("on", message.on);
}

inline void fields(Io& io, c2s::BootFromAllegianceChat& message) {
    io("name", message.name);
    io("reason", message.reason);
}

inline void fields(Io& io, c2s::BootFromAllegiance& message) {
    io("name", message.name);
    io("whole_account", message.whole_account);
}

inline void fields(Io& io, c2s::BanFromAllegiance& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::UnbanFromAllegiance& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::SetMotd& message) {
    io("text", message.text);
}

inline void fields(Io& io, c2s::RemoveConsent& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::PermitLooting& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::ForbidLooting& message) {
    io("name", message.name);
}

}  // namespace acdream::net::detail
