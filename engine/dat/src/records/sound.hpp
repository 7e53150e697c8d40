#pragma once

#include "records/common.hpp"

#include <acdream/dat/sound.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<Wave> auto& wave) {
    io("id", wave.id);
    const auto header = io.count("header", wave.header.size(), Width::u32);
    const auto data = io.count("data", wave.data.size(), Width::u32);
    io("header", wave.header, exactly(header).of(Hex{}));
    io("data", wave.data, exactly(data).of(Hex{}));
}

void fields(auto& io, RecordOf<SoundVariant> auto& variant) {
    io("wave", variant.wave);
    io("priority", variant.priority);
    io("probability", variant.probability);
    io("volume", variant.volume);
}

void fields(auto& io, RecordOf<SoundChoices> auto& choices) {
    io("variants", choices.variants);
    io("unknown", choices.unknown);
}

void fields(auto& io, RecordOf<SoundTable> auto& table) {
    io("id", table.id);
    io("hash_key", table.hash_key);
    io("defaults", table.defaults);
    io("sounds", table.sounds);
}

}  // namespace acdream::dat::format
