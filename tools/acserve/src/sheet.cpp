#include "sheet.hpp"

#include "company.hpp"
#include "inventory.hpp"
#include "stage.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::serve {
namespace {

constexpr std::array attribute_names{"",      "Strength", "Endurance", "Quickness", "Coordination",
                                     "Focus", "Self"};
constexpr std::array vital_names{"Maximum Health", "Maximum Stamina", "Maximum Mana"};

std::size_t index_of(Vital vital) {
    return (static_cast<std::size_t>(vital) - 1) / 2;
}

int bonus_to(const Player& player, std::uint32_t type, auto key) {
    float sum = 0;
    for (const Enchantment& each : player.enchantments)
        if ((each.type & type) != 0 && each.key == static_cast<std::uint32_t>(key)) sum += each.value;
    return static_cast<int>(sum);
}

int by_formula(const Player& player, const dat::AttributeFormula& formula, bool base) {
    const auto part = [&](dat::Attribute which) {
        return attribute_of(player, static_cast<Attribute>(which), base);
    };
    return static_cast<int>(
        std::lround(double(part(formula.first) + part(formula.second)) / formula.divisor));
}

int after_vitae(const Player& player, int total) {
    return static_cast<int>(std::lround(static_cast<float>(total) * vitae_of(player).value));
}

void send_experience(const Player& player, Int64Property key, std::int64_t value) {
    player.send(player.self.stamped(s2c::PlayerInt64{.key = key, .value = value}));
}

void work_off_vitae(Player& player, int experience) {
    constexpr int each_point = 100;
    player.vitae_pool += experience;
    const int points = std::min(player.vitae_percent, player.vitae_pool / each_point);
    player.vitae_percent -= points;
    player.vitae_pool = player.vitae_percent > 0 ? player.vitae_pool % each_point : 0;
    player.set(IntProperty::vitae_cp_pool, player.vitae_pool);
    if (points == 0) return;
    player.print("Your experience has reduced your Vitae penalty!", ChatType::magic);
    player.send(s2c::UpdateEnchantment{vitae_of(player)});
    if (player.vitae_percent == 0) player.send(s2c::RemoveEnchantment{vitae_of(player).id});
}

/// Moves experience into an attribute, vital or skill. Nothing if it cannot be; else whether the rank rose.
std::optional<bool> invest(Player& player, auto& state, const std::vector<std::uint32_t>& costs,
                           std::uint32_t amount) {
    if (amount == 0 || amount > player.unspent || amount > costs.back() - state.experience) return {};
    state.experience += amount;
    send_experience(player, Int64Property::available_experience, player.unspent -= amount);
    const auto ranks =
        static_cast<std::uint16_t>(std::ranges::upper_bound(costs, state.experience) - costs.begin() - 1);
    return std::exchange(state.ranks, ranks) != ranks;
}

void announce_rank(Player& player, std::string_view name, int base) {
    player.send(s2c::PlaySound{player.id(), static_cast<std::uint32_t>(Sound::raise)});
    player.print(fmt::format("Your base {} is now {}!", name, base), ChatType::advancement);
}

void raise_attribute(Player& player, const c2s::RaiseAttribute& order) {
    if (!player.attributes.contains(order.attribute)) return;
    AttributeState& state = player.attributes[order.attribute];
    const auto rose = invest(player, state, player.realm.tables.experience->attributes, order.experience);
    if (!rose) return;
    player.send(player.self.stamped(s2c::PlayerAttribute{.key = order.attribute, .value = state}));
    if (*rose)
        announce_rank(player, attribute_names.at(std::size_t(order.attribute)),
                      attribute_of(player, order.attribute, true));
}

void raise_vital(Player& player, const c2s::RaiseVital& order) {
    const Vital vital{static_cast<std::uint32_t>(order.vital) + 1};
    if (!player.vitals.contains(vital)) return;
    VitalState& state = player.vitals[vital];
    const auto rose = invest(player, state, player.realm.tables.experience->vitals, order.experience);
    if (!rose) return;
    player.send(player.self.stamped(s2c::PlayerVital{.key = order.vital, .value = state}));
    if (*rose) announce_rank(player, vital_names.at(index_of(vital)), maximum_of(player, vital, true));
}

const dat::Skill& rules_of(const Player& player, Skill skill) {
    return *player.realm.tables.skills->skills.find(static_cast<std::uint32_t>(skill));
}

void raise_skill(Player& player, const c2s::RaiseSkill& order) {
    if (!player.skills.contains(order.skill) || player.skills[order.skill].training < Training::trained)
        return;
    SkillState& state = player.skills[order.skill];
    const dat::ExperienceTable& table = *player.realm.tables.experience;
    const auto rose = invest(
        player, state, state.training == Training::trained ? table.trained_skills : table.specialized_skills,
        order.experience);
    if (!rose) return;
    player.send(player.self.stamped(s2c::PlayerSkill{.key = order.skill, .value = state}));
    if (*rose)
        announce_rank(player, rules_of(player, order.skill).name + " skill",
                      skill_of(player, order.skill, true));
}

void train_skill(Player& player, const c2s::TrainSkill& order) {
    if (!player.skills.contains(order.skill)) return;
    SkillState& state = player.skills[order.skill];
    const dat::Skill& rules = rules_of(player, order.skill);
    if (order.credits != rules.trained_cost || order.credits > player.skill_credits) return;
    if (state.training >= Training::trained)
        return player.print(fmt::format("Failed to train {}!", rules.name), ChatType::advancement);
    state.training = Training::trained;
    player.send(player.self.stamped(s2c::PlayerSkill{.key = order.skill, .value = state}));
    player.set(IntProperty::available_skill_credits, player.skill_credits -= order.credits);
    player.print(
        fmt::format("{} trained. You now have {} credits available.", rules.name, player.skill_credits),
        ChatType::advancement);
}

}  // namespace

int attribute_of(const Player& player, Attribute which, bool base) {
    if (which == Attribute::none) return 0;
    const AttributeState& state = player.attributes.at(which);
    return int(state.initial + state.ranks) +
           (base ? 0 : bonus_to(player, enchantment_type::attribute, which));
}

int skill_of(const Player& player, Skill which, bool base) {
    const SkillState& state = player.skills.at(which);
    const dat::Skill& rules = rules_of(player, which);
    const bool usable = static_cast<std::uint32_t>(state.training) >= rules.min_level;
    const int total =
        (usable ? by_formula(player, rules.formula, base) : 0) + int(state.initial + state.ranks);
    return base ? total : after_vitae(player, total) + bonus_to(player, enchantment_type::skill, which);
}

int maximum_of(const Player& player, Vital which, bool base) {
    const dat::VitalTable& table = *player.realm.tables.vitals;
    const VitalState& state = player.vitals.at(which);
    const int total =
        by_formula(player, std::array{table.health, table.stamina, table.mana}[index_of(which)], base) +
        int(state.initial + state.ranks);
    return base ? total : after_vitae(player, total);
}

int current_of(const Player& player, Vital which) {
    return static_cast<int>(player.vitals.at(which).current);
}

float run_rate_of(const Player& player) {
    return physics::run_rate({.run = static_cast<std::uint32_t>(skill_of(player, Skill::run)),
                              .burden = physics::burden_of(load_of(player.realm, player.self),
                                                           attribute_of(player, Attribute::strength))});
}

double odds(int skill, int difficulty, double steepness) {
    return 1 - 1 / (1 + std::exp(steepness * (skill - difficulty)));
}

int change_vital(Player& player, Vital which, int change) {
    const int before = current_of(player, which);
    const int after = std::clamp(before + change, 0, maximum_of(player, which));
    if (after == before) return 0;
    player.vitals[which].current = static_cast<std::uint32_t>(after);
    player.send(
        player.self.stamped(s2c::PlayerVitalLevel{.key = which, .value = player.vitals[which].current}));
    report_to_party(player);
    return after - before;
}

void earn(Player& player, int experience) {
    const dat::ExperienceTable& table = *player.realm.tables.experience;
    send_experience(player, Int64Property::total_experience, player.experience += experience);
    send_experience(player, Int64Property::available_experience, player.unspent += experience);
    const int old_level = player.level;
    while (player.level + 1 < std::ssize(table.levels) &&
           player.experience >= std::int64_t(table.levels[player.level + 1]))
        player.skill_credits += static_cast<int>(table.skill_credits[++player.level]);
    if (player.level > old_level) {
        player.set(IntProperty::level, player.level);
        for (const Vital vital : all_vitals) change_vital(player, vital, maximum_of(player, vital));
        play(player.realm, player.self, Effect::level_up);
        player.print(
            fmt::format("You are now level {}!\nYou have {} experience points and {} skill credits to spend.",
                        player.level, player.unspent, player.skill_credits),
            ChatType::advancement);
        player.set(IntProperty::available_skill_credits, player.skill_credits);
    }
    if (player.vitae_percent > 0) work_off_vitae(player, experience);
}

Enchantment vitae_of(const Player& player) {
    using namespace enchantment_type;
    return {.id = {demo::spells::vitae},
            .category = static_cast<std::uint16_t>(
                player.realm.tables.spells->spells.find(demo::spells::vitae)->category),
            .duration = -1,
            .caster = player.id(),
            .type = vitae | multiplicative | multiple_stat | skill | second_att,
            .value = 1 - static_cast<float>(player.vitae_percent) / 100};
}

void add_advancement(Handlers& handlers) {
    handlers.add_all(raise_attribute, raise_vital, raise_skill, train_skill);
}

}  // namespace acdream::serve
