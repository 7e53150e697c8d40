#pragma once

#include <acdream/net/messages/common.hpp>

// Houses.

namespace acdream::net {

struct HousePayment {
    std::int32_t needed = 0;
    std::int32_t paid = 0;
    std::uint32_t class_id = 0;
    std::string name;
    std::string plural_name;
};

struct HouseGuest {
    bool storage = false;
    std::string name;
};

namespace s2c {

/// A limit of -1 is none.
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

/// Times are Unix times.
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

struct HouseStatus {
    static constexpr MessageKind kind = event_kind(0x0226);
    ErrorCode error{};
};

struct HouseTransaction {
    static constexpr MessageKind kind = event_kind(0x0259);
    ErrorCode error{};
};

struct RentTime {
    static constexpr MessageKind kind = event_kind(0x0227);
    std::uint32_t rent_period_start = 0;
};

struct RentPayment {
    static constexpr MessageKind kind = event_kind(0x0228);
    std::vector<HousePayment> rent;
};

struct UpdateHouseRestrictions {
    static constexpr MessageKind kind = event_kind(0x0248);
    std::uint8_t stamp = 0;
    ObjectId house;
    HouseRestrictions restrictions;
};

struct HouseGuests {
    static constexpr MessageKind kind = event_kind(0x0257);
    std::uint32_t version = 0x10000002;
    std::uint32_t access = 0;
    ObjectId monarch;
    Table<ObjectId, HouseGuest> guests;
    std::vector<ObjectId> roommates;
};

struct AvailableHouses {
    static constexpr MessageKind kind = event_kind(0x0271);
    HouseType type{};
    std::vector<CellId> cells;
    std::int32_t total = 0;
};

}  // namespace s2c

namespace c2s {

struct BuyHouse {
    static constexpr MessageKind kind = action_kind(0x021C);
    ObjectId crystal;
    std::vector<ObjectId> payment;
};

struct PayRent {
    static constexpr MessageKind kind = action_kind(0x0221);
    ObjectId crystal;
    std::vector<ObjectId> payment;
};

struct QueryHouse {
    static constexpr MessageKind kind = action_kind(0x021E);
};

struct QueryHouseOffer {
    static constexpr MessageKind kind = action_kind(0x0258);
    ObjectId crystal;
};

struct AbandonHouse {
    static constexpr MessageKind kind = action_kind(0x021F);
};

struct ListAvailableHouses {
    static constexpr MessageKind kind = action_kind(0x0270);
    HouseType type{};
};

struct AddGuest {
    static constexpr MessageKind kind = action_kind(0x0245);
    std::string name;
};

struct RemoveGuest {
    static constexpr MessageKind kind = action_kind(0x0246);
    std::string name;
};

struct RemoveAllGuests {
    static constexpr MessageKind kind = action_kind(0x025E);
};

struct ListGuests {
    static constexpr MessageKind kind = action_kind(0x024D);
};

struct BootGuest {
    static constexpr MessageKind kind = action_kind(0x024A);
    std::string name;
};

struct BootAllGuests {
    static constexpr MessageKind kind = action_kind(0x025F);
};

struct SetHouseOpen {
    static constexpr MessageKind kind = action_kind(0x0247);
    bool open = false;
};

struct SetGuestStorage {
    static constexpr MessageKind kind = action_kind(0x0249);
    std::string name;
    bool allowed = false;
};

struct AllowAllStorage {
    static constexpr MessageKind kind = action_kind(0x025C);
};

struct ForbidAllStorage {
    static constexpr MessageKind kind = action_kind(0x024C);
};

struct ShowHooks {
    static constexpr MessageKind kind = action_kind(0x0266);
    bool shown = false;
};

struct SetAllegianceGuests {
    static constexpr MessageKind kind = action_kind(0x0267);
    bool allowed = false;
};

struct SetAllegianceStorage {
    static constexpr MessageKind kind = action_kind(0x0268);
    bool allowed = false;
};

}  // namespace c2s

}  // namespace acdream::net
