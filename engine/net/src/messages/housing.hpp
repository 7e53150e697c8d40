#pragma once

#include "messages/common.hpp"

#include <acdream/net/messages/housing.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, HousePayment& value) {
    io("needed", value.needed);
    io("paid", value.paid);
    io("class_id", value.class_id);
    io("name", value.name);
    io("plural_name", value.plural_name);
}

inline void fields(Io& io, HouseGuest& value) {
    io("storage", value.storage);
    io("name", value.name);
}

inline void fields(Io& io, s2c::HouseOffer& message) {
    io("crystal", message.crystal);
    io("house", message.house);
    io("owner", message.owner);
    io("flags", message.flags, hex);
    io("min_level", message.min_level);
    io("max_level", message.max_level);
    io("min_rank", message.min_rank);
    io("max_rank", message.max_rank);
    io("rent_free", message.rent_free);
    io("type", message.type);
    io("owner_name", message.owner_name);
    io("price", message.price);
    io("rent", message.rent);
}

inline void fields(Io& io, s2c::OwnedHouse& message) {
    io("bought", message.bought);
    io("rent_period_start", message.rent_period_start);
    io("type", message.type);
    io("rent_free", message.rent_free);
    io("price", message.price);
    io("rent", message.rent);
    io("position", message.position);
}

inline void fields(Io& io, s2c::HouseStatus& message) {
    io("error", message.error);
}

inline void fields(Io& io, s2c::HouseTransaction& message) {
    io("error", message.error);
}

inline void fields(Io& io, s2c::RentTime& message) {
    io("rent_period_start", message.rent_period_start);
}

inline void fields(Io& io, s2c::RentPayment& message) {
    io("rent", message.rent);
}

inline void fields(Io& io, s2c::UpdateHouseRestrictions& message) {
    io("stamp", message.stamp);
    io("house", message.house);
    io("restrictions", message.restrictions);
}

inline void fields(Io& io, s2c::HouseGuests& message) {
    const bool has_version = house_version(io, message.version);
    if (!has_version && message.access >> 16 != 0) io.fail("it does not fit in the oldest layout", "access");
    io("access", message.access, hex);
    if (has_version) io("monarch", message.monarch);
    io("guests", message.guests);
    if (message.version >= newest_house_version) io("roommates", message.roommates);
}

inline void fields(Io& io, s2c::AvailableHouses& message) {
    io("type", message.type);
    io("cells", message.cells);
    io("total", message.total);
}

inline void fields(Io& io, c2s::BuyHouse& message) {
    io("crystal", message.crystal);
    io("payment", message.payment);
}

inline void fields(Io& io, c2s::PayRent& message) {
    io("crystal", message.crystal);
    io("payment", message.payment);
}

inline void fields(Io& io, c2s::QueryHouseOffer& message) {
    io("crystal", message.crystal);
}

inline void fields(Io& io, c2s::ListAvailableHouses& message) {
    io("type", message.type);
}

inline void fields(Io& io, c2s::AddGuest& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::RemoveGuest& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::BootGuest& message) {
    io("name", message.name);
}

inline void fields(Io& io, c2s::SetHouseOpen& message) {
    io("open", message.open);
}

inline void fields(Io& io, c2s::SetGuestStorage& message) {
    io("name", message.name);
    io("allowed", message.allowed);
}

inline void fields(Io& io, c2s::ShowHooks& message) {
    io("shown", message.shown);
}

inline void fields(Io& io, c2s::SetAllegianceGuests& message) {
    io("allowed", message.allowed);
}

inline void fields(Io& io, c2s::SetAllegianceStorage& message) {
    io("allowed", message.allowed);
}

}  // namespace acdream::net::detail
