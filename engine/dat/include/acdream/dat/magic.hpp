#pragma once

#include <acdream/dat/record.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace acdream::dat {

/// A school of magic.
enum class MagicSchool : std::uint32_t {
    none,
    war,
    life,
    item_enchantment,
    creature_enchantment,
    void_magic
};

/// What a spell does, which decides which of its fields are stored.
enum class SpellType : std::uint32_t {
    none,
    enchantment,
    projectile,
    boost,
    transfer,
    portal_link,
    portal_recall,
    portal_summon,
    portal_sending,
    dispel,
    life_projectile,
    fellow_boost,
    fellow_enchantment,
    fellow_portal_sending,
    fellow_dispel,
    enchantment_projectile,
};

/// A spell's description, costs and effects. Times are seconds. Effects are keys of a PhysicsScriptTable.
struct Spell {
    std::string name;
    std::string description;
    MagicSchool school = MagicSchool::none;
    Id<RenderSurface> icon;
    std::uint32_t category = 0;  ///< Enchantments of one category do not add up.
    std::uint32_t flags = 0;
    std::uint32_t base_mana = 0;
    float base_range = 0;  ///< Metres.
    float range_per_skill = 0;
    std::uint32_t power = 0;
    float economy_modifier = 0;
    std::uint32_t formula_version = 0;
    float component_loss = 0;
    SpellType type = SpellType::none;
    std::uint32_t meta_spell_id = 0;
    double duration = 0;  ///< These three are stored for `enchantment` and `fellow_enchantment` only.
    float degrade_modifier = 0;
    float degrade_limit = 0;
    double portal_lifetime = 0;  ///< For `portal_summon` only.
    std::array<std::uint32_t, 8>
        components{};  ///< Keys of the SpellComponentTable, unscrambled; 0 is an empty slot.
    std::uint32_t caster_effect = 0;
    std::uint32_t target_effect = 0;
    std::uint32_t fizzle_effect = 0;
    double recovery_interval = 0;
    float recovery_amount = 0;
    std::uint32_t display_order = 0;
    std::uint32_t non_component_target_type = 0;
    std::uint32_t mana_modifier = 0;
};

/// The spells that a set of equipment gives at each tier.
using SpellSet = Table<std::uint32_t, std::vector<std::uint32_t>>;

/// Every spell and equipment set, by its number.
struct SpellTable {
    static constexpr RecordKind kind{"SpellTable", 0x0E00000E, 0x0E00000E};

    Id<SpellTable> id{kind.first};
    Table<std::uint32_t, Spell> spells;
    Table<std::uint32_t, SpellSet> sets;
};

/// The kind of a spell component.
enum class ComponentType : std::uint32_t { none, scarab, herb, powder, potion, talisman, taper, pea };

/// A spell component, with the gesture and words that it adds to a cast.
struct SpellComponent {
    std::string name;
    std::uint32_t category = 0;
    Id<RenderSurface> icon;
    ComponentType type = ComponentType::none;
    std::uint32_t gesture = 0;  ///< A motion.
    float time = 0;             ///< Seconds.
    std::string words;
    float destruction_modifier = 0;  ///< Scales the chance that casting uses it up.
};

/// Every spell component, by its number.
struct SpellComponentTable {
    static constexpr RecordKind kind{"SpellComponentTable", 0x0E00000F, 0x0E00000F};

    Id<SpellComponentTable> id{kind.first};
    Table<std::uint32_t, SpellComponent> components;
};

}  // namespace acdream::dat
