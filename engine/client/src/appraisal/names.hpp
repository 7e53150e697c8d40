#pragma once

#include <acdream/net/messages/keys.hpp>
#include <acdream/world/assets.hpp>

#include <string>

// The names of the numbers in appraisals. Unless it says otherwise, each gives "" for an unknown number.

namespace acdream::client::report {

// From the dats.

/// Gives "Unknown Skill" for one that is neither in the SkillTable nor retired.
[[nodiscard]] std::string skill_name(const world::Assets& assets, net::Skill skill);
[[nodiscard]] std::string creature_type_name(const world::Assets& assets, std::int32_t type);
[[nodiscard]] std::string heritage_name(const world::Assets& assets, std::int32_t heritage);

// Built into the retail client.

[[nodiscard]] const char* attribute_name(std::int32_t attribute);
/// By `net::Vital`.
[[nodiscard]] const char* vital_name(std::int32_t vital);
/// `Slashing/Piercing`.
[[nodiscard]] std::string damage_type_names(std::uint32_t mask);
[[nodiscard]] const char* workmanship_name(double workmanship);
[[nodiscard]] std::string equipment_set_name(std::int32_t set);
[[nodiscard]] std::string_view allegiance_title(std::int32_t heritage, bool female, std::int32_t rank);

struct Society {
    const char* name;
    std::uint32_t bit;  ///< Of `faction1_bits`.
    net::IntProperty rank;
};
inline constexpr Society societies[]{{"Celestial Hand", 0x1, net::IntProperty::society_rank_celhan},
                                     {"Eldrytch Web", 0x2, net::IntProperty::society_rank_eldweb},
                                     {"Radiant Blood", 0x4, net::IntProperty::society_rank_radblo}};

/// A weapon skill that old items still name, and that the last SkillTable lacks.
struct RetiredSkill {
    net::Skill skill;
    const char* name;
    bool missile = false;
};
/// Null if the skill is not retired.
[[nodiscard]] const RetiredSkill* find_retired(net::Skill skill);

}  // namespace acdream::client::report
