#pragma once

#include <acdream/net/messages/objects.hpp>

// Items: carrying, using, appraising, buying, trading and reading them.

namespace acdream::net {

/// Armour's protection against each damage type, as multipliers of the armour level.
struct ArmorProfile {
    float slashing = 0;
    float piercing = 0;
    float bludgeoning = 0;
    float cold = 0;
    float fire = 0;
    float acid = 0;
    float nether = 0;
    float lightning = 0;
};

/// Which appraised values are enchanted: a bit for each that is changed, and for each that is raised.
struct Highlights {
    std::uint16_t changed = 0;
    std::uint16_t raised = 0;
};

/// An appraised creature's attributes, stamina and mana.
struct CreatureAttributes {
    std::uint32_t strength = 0;
    std::uint32_t endurance = 0;
    std::uint32_t quickness = 0;
    std::uint32_t coordination = 0;
    std::uint32_t focus = 0;
    std::uint32_t self = 0;
    std::uint32_t stamina = 0;
    std::uint32_t mana = 0;
    std::uint32_t max_stamina = 0;
    std::uint32_t max_mana = 0;
};

/// An appraised creature's health, and its attributes if the appraisal succeeded.
struct CreatureProfile {
    std::uint32_t health = 0;
    std::uint32_t max_health = 0;
    std::optional<CreatureAttributes> attributes;
    std::optional<Highlights> highlights;
    OtherFlags other_flags = 0;
};

/// An appraised weapon's damage, speed and skill.
struct WeaponProfile {
    std::uint32_t damage_type = 0;
    std::uint32_t speed = 0;
    Skill skill{};
    std::uint32_t damage = 0;
    double variance = 0;
    double damage_modifier = 0;
    double length = 0;
    double max_velocity = 0;
    double offense = 0;
    std::uint32_t max_velocity_estimated = 0;
};

/// The item on an appraised house hook.
struct HookProfile {
    std::uint32_t flags = 0;
    std::uint32_t valid_locations = 0;
    std::uint32_t ammo_type = 0;
};

/// A creature's armour level on each body part. 9999 is added where nothing worn can be enchanted.
struct ArmorLevels {
    std::uint32_t head = 0;
    std::uint32_t chest = 0;
    std::uint32_t abdomen = 0;
    std::uint32_t upper_arm = 0;
    std::uint32_t lower_arm = 0;
    std::uint32_t hand = 0;
    std::uint32_t upper_leg = 0;
    std::uint32_t lower_leg = 0;
    std::uint32_t foot = 0;
};

/// An item that a vendor sells.
struct VendorItem {
    std::int32_t amount = 0;  ///< -1 for no limit. 24 bits.
    ObjectId id;
    GameDescription game;
};

/// A quantity of an item to buy or sell.
struct ItemAmount {
    std::int32_t amount = 0;
    ObjectId item;
};

/// The units of one material that salvaging gave.
struct Salvage {
    std::uint32_t material = 0;
    double workmanship = 0;
    std::uint32_t units = 0;
};

/// A page of a book, with or without its text.
struct BookPage {
    ObjectId author;
    std::string author_name;
    std::string author_account;
    std::uint32_t version = 0xFFFF0002;
    bool ignore_author = false;
    std::optional<std::string> text;
};

namespace s2c {

/// An item was put in a container. ACE: `InventoryPutObjInContainer`.
struct ItemContained {
    static constexpr MessageKind kind = event_kind(0x0022);
    ObjectId item;
    ObjectId container;
    std::uint32_t place = 0;
    SlotKind slot_kind{};
};

/// The player wielded an item. ACE: `WieldObject`.
struct ItemWielded {
    static constexpr MessageKind kind = event_kind(0x0023);
    ObjectId item;
    std::uint32_t location = 0;  ///< Of `equip`.
};

/// An item left the player's inventory for the world. ACE: `InventoryPutObjectIn3D`.
struct ItemDropped {
    static constexpr MessageKind kind = event_kind(0x019A);
    ObjectId item;
};

/// An item was removed from the player's inventory. ACE: `InventoryRemoveObject`.
struct ItemRemoved {
    static constexpr MessageKind kind = message_kind(0x0024);
    ObjectId item;
};

/// The server refused an inventory action. ACE: `InventoryServerSaveFailed`.
struct ItemRefused {
    static constexpr MessageKind kind = event_kind(0x00A0);
    ObjectId item;
    ErrorCode error{};
};

/// A stack's new size and value. ACE: `SetStackSize`.
struct StackSize {
    static constexpr MessageKind kind = message_kind(0x0197);
    std::uint8_t stamp = 0;
    ObjectId item;
    std::uint32_t size = 0;
    std::uint32_t value = 0;
};

/// The items in a container. ACE: `ViewContents`.
struct Contents {
    static constexpr MessageKind kind = event_kind(0x0196);
    ObjectId container;
    std::vector<ContainedItem> items;
};

/// A container on the ground was closed. ACE: `CloseGroundContainer`.
struct ContainerClosed {
    static constexpr MessageKind kind = event_kind(0x0052);
    ObjectId container;
};

/// Ends each use, cast, purchase and sale. ACE: `UseDone`.
struct UseDone {
    static constexpr MessageKind kind = event_kind(0x01C7);
    ErrorCode error{};
};

/// An object's appraised properties. ACE: `IdentifyObjectResponse`.
struct Appraisal {
    static constexpr MessageKind kind = event_kind(0x00C9);
    ObjectId object;
    bool success = false;
    Properties properties;
    std::vector<std::uint32_t> spells;  ///< Bit 31 marks an enchantment on the item.
    std::optional<ArmorProfile> armor;
    std::optional<CreatureProfile> creature;
    std::optional<WeaponProfile> weapon;
    std::optional<HookProfile> hook;
    std::optional<Highlights> armor_highlights;
    std::optional<Highlights> weapon_highlights;
    std::optional<Highlights> resistance_highlights;
    std::optional<ArmorLevels> armor_levels;
    OtherFlags other_flags = 0;
};

/// How much mana an item has left. ACE: `QueryItemManaResponse`.
struct ItemMana {
    static constexpr MessageKind kind = event_kind(0x0264);
    ObjectId item;
    float fraction = 0;
    bool success = false;
};

/// An item's inscription. ACE: `GetInscriptionResponse`.
struct Inscription {
    static constexpr MessageKind kind = event_kind(0x00C3);
    ObjectId item;
    std::string text;
    ObjectId scribe;
    std::string scribe_name;
    std::string scribe_account;
};

/// A vendor's rates and stock. ACE: `VendorInfoEvent` and `ApproachVendor`.
struct VendorStock {
    static constexpr MessageKind kind = event_kind(0x0062);
    ObjectId vendor;
    std::uint32_t buys_types = 0;  ///< Of `item_type`.
    std::uint32_t min_value = 0;
    std::uint32_t max_value = 0;
    bool buys_magic = false;
    float buy_rate = 0;          ///< Times an item's value: what the vendor pays.
    float sell_rate = 0;         ///< What the vendor asks.
    std::uint32_t currency = 0;  ///< A class id, or 0 for pyreals.
    std::uint32_t currency_held = 0;
    std::string currency_name;
    std::vector<VendorItem> items;
};

/// The results of salvaging. ACE: `SalvageOperationsResult`.
struct Salvaged {
    static constexpr MessageKind kind = event_kind(0x02B4);
    Skill skill{};
    std::vector<ObjectId> unsalvageable;
    std::vector<Salvage> results;
    std::uint32_t bonus_percent = 0;
};

/// A secure trade has begun. ACE: `RegisterTrade`.
struct TradeOpened {
    static constexpr MessageKind kind = event_kind(0x01FD);
    ObjectId initiator;
    ObjectId partner;
    std::uint64_t stamp = 0;
};

/// A secure trade has ended. ACE: `CloseTrade`.
struct TradeClosed {
    static constexpr MessageKind kind = event_kind(0x01FF);
    std::uint32_t reason = 0;
};

/// An item was added to the trade. ACE: `AddToTrade`.
struct TradeItemAdded {
    static constexpr MessageKind kind = event_kind(0x0200);
    ObjectId item;
    TradeSide side{};
    std::uint32_t place = 0;
};

/// A player accepted the trade. ACE: `AcceptTrade`.
struct TradeAccepted {
    static constexpr MessageKind kind = event_kind(0x0202);
    ObjectId player;
};

/// A player declined the trade. ACE: `DeclineTrade`.
struct TradeDeclined {
    static constexpr MessageKind kind = event_kind(0x0203);
    ObjectId player;
};

/// A player cleared the trade. ACE: `ResetTrade`.
struct TradeReset {
    static constexpr MessageKind kind = event_kind(0x0205);
    ObjectId player;
};

/// An item could not be traded. ACE: `TradeFailure`.
struct TradeFailed {
    static constexpr MessageKind kind = event_kind(0x0207);
    ObjectId item;
    ErrorCode error{};
};

/// Both players must accept the trade again. ACE: `ClearTradeAcceptance`.
struct TradeAcceptanceCleared {
    static constexpr MessageKind kind = event_kind(0x0208);
};

/// A book's pages and inscription. ACE: `BookDataResponse`.
struct Book {
    static constexpr MessageKind kind = event_kind(0x00B4);
    ObjectId book;
    std::uint32_t max_pages = 0;
    std::uint32_t page_count = 0;
    std::uint32_t max_page_length = 0;
    std::vector<BookPage> pages;
    std::string inscription;
    ObjectId scribe;
    std::string scribe_name;
};

/// One page of a book. ACE: `BookPageDataResponse`.
struct Page {
    static constexpr MessageKind kind = event_kind(0x00B8);
    ObjectId book;
    std::uint32_t index = 0;
    BookPage page;
};

/// The result of writing a page. ACE: `BookModifyPageResponse`.
struct PageWritten {
    static constexpr MessageKind kind = event_kind(0x00B5);
    ObjectId book;
    std::uint32_t index = 0;
    bool success = false;
};

/// The result of adding a page. ACE: `BookAddPageResponse`.
struct PageAdded {
    static constexpr MessageKind kind = event_kind(0x00B6);
    ObjectId book;
    std::uint32_t index = 0;
    bool success = false;
};

/// The result of deleting a page. ACE: `BookDeletePageResponse`.
struct PageDeleted {
    static constexpr MessageKind kind = event_kind(0x00B7);
    ObjectId book;
    std::uint32_t index = 0;
    bool success = false;
};

}  // namespace s2c

namespace c2s {

/// Uses an object. ACE: `Use`.
struct Use {
    static constexpr MessageKind kind = action_kind(0x0036);
    ObjectId object;
};

/// Uses an item on a target. ACE: `UseWithTarget`.
struct UseOn {
    static constexpr MessageKind kind = action_kind(0x0035);
    ObjectId source;
    ObjectId target;
};

/// Appraises an object. ACE: `IdentifyObject`.
struct Appraise {
    static constexpr MessageKind kind = action_kind(0x00C8);
    ObjectId object;
};

/// Asks for an item's mana. ACE: `QueryItemMana`.
struct QueryItemMana {
    static constexpr MessageKind kind = action_kind(0x0263);
    ObjectId item;
};

/// Picks up, moves or unwields an item. ACE: `PutItemInContainer`.
struct PutInContainer {
    static constexpr MessageKind kind = action_kind(0x0019);
    ObjectId item;
    ObjectId container;
    std::uint32_t place = 0;
};

/// Wields an item. ACE: `GetAndWieldItem`.
struct Wield {
    static constexpr MessageKind kind = action_kind(0x001A);
    ObjectId item;
    std::uint32_t location = 0;  ///< Of `equip`.
};

/// Drops an item. ACE: `DropItem`.
struct Drop {
    static constexpr MessageKind kind = action_kind(0x001B);
    ObjectId item;
};

/// Gives an item to a player or NPC. ACE: `GiveObjectRequest`.
struct Give {
    static constexpr MessageKind kind = action_kind(0x00CD);
    ObjectId receiver;
    ObjectId item;
    std::int32_t amount = 0;
};

/// Merges two stacks. ACE: `StackableMerge`.
struct MergeStacks {
    static constexpr MessageKind kind = action_kind(0x0054);
    ObjectId from;
    ObjectId to;
    std::int32_t amount = 0;
};

/// Splits a stack into a container. ACE: `StackableSplitToContainer`.
struct SplitToContainer {
    static constexpr MessageKind kind = action_kind(0x0055);
    ObjectId stack;
    ObjectId container;
    std::uint32_t place = 0;
    std::int32_t amount = 0;
};

/// Splits a stack onto the ground. ACE: `StackableSplitTo3D`.
struct SplitToGround {
    static constexpr MessageKind kind = action_kind(0x0056);
    ObjectId stack;
    std::int32_t amount = 0;
};

/// Splits a stack and wields the new part. ACE: `StackableSplitToWield`.
struct SplitToWield {
    static constexpr MessageKind kind = action_kind(0x019B);
    ObjectId stack;
    std::uint32_t location = 0;
    std::int32_t amount = 0;
};

/// Closes a container on the ground. ACE: `NoLongerViewingContents`.
struct CloseContainer {
    static constexpr MessageKind kind = action_kind(0x0195);
    ObjectId container;
};

/// Inscribes an item. ACE: `SetInscription`.
struct Inscribe {
    static constexpr MessageKind kind = action_kind(0x00BF);
    ObjectId item;
    std::string text;
};

/// Salvages items. ACE: `CreateTinkeringTool`.
struct SalvageItems {
    static constexpr MessageKind kind = action_kind(0x027D);
    ObjectId tool;
    std::vector<ObjectId> items;
};

/// Buys from a vendor. ACE: `Buy`.
struct Buy {
    static constexpr MessageKind kind = action_kind(0x005F);
    ObjectId vendor;
    std::vector<ItemAmount> items;
    std::optional<std::uint32_t> currency = 0;  ///< ACE does not read it.
};

/// Sells to a vendor. ACE: `Sell`.
struct Sell {
    static constexpr MessageKind kind = action_kind(0x0060);
    ObjectId vendor;
    std::vector<ItemAmount> items;
};

/// Begins a secure trade. ACE: `OpenTradeNegotiations`.
struct OpenTrade {
    static constexpr MessageKind kind = action_kind(0x01F6);
    ObjectId partner;
};

/// Ends the secure trade. ACE: `CloseTradeNegotiations`.
struct CloseTrade {
    static constexpr MessageKind kind = action_kind(0x01F7);
};

/// Adds an item to the trade. ACE: `AddToTrade`.
struct AddToTrade {
    static constexpr MessageKind kind = action_kind(0x01F8);
    ObjectId item;
    std::uint32_t place = 0;
};

/// Accepts the trade. ACE uses none of the members. ACE: `AcceptTrade`.
struct AcceptTrade {
    static constexpr MessageKind kind = action_kind(0x01FA);
    ObjectId partner;
    double stamp = 0;
    std::uint32_t status = 0;
    ObjectId initiator;
    bool initiator_accepts = false;
    bool partner_accepts = false;
    std::optional<std::vector<ContainedItem>> own_items, partner_items;  ///< The retail client sends both.
};

/// Declines the trade. ACE: `DeclineTrade`.
struct DeclineTrade {
    static constexpr MessageKind kind = action_kind(0x01FB);
};

/// Clears the trade. ACE: `ResetTrade`.
struct ResetTrade {
    static constexpr MessageKind kind = action_kind(0x0204);
};

/// Asks for a book's pages. ACE: `BookData`.
struct ReadBook {
    static constexpr MessageKind kind = action_kind(0x00AA);
    ObjectId book;
};

/// Asks for one page of a book. ACE: `BookPageData`.
struct ReadPage {
    static constexpr MessageKind kind = action_kind(0x00AE);
    ObjectId book;
    std::uint32_t index = 0;
};

/// Writes a page of a book. ACE: `BookModifyPage`.
struct WritePage {
    static constexpr MessageKind kind = action_kind(0x00AB);
    ObjectId book;
    std::uint32_t index = 0;
    std::string text;
};

/// Adds a page to a book. ACE: `BookAddPage`.
struct AddPage {
    static constexpr MessageKind kind = action_kind(0x00AC);
    ObjectId book;
};

/// Deletes a page of a book. ACE: `BookDeletePage`.
struct DeletePage {
    static constexpr MessageKind kind = action_kind(0x00AD);
    ObjectId book;
    std::uint32_t index = 0;
};

}  // namespace c2s

}  // namespace acdream::net
