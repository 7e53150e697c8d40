#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace acdream::dat {

/// A primary attribute, numbered as in the dats and on the wire.
enum class Attribute : std::uint32_t { none, strength, endurance, quickness, coordination, focus, self };

/// A value derived from two attributes: (first * first_weight + second * second_weight + bonus) / divisor.
struct AttributeFormula {
    std::int32_t bonus = 0;
    std::int32_t first_weight = 0;
    std::int32_t second_weight = 0;
    std::int32_t divisor = 1;
    Attribute first = Attribute::none;
    Attribute second = Attribute::none;
};

/// How much health, stamina and mana a character's attributes give.
struct VitalTable {
    static constexpr RecordKind kind{"VitalTable", 0x0E000003, 0x0E000003};

    Id<VitalTable> id{kind.first};
    AttributeFormula health;
    AttributeFormula stamina;
    AttributeFormula mana;
};

/// The group that a skill is listed in.
enum class SkillCategory : std::uint32_t { none, combat, other, magic };

/// A skill's name, costs and formula.
struct Skill {
    std::string description;
    std::string name;
    Id<RenderSurface> icon;
    std::int32_t trained_cost = 0;  ///< Skill credits.
    std::int32_t specialized_cost = 0;
    SkillCategory category = SkillCategory::none;
    bool in_character_creation = true;
    std::uint32_t min_level = 0;  ///< The training level needed to use it.
    AttributeFormula formula;
    double upper_bound = 0;
    double lower_bound = 0;
    double learn_modifier = 1;
};

/// Every skill, by its number.
struct SkillTable {
    static constexpr RecordKind kind{"SkillTable", 0x0E000004, 0x0E000004};

    Id<SkillTable> id{kind.first};
    Table<std::uint32_t, Skill> skills;
};

/// The total experience that each rank or level takes. Every list starts at rank 0, so none may be empty.
struct ExperienceTable {
    static constexpr RecordKind kind{"ExperienceTable", 0x0E000018, 0x0E000018};

    Id<ExperienceTable> id{kind.first};
    std::vector<std::uint32_t> attributes;
    std::vector<std::uint32_t> vitals;
    std::vector<std::uint32_t> trained_skills;
    std::vector<std::uint32_t> specialized_skills;
    std::vector<std::uint64_t> levels;
    std::vector<std::uint32_t> skill_credits;  ///< Gained at each level; as long as `levels`.
};

}  // namespace acdream::dat
