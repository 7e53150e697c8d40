// Who may wield, use or activate an item, and whether the player may. The tests are ACE's.

#include "builder.hpp"
#include "core/names.hpp"
#include "format.hpp"
#include "names.hpp"

namespace acdream::client::report {
namespace {

/// ACE's WieldRequirement.
enum class WieldKind : std::int32_t {
    skill = 1,
    base_skill,
    attribute,
    base_attribute,
    vital,
    base_vital,
    level,
    training,
    int_property,
    bool_property,
    creature_type,
    heritage,
};

struct Requirement {
    std::string text;  ///< Empty for one that cannot be named, which is not shown.
    std::optional<bool> met;
};

void require(Builder& out, std::string_view label, Requirement requirement) {
    if (requirement.text.empty()) return;
    AppraisalLine& line = out.add(label, std::move(requirement.text));
    if (out.client.state().self() != nullptr) line.met = requirement.met;
}

/// A retired skill counts as Missile Weapons, or as the player's best melee skill.
SkillStat player_skill(const Builder& out, net::Skill skill) {
    const auto stat = [&](net::Skill which) {
        return value_or(out.client.state().player.skills, std::to_underlying(which));
    };
    const RetiredSkill* retired = find_retired(skill);
    if (retired == nullptr) return stat(skill);
    if (retired->missile) return stat(net::Skill::missile_weapons);
    return std::ranges::max(
        {stat(net::Skill::light_weapons), stat(net::Skill::heavy_weapons), stat(net::Skill::finesse_weapons)},
        {}, &SkillStat::value);
}

/// A skill, attribute or vital of the player's. Its name is empty if there is no such thing.
struct NamedStat {
    std::string name;
    Stat stat;

    [[nodiscard]] Requirement at_least(int least, std::string_view separator, bool base = false) const {
        if (name.empty()) return {};
        return {fmt::format("{}{}{}{}", base ? "base " : "", name, separator, least),
                std::cmp_greater_equal(base ? stat.base : stat.value, least)};
    }
};

NamedStat skill_stat(const Builder& out, std::int32_t which) {
    const auto skill = static_cast<net::Skill>(which);
    return {skill_name(out.client.assets(), skill), player_skill(out, skill)};
}

NamedStat attribute_stat(const Builder& out, std::int32_t which) {
    const std::string name = attribute_name(which);
    return name.empty() ? NamedStat{}
                        : NamedStat{name, out.client.state().player[static_cast<Attribute>(which)]};
}

NamedStat vital_stat(const Builder& out, std::int32_t which) {
    const std::string name = vital_name(which);
    return name.empty() ? NamedStat{}
                        : NamedStat{name, out.client.state().player[static_cast<Vital>((which - 1) / 2)]};
}

Requirement training_requirement(const Builder& out, std::int32_t which, int least) {
    const auto skill = static_cast<net::Skill>(which);
    const bool specialized = least == std::to_underlying(Training::specialized);
    return {
        fmt::format("{} {}", specialized ? "specialized" : "trained", skill_name(out.client.assets(), skill)),
        std::to_underlying(player_skill(out, skill).training) >= least};
}

Requirement level_requirement(const Builder& out, int least) {
    return {fmt::format("level {}", least), out.client.state().player.level >= least};
}

Requirement heritage_requirement(const Builder& out, std::int32_t heritage) {
    return {heritage_name(out.client.assets(), heritage), out.of_player(Int::heritage_group) == heritage};
}

/// The server tells clients few of a player's properties, so only a society's rank can be checked.
Requirement property_requirement(const Builder& out, WieldKind kind, std::int32_t key, int least) {
    for (const Society& society : societies)
        if (kind == WieldKind::int_property && society.rank == static_cast<Int>(key))
            return {fmt::format("Standing with the {} {}", society.name, least),
                    out.of_player(society.rank) >= least};
    return {fmt::format("unknown quality {}", least)};
}

Requirement wield_requirement(const Builder& out, WieldKind kind, std::int32_t which, int amount) {
    using enum WieldKind;
    const auto suffixed = [](Requirement requirement, const char* suffix) {
        if (!requirement.text.empty()) requirement.text += suffix;
        return requirement;
    };
    switch (kind) {
    case skill:
    case base_skill: return skill_stat(out, which).at_least(amount, " ", kind == base_skill);
    case attribute:
    case base_attribute: return attribute_stat(out, which).at_least(amount, " ", kind == base_attribute);
    case vital:
    case base_vital: return vital_stat(out, which).at_least(amount, " ", kind == base_vital);
    case level: return level_requirement(out, amount);
    case training: return training_requirement(out, which, amount);
    case int_property:
    case bool_property: return property_requirement(out, kind, which, amount);
    case creature_type: {
        const int own = out.of_player(Int::creature_type);
        return suffixed({creature_type_name(out.client.assets(), amount),
                         own != 0 ? std::optional{own == amount} : std::nullopt},
                        " type");
    }
    case heritage: return suffixed(heritage_requirement(out, amount), " race");
    }
    return {};
}

/// The server checks an id that it does not send, so the name is all that there is to go by.
Requirement owner_requirement(const Builder& out) {
    const std::string owner = out[String::craftsman_name];
    const Object* self = out.client.state().self();
    if (owner.empty()) return {"the original owner"};
    return {owner, self != nullptr && same_name(owner, self->name)};
}

}  // namespace

void add_level_limits(Builder& out) {
    const int least = out[Int::min_level], most = out[Int::max_level],
              level = out.client.state().player.level;
    std::string levels;
    if (least > 0 && most > 0) {
        levels = least == most ? fmt::format("Level {}", least) : fmt::format("Levels {} to {}", least, most);
    } else if (least > 0 || most > 0) {
        levels = fmt::format("Level {} or {}", std::max(least, most), least > 0 ? "greater" : "below");
    }
    if (!levels.empty())
        require(out, {},
                {fmt::format("Restricted to characters of {}.", levels),
                 level >= least && (most <= 0 || level <= most)});
    out.show("Destination", String::appraisal_portal_destination);
}

void add_wield_requirements(Builder& out) {
    constexpr const char* label = "Wield requires";
    constexpr std::array<Int, 3> keys[]{
        {Int::wield_requirements, Int::wield_skill_type, Int::wield_difficulty},
        {Int::wield_requirements2, Int::wield_skill_type2, Int::wield_difficulty2},
        {Int::wield_requirements3, Int::wield_skill_type3, Int::wield_difficulty3},
        {Int::wield_requirements4, Int::wield_skill_type4, Int::wield_difficulty4}};
    if (out[Bool::appraisal_has_allowed_wielder]) require(out, label, owner_requirement(out));
    if (out[Int::account_requirements] == 1) require(out, "Use requires", {"Throne of Destiny"});
    require(out, label, heritage_requirement(out, out[Int::heritage_specific_armor]));
    // Retail also wants the second key. ACE does not, and enforces a level without it.
    for (const auto& [kind, which, amount] : keys)
        if (out.has(amount))
            require(out, label, wield_requirement(out, WieldKind{out[kind]}, out[which], out[amount]));
}

void add_use_requirements(Builder& out) {
    constexpr const char* label = "Use requires";
    if (out[Int::use_requires_level] > 0)
        require(out, label, level_requirement(out, out[Int::use_requires_level]));
    if (const int skill = out[Int::use_requires_skill];
        skill != 0 && out[Int::use_requires_skill_level] != 0) {
        Requirement requirement =
            skill_stat(out, skill).at_least(out[Int::use_requires_skill_level], " of at least ");
        if (player_skill(out, static_cast<net::Skill>(skill)).training < Training::trained)
            requirement.met = false;
        require(out, label, std::move(requirement));
    }
    if (const int skill = out[Int::use_requires_skill_spec]; skill != 0)
        require(out, label, training_requirement(out, skill, std::to_underlying(Training::specialized)));
}

void add_activation_requirements(Builder& out) {
    constexpr const char* label = "Activation requires";
    struct Limit {
        NamedStat (*stat)(const Builder&, std::int32_t);
        Int which, least;
    };
    constexpr Limit limits[]{{skill_stat, Int::appraisal_item_skill, Int::item_skill_level_limit},
                             {attribute_stat, Int::item_attribute_limit, Int::item_attribute_level_limit},
                             {vital_stat, Int::item_attribute2nd_limit, Int::item_attribute2nd_level_limit}};
    if (!out.appraisal.succeeded) return;
    if (const int lore = out[Int::item_difficulty]; lore > 0)
        require(out, label,
                NamedStat{"Arcane Lore", player_skill(out, net::Skill::arcane_lore)}.at_least(lore, ": "));
    if (const int rank = out[Int::item_allegiance_rank_limit]; rank > 0)
        require(out, label,
                {fmt::format("Allegiance Rank: {}", rank), out.of_player(Int::allegiance_rank) >= rank});
    require(out, label, heritage_requirement(out, out[Int::heritage_group]));
    for (const auto& [stat, which, least] : limits)
        if (out[least] > 0 && out[which] != 0)
            require(out, label, stat(out, out[which]).at_least(out[least], ": "));
    if (out[Bool::appraisal_has_allowed_activator]) {
        const Requirement owner = owner_requirement(out);
        require(out, {}, {fmt::format("This item can only be activated by {}.", owner.text), owner.met});
    }
}

}  // namespace acdream::client::report
