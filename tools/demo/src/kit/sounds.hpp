#pragma once

#include "kit/catalog.hpp"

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

Id<dat::Wave> wind(Catalog& catalog);
Id<dat::Wave> surf(Catalog& catalog);
Id<dat::Wave> brook(Catalog& catalog);
Id<dat::Wave> rain(Catalog& catalog);
Id<dat::Wave> fire(Catalog& catalog);

Id<dat::Wave> thunder(Catalog& catalog);
Id<dat::Wave> birdsong(Catalog& catalog, std::uint32_t species);
/// `pitch` is in hertz.
Id<dat::Wave> thud(Catalog& catalog, float pitch);
/// A voiced call that glides from `pitch` by the factor `bend`. `rasp` is 0 to 1.
Id<dat::Wave> cry(Catalog& catalog, float seconds, float pitch, float bend, float rasp);

/// A script that plays a steady sound for ever.
Id<dat::PhysicsScript> loop(Catalog& catalog, Id<dat::Wave> wave, float volume);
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
void add_voice(Catalog& catalog, Id<dat::SoundTable> id, const Voice& voice);

}  // namespace acdream::demo::sounds
