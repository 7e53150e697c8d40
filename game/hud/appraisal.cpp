#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace acdream::hud {
namespace {

using client::Appraisal;
using client::value_or;

/// Keys of `Properties`.
namespace key {
constexpr std::uint32_t burden = 5, value = 19, mana = 107, most_mana = 108, title = 261;
constexpr std::uint32_t locked = 3;
constexpr std::uint32_t plain_title = 5, inscription = 7, scribe = 8, use = 14, short_description = 15,
                        long_description = 16;
}  // namespace key

using Labelled = std::pair<std::uint32_t, const char*>;
constexpr Labelled plain_numbers[]{{25, "Level"},           {28, "Armor level"},   {105, "Workmanship"},
                                   {171, "Times tinkered"}, {90, "Restores"},      {106, "Spellcraft"},
                                   {109, "Arcane lore"},    {38, "Lock strength"}, {86, "Lowest level"},
                                   {87, "Highest level"}};
constexpr Labelled plain_words[]{{5, "Title"},   {47, "Allegiance"}, {21, "Monarch"},
                                 {35, "Patron"}, {10, "Fellowship"}, {38, "Leads to"}};
constexpr Labelled factors[]{{29, "Melee defense"}, {152, "Elemental harm"}};
/// In the order of `Appraisal::protection`.
constexpr Labelled damage_types[]{{0x1, "Slashing"}, {0x2, "Piercing"},  {0x4, "Bludgeoning"},
                                  {0x8, "Cold"},     {0x10, "Fire"},     {0x20, "Acid"},
                                  {0x400, "Nether"}, {0x40, "Lightning"}};

void show_factor(const char* label, double factor) {
    if (factor > 0 && std::abs(factor - 1) > 0.0005) fact(label, fmt::format("{:+.1f}%", 100 * (factor - 1)));
}

void show_creature(const Appraisal::Creature& creature) {
    for (std::size_t vital = 0; vital < vital_names.size(); ++vital) {
        if (creature.max_vitals[vital] == 0) continue;
        gauge(share(creature.vitals[vital], creature.max_vitals[vital]), vital_colors[vital],
              vital_names[vital], fmt::format("{} / {}", creature.vitals[vital], creature.max_vitals[vital]));
    }
    for (std::size_t index = 0; creature.attributes && index < attribute_names.size(); ++index)
        fact(attribute_names[index], grouped((*creature.attributes)[index]));
}

void show_weapon(const Context& ui, const Appraisal::Weapon& weapon) {
    std::string kinds;
    for (const auto& [bit, name] : damage_types)
        if ((weapon.damage_type & bit) != 0) kinds += std::string{kinds.empty() ? ", " : " or "} + name;
    if (weapon.damage > 0)
        fact("Damage",
             fmt::format("{:.3g} to {}{}", weapon.damage * (1 - weapon.variance), weapon.damage, kinds));
    if (weapon.skill != 0) fact("Skill", ui.skill_name(weapon.skill));
    fact("Speed", grouped(weapon.speed));
    show_factor("Damage bonus", weapon.damage_factor);
    show_factor("Attack bonus", weapon.attack_factor);
}

/// Each is three numbers in a row: ACE's WieldRequirement, which skill or attribute, and how much.
void show_requirements(const Context& ui, const client::Properties& properties) {
    for (const std::uint32_t first : {158U, 270U, 273U, 276U}) {
        const int kind = value_or(properties.ints, first), least = value_or(properties.ints, first + 2);
        const auto which = static_cast<std::uint32_t>(value_or(properties.ints, first + 1));
        std::string_view name;
        if (kind == 1 || kind == 2) name = ui.skill_name(which);
        if ((kind == 3 || kind == 4) && which - 1 < attribute_names.size()) name = attribute_names[which - 1];
        if ((kind == 5 || kind == 6) && (which - 1) / 2 < vital_names.size())
            name = vital_names[(which - 1) / 2];
        if (kind == 7) name = "Level";
        if (!name.empty()) fact("To wield", fmt::format("{} {}", name, least));
        if (kind == 8)
            fact("To wield",
                 fmt::format("{} {}", ui.skill_name(which), least > 2 ? "specialized" : "trained"));
    }
}

void show_properties(const Context& ui, const Object& object, const client::Properties& properties) {
    const auto& ints = properties.ints;
    if (!object.is(client::ItemType::creature) && !object.has(client::ObjectFlag::stuck)) {
        fact("Value", grouped(value_or(ints, key::value, object.value)));
        fact("Burden", grouped(value_or(ints, key::burden, object.burden)));
    }
    for (const auto& [number, label] : plain_numbers)
        if (value_or(ints, number) != 0) fact(label, grouped(ints.at(number)));
    for (const auto& [number, label] : plain_words)
        if (properties.strings.contains(number)) fact(label, properties.strings.at(number));
    for (const auto& [number, label] : factors) show_factor(label, value_or(properties.floats, number, 1));
    if (object.max_uses > 0) fact("Uses", fmt::format("{} of {}", object.uses, object.max_uses));
    if (ints.contains(key::most_mana))
        fact("Mana", fmt::format("{} of {}", value_or(ints, key::mana), ints.at(key::most_mana)));
    if (properties.bools.contains(key::locked))
        fact("Lock", properties.bools.at(key::locked) ? "Locked" : "Unlocked");
    show_requirements(ui, properties);
    if (value_or(ints, 33) > 0) paragraph("Bonded: it stays with you in death.", color::good);
    if (value_or(ints, 114) > 0) paragraph("Attuned: it cannot be dropped or given.", color::good);
}

void show_spells(Context& ui, const std::vector<std::uint32_t>& spells) {
    constexpr std::uint32_t cast_on_it = 0x80000000;
    if (!spells.empty()) heading("Spells");
    for (const std::uint32_t entry : spells) {
        const dat::Spell* spell = ui.client.spell(entry & ~cast_on_it);
        if (spell == nullptr) continue;
        list_row(ui, ui.icons.of(*spell), spell->name, (entry & cast_on_it) != 0 ? "cast on it" : "", false);
        describe_spell(ui, entry & ~cast_on_it);
    }
}

void show_appraisal(Context& ui, const Object& object, const Appraisal& appraisal) {
    const auto& strings = appraisal.properties.strings;
    if (!appraisal.succeeded) paragraph("You cannot make out much.", color::bad);
    const std::string about =
        value_or(strings, key::long_description, value_or(strings, key::short_description));
    for (const std::string& words : {about, value_or(strings, key::use)})
        if (!words.empty()) paragraph(words);
    if (const std::string inscription = value_or(strings, key::inscription); !inscription.empty()) {
        fact("Inscription", inscription, color::gold);
        if (strings.contains(key::scribe)) fact("Inscribed by", strings.at(key::scribe));
    }
    if (const int title = value_or(appraisal.properties.ints, key::title);
        title > 0 && !strings.contains(key::plain_title))
        fact("Title", ui.title_name(static_cast<std::uint32_t>(title)));
    show_properties(ui, object, appraisal.properties);
    if (appraisal.creature) show_creature(*appraisal.creature);
    if (appraisal.weapon) show_weapon(ui, *appraisal.weapon);
    if (appraisal.protection) {
        heading("Protection");
        for (std::size_t kind = 0; kind < appraisal.protection->size(); ++kind)
            fact(damage_types[kind].second, fmt::format("{:.0f}%", 100 * (*appraisal.protection)[kind]));
    }
    show_spells(ui, appraisal.spells);
}

void draw_inscribe_button(Context& ui, const Object& object, const Appraisal& appraisal) {
    const std::string scribe = value_or(appraisal.properties.strings, key::scribe);
    const bool is_free = scribe.empty() || scribe == ui.state.self()->name;
    if (button(ui, "Inscribe", is_free, -1))
        ui.begin_writing({ui.name_of(object), value_or(appraisal.properties.strings, key::inscription),
                          Client::max_inscription, [id = object.id](Client& client, std::string_view words) {
                              return client.inscribe(id, words);
                          }});
    if (!is_free) hint(ui, fmt::format("Only {} can change the inscription.", scribe));
}

}  // namespace

void draw_appraisal(Context& ui) {
    const Object& object = *ui.find(ui.examined);
    const bool crowded = std::ranges::any_of(
        std::array{Pane::sheet, Pane::spells, Pane::enchantments, Pane::map, Pane::journal, Pane::social},
        [&](Pane pane) { return ui.is_open(pane); });
    Placement placement = layout::left(crowded);
    placement.size = {320, 330};
    const Window window{ui, "appraisal", placement, Pane::appraisal, "Appraisal"};
    list_row(ui, ui.icons.of(object), ui.name_of(object), "", false, color::gold);
    ImGui::Separator();
    const auto found = ui.state.appraisals.find(object.id);
    const bool known = found != ui.state.appraisals.end();
    const bool inscribable = known && object.has(client::ObjectFlag::inscribable) && ui.state.owns(object.id);
    {
        const Scroller list{"facts", inscribable ? button_rows(1) : 0};
        known ? show_appraisal(ui, object, found->second) : show_properties(ui, object, {});
    }
    if (inscribable) draw_inscribe_button(ui, object, found->second);
}

}  // namespace acdream::hud
