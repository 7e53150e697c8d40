#pragma once

#include "records/common.hpp"

#include <acdream/dat/advancement.hpp>
#include <acdream/dat/combat.hpp>
#include <acdream/dat/contract.hpp>
#include <algorithm>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<AttributeFormula> auto& formula) {
    io("bonus", formula.bonus);
    io("first_weight", formula.first_weight);
    io("second_weight", formula.second_weight);
    io("divisor", formula.divisor);
    io("first", formula.first);
    io("second", formula.second);
}

void fields(auto& io, RecordOf<VitalTable> auto& table) {
    io("id", table.id);
    io("health", table.health);
    io("stamina", table.stamina);
    io("mana", table.mana);
}

void fields(auto& io, RecordOf<Skill> auto& skill) {
    io("description", skill.description);
    io("name", skill.name);
    io("icon", skill.icon);
    io("trained_cost", skill.trained_cost);
    io("specialized_cost", skill.specialized_cost);
    io("category", skill.category);
    io("in_character_creation", skill.in_character_creation);
    io("min_level", skill.min_level);
    io("formula", skill.formula);
    io("upper_bound", skill.upper_bound);
    io("lower_bound", skill.lower_bound);
    io("learn_modifier", skill.learn_modifier);
}

void fields(auto& io, RecordOf<SkillTable> auto& table) {
    io("id", table.id);
    io("skills", table.skills, hashed);
}

void fields(auto& io, RecordOf<ExperienceTable> auto& table) {
    // What is stored is each list's highest rank.
    const auto ranks = [&](const char* name, std::size_t size) {
        return exactly(io.count(name, std::max<std::size_t>(size, 1) - 1, Width::u32) + 1);
    };
    io("id", table.id);
    const auto attributes = ranks("attributes", table.attributes.size());
    const auto vitals = ranks("vitals", table.vitals.size());
    const auto trained = ranks("trained_skills", table.trained_skills.size());
    const auto specialized = ranks("specialized_skills", table.specialized_skills.size());
    const auto levels = ranks("levels", table.levels.size());
    io("attributes", table.attributes, attributes);
    io("vitals", table.vitals, vitals);
    io("trained_skills", table.trained_skills, trained);
    io("specialized_skills", table.specialized_skills, specialized);
    io("levels", table.levels, levels);
    io("skill_credits", table.skill_credits, levels);
}

void fields(auto& io, RecordOf<CombatManeuver> auto& maneuver) {
    io("style", maneuver.style, Hex{});
    io("height", maneuver.height);
    io("attack_type", maneuver.attack_type, Hex{});
    io("min_skill", maneuver.min_skill);
    io("motion", maneuver.motion, Hex{});
}

void fields(auto& io, RecordOf<CombatTable> auto& table) {
    io("id", table.id);
    io("maneuvers", table.maneuvers);
}

void fields(auto& io, RecordOf<Contract> auto& contract) {
    io("version", contract.version);
    io("number", contract.number);
    io("name", contract.name);
    io("description", contract.description);
    io("progress_description", contract.progress_description);
    io("start_npc", contract.start_npc);
    io("end_npc", contract.end_npc);
    io("quest_stamped", contract.quest_stamped);
    io("quest_started", contract.quest_started);
    io("quest_finished", contract.quest_finished);
    io("quest_progress", contract.quest_progress);
    io("quest_timer", contract.quest_timer);
    io("quest_repeat_time", contract.quest_repeat_time);
    io("start_location", contract.start_location);
    io("end_location", contract.end_location);
    io("quest_area", contract.quest_area);
}

void fields(auto& io, RecordOf<ContractTable> auto& table) {
    io("id", table.id);
    io("contracts", table.contracts, hashed);
}

}  // namespace acdream::dat::format
