#pragma once

#include "messages/objects.hpp"

#include <acdream/net/messages/items.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, ArmorProfile& value) {
    io("slashing", value.slashing);
    io("piercing", value.piercing);
    io("bludgeoning", value.bludgeoning);
    io("cold", value.cold);
    io("fire", value.fire);
    io("acid", value.acid);
    io("nether", value.nether);
    io("lightning", value.lightning);
}

inline void fields(Io& io, Highlights& value) {
    io("changed", value.changed, hex);
    io("raised", value.raised, hex);
}

inline void fields(Io& io, CreatureAttributes& value) {
    io("strength", value.strength);
    io("endurance", value.endurance);
    io("quickness", value.quickness);
    io("coordination", value.coordination);
    io("focus", value.focus);
    io("self", value.self);
    io("stamina", value.stamina);
    io("mana", value.mana);
    io("max_stamina", value.max_stamina);
    io("max_mana", value.max_mana);
}

inline void fields(Io& io, CreatureProfile& value) {
    Flags flags{io, "flags", value.other_flags};
    io("health", value.health);
    io("max_health", value.max_health);
    flags(0x8, "attributes", value.attributes);
    flags(0x1, "highlights", value.highlights);
}

inline void fields(Io& io, WeaponProfile& value) {
    io("damage_type", value.damage_type, hex);
    io("speed", value.speed);
    io("skill", value.skill);
    io("damage", value.damage);
    io("variance", value.variance);
    io("damage_modifier", value.damage_modifier);
    io("length", value.length);
    io("max_velocity", value.max_velocity);
    io("offense", value.offense);
    io("max_velocity_estimated", value.max_velocity_estimated);
}

inline void fields(Io& io, HookProfile& value) {
    io("flags", value.flags, hex);
    io("valid_locations", value.valid_locations, hex);
    io("ammo_type", value.ammo_type);
}

inline void fields(Io& io, ArmorLevels& value) {
    io("head", value.head);
    io("chest", value.chest);
    io("abdomen", value.abdomen);
    io("upper_arm", value.upper_arm);
    io("lower_arm", value.lower_arm);
    io("hand", value.hand);
    io("upper_leg", value.upper_leg);
    io("lower_leg", value.lower_leg);
    io("foot", value.foot);
}

inline void fields(Io& io, VendorItem& value) {
    // The top byte says that a description follows.
    constexpr std::uint32_t described = 0xFF000000;
    constexpr std::int32_t limit = 0x7FFFFF;
    if (value.amount > limit || value.amount < -limit - 1) io.fail("it does not fit in 24 bits", "amount");
    const auto word = io.derived("amount", static_cast<std::uint32_t>(value.amount) | described, hex);
    if ((word & described) != described) io.fail("the item has no description");
    if (io.reading()) value.amount = static_cast<std::int32_t>(word << 8) >> 8;
    io("id", value.id);
    io("game", value.game);
}

inline void fields(Io& io, ItemAmount& value) {
    io("amount", value.amount);
    io("item", value.item);
}

inline void fields(Io& io, Salvage& value) {
    io("material", value.material);
    io("workmanship", value.workmanship);
    io("units", value.units);
}

inline void fields(Io& io, BookPage& value) {
    io("author", value.author);
    io("author_name", value.author_name);
    io("author_account", value.author_account);
    io("version", value.version, hex);
    const bool has_text = io.derived("has_text", value.text.has_value());
    io("ignore_author", value.ignore_author);
    io.maybe("text", value.text, has_text);
}

inline void fields(Io& io, s2c::ItemContained& message) {
    io("item", message.item);
    io("container", message.container);
    io("place", message.place);
    io("slot_kind", message.slot_kind);
}

inline void fields(Io& io, s2c::ItemWielded& message) {
    io("item", message.item);
    io("location", message.location, hex);
}

inline void fields(Io& io, s2c::ItemDropped& message) {
    io("item", message.item);
}

inline void fields(Io& io, s2c::ItemRemoved& message) {
    io("item", message.item);
}

inline void fields(Io& io, s2c::ItemRefused& message) {
    io("item", message.item);
    io("error", message.error);
}

inline void fields(Io& io, s2c::StackSize& message) {
    io("stamp", message.stamp);
    io("item", message.item);
    io("size", message.size);
    io("value", message.value);
}

inline void fields(Io& io, s2c::Contents& message) {
    io("container", message.container);
    io("items", message.items);
}

inline void fields(Io& io, s2c::ContainerClosed& message) {
    io("container", message.container);
}

inline void fields(Io& io, s2c::UseDone& message) {
    io("error", message.error);
}

inline void fields(Io& io, s2c::Appraisal& message) {
    io("object", message.object);
    Flags flags{io, "flags", message.other_flags};
    io("success", message.success);
    flags(0x1, "ints", message.properties.ints);
    flags(0x2000, "int64s", message.properties.int64s);
    flags(0x2, "bools", message.properties.bools);
    flags(0x4, "floats", message.properties.floats);
    flags(0x8, "strings", message.properties.strings);
    flags(0x1000, "data_ids", message.properties.data_ids);
    flags(0x10, "spells", message.spells);
    flags(0x80, "armor", message.armor);
    flags(0x100, "creature", message.creature);
    flags(0x20, "weapon", message.weapon);
    flags(0x40, "hook", message.hook);
    flags(0x200, "armor_highlights", message.armor_highlights);
    flags(0x800, "weapon_highlights", message.weapon_highlights);
    flags(0x400, "resistance_highlights", message.resistance_highlights);
    flags(0x4000, "armor_levels", message.armor_levels);
}

inline void fields(Io& io, s2c::ItemMana& message) {
    io("item", message.item);
    io("fraction", message.fraction);
    io("success", message.success);
}

inline void fields(Io& io, s2c::Inscription& message) {
    io("item", message.item);
    io("text", message.text);
    io("scribe", message.scribe);
    io("scribe_name", message.scribe_name);
    io("scribe_account", message.scribe_account);
}

inline void fields(Io& io, s2c::VendorStock& message) {
    io("vendor", message.vendor);
    io("buys_types", message.buys_types, hex);
    io("min_value", message.min_value);
    io("max_value", message.max_value);
    io("buys_magic", message.buys_magic);
    io("buy_rate", message.buy_rate);
    io("sell_rate", message.sell_rate);
    io("currency", message.currency);
    io("currency_held", message.currency_held);
    io("currency_name", message.currency_name);
    io("items", message.items);
}

inline void fields(Io& io, s2c::Salvaged& message) {
    io("skill", message.skill);
    io("unsalvageable", message.unsalvageable);
    io("results", message.results);
    io("bonus_percent", message.bonus_percent);
}

inline void fields(Io& io, s2c::TradeOpened& message) {
    io("initiator", message.initiator);
    io("partner", message.partner);
    io("stamp", message.stamp);
}

inline void fields(Io& io, s2c::TradeClosed& message) {
    io("reason", message.reason);
}

inline void fields(Io& io, s2c::TradeItemAdded& message) {
    io("item", message.item);
    io("side", message.side);
    io("place", message.place);
}

inline void fields(Io& io, s2c::TradeAccepted& message) {
    io("player", message.player);
}

inline void fields(Io& io, s2c::TradeDeclined& message) {
    io("player", message.player);
}

inline void fields(Io& io, s2c::TradeReset& message) {
    io("player", message.player);
}

inline void fields(Io& io, s2c::TradeFailed& message) {
    io("item", message.item);
    io("error", message.error);
}

inline void fields(Io& io, s2c::Book& message) {
    io("book", message.book);
    io("max_pages", message.max_pages);
    io("page_count", message.page_count);
    io("max_page_length", message.max_page_length);
    io("pages", message.pages);
    io("inscription", message.inscription);
    io("scribe", message.scribe);
    io("scribe_name", message.scribe_name);
}

inline void fields(Io& io, s2c::Page& message) {
    io("book", message.book);
    io("index", message.index);
    io("page", message.page);
}

inline void fields(Io& io, s2c::PageWritten& message) {
    io("book", message.book);
    io("index", message.index);
    io("success", message.success);
}

inline void fields(Io& io, s2c::PageAdded& message) {
    io("book", message.book);
    io("index", message.index);
    io("success", message.success);
}

inline void fields(Io& io, s2c::PageDeleted& message) {
    io("book", message.book);
    io("index", message.index);
    io("success", message.success);
}

inline void fields(Io& io, c2s::Use& message) {
    io("object", message.object);
}

inline void fields(Io& io, c2s::UseOn& message) {
    io("source", message.source);
    io("target", message.target);
}

inline void fields(Io& io, c2s::Appraise& message) {
    io("object", message.object);
}

inline void fields(Io& io, c2s::QueryItemMana& message) {
    io("item", message.item);
}

inline void fields(Io& io, c2s::PutInContainer& message) {
    io("item", message.item);
    io("container", message.container);
    io("place", message.place);
}

inline void fields(Io& io, c2s::Wield& message) {
    io("item", message.item);
    io("location", message.location, hex);
}

inline void fields(Io& io, c2s::Drop& message) {
    io("item", message.item);
}

inline void fields(Io& io, c2s::Give& message) {
    io("receiver", message.receiver);
    io("item", message.item);
    io("amount", message.amount);
}

inline void fields(Io& io, c2s::MergeStacks& message) {
    io("from", message.from);
    io("to", message.to);
    io("amount", message.amount);
}

inline void fields(Io& io, c2s::SplitToContainer& message) {
    io("stack", message.stack);
    io("container", message.container);
    io("place", message.place);
    io("amount", message.amount);
}

inline void fields(Io& io, c2s::SplitToGround& message) {
    io("stack", message.stack);
    io("amount", message.amount);
}

inline void fields(Io& io, c2s::SplitToWield& message) {
    io("stack", message.stack);
    io("location", message.location, hex);
    io("amount", message.amount);
}

inline void fields(Io& io, c2s::CloseContainer& message) {
    io("container", message.container);
}

inline void fields(Io& io, c2s::Inscribe& message) {
    io("item", message.item);
    io("text", message.text);
}

inline void fields(Io& io, c2s::SalvageItems& message) {
    io("tool", message.tool);
    io("items", message.items);
}

inline void fields(Io& io, c2s::Buy& message) {
    io("vendor", message.vendor);
    io("items", message.items);
    io.trailing("currency", message.currency);
}

inline void fields(Io& io, c2s::Sell& message) {
    io("vendor", message.vendor);
    io("items", message.items);
}

inline void fields(Io& io, c2s::OpenTrade& message) {
    io("partner", message.partner);
}

inline void fields(Io& io, c2s::AddToTrade& message) {
    io("item", message.item);
    io("place", message.place);
}

inline void fields(Io& io, c2s::AcceptTrade& message) {
    io("partner", message.partner);
    io("stamp", message.stamp);
    io("status", message.status);
    io("initiator", message.initiator);
    io("initiator_accepts", message.initiator_accepts);
    io("partner_accepts", message.partner_accepts);
    io.trailing("own_items", message.own_items);
    io.trailing("partner_items", message.partner_items);
}

inline void fields(Io& io, c2s::ReadBook& message) {
    io("book", message.book);
}

inline void fields(Io& io, c2s::ReadPage& message) {
    io("book", message.book);
    io("index", message.index);
}

inline void fields(Io& io, c2s::WritePage& message) {
    io("book", message.book);
    io("index", message.index);
    io("text", message.text);
}

inline void fields(Io& io, c2s::AddPage& message) {
    io("book", message.book);
}

inline void fields(Io& io, c2s::DeletePage& message) {
    io("book", message.book);
    io("index", message.index);
}

}  // namespace acdream::net::detail
