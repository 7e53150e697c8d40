#pragma once

#include "records/common.hpp"

#include <acdream/dat/detail/string_hash.hpp>
#include <acdream/dat/magic.hpp>
#include <string>

namespace acdream::dat::format {

/// A spell's components are hidden by a key made from its name and description.
inline Shifted scrambling_of(const Spell& spell) {
    const auto up_to_nul = [](const std::string& text) {
        return detail::string_hash(text.substr(0, text.find('\0')));
    };
    return {up_to_nul(spell.name) % 0x12107680 + up_to_nul(spell.description) % 0xBEADCF45};
}

void fields(auto& io, RecordOf<Spell> auto& spell) {
    io("name", spell.name, Text::scrambled);
    io("description", spell.description, Text::scrambled);
    io("school", spell.school);
    io("icon", spell.icon);
    io("category", spell.category);
    io("flags", spell.flags, Hex{});
    io("base_mana", spell.base_mana);
    io("base_range", spell.base_range);
    io("range_per_skill", spell.range_per_skill);
    io("power", spell.power);
    io("economy_modifier", spell.economy_modifier);
    io("formula_version", spell.formula_version);
    io("component_loss", spell.component_loss);
    io("type", spell.type);
    io("meta_spell_id", spell.meta_spell_id);
    if (spell.type == SpellType::enchantment || spell.type == SpellType::fellow_enchantment) {
        io("duration", spell.duration);
        io("degrade_modifier", spell.degrade_modifier);
        io("degrade_limit", spell.degrade_limit);
    }
    if (spell.type == SpellType::portal_summon) io("portal_lifetime", spell.portal_lifetime);
    io("components", spell.components, scrambling_of(spell));
    io("caster_effect", spell.caster_effect);
    io("target_effect", spell.target_effect);
    io("fizzle_effect", spell.fizzle_effect);
    io("recovery_interval", spell.recovery_interval);
    io("recovery_amount", spell.recovery_amount);
    io("display_order", spell.display_order);
    io("non_component_target_type", spell.non_component_target_type, Hex{});
    io("mana_modifier", spell.mana_modifier);
}

void fields(auto& io, RecordOf<SpellTable> auto& table) {
    io("id", table.id);
    io("spells", table.spells, hashed);
    // To retail, the sets' count has 24 bits and then an index of bucket sizes, and the tiers' count has 32.
    constexpr List<> sets{Width::hashed, 0x0100};
    constexpr List<> tiers{Width::hashed, 0};
    io("sets", table.sets, sets.of(tiers));
}

void fields(auto& io, RecordOf<SpellComponent> auto& component) {
    io("name", component.name, Text::scrambled);
    io("category", component.category);
    io("icon", component.icon);
    io("type", component.type);
    io("gesture", component.gesture, Hex{});
    io("time", component.time);
    io("words", component.words, Text::scrambled);
    io("destruction_modifier", component.destruction_modifier);
}

void fields(auto& io, RecordOf<SpellComponentTable> auto& table) {
    io("id", table.id);
    io("components", table.components, hashed);
}

}  // namespace acdream::dat::format
