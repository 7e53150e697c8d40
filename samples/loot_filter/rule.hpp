#pragma once

#include <acdream/ext/spells.hpp>
#include <acdream/ext/state.hpp>

#include <array>
#include <string_view>

namespace loot {

namespace sdk = acdream::sdk;

enum class Verdict { take, mark, skip };
inline constexpr std::array verdict_names{"take", "mark", "skip"};

inline constexpr std::array kind_names{"any", "weapon", "caster", "armor", "clothing",  "jewelry",
                                       "gem", "money",  "food",   "key",   "component", "writing"};

/// Those from `workmanship` on take an appraisal.
enum class Figure { value, burden, value_per_burden, workmanship, armor_level, damage, spells, wield_level };
inline constexpr std::array figure_names{"value",       "burden", "value/burden", "workmanship",
                                         "armor level", "damage", "spells",       "wield level"};

struct Limit {
    Figure figure = Figure::value;
    bool at_most = false;
    double amount = 0;
};

/// What to do with an item that meets all of its conditions.
struct Rule {
    /// From such as "take sword, kind weapon, damage >= 15, spell blood". Throws std::invalid_argument.
    static Rule parse(std::string_view text);
    /// What `parse` reads.
    [[nodiscard]] std::string text() const;
    /// None if it takes an appraisal to say.
    [[nodiscard]] std::optional<bool> matches(const sdk::Object& item, const sdk::State& state,
                                              const sdk::Spells& spells) const;

    Verdict verdict = Verdict::mark;
    std::string name;      ///< A part of the item's name.
    std::size_t kind = 0;  ///< Of `kind_names`.
    std::string spell;     ///< A part of the name of one of its spells.
    std::vector<Limit> limits;
};

/// Trimmed, and in lower case.
std::string folded(std::string_view text);

}  // namespace loot
