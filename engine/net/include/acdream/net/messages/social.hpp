#pragma once

#include <acdream/net/messages/common.hpp>

// Friends, fellowships, allegiances and consent to loot.

namespace acdream::net {

/// A character on the friends list.
struct Friend {
    ObjectId id;
    bool online = false;
    bool appears_offline = false;
    std::string name;
    std::vector<ObjectId> friends;
    std::vector<ObjectId> friend_of;
};

/// A member of a fellowship.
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

/// A quest's lock on a fellowship.
struct FellowshipLock {
    std::uint32_t unknown1 = 0;
    std::uint32_t unknown2 = 0;
    std::uint32_t unknown3 = 0;
    std::uint32_t time = 0;
    std::uint32_t sequence = 0;
};

/// A character in an allegiance.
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

/// An allegiance, as one of its members sees it. ACE: `AllegianceHierarchy`.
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

/// The friends list, or a change to it. ACE: `FriendsListUpdate`.
struct Friends {
    static constexpr MessageKind kind = event_kind(0x0021);
    std::vector<Friend> friends;
    FriendsChange change{};
};

/// The whole of the player's fellowship. ACE: `FellowshipFullUpdate`.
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

/// One fellow joined or changed. ACE: `FellowshipUpdateFellow`.
struct FellowUpdate {
    static constexpr MessageKind kind = event_kind(0x02C0);
    Fellow fellow;
    std::uint32_t change = 1;  ///< 1 everything, 2 level and maximums, 3 vitals.
};

/// Ends a run of fellowship updates. ACE: `FellowshipFellowUpdateDone`.
struct FellowUpdateDone {
    static constexpr MessageKind kind = event_kind(0x01C9);
};

/// A fellow left the fellowship. ACE: `FellowshipQuit`.
struct FellowLeft {
    static constexpr MessageKind kind = event_kind(0x00A3);
    ObjectId fellow;
};

/// A fellow was dismissed. ACE: `FellowshipDismiss`.
struct FellowDismissed {
    static constexpr MessageKind kind = event_kind(0x00A4);
    ObjectId fellow;
};

/// The fellowship was disbanded. ACE: `FellowshipDisband`.
struct FellowshipDisbanded {
    static constexpr MessageKind kind = event_kind(0x02BF);
};

/// The player's place in the allegiance. ACE: `AllegianceUpdate`.
struct AllegianceUpdate {
    static constexpr MessageKind kind = event_kind(0x0020);
    std::uint32_t rank = 0;
    Allegiance allegiance;
};

/// Ends an allegiance update. ACE: `AllegianceAllegianceUpdateDone`.
struct AllegianceUpdateDone {
    static constexpr MessageKind kind = event_kind(0x01C8);
    ErrorCode error{};
};

/// Another member's place in the allegiance. ACE: `AllegianceInfoResponse`.
struct AllegianceInfo {
    static constexpr MessageKind kind = event_kind(0x027C);
    ObjectId player;
    Allegiance allegiance;
};

/// A member of the allegiance logged in or out. ACE: `AllegianceLoginNotification`.
struct AllegianceLogin {
    static constexpr MessageKind kind = event_kind(0x027A);
    ObjectId member;
    bool online = false;
};

}  // namespace s2c

namespace c2s {

/// Adds a friend. ACE: `AddFriend`.
struct AddFriend {
    static constexpr MessageKind kind = action_kind(0x0018);
    std::string name;
};

/// Removes a friend. ACE: `RemoveFriend`.
struct RemoveFriend {
    static constexpr MessageKind kind = action_kind(0x0017);
    ObjectId id;
};

/// Clears the friends list. ACE: `RemoveAllFriends`.
struct RemoveAllFriends {
    static constexpr MessageKind kind = action_kind(0x0025);
};

/// The obsolete friends command. ACE only answers that it is no longer used. ACE: `FriendsOld`.
struct OldFriendsCommand {
    static constexpr MessageKind kind = message_kind(0xF7CD);
    std::uint32_t command = 0;
    std::string name;
};

/// Creates a fellowship. ACE: `FellowshipCreate`.
struct CreateFellowship {
    static constexpr MessageKind kind = action_kind(0x00A2);
    std::string name;
    bool shares_experience = false;
};

/// Leaves or disbands the fellowship. ACE: `FellowshipQuit`.
struct LeaveFellowship {
    static constexpr MessageKind kind = action_kind(0x00A3);
    bool disband = false;
};

/// Dismisses a fellow. ACE: `FellowshipDismiss`.
struct DismissFellow {
    static constexpr MessageKind kind = action_kind(0x00A4);
    ObjectId fellow;
};

/// Recruits a player to the fellowship. ACE: `FellowshipRecruit`.
struct RecruitFellow {
    static constexpr MessageKind kind = action_kind(0x00A5);
    ObjectId player;
};

/// Turns updates of fellows' vitals on or off. ACE: `FellowshipUpdateRequest`.
struct WatchFellowship {
    static constexpr MessageKind kind = action_kind(0x00A6);
    bool on = false;
};

/// Makes a fellow the leader. ACE: `FellowshipAssignNewLeader`.
struct SetFellowshipLeader {
    static constexpr MessageKind kind = action_kind(0x0290);
    ObjectId fellow;
};

/// Sets whether any fellow may recruit. ACE: `FellowshipChangeOpenness`.
struct SetFellowshipOpen {
    static constexpr MessageKind kind = action_kind(0x0291);
    bool open = false;
};

/// Swears allegiance to a patron. ACE: `SwearAllegiance`.
struct SwearAllegiance {
    static constexpr MessageKind kind = action_kind(0x001D);
    ObjectId patron;
};

/// Breaks with a patron or vassal. ACE: `BreakAllegiance`.
struct BreakAllegiance {
    static constexpr MessageKind kind = action_kind(0x001E);
    ObjectId other;  ///< The patron or a vassal.
};

/// Turns allegiance updates on or off. ACE: `AllegianceUpdateRequest`.
struct WatchAllegiance {
    static constexpr MessageKind kind = action_kind(0x001F);
    bool on = false;
};

/// Asks for a member's place in the allegiance. ACE: `AllegianceInfoRequest`.
struct QueryAllegiance {
    static constexpr MessageKind kind = action_kind(0x027B);
    std::string name;
};

/// Asks for the allegiance's name. ACE: `QueryAllegianceName`.
struct QueryAllegianceName {
    static constexpr MessageKind kind = action_kind(0x0030);
};

/// Clears the allegiance's name. ACE: `ClearAllegianceName`.
struct ClearAllegianceName {
    static constexpr MessageKind kind = action_kind(0x0031);
};

/// Names the allegiance. ACE: `SetAllegianceName`.
struct SetAllegianceName {
    static constexpr MessageKind kind = action_kind(0x0033);
    std::string name;
};

/// Appoints an allegiance officer. ACE: `SetAllegianceOfficer`.
struct SetOfficer {
    static constexpr MessageKind kind = action_kind(0x003B);
    std::string name;
    std::uint32_t level = 0;
};

/// Removes an allegiance officer. ACE: `RemoveAllegianceOfficer`.
struct RemoveOfficer {
    static constexpr MessageKind kind = action_kind(0x02A5);
    std::string name;
};

/// Asks for the allegiance's officers. ACE: `ListAllegianceOfficers`.
struct ListOfficers {
    static constexpr MessageKind kind = action_kind(0x02A6);
};

/// Removes all allegiance officers. ACE: `ClearAllegianceOfficers`.
struct ClearOfficers {
    static constexpr MessageKind kind = action_kind(0x02A7);
};

/// Sets the title of an officer level. ACE: `SetAllegianceOfficerTitle`.
struct SetOfficerTitle {
    static constexpr MessageKind kind = action_kind(0x003C);
    std::uint32_t level = 0;
    std::string title;
};

/// Asks for the officers' titles. ACE: `ListAllegianceOfficerTitles`.
struct ListOfficerTitles {
    static constexpr MessageKind kind = action_kind(0x003D);
};

/// Clears the officers' titles. ACE: `ClearAllegianceOfficerTitles`.
struct ClearOfficerTitles {
    static constexpr MessageKind kind = action_kind(0x003E);
};

/// Locks, unlocks or queries the allegiance's lock. ACE: `DoAllegianceLockAction`.
struct AllegianceLockCommand {
    static constexpr MessageKind kind = action_kind(0x003F);
    std::uint32_t command = 0;
};

/// Sets or queries the allegiance's access to its house. ACE: `DoAllegianceHouseAction`.
struct AllegianceHouseCommand {
    static constexpr MessageKind kind = action_kind(0x0042);
    std::uint32_t command = 0;
};

/// Lets a player swear into a locked allegiance. ACE: `SetAllegianceApprovedVassal`.
struct ApproveVassal {
    static constexpr MessageKind kind = action_kind(0x0040);
    std::string name;
};

/// Gags or ungags a member in allegiance chat. ACE: `AllegianceChatGag`.
struct GagInAllegiance {
    static constexpr MessageKind kind = action_kind(0x0041);
    std::string name;
    bool on = false;
};

/// Boots a member from allegiance chat. ACE: `AllegianceChatBoot`.
struct BootFromAllegianceChat {
    static constexpr MessageKind kind = action_kind(0x02A0);
    std::string name;
    std::string reason;
};

/// Boots a member from the allegiance. ACE: `BreakAllegianceBoot`.
struct BootFromAllegiance {
    static constexpr MessageKind kind = action_kind(0x0277);
    std::string name;
    bool whole_account = false;
};

/// Bans a player from the allegiance. ACE: `AddAllegianceBan`.
struct BanFromAllegiance {
    static constexpr MessageKind kind = action_kind(0x02A1);
    std::string name;
};

/// Lifts a ban from the allegiance. ACE: `RemoveAllegianceBan`.
struct UnbanFromAllegiance {
    static constexpr MessageKind kind = action_kind(0x02A2);
    std::string name;
};

/// Asks who is banned from the allegiance. ACE: `ListAllegianceBans`.
struct ListAllegianceBans {
    static constexpr MessageKind kind = action_kind(0x02A3);
};

/// Sets the allegiance's message of the day. ACE: `SetMotd`.
struct SetMotd {
    static constexpr MessageKind kind = action_kind(0x0254);
    std::string text;
};

/// Asks for the allegiance's message of the day. ACE: `QueryMotd`.
struct QueryMotd {
    static constexpr MessageKind kind = action_kind(0x0255);
};

/// Clears the allegiance's message of the day. ACE: `ClearMotd`.
struct ClearMotd {
    static constexpr MessageKind kind = action_kind(0x0256);
};

/// Clears the corpse-looting consents given to the player. ACE: `ClearPlayerConsentList`.
struct ClearConsents {
    static constexpr MessageKind kind = action_kind(0x0216);
};

/// Asks whose corpses the player may loot. ACE: `DisplayPlayerConsentList`.
struct ListConsents {
    static constexpr MessageKind kind = action_kind(0x0217);
};

/// Gives up the consent to loot a player's corpse. ACE: `RemoveFromPlayerConsentList`.
struct RemoveConsent {
    static constexpr MessageKind kind = action_kind(0x0218);
    std::string name;
};

/// Permits a player to loot the player's corpse. ACE: `AddPlayerPermission`.
struct PermitLooting {
    static constexpr MessageKind kind = action_kind(0x0219);
    std::string name;
};

/// Withdraws a permission to loot the player's corpse. ACE: `RemovePlayerPermission`.
struct ForbidLooting {
    static constexpr MessageKind kind = action_kind(0x021A);
    std::string name;
};

}  // namespace c2s

}  // namespace acdream::net
