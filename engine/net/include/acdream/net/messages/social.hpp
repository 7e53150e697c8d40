#pragma once

#include <acdream/net/messages/common.hpp>

// Friends, fellowships, allegiances and consent to loot.

namespace acdream::net {

struct Friend {
    ObjectId id;
    bool online = false;
    bool appears_offline = false;
    std::string name;
    std::vector<ObjectId> friends;
    std::vector<ObjectId> friend_of;
};

struct Fellow {
    ObjectId id;
    std::uint32_t cached_experience = 0;
    std::uint32_t cached_luminance = 0;
    std::uint32_t level = 0;
    std::uint32_t max_health = 0;
    std::uint32_t max_stamina = 0;
    std::uint32_t max_mana = 0;
    std::uint32_t health = 0;
    std::uint32_t stamina = 0;
    std::uint32_t mana = 0;
    std::uint32_t shares_loot = 0;  ///< Any value but 0 is yes.
    std::string name;
};

struct FellowshipLock {
    std::uint32_t unknown1 = 0;
    std::uint32_t unknown2 = 0;
    std::uint32_t unknown3 = 0;
    std::uint32_t time = 0;
    std::uint32_t sequence = 0;
};

struct AllegianceMember {
    ObjectId patron;  ///< None for the monarch.
    ObjectId id;
    std::uint32_t cached_experience = 0;
    std::uint32_t tithed_experience = 0;
    std::uint32_t flags = member_flag::has_age | member_flag::has_level;  ///< Of `member_flag`.
    std::uint8_t gender = 0;
    std::uint8_t heritage = 0;
    std::uint16_t rank = 0;
    std::uint32_t level = 0;
    std::uint16_t loyalty = 0;
    std::uint16_t leadership = 0;
    std::uint32_t seconds_online = 0;
    std::uint32_t seconds_sworn = 0;
    std::string name;
};

struct Allegiance {
    std::uint32_t total_members = 0;
    std::uint32_t total_vassals = 0;  ///< The player's followers, at any depth.
    std::uint16_t version = 11;
    Table<ObjectId, std::uint32_t> officers;
    std::vector<std::string> officer_titles;
    std::uint32_t monarch_broadcast_time = 0;
    std::uint32_t monarch_broadcasts_today = 0;
    std::uint32_t speaker_broadcast_time = 0;
    std::uint32_t speaker_broadcasts_today = 0;
    std::string motd;
    std::string motd_author;
    std::uint32_t room = 0;
    WorldPosition hometown;
    std::string name;
    std::uint32_t name_time = 0;
    bool locked = false;
    ObjectId approved_vassal;
    std::vector<AllegianceMember>
        members;  ///< The monarch first; then the patron, the player and the vassals.
};

namespace s2c {

struct Friends {
    static constexpr MessageKind kind = event_kind(0x0021);
    std::vector<Friend> friends;
    FriendsChange change{};
};

struct Fellowship {
    static constexpr MessageKind kind = event_kind(0x02BE);
    std::vector<Fellow> fellows;
    std::uint16_t buckets = 16;
    std::string name;
    ObjectId leader;
    bool shares_experience = false;
    bool even_shares = false;
    bool open = false;
    bool locked = false;
    Table<ObjectId, std::int32_t> departed;  ///< When each left.
    Table<std::string, FellowshipLock> locks;
};

struct FellowUpdate {
    static constexpr MessageKind kind = event_kind(0x02C0);
    Fellow fellow;
    std::uint32_t change = 1;  ///< 1 everything, 2 level and maximums, 3 vitals.
};

struct FellowUpdateDone {
    static constexpr MessageKind kind = event_kind(0x01C9);
};

struct FellowLeft {
    static constexpr MessageKind kind = event_kind(0x00A3);
    ObjectId fellow;
};

struct FellowDismissed {
    static constexpr MessageKind kind = event_kind(0x00A4);
    ObjectId fellow;
};

struct FellowshipDisbanded {
    static constexpr MessageKind kind = event_kind(0x02BF);
};

struct AllegianceUpdate {
    static constexpr MessageKind kind = event_kind(0x0020);
    std::uint32_t rank = 0;
    Allegiance allegiance;
};

struct AllegianceUpdateDone {
    static constexpr MessageKind kind = event_kind(0x01C8);
    ErrorCode error{};
};

struct AllegianceInfo {
    static constexpr MessageKind kind = event_kind(0x027C);
    ObjectId player;
    Allegiance allegiance;
};

struct AllegianceLogin {
    static constexpr MessageKind kind = event_kind(0x027A);
    ObjectId member;
    bool online = false;
};

}  // namespace s2c

namespace c2s {

struct AddFriend {
    static constexpr MessageKind kind = action_kind(0x0018);
    std::string name;
};

struct RemoveFriend {
    static constexpr MessageKind kind = action_kind(0x0017);
    ObjectId id;
};

struct RemoveAllFriends {
    static constexpr MessageKind kind = action_kind(0x0025);
};

/// ACE only answers that this is no longer used.
struct OldFriendsCommand {
    static constexpr MessageKind kind = message_kind(0xF7CD);
    std::uint32_t command = 0;
    std::string name;
};

struct CreateFellowship {
    static constexpr MessageKind kind = action_kind(0x00A2);
    std::string name;
    bool shares_experience = false;
};

struct LeaveFellowship {
    static constexpr MessageKind kind = action_kind(0x00A3);
    bool disband = false;
};

struct DismissFellow {
    static constexpr MessageKind kind = action_kind(0x00A4);
    ObjectId fellow;
};

struct RecruitFellow {
    static constexpr MessageKind kind = action_kind(0x00A5);
    ObjectId player;
};

/// Fellows' vitals are sent only while this is on.
struct WatchFellowship {
    static constexpr MessageKind kind = action_kind(0x00A6);
    bool on = false;
};

struct SetFellowshipLeader {
    static constexpr MessageKind kind = action_kind(0x0290);
    ObjectId fellow;
};

struct SetFellowshipOpen {
    static constexpr MessageKind kind = action_kind(0x0291);
    bool open = false;
};

struct SwearAllegiance {
    static constexpr MessageKind kind = action_kind(0x001D);
    ObjectId patron;
};

struct BreakAllegiance {
    static constexpr MessageKind kind = action_kind(0x001E);
    ObjectId other;  ///< The patron or a vassal.
};

struct WatchAllegiance {
    static constexpr MessageKind kind = action_kind(0x001F);
    bool on = false;
};

struct QueryAllegiance {
    static constexpr MessageKind kind = action_kind(0x027B);
    std::string name;
};

struct QueryAllegianceName {
    static constexpr MessageKind kind = action_kind(0x0030);
};

struct ClearAllegianceName {
    static constexpr MessageKind kind = action_kind(0x0031);
};

struct SetAllegianceName {
    static constexpr MessageKind kind = action_kind(0x0033);
    std::string name;
};

struct SetOfficer {
    static constexpr MessageKind kind = action_kind(0x003B);
    std::string name;
    std::uint32_t level = 0;
};

struct RemoveOfficer {
    static constexpr MessageKind kind = action_kind(0x02A5);
    std::string name;
};

struct ListOfficers {
    static constexpr MessageKind kind = action_kind(0x02A6);
};

struct ClearOfficers {
    static constexpr MessageKind kind = action_kind(0x02A7);
};

struct SetOfficerTitle {
    static constexpr MessageKind kind = action_kind(0x003C);
    std::uint32_t level = 0;
    std::string title;
};

struct ListOfficerTitles {
    static constexpr MessageKind kind = action_kind(0x003D);
};

struct ClearOfficerTitles {
    static constexpr MessageKind kind = action_kind(0x003E);
};

struct AllegianceLockCommand {
    static constexpr MessageKind kind = action_kind(0x003F);
    std::uint32_t command = 0;
};

struct AllegianceHouseCommand {
    static constexpr MessageKind kind = action_kind(0x0042);
    std::uint32_t command = 0;
};

struct ApproveVassal {
    static constexpr MessageKind kind = action_kind(0x0040);
    std::string name;
};

struct GagInAllegiance {
    static constexpr MessageKind kind = action_kind(0x0041);
    std::string name;
    bool on = false;
};

struct BootFromAllegianceChat {
    static constexpr MessageKind kind = action_kind(0x02A0);
    std::string name;
    std::string reason;
};

struct BootFromAllegiance {
    static constexpr MessageKind kind = action_kind(0x0277);
    std::string name;
    bool whole_account = false;
};

struct BanFromAllegiance {
    static constexpr MessageKind kind = action_kind(0x02A1);
    std::string name;
};

struct UnbanFromAllegiance {
    static constexpr MessageKind kind = action_kind(0x02A2);
    std::string name;
};

struct ListAllegianceBans {
    static constexpr MessageKind kind = action_kind(0x02A3);
};

struct SetMotd {
    static constexpr MessageKind kind = action_kind(0x0254);
    std::string text;
};

struct QueryMotd {
    static constexpr MessageKind kind = action_kind(0x0255);
};

struct ClearMotd {
    static constexpr MessageKind kind = action_kind(0x0256);
};

struct ClearConsents {
    static constexpr MessageKind kind = action_kind(0x0216);
};

struct ListConsents {
    static constexpr MessageKind kind = action_kind(0x0217);
};

struct RemoveConsent {
    static constexpr MessageKind kind = action_kind(0x0218);
    std::string name;
};

struct PermitLooting {
    static constexpr MessageKind kind = action_kind(0x0219);
    std::string name;
};

struct ForbidLooting {
    static constexpr MessageKind kind = action_kind(0x021A);
    std::string name;
};

}  // namespace c2s

}  // namespace acdream::net
