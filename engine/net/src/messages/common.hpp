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

inline void fields(Io& io, HouseRestrictions& value) {
    io("version", value.version, hex);
    io("open", value.open);
    io("monarch", value.monarch);
    io("guests", value.guests);
}

}  // namespace acdream::net::detail
