#pragma once

#include "authoring/dat_builder.hpp"

#include <acdream/dat/sound.hpp>

#include <vector>

// Synthesised sounds. Each call adds a Wave.

namespace acdream::demo::sounds {

/// Keys of a sound table, as retail numbers them.
enum Type : std::uint8_t {
    speak = 0x01,
    attack = 0x03,
    wound = 0x0C,
    death = 0x0F,
    footstep = 0x37,
    first_ambient = 0x46,
};

/// Seconds that the steady sounds last. They fade in and out, so that repeats can overlap.
inline constexpr float steady_seconds = 4;

Id<dat::Wave> wind(DatBuilder& dats);
Id<dat::Wave> surf(DatBuilder& dats);
Id<dat::Wave> brook(DatBuilder& dats);
Id<dat::Wave> rain(DatBuilder& dats);
Id<dat::Wave> fire(DatBuilder& dats);

Id<dat::Wave> thunder(DatBuilder& dats);
Id<dat::Wave> birdsong(DatBuilder& dats, std::uint32_t species);
/// Adds a footstep or impact. `pitch` is in hertz.
Id<dat::Wave> thud(DatBuilder& dats, float pitch);
/// A voiced call that glides from `pitch` by the factor `bend`. `rasp` is 0 to 1.
Id<dat::Wave> cry(DatBuilder& dats, float seconds, float pitch, float bend, float rasp);

/// A script that plays a steady sound for ever.
Id<dat::PhysicsScript> loop(DatBuilder& dats, Id<dat::Wave> wave, float volume);
/// Adds a sound type that plays one of `waves`.
void add_choices(dat::SoundTable& table, std::uint32_t type, const std::vector<Id<dat::Wave>>& waves,
                 float volume = 1);

struct Voice {
    float pitch;     ///< Hertz.
    float rasp;      ///< 0 to 1.
    float footfall;  ///< Hertz.
    float call_seconds = 0.5F;
};

/// Adds a creature's sound table.
void add_voice(DatBuilder& dats, Id<dat::SoundTable> id, const Voice& voice);

}  // namespace acdream::demo::sounds
