#include "atmosphere/random_unit.hpp"

#include <acdream/world/detail/cue_choice.hpp>

namespace acdream::world {
namespace {

std::optional<SoundCue> roll_cue(const dat::SoundVariant& sound, const Position& position,
                                 std::mt19937& random) {
    if (!sound.wave || !(random_unit(random) < sound.probability)) return std::nullopt;
    return SoundCue{
        .wave = sound.wave, .position = position, .volume = sound.volume, .priority = sound.priority};
}

}  // namespace

std::optional<SoundCue> table_cue(const dat::SoundTable& table, std::uint32_t sound_type,
                                  const Position& position, std::mt19937& random) {
    const dat::SoundChoices* choices = table.sounds.find(sound_type);
    if (!choices || choices->variants.empty()) return std::nullopt;
    // As in retail, the last of several is never picked.
    const auto index =
        static_cast<std::size_t>(random_unit(random) * static_cast<float>(choices->variants.size() - 1));
    return roll_cue(choices->variants[index], position, random);
}

std::optional<SoundCue> hook_cue(const dat::Hook& hook, const dat::SoundTable* table,
                                 const Position& position, std::mt19937& random) {
    if (const auto* sound = std::get_if<dat::hook::Sound>(&hook.action)) {
        return roll_cue({.wave = sound->wave}, position, random);
    }
    if (const auto* sound = std::get_if<dat::hook::TweakedSound>(&hook.action)) {
        return roll_cue({.wave = sound->wave,
                         .priority = sound->priority,
                         .probability = sound->probability,
                         .volume = sound->volume},
                        position, random);
    }
    const auto* sound = std::get_if<dat::hook::TableSound>(&hook.action);
    return sound && table ? table_cue(*table, sound->sound_type, position, random) : std::nullopt;
}

}  // namespace acdream::world
