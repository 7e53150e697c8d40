#pragma once

#include <acdream/net/messages/common.hpp>

// Houses.

namespace acdream::net {

/// One item of a house's price or rent, and how much of it has been paid.
struct HousePayment {
    std::int32_t needed = 0;
    std::int32_t paid = 0;
    std::uint32_t class_id = 0;
    std::string name;
    std::string plural_name;
};

/// A character on a house's guest list.
struct HouseGuest {
    bool storage = false;
    std::string name;
};

namespace s2c {

/// A house's price, rent and requirements. A limit of -1 is none. ACE: `HouseProfile`.
struct HouseOffer {
    static constexpr MessageKind kind = event_kind(0x021D);
    ObjectId crystal;
    std::uint32_t house = 0;
    ObjectId owner;
    std::uint32_t flags = 0;
    std::int32_t min_level = 0;
    std::int32_t max_level = 0;
    std::int32_t min_rank = 0;
    std::int32_t max_rank = 0;
    bool rent_free = false;
    HouseType type{};
    std::string owner_name;
    std::vector<HousePayment> price;
    std::vector<HousePayment> rent;
};

/// The player's own house. Times are Unix times. ACE: `HouseData`.
struct OwnedHouse {
    static constexpr MessageKind kind = event_kind(0x0225);
    std::uint32_t bought = 0;
    std::uint32_t rent_period_start = 0;
    HouseType type{};
    bool rent_free = false;
    std::vector<HousePayment> price;
    std::vector<HousePayment> rent;
    WorldPosition position;
};

/// Why there is no house to describe. ACE: `HouseStatus`.
struct HouseStatus {
    static constexpr MessageKind kind = event_kind(0x0226);
    ErrorCode error{};
};

/// The result of buying or renting a house. ACE: `HouseTransaction`.
struct HouseTransaction {
    static constexpr MessageKind kind = event_kind(0x0259);
    ErrorCode error{};
};

/// The start of the house's rent period. ACE: `UpdateRentTime`.
struct RentTime {
    static constexpr MessageKind kind = event_kind(0x0227);
    std::uint32_t rent_period_start = 0;
};

/// The rent that has been paid so far. ACE: `UpdateRentPayment`.
struct RentPayment {
    static constexpr MessageKind kind = event_kind(0x0228);
    std::vector<HousePayment> rent;
};

/// Who may enter a house. ACE: `HouseUpdateRestrictions`.
struct UpdateHouseRestrictions {
    static constexpr MessageKind kind = event_kind(0x0248);
    std::uint8_t stamp = 0;
    ObjectId house;
    HouseRestrictions restrictions;
};

/// The guest list of the player's house. ACE: `UpdateHAR`.
struct HouseGuests {
    static constexpr MessageKind kind = event_kind(0x0257);
    std::uint32_t version = 0x10000002;  ///< 0 for the oldest layout, which has no monarch.
    std::uint32_t access = 0;
    ObjectId monarch;
    Table<ObjectId, HouseGuest> guests;
    std::vector<ObjectId> roommates;  ///< From version 0x10000002.
};

/// The houses that are for sale. ACE: `AvailableHouses`.
struct AvailableHouses {
    static constexpr MessageKind kind = event_kind(0x0271);
    HouseType type{};
    std::vector<CellId> cells;
    std::int32_t total = 0;
};

}  // namespace s2c

namespace c2s {

/// Buys a house. ACE: `BuyHouse`.
struct BuyHouse {
    static constexpr MessageKind kind = action_kind(0x021C);
    ObjectId crystal;
    std::vector<ObjectId> payment;
};

/// Pays a house's rent. ACE: `RentHouse`.
struct PayRent {
    static constexpr MessageKind kind = action_kind(0x0221);
    ObjectId crystal;
    std::vector<ObjectId> payment;
};

/// Asks for the player's own house. ACE: `HouseQuery`.
struct QueryHouse {
    static constexpr MessageKind kind = action_kind(0x021E);
};

/// Asks for a house's price and rent. ACE: `QueryLord`.
struct QueryHouseOffer {
    static constexpr MessageKind kind = action_kind(0x0258);
    ObjectId crystal;
};

/// Abandons the player's house. ACE: `AbandonHouse`.
struct AbandonHouse {
    static constexpr MessageKind kind = action_kind(0x021F);
};

/// Asks which houses are for sale. ACE: `ListAvailableHouses`.
struct ListAvailableHouses {
    static constexpr MessageKind kind = action_kind(0x0270);
    HouseType type{};
};

/// Adds a house guest. ACE: `AddPermanentGuest`.
struct AddGuest {
    static constexpr MessageKind kind = action_kind(0x0245);
    std::string name;
};

/// Removes a house guest. ACE: `RemovePermanentGuest`.
struct RemoveGuest {
    static constexpr MessageKind kind = action_kind(0x0246);
    std::string name;
};

/// Clears the guest list. ACE: `RemoveAllPermanentGuests`.
struct RemoveAllGuests {
    static constexpr MessageKind kind = action_kind(0x025E);
};

/// Asks for the guest list. ACE: `RequestFullGuestList`.
struct ListGuests {
    static constexpr MessageKind kind = action_kind(0x024D);
};

/// Boots one player from the house. ACE: `BootSpecificHouseGuest`.
struct BootGuest {
    static constexpr MessageKind kind = action_kind(0x024A);
    std::string name;
};

/// Boots everyone from the house. ACE: `BootEveryone`.
struct BootAllGuests {
    static constexpr MessageKind kind = action_kind(0x025F);
};

/// Opens or closes the house to everyone. ACE: `SetOpenHouseStatus`.
struct SetHouseOpen {
    static constexpr MessageKind kind = action_kind(0x0247);
    bool open = false;
};

/// Sets whether a guest may use the house's storage. ACE: `ChangeStoragePermission`.
struct SetGuestStorage {
    static constexpr MessageKind kind = action_kind(0x0249);
    std::string name;
    bool allowed = false;
};

/// Lets every guest use the house's storage. ACE: `AddAllStoragePermission`.
struct AllowAllStorage {
    static constexpr MessageKind kind = action_kind(0x025C);
};

/// Lets no guest use the house's storage. ACE: `RemoveAllStoragePermission`.
struct ForbidAllStorage {
    static constexpr MessageKind kind = action_kind(0x024C);
};

/// Shows or hides the house's hooks. ACE: `SetHooksVisibility`.
struct ShowHooks {
    static constexpr MessageKind kind = action_kind(0x0266);
    bool shown = false;
};

/// Sets whether the allegiance may enter the house. ACE: `ModifyAllegianceGuestPermission`.
struct SetAllegianceGuests {
    static constexpr MessageKind kind = action_kind(0x0267);
    bool allowed = false;
};

/// Sets whether the allegiance may use the house's storage. ACE: `ModifyAllegianceStoragePermission`.
struct SetAllegianceStorage {
    static constexpr MessageKind kind = action_kind(0x0268);
    bool allowed = false;
};

}  // namespace c2s

}  // namespace acdream::net
