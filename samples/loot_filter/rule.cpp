#include "rule.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace loot {
namespace {

constexpr std::array<std::uint32_t, kind_names.size()> kind_types{0,
                                                                  ACDREAM_TYPE_MELEE_WEAPON |
                                                                      ACDREAM_TYPE_MISSILE_WEAPON,
                                                                  ACDREAM_TYPE_CASTER,
                                                                  ACDREAM_TYPE_ARMOR,
                                                                  ACDREAM_TYPE_CLOTHING,
                                                                  ACDREAM_TYPE_JEWELRY,
                                                                  ACDREAM_TYPE_GEM,
                                                                  ACDREAM_TYPE_MONEY,
                                                                  ACDREAM_TYPE_FOOD,
                                                                  ACDREAM_TYPE_KEY,
                                                                  ACDREAM_TYPE_SPELL_COMPONENTS,
                                                                  ACDREAM_TYPE_WRITABLE};

template <std::size_t Count>
std::size_t index_of(const std::string& word, const std::array<const char*, Count>& names) {
    const auto found = std::find(names.begin(), names.end(), word);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    std::string message = '"' + word + "\" is not one of";
    for (const char* name : names) message += std::string{name == names[0] ? ": " : ", "} + name;
    throw std::invalid_argument{message};
}

Limit parse_limit(const std::string& clause, std::size_t sign) {
    Limit limit{Stat(index_of(normalized(clause.substr(0, sign)), stat_names)), clause[sign] == '<'};
    std::istringstream rest{clause.substr(sign + 1)};
    if (clause[sign] == '=' || rest.get() != '=' || !(rest >> limit.amount) || !rest.eof())
        throw std::invalid_argument{'"' + clause + "\" needs >= or <=, and then a number"};
    return limit;
}

double measure(Stat stat, const sdk::Object& item, const sdk::State& state) {
    switch (stat) {
    case Stat::value: return item.value;
    case Stat::burden: return item.burden;
    case Stat::value_per_burden: return item.value / std::max<double>(item.burden, 1);
    case Stat::workmanship: return state.get_int(item.id, ACDREAM_INT_ITEM_WORKMANSHIP).value_or(0);
    case Stat::armor_level: return state.get_int(item.id, ACDREAM_INT_ARMOR_LEVEL).value_or(0);
    case Stat::damage: return state.appraisal(item.id).value_or(sdk::Appraisal{}).damage;
    case Stat::spells: return static_cast<double>(state.object_spells(item.id).size());
    case Stat::wield_level: return state.get_int(item.id, ACDREAM_INT_WIELD_DIFFICULTY).value_or(0);
    }
    return 0;
}

bool holds(const std::string& whole, const std::string& part) {
    return normalized(whole).find(normalized(part)) != std::string::npos;
}

}  // namespace

std::string normalized(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
    std::string word{text.substr(0, text.find_last_not_of(" \t\r") + 1)};
    for (char& letter : word) letter = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    return word;
}

Rule Rule::parse(std::string_view text) {
    std::istringstream clauses{normalized(text)};
    std::string word;
    clauses >> word;
    Rule rule;
    rule.action = RuleAction(index_of(word, action_names));
    for (std::string clause; std::getline(clauses, clause, ',');) {
        clause = normalized(clause);
        const std::string first = clause.substr(0, clause.find(' '));
        const std::string rest = normalized(clause.substr(first.size()));
        const std::size_t sign = clause.find_first_of("<=>");
        if (first == "kind") {
            rule.kind = index_of(rest, kind_names);
        } else if (first == "spell" || first == "name") {
            (first == "spell" ? rule.spell : rule.name) = rest;
        } else if (sign != std::string::npos) {
            rule.limits.push_back(parse_limit(clause, sign));
        } else if (!clause.empty()) {
            rule.name = clause;
        }
    }
    return rule;
}

std::string Rule::text() const {
    std::ostringstream out;
    out << std::setprecision(12) << action_names[std::size_t(action)];
    const char* gap = " ";
    const auto clause = [&]() -> std::ostream& { return out << std::exchange(gap, ", "); };
    if (!name.empty()) clause() << "name " << name;
    if (kind != 0) clause() << "kind " << kind_names[kind];
    if (!spell.empty()) clause() << "spell " << spell;
    for (const Limit& limit : limits)
        clause() << stat_names[std::size_t(limit.stat)] << (limit.at_most ? " <= " : " >= ") << limit.amount;
    return out.str();
}

std::optional<bool> Rule::matches(const sdk::Object& item, const sdk::State& state,
                                  const sdk::Spells& spells) const {
    if ((kind != 0 && !item.is(kind_types[kind])) || !holds(state.name(ACDREAM_NAME_OBJECT, item.id), name))
        return false;
    const bool appraised = state.appraisal(item.id).value_or(sdk::Appraisal{}).succeeded;
    bool unknown = !spell.empty() && !appraised;
    for (const Limit& limit : limits) {
        if (limit.stat >= Stat::workmanship && !appraised) {
            unknown = true;
            continue;
        }
        const double amount = measure(limit.stat, item, state);
        if (limit.at_most ? amount > limit.amount : amount < limit.amount) return false;
    }
    if (unknown) return std::nullopt;
    const auto carried = state.object_spells(item.id);
    return spell.empty() || std::any_of(carried.begin(), carried.end(), [&](std::uint32_t id) {
               return holds(spells.spell(id).value_or(sdk::Spell{}).name, spell);
           });
}

}  // namespace loot
