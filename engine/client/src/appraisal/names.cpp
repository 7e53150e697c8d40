#include "names.hpp"

#include "core/game_tables.hpp"
#include "format.hpp"

#include <acdream/dat/char_gen.hpp>
#include <acdream/net/messages/masks.hpp>

#include <algorithm>
#include <utility>

namespace acdream::client::report {
namespace {

constexpr RetiredSkill retired_skills[]{{net::Skill::axe, "Axe"},
                                        {net::Skill::bow, "Bow", true},
                                        {net::Skill::crossbow, "Crossbow", true},
                                        {net::Skill::dagger, "Dagger"},
                                        {net::Skill::mace, "Mace"},
                                        {net::Skill::sling, "Sling", true},
                                        {net::Skill::spear, "Spear"},
                                        {net::Skill::staff, "Staff"},
                                        {net::Skill::sword, "Sword"},
                                        {net::Skill::thrown_weapon, "Thrown Weapon", true},
                                        {net::Skill::unarmed_combat, "Unarmed Combat"}};

/// The entry at `index` of a list that is separated by semicolons, or "".
std::string_view entry_of(std::string_view list, std::int64_t index) {
    for (; index > 0 && list.contains(';'); --index) list.remove_prefix(list.find(';') + 1);
    return index == 0 ? list.substr(0, list.find(';')) : "";
}

}  // namespace

const RetiredSkill* find_retired(net::Skill skill) {
    const auto* found = std::ranges::find(retired_skills, skill, &RetiredSkill::skill);
    return found != std::end(retired_skills) ? found : nullptr;
}

std::string skill_name(const world::Assets& assets, net::Skill skill) {
    const auto table = optional_table(assets, Id<dat::SkillTable>{dat::SkillTable::kind.first});
    if (const dat::Skill* found = table ? table->skills.find(std::to_underlying(skill)) : nullptr)
        return found->name;
    const RetiredSkill* retired = find_retired(skill);
    return retired != nullptr ? retired->name : "Unknown Skill";
}

std::string creature_type_name(const world::Assets& assets, std::int32_t type) {
    const auto table = type > 0 ? optional_table(assets, Id<dat::EnumMapper>{0x2200000E}) : nullptr;
    const std::string* found = table ? table->names.find(static_cast<std::uint32_t>(type)) : nullptr;
    std::string name = found != nullptr ? *found : "";
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string heritage_name(const world::Assets& assets, std::int32_t heritage) {
    // Retail overrides the dats' names for these.
    constexpr Named<std::int32_t> fixed[]{{2, "Gharu'ndim"}, {5, "Umbraen"}, {13, "Olthoi"}};
    for (const auto& [key, name] : fixed)
        if (key == heritage) return name;
    const auto table =
        heritage > 0 ? optional_table(assets, Id<dat::CharGen>{dat::CharGen::kind.first}) : nullptr;
    const dat::Heritage* found =
        table ? table->heritages.find(static_cast<std::uint32_t>(heritage)) : nullptr;
    return found != nullptr ? found->name : "";
}

const char* attribute_name(std::int32_t attribute) {
    constexpr const char* names[]{"", "Strength", "Endurance", "Quickness", "Coordination", "Focus", "Self"};
    return name_at(names, attribute);
}

const char* vital_name(std::int32_t vital) {
    constexpr const char* names[]{"",        "Maximum Health", "Health", "Maximum Stamina",
                                  "Stamina", "Maximum Mana",   "Mana"};
    return name_at(names, vital);
}

std::string damage_type_names(std::uint32_t mask) {
    namespace type = net::damage_type;
    constexpr Named<std::uint32_t> names[]{
        {type::slash, "Slashing"},      {type::pierce, "Piercing"}, {type::bludgeon, "Bludgeoning"},
        {type::cold, "Cold"},           {type::fire, "Fire"},       {type::acid, "Acid"},
        {type::electric, "Electrical"}, {type::nether, "Nether"},   {type::base, "Prismatic"}};
    return bit_names(names, mask, "/");
}

const char* workmanship_name(double workmanship) {
    constexpr Named<double> names[]{
        {1, "Poorly crafted"}, {2, "Well-crafted"},    {3, "Finely crafted"}, {4, "Exquisitely crafted"},
        {5, "Magnificent"},    {6, "Nearly flawless"}, {7, "Flawless"},       {8, "Utterly flawless"},
        {9, "Incomparable"},   {10, "Priceless"}};
    return band_name(names, std::round(workmanship));
}

std::string equipment_set_name(std::int32_t set) {
    // Runs of consecutive ids. Retail has no name for a gap.
    constexpr std::string_view from_4 =
        "Carraida's Benediction;Noble Relic;Ancient Relic;Alduressa Relic;Shou-jen;Empyrean Rings;"
        "Arm, Mind, Heart;Coat of Perfect Light;Leggings of Perfect Light;Soldier's;Adept's;Archer's;"
        "Defender's;Tinker's;Crafter's;Hearty;Dexterous;Wise;Swift;Hardened;Reinforced;Interlocking;"
        "Flame Proof;Acid Proof;Cold Proof;Lightning Proof;Dedication;Gladiatorial Clothing;"
        "Ceremonial Clothing;Protective Clothing;;Sigil of Defense;Sigil of Destruction;Sigil of Fury;"
        "Sigil of Growth;Sigil of Vigor;Heroic Protector;Heroic Destroyer";
    constexpr std::string_view weaves_from_49 =
        "Alchemy;Arcane Lore;Armor Tinkering;Assess Person;Light Weapons;Missile Weapons;Cooking;"
        "Creature Enchantment;Missile Weapons;Finesse Weapons;Deception;Fletching;Healing;Item Enchantment;"
        "Item Tinkering;Leadership;Life Magic;Loyalty;Light Weapons;Magic Defense;Magic Item Tinkering;"
        "Mana Conversion;Melee Defense;Missile Defense;Salvaging;Light Weapons;Light Weapons;Heavy Weapons;"
        "Missile Weapons;Two Handed Combat;Light Weapons;Void Magic;War Magic;Weapon Tinkering;"
        "Assess Creature;Dirty Fighting;Dual Wield;Recklessness;Shield;Sneak Attack;;Summoning";
    constexpr std::string_view from_91 = "Shrouded Soul;Darkened Mind;Clouded Spirit";
    if (set < 4 || set > 130) return {};
    if (set < 49) return std::string{entry_of(from_4, set - 4)};
    if (set == 89) return "Shou-jen Shozoku";
    if (set < 91) return fmt::format("Weave of {}", entry_of(weaves_from_49, set - 49));
    if (set < 94) return std::string{entry_of(from_91, set - 91)};
    if (set == 130) return "Shimmering Shadows";
    // The last three again, in three grades of four elements each.
    const int variant = set - 94;
    return fmt::format("{} {} {}", entry_of("Minor;Major;Blackfire", variant / 12),
                       entry_of("Stinging;Sparking;Smoldering;Shivering", variant % 4),
                       entry_of(from_91, variant / 4 % 3));
}

std::string_view allegiance_title(std::int32_t heritage, bool female, std::int32_t rank) {
    // Ranks 1 to 10, by heritage. Where they differ, the female title follows a slash.
    constexpr const char* shadow =
        "Tenebrous;Shade;Squire;Knight;Void Knight;Void Lord/Void Lady;Duke/Duchess;"
        "Archduke/Archduchess;Highborn;King/Queen";
    constexpr const char* titles[]{
        "",
        "Yeoman;Baronet;Baron/Baroness;Reeve;Thane;Ealdor;Duke/Duchess;Aetheling;King/Queen;High King/High "
        "Queen",
        "Sayyid/Sayyida;Shayk/Shayka;Maulan/Maulana;Mu'allim/Mu'allima;Naquib/Naquiba;Qadi/Qadiya;"
        "Mushir/Mushira;Amir/Amira;Malik/Malika;Sultan/Sultana",
        "Jinin;Jo-chueh;Nan-chueh;Shi-chueh;Ta-chueh;Kun-chueh;Kou;Taikou;Ou/Jo-ou;Koutei",
        "Squire/Dame;Banner;Baron/Baroness;Viscount/Viscountess;Count/Countess;Marquis/Marquise;Duke/Duchess;"
        "Grand Duke/Grand Duchess;King/Queen;High King/High Queen",
        shadow,
        "Tribunus;Praefectus;Optio;Centurion;Principes;Legatus;Consul;Dux;Secondus;Primus",
        "Xutua;Tuona;Ona;Nuona;Turea;Rea;Nurea;Kauh;Sutah;Tah",
        "Laigus;Raigus;Amploth;Arintoth;Obeloth;Lithos;Kantos;Gigas;Extas;Tiatus",
        "Ensign;Corporal;Lieutenant;Commander;Captain;Commodore;Admiral;Warlord;Ipharsin/Ipharsia;Aulin/"
        "Aulia",
        shadow,
        "Neophyte;Acolyte;Adept;Esquire;Squire;Knight;Count/Countess;Viscount/"
        "Viscountess;Highness;Annointed"};
    const std::string_view both = entry_of(name_at(titles, heritage), std::int64_t{rank} - 1);
    return female && both.contains('/') ? both.substr(both.find('/') + 1) : both.substr(0, both.find('/'));
}

}  // namespace acdream::client::report
