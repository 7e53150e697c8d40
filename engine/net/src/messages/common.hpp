#pragma once

#include "fields/flags.hpp"

#include <acdream/net/messages/common.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, PackedVec3& value) {
    io("x", value.x);
    io("y", value.y);
    io("z", value.z);
}

inline void fields(Io& io, PackedFrame& value) {
    io("origin", value.origin);
    io.open("rotation", false);
    io("w", value.rotation.w);
    io("x", value.rotation.x);
    io("y", value.rotation.y);
    io("z", value.rotation.z);
    io.close("rotation");
}

inline void fields(Io& io, WorldPosition& value) {
    io("cell", value.cell);
    io("frame", value.frame);
}

inline void fields(Io& io, LayeredSpell& value) {
    io("spell", value.spell);
    io("layer", value.layer);
}

inline void fields(Io& io, AttributeState& value) {
    io("ranks", value.ranks);
    io("initial", value.initial);
    io("experience", value.experience);
}

inline void fields(Io& io, VitalState& value) {
    io("ranks", value.ranks);
    io("initial", value.initial);
    io("experience", value.experience);
    io("current", value.current);
}

inline void fields(Io& io, SkillState& value) {
    io("ranks", value.ranks);
    io("version", value.version);
    io("training", value.training);
    io("experience", value.experience);
    io("initial", value.initial);
    io("last_resistance", value.last_resistance);
    io("last_used", value.last_used);
}

inline void fields(Io& io, ContainedItem& value) {
    io("item", value.item);
    io("slot_kind", value.slot_kind);
}

/// The version of a house's guest list that ACE and the last retail servers send.
inline constexpr std::uint32_t newest_house_version = 0x10000002;

/// Lists the version of a house's guest list, and gives whether there is one. The oldest layout has none: it
/// starts with the access flags, whose high half is 0, and names no monarch.
inline bool house_version(Io& io, std::uint32_t& version) {
    if (io.reading() && io.left() >= 4 && io.unread()[2] == 0 && io.unread()[3] == 0) version = 0;
    if (version >> 16 == 0) return false;
    io("version", version, hex);
    return true;
}

inline void fields(Io& io, HouseRestrictions& value) {
    // The newest layout has a 24-bit count and a bucket index, so the low byte of its "buckets" must be 0.
    constexpr std::uint16_t newest_buckets = 0x300, older_buckets = 32;
    const bool has_version = house_version(io, value.version);
    io("open", value.open);
    if (has_version) io("monarch", value.monarch);
    io.hash_table("guests", value.guests,
                  value.version >= newest_house_version ? newest_buckets : older_buckets);
}

}  // namespace acdream::net::detail
