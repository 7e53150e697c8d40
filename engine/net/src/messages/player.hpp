#pragma once

#include "messages/common.hpp"
#include "messages/window_layout.hpp"

#include <acdream/net/messages/player.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, Enchantment& value) {
    io("id", value.id);
    io("category", value.category);
    const bool in_set = io.count16("has_spell_set", value.spell_set ? 1 : 0) != 0;
    io("power", value.power);
    io("start", value.start);
    io("duration", value.duration);
    io("caster", value.caster);
    io("degrade_modifier", value.degrade_modifier);
    io("degrade_limit", value.degrade_limit);
    io("last_degraded", value.last_degraded);
    io("type", value.type, hex);
    io("key", value.key);
    io("value", value.value);
    io.maybe("spell_set", value.spell_set, in_set);
}

inline void fields(Io& io, Enchantments& value) {
    Flags flags{io, "flags", value.other_flags};
    flags(0x1, "multiplying", value.multiplying);
    flags(0x2, "adding", value.adding);
    flags(0x8, "cooldowns", value.cooldowns);
    flags(0x4, "vitae", value.vitae);
}

inline void fields(Io& io, Attributes& value) {
    Flags flags{io, "flags", value.other_flags};
    flags(0x1, "strength", value.strength);
    flags(0x2, "endurance", value.endurance);
    flags(0x4, "quickness", value.quickness);
    flags(0x8, "coordination", value.coordination);
    flags(0x10, "focus", value.focus);
    flags(0x20, "self", value.self);
    flags(0x40, "health", value.health);
    flags(0x80, "stamina", value.stamina);
    flags(0x100, "mana", value.mana);
}

inline void fields(Io& io, Shortcut& value) {
    io("slot", value.slot);
    io("item", value.item);
    io("spell", value.spell);
}

inline void fields(Io& io, OptionValues& value) {
    Flags flags{io, "flags", value.other_flags};
    flags(0x1, "ints", value.ints);
    flags(0x2, "bools", value.bools);
    flags(0x4, "floats", value.floats);
    flags(0x8, "strings", value.strings);
}

/// There is always one bar, and a flag adds 4, 6 or 7 more.
inline void spell_bar_fields(Io& io, Flags& flags, std::vector<std::vector<std::uint32_t>>& bars) {
    struct Extra {
        std::uint32_t bit;
        std::size_t total;
    };
    std::size_t count = 1;
    for (const Extra extra : {Extra{0x4, 5}, Extra{0x10, 7}, Extra{0x400, 8}}) {
        if (!flags.announce(extra.bit, !io.reading() && bars.size() == extra.total)) continue;
        flags.account(extra.bit, true);
        count = extra.total;
        break;
    }
    if (!io.reading() && bars.size() != count) io.fail("there must be 1, 5, 7 or 8", "spell_bars");
    io.elements("spell_bars", bars, count);
}

inline void options_field(Io& io, PlayerOptions& value, AfterLayout after) {
    io.open("options", false);
    Flags flags{io, "flags", value.other_flags};
    io("options", value.options, hex);
    flags(0x1, "shortcuts", value.shortcuts);
    spell_bar_fields(io, flags, value.spell_bars);
    flags(0x8, "wanted_components", value.wanted_components);
    flags(0x20, "spell_filters", value.spell_filters, hex);
    flags(0x40, "options2", value.options2, hex);
    flags(0x80, "timestamp_format", value.timestamp_format);
    flags(0x100, "values", value.values);
    constexpr std::uint32_t has_layout = 0x200;
    if (flags.announce(has_layout, !value.window_layout.empty())) {
        window_layout_field(io, value.window_layout, after);
        flags.account(has_layout, true);
    }
    io.close("options");
}

inline void fields(Io& io, WornItem& value) {
    io("item", value.item);
    io("location", value.location, hex);
    io("coverage", value.coverage, hex);
}

inline void fields(Io& io, BarberLook& value) {
    io("base_palette", value.base_palette, hex);
    io("head", value.head, hex);
    io("hair_texture", value.hair_texture, hex);
    io("default_hair_texture", value.default_hair_texture, hex);
    io("eyes_texture", value.eyes_texture, hex);
    io("default_eyes_texture", value.default_eyes_texture, hex);
    io("nose_texture", value.nose_texture, hex);
    io("default_nose_texture", value.default_nose_texture, hex);
    io("mouth_texture", value.mouth_texture, hex);
    io("default_mouth_texture", value.default_mouth_texture, hex);
    io("skin_palette", value.skin_palette, hex);
    io("hair_palette", value.hair_palette, hex);
    io("eyes_palette", value.eyes_palette, hex);
    io("setup", value.setup, hex);
    io("option", value.option);
    io("option2", value.option2);
}

inline void fields(Io& io, ContractProgress& value) {
    io("version", value.version);
    io("contract", value.contract);
    io("stage", value.stage);
    io("seconds_until_done", value.seconds_until_done);
    io("seconds_until_repeat", value.seconds_until_repeat);
}

inline void fields(Io& io, s2c::PlayerDescription& message) {
    Flags tables{io, "property_flags", message.other_property_flags};
    io("weenie_type", message.weenie_type);
    tables(0x1, "ints", message.properties.ints);
    tables(0x80, "int64s", message.properties.int64s);
    tables(0x2, "bools", message.properties.bools);
    tables(0x4, "floats", message.properties.floats);
    tables(0x10, "strings", message.properties.strings);
    tables(0x8, "data_ids", message.properties.data_ids);
    tables(0x40, "instances", message.properties.instances);
    tables(0x20, "positions", message.properties.positions);
    Flags flags{io, "flags", message.other_flags};
    io("has_health", message.has_health);
    flags(0x1, "attributes", message.attributes);
    flags(0x2, "skills", message.skills);
    flags(0x100, "spells", message.spells);
    flags(0x200, "enchantments", message.enchantments);
    options_field(io, message.options, AfterLayout::possessions);
    io("inventory", message.inventory);
    io("worn", message.worn);
}

inline void fields(Io& io, s2c::Titles& message) {
    io("version", message.version);
    io("shown", message.shown);
    io("titles", message.titles);
}

inline void fields(Io& io, s2c::TitleAdded& message) {
    io("title", message.title);
    io("shown", message.shown);
}

inline void fields(Io& io, s2c::StartBarber& message) {
    io("look", message.look);
}

inline void fields(Io& io, s2c::Age& message) {
    io("name", message.name);
    io("age", message.age);
}

inline void fields(Io& io, s2c::Contracts& message) {
    io("contracts", message.contracts);
}

inline void fields(Io& io, s2c::ContractUpdate& message) {
    io("progress", message.progress);
    io("removed", message.removed);
    io("shown", message.shown);
}

inline void fields(Io& io, s2c::SpellLearned& message) {
    io("spell", message.spell);
}

inline void fields(Io& io, s2c::SpellForgotten& message) {
    io("spell", message.spell);
}

inline void fields(Io& io, s2c::UpdateEnchantment& message) {
    io("enchantment", message.enchantment);
}

inline void fields(Io& io, s2c::UpdateEnchantments& message) {
    io("enchantments", message.enchantments);
}

inline void fields(Io& io, s2c::RemoveEnchantment& message) {
    io("id", message.id);
}

inline void fields(Io& io, s2c::RemoveEnchantments& message) {
    io("ids", message.ids);
}

inline void fields(Io& io, s2c::DispelEnchantment& message) {
    io("id", message.id);
}

inline void fields(Io& io, s2c::DispelEnchantments& message) {
    io("ids", message.ids);
}

inline void fields(Io& io, s2c::AttackDone& message) {
    io("error", message.error);
}

inline void fields(Io& io, s2c::YouHit& message) {
    io("defender", message.defender);
    io("damage_type", message.damage_type, hex);
    io("fraction", message.fraction);
    io("damage", message.damage);
    io("critical", message.critical);
    io("conditions", message.conditions);
}

inline void fields(Io& io, s2c::YouWereHit& message) {
    io("attacker", message.attacker);
    io("damage_type", message.damage_type, hex);
    io("fraction", message.fraction);
    io("damage", message.damage);
    io("part", message.part);
    io("critical", message.critical);
    io("conditions", message.conditions);
}

inline void fields(Io& io, s2c::YouMissed& message) {
    io("defender", message.defender);
}

inline void fields(Io& io, s2c::YouEvaded& message) {
    io("attacker", message.attacker);
}

inline void fields(Io& io, s2c::YouDied& message) {
    io("text", message.text);
}

inline void fields(Io& io, s2c::YouKilled& message) {
    io("text", message.text);
}

inline void fields(Io& io, s2c::PlayerKilled& message) {
    io("text", message.text);
    io("victim", message.victim);
    io("killer", message.killer);
}

inline void fields(Io& io, s2c::Health& message) {
    io("object", message.object);
    io("fraction", message.fraction);
}

inline void fields(Io& io, c2s::SetOption& message) {
    io("option", message.option);
    io("on", message.on);
}

inline void fields(Io& io, c2s::SetOptions& message) {
    options_field(io, message.options, AfterLayout::nothing);
}

inline void fields(Io& io, c2s::AddShortcut& message) {
    io("shortcut", message.shortcut);
}

inline void fields(Io& io, c2s::RemoveShortcut& message) {
    io("slot", message.slot);
}

inline void fields(Io& io, c2s::SetTitle& message) {
    io("title", message.title);
}

inline void fields(Io& io, c2s::FinishBarber& message) {
    io("look", message.look);
}

inline void fields(Io& io, c2s::QueryAge& message) {
    io("target", message.target);
}

inline void fields(Io& io, c2s::QueryBirth& message) {
    io("target", message.target);
}

inline void fields(Io& io, c2s::AbandonContract& message) {
    io("contract", message.contract);
}

inline void fields(Io& io, c2s::RaiseVital& message) {
    io("vital", message.vital);
    io("experience", message.experience);
}

inline void fields(Io& io, c2s::RaiseAttribute& message) {
    io("attribute", message.attribute);
    io("experience", message.experience);
}

inline void fields(Io& io, c2s::RaiseSkill& message) {
    io("skill", message.skill);
    io("experience", message.experience);
}

inline void fields(Io& io, c2s::TrainSkill& message) {
    io("skill", message.skill);
    io("credits", message.credits);
}

inline void fields(Io& io, c2s::Cast& message) {
    io("spell", message.spell);
}

inline void fields(Io& io, c2s::CastAt& message) {
    io("target", message.target);
    io("spell", message.spell);
}

inline void fields(Io& io, c2s::ForgetSpell& message) {
    io("spell", message.spell);
}

inline void fields(Io& io, c2s::AddToSpellBar& message) {
    io("spell", message.spell);
    io("place", message.place);
    io("bar", message.bar);
}

inline void fields(Io& io, c2s::RemoveFromSpellBar& message) {
    io("spell", message.spell);
    io("bar", message.bar);
}

inline void fields(Io& io, c2s::SetSpellFilters& message) {
    io("filters", message.filters, hex);
}

inline void fields(Io& io, c2s::SetWantedComponents& message) {
    io("class_id", message.class_id);
    io("amount", message.amount);
}

inline void fields(Io& io, c2s::SetCombatMode& message) {
    io("mode", message.mode);
}

inline void fields(Io& io, c2s::MeleeAttack& message) {
    io("target", message.target);
    io("height", message.height);
    io("power", message.power);
}

inline void fields(Io& io, c2s::MissileAttack& message) {
    io("target", message.target);
    io("height", message.height);
    io("accuracy", message.accuracy);
}

inline void fields(Io& io, c2s::WatchHealth& message) {
    io("object", message.object);
}

}  // namespace acdream::net::detail
