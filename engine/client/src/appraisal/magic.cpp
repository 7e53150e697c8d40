// An item's spells, mana, imbues and other special properties.

#include "builder.hpp"
#include "format.hpp"
#include "names.hpp"

namespace acdream::client::report {
namespace {

/// ACE's ImbuedEffectType, in retail's order.
constexpr Named<std::uint32_t> imbues[]{
    {0x1, "Critical Strike"},      {0x2, "Crippling Blow"},      {0x4, "Armor Rending"},
    {0x8, "Slash Rending"},        {0x10, "Pierce Rending"},     {0x20, "Bludgeon Rending"},
    {0x40, "Acid Rending"},        {0x4000, "Nether Rending"},   {0x80, "Cold Rending"},
    {0x100, "Lightning Rending"},  {0x200, "Fire Rending"},      {0x400, "+1 Melee Defense"},
    {0x800, "+1 Missile Defense"}, {0x1000, "+1 Magic Defense"}, {0x80000000, "Phantasmal"}};

/// The item's own spells, or else those that were cast on it.
std::vector<std::uint32_t> spells_of(const Builder& out, bool cast_on_it) {
    constexpr std::uint32_t enchantment_bit = 0x80000000;
    std::vector<std::uint32_t> ids;
    if (!out.appraisal.succeeded) return ids;
    const std::span all{out.appraisal.spells};
    for (const std::uint32_t entry : all.first(std::min(all.size(), AppraisalReport::max_spells)))
        if (((entry & enchantment_bit) != 0) == cast_on_it) ids.push_back(entry & ~enchantment_bit);
    return ids;
}

std::string spell_name(const Builder& out, std::uint32_t id) {
    const dat::Spell* spell = out.client.spell(id);
    return spell != nullptr ? spell->name : fmt::format("Spell {}", id);
}

void list_spells(Builder& out, std::string_view heading, bool cast_on_it) {
    out.section(heading);
    for (const std::uint32_t id : spells_of(out, cast_on_it)) {
        const dat::Spell* spell = out.client.spell(id);
        out.add(spell_name(out, id), spell != nullptr ? spell->description : "").spell = id;
    }
}

void add_cooldown(Builder& out) {
    constexpr std::uint32_t first_cooldown = 0x8000;
    if (!out.has(Float::cooldown_duration)) return;
    out.add("Cooldown When Used", short_duration(out[Float::cooldown_duration]));
    if (!out.has(Int::shared_cooldown)) return;
    const State& state = out.client.state();
    double left = 0;
    for (const Enchantment& each : state.player.enchantments)
        if (each.spell == (first_cooldown | out.bits(Int::shared_cooldown)))
            left = std::max(left, each.began + each.duration - state.time);
    if (left > 0) out.add("Cooldown Remaining", short_duration(left));
}

std::string slayer_of(const Builder& out) {
    constexpr int human = 31;
    if (out[Int::slayer_creature_type] == human) return "Bael'Zharon's Hate";
    const std::string prey = creature_type_name(out.client.assets(), out[Int::slayer_creature_type]);
    return prey.empty() ? "" : prey + " slayer";
}

std::string property_list(const Builder& out, std::uint32_t imbued) {
    constexpr std::uint32_t double_or_triple_attacks = 0x79E0;  // Of ACE's AttackType.
    constexpr int resists_all_magic = 9999;
    const int attuned = out[Int::attuned], bonded = out[Int::bonded];
    const std::pair<bool, std::string> properties[]{
        {true, slayer_of(out)},
        {(out.bits(Int::attack_type) & double_or_triple_attacks) != 0, "Multi-Strike"},
        {true, bit_names(imbues, imbued)},
        {out.has(Float::absorb_magic_damage), "Magic Absorbing"},
        {out[Int::resist_magic] >= resists_all_magic, "Unenchantable"},
        {attuned == 1 || attuned == 2, "Attuned"},
        {bonded == -2, "Destroyed on Death"},
        {bonded == -1, "Dropped on Death"},
        {bonded == 1, "Bonded"},
        {out[Bool::retained], "Retained"},
        {out.has(Float::critical_multiplier), "Crushing Blow"},
        {out.has(Float::critical_frequency), "Biting Strike"},
        {out.has(Float::ignore_armor), "Armor Cleaving"},
        {out.has(Float::resistance_modifier) && out.has(Int::resistance_modifier_type),
         "Resistance Cleaving: " + damage_type_names(out.bits(Int::resistance_modifier_type))},
        {out.has(net::DataProperty::proc_spell), "Cast on Strike"},
        {out[Bool::ivoryable], "Ivoryable"},
        {out[Bool::dyable], "Dyeable"}};
    std::string list;
    for (const auto& [applies, name] : properties)
        if (applies) append(list, name);
    return list;
}

}  // namespace

void add_spell_names(Builder& out) {
    std::string names = out.appraisal.succeeded || out.appraisal.spells.empty() ? "" : "unknown";
    for (const std::uint32_t id : spells_of(out, false)) append(names, spell_name(out, id));
    if (!names.empty()) out.add("Spells", std::move(names));
}

void add_special_properties(Builder& out) {
    if (out.has(Int::unique))
        out.sentence(fmt::format("You can only carry {} of these items.", with_commas(out[Int::unique])));
    add_cooldown(out);
    if (out[Int::cleaving] > 1) out.add("Cleave", fmt::format("{} enemies in front arc", out[Int::cleaving]));
    std::uint32_t imbued = 0;
    for (const Int key : {Int::imbued_effect, Int::imbued_effect2, Int::imbued_effect3, Int::imbued_effect4,
                          Int::imbued_effect5})
        imbued |= out.bits(key);
    if (std::string list = property_list(out, imbued); !list.empty()) out.add("Properties", std::move(list));
    if (imbued != 0) out.sentence("This item cannot be further imbued.");
    if (out[Bool::autowield_left]) out.sentence("This item is tethered to the left side.");
}

void add_mana(Builder& out) {
    if (spells_of(out, false).empty()) return;
    out.show("Spellcraft", Int::item_spellcraft);
    if (out.has(Int::item_cur_mana) && out.has(Int::item_max_mana))
        out.add("Mana", fmt::format("{} / {}", out[Int::item_cur_mana], out[Int::item_max_mana]));
    // The rate is points a second, and negative. ACE sends 0 for some items that use none.
    if (const double rate = std::abs(out[Float::mana_rate]); rate > 1e-6) {
        out.add("Mana Cost", "1 point per " + counted(std::llround(1 / rate), "second"));
    } else {
        out.show("Mana Cost", Int::item_mana_cost);
        if (out[Int::item_mana_cost] > 0) out.sentence("(Can be reduced by the Mana Conversion skill)");
    }
}

void add_spells(Builder& out) {
    list_spells(out, "Spell Descriptions", false);
}

void add_enchantments(Builder& out) {
    list_spells(out, "Enchantments", true);
}

}  // namespace acdream::client::report
