#pragma once

#include "messages/common.hpp"

#include <acdream/net/messages/login.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, CharacterEntry& value) {
    io("id", value.id);
    io("name", value.name);
    io("seconds_deleted", value.seconds_deleted);
}

inline void fields(Io& io, DatFile& value) {
    io("type", value.type);
    io("id", value.id);
}

inline void fields(Io& io, DatIterations& value) {
    io("dat", value.dat);
    io("count", value.count);
    io.open("runs", true);
    std::size_t index = 0;
    for (std::int64_t covered = 0; covered < value.count; ++index) {
        if (io.reading()) value.runs.push_back(0);
        if (index == value.runs.size()) io.fail("they cover fewer iterations than the count");
        std::int32_t& run = value.runs[index];
        io(nullptr, run);
        covered += run < 0 ? -std::int64_t{run} - 1 : 1;
        if (covered > value.count) io.fail("they cover more iterations than the count");
    }
    if (index != value.runs.size()) io.fail("they cover more iterations than the count");
    io.close("runs");
}

inline void fields(Io& io, DatPatch& value) {
    io("dat", value.dat);
    io("iteration", value.iteration);
    io("download", value.download, hex);
    io("purge", value.purge, hex);
}

inline void fields(Io& io, CharacterLook& value) {
    io("eyes", value.eyes);
    io("nose", value.nose);
    io("mouth", value.mouth);
    io("hair_color", value.hair_color);
    io("eye_color", value.eye_color);
    io("hair_style", value.hair_style);
    io("headgear_style", value.headgear_style);
    io("headgear_color", value.headgear_color);
    io("shirt_style", value.shirt_style);
    io("shirt_color", value.shirt_color);
    io("pants_style", value.pants_style);
    io("pants_color", value.pants_color);
    io("footwear_style", value.footwear_style);
    io("footwear_color", value.footwear_color);
    io("skin_shade", value.skin_shade);
    io("hair_shade", value.hair_shade);
    io("headgear_shade", value.headgear_shade);
    io("shirt_shade", value.shirt_shade);
    io("pants_shade", value.pants_shade);
    io("footwear_shade", value.footwear_shade);
}

inline void fields(Io& io, s2c::CharacterList& message) {
    io("status", message.status);
    io("characters", message.characters);
    io("deleted", message.deleted);
    io("slots", message.slots);
    io("account", message.account);
    io("global_chat", message.global_chat);
    io("has_expansion", message.has_expansion);
}

inline void fields(Io& io, s2c::WorldName& message) {
    io("players", message.players);
    io("max_players", message.max_players);
    io("name", message.name);
}

inline void fields(Io& io, s2c::CharacterError& message) {
    io("reason", message.reason);
}

inline void fields(Io& io, s2c::CharacterCreated& message) {
    io("result", message.result);
    if (message.result == CreationResult::ok) io("character", message.character);
}

inline void fields(Io& io, s2c::Booted& message) {
    io.trailing("reason", message.reason);
}

inline void fields(Io& io, s2c::Banned& message) {
    io("seconds", message.seconds);
    io.trailing("reason", message.reason);
}

inline void fields(Io& io, s2c::DatInterrogation& message) {
    io("region", message.region);
    io("name_language", message.name_language);
    io("product", message.product);
    io("languages", message.languages);
}

inline void fields(Io& io, s2c::DatPatchBegin& message) {
    io("total_bytes", message.total_bytes);
    io("patches", message.patches);
}

inline void fields(Io& io, s2c::DatRecord& message) {
    io("dat", message.dat);
    io("record_type", message.record_type);
    io("id", message.id, hex);
    io("iteration", message.iteration);
    io("compressed", message.compressed, one_byte);
    io("version", message.version);
    constexpr std::int32_t own_size = 4;  // The size counts itself.
    ByteCount size{io, "size"};
    io.blob("data", message.data, size.stored() - own_size);
    size.end(own_size);
}

inline void fields(Io& io, s2c::DatRecordError& message) {
    io("record_type", message.record_type);
    io("id", message.id, hex);
    io("error", message.error);
}

inline void fields(Io& io, c2s::DatVersions& message) {
    io("language", message.language);
    io("dats", message.dats);
    io("unkeyed_dats", message.unkeyed_dats);
    io("flags", message.flags, hex);
}

inline void fields(Io& io, c2s::RequestDatRecord& message) {
    io("record_type", message.record_type);
    io("id", message.id, hex);
}

inline void fields(Io& io, c2s::CreateCharacter& message) {
    io("account", message.account);
    io("version", message.version);
    io("heritage", message.heritage);
    io("gender", message.gender);
    io("look", message.look);
    io("profession", message.profession);
    io("strength", message.strength);
    io("endurance", message.endurance);
    io("coordination", message.coordination);
    io("quickness", message.quickness);
    io("focus", message.focus);
    io("self", message.self);
    io("slot", message.slot);
    io("class_id", message.class_id);
    io("skills", message.skills);
    io("name", message.name);
    io("start_area", message.start_area);
    io("admin", message.admin);
    io("sentinel", message.sentinel);
    io("checksum", message.checksum);
}

inline void fields(Io& io, c2s::DeleteCharacter& message) {
    io("account", message.account);
    io("index", message.index);
}

inline void fields(Io& io, c2s::RestoreCharacter& message) {
    io("character", message.character);
    io.trailing("name", message.name);
    io.trailing("account", message.account);
}

inline void fields(Io& io, c2s::EnterWorld& message) {
    io("character", message.character);
    io("account", message.account);
}

inline void fields(Io& io, c2s::LogOff& message) {
    io.trailing("character", message.character);
}

}  // namespace acdream::net::detail
