#pragma once

#include <acdream/ext/spells.hpp>
#include <acdream/ext/state.hpp>

#include <array>
#include <string_view>

namespace loot {

namespace sdk = acdream::sdk;

enum class RuleAction { take, mark, skip };
inline constexpr std::array action_names{"take", "mark", "skip"};

inline constexpr std::array kind_names{"any", "weapon", "caster", "armor", "clothing",  "jewelry",
                                       "gem", "money",  "food",   "key",   "component", "writing"};

/// A number of an item's that a rule can test. Those from `workmanship` on need an appraisal.
enum class Stat { value, burden, value_per_burden, workmanship, armor_level, damage, spells, wield_level };
inline constexpr std::array stat_names{"value",       "burden", "value/burden", "workmanship",
                                       "armor level", "damage", "spells",       "wield level"};

struct Limit {
    Stat stat = Stat::value;
    bool at_most = false;
    double amount = 0;
};

/// What to do with an item that meets all of its conditions.
struct Rule {
    /// Parses a rule such as "take sword, kind weapon, damage >= 15, spell blood". Throws
    /// std::invalid_argument.
    static Rule parse(std::string_view text);
    /// Writes the rule as `parse` reads it.
    [[nodiscard]] std::string text() const;
    /// Whether an item meets every condition. Empty if that needs an appraisal.
    [[nodiscard]] std::optional<bool> matches(const sdk::Object& item, const sdk::State& state,
                                              const sdk::Spells& spells) const;

    RuleAction action = RuleAction::mark;
    std::string name;      ///< A part of the item's name.
    std::size_t kind = 0;  ///< An index into `kind_names`.
    std::string spell;     ///< A part of the name of one of its spells.
    std::vector<Limit> limits;
};

/// Trims a text and puts it in lower case.
std::string normalized(std::string_view text);

}  // namespace loot
