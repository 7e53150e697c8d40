#include "bodies.hpp"
#include "objects.hpp"
#include "pilot.hpp"
#include "preferences.hpp"
#include "routes.hpp"
#include "stats.hpp"

#include <acdream/net/messages/retail.hpp>

// The character sheet: ranks, spells and enchantments, and spending experience.

namespace acdream::client {
namespace {

constexpr std::size_t most_enchantments = 2048;

/// Tells apart the answers to raising attributes, vitals and skills.
constexpr std::uint32_t attribute_subjects = 0x100, vital_subjects = 0x200, skill_subjects = 0x300;

void set_ranks(Stat& stat, const auto& sent) {
    stat.start = sent.initial;
    stat.ranks = sent.ranks;
    stat.experience = sent.experience;
}

void set_attribute(Player& player, net::Attribute key, const net::AttributeState& sent) {
    if (const std::uint32_t index = std::to_underlying(key) - 1; index < player.attributes.size())
        set_ranks(player.attributes[index], sent);
}

/// Each vital has two keys: of its maximum and of its level.
VitalStat* vital_of(Player& player, net::Vital key) {
    const std::uint32_t index = (std::to_underlying(key) - 1) / 2;
    return index < player.vitals.size() ? &player.vitals[index] : nullptr;
}

void set_vital(Player& player, net::Vital key, const net::VitalState& sent) {
    VitalStat* vital = vital_of(player, key);
    if (vital == nullptr) return;
    set_ranks(*vital, sent);
    vital->current = sent.current;
}

void set_skill(Player& player, net::Skill key, const net::SkillState& sent) {
    constexpr std::uint32_t most_skills = 256;
    if (std::to_underlying(key) >= most_skills) return;
    SkillStat& skill = player.skills[std::to_underlying(key)];
    set_ranks(skill, sent);
    skill.training = static_cast<Training>(std::min(sent.training, net::Training::specialized));
}

SkillStat* known_skill(Player& player, net::Skill key) {
    const auto found = player.skills.find(std::to_underlying(key));
    return found == player.skills.end() ? nullptr : &found->second;
}

void unenchant(Game& game, net::LayeredSpell id) {
    std::erase_if(game.state.player.enchantments,
                  [&](const Enchantment& e) { return e.spell == id.spell && e.layer == id.layer; });
}

void enchant(Game& game, const net::Enchantment& sent) {
    unenchant(game, sent.id);
    if (game.state.player.enchantments.size() >= most_enchantments) return;
    game.state.player.enchantments.push_back({sent.id.spell, sent.id.layer, sent.category, sent.power,
                                              ours(sent.caster), game.state.time + sent.start, sent.duration,
                                              sent.type, sent.key, sent.value});
}

/// What worn things give stays, and so do vitae and cooldowns.
void purge(Game& game, bool spares_good) {
    constexpr std::uint32_t lasting = net::enchantment_type::vitae | net::enchantment_type::cooldown;
    std::erase_if(game.state.player.enchantments, [&](const Enchantment& e) {
        return e.duration >= 0 && (e.kind & lasting) == 0 && !(spares_good && e.beneficial());
    });
    work_out_stats(game);
}

void take_description(Game& game, s2c::PlayerDescription& description) {
    Player& player = game.state.player;
    game.own_properties() = properties_of(description.properties);
    if (const auto* corpse = description.properties.positions.find(net::PositionProperty::last_outside_death))
        game.state.corpse = position_of(*corpse);
    const net::Attributes sent = description.attributes.value_or(net::Attributes{});
    std::uint32_t key = 0;
    for (const auto& attribute :
         {sent.strength, sent.endurance, sent.quickness, sent.coordination, sent.focus, sent.self})
        set_attribute(player, net::Attribute{++key}, attribute.value_or(net::AttributeState{}));
    key = 0;
    for (const auto& vital : {sent.health, sent.stamina, sent.mana})
        set_vital(player, net::Vital{key += 2}, vital.value_or(net::VitalState{}));
    for (const auto& [id, skill] : description.skills) set_skill(player, id, skill);
    for (const auto& [id, chance] : description.spells) player.spells.insert(id);

    player.enchantments.clear();
    if (const auto& lists = description.enchantments) {
        for (const auto* list : {&lists->multiplying, &lists->adding, &lists->cooldowns})
            for (const net::Enchantment& enchantment : *list) enchant(game, enchantment);
        if (lists->vitae) enchant(game, *lists->vitae);
    }
    take_options(game, std::move(description.options));
    set_contents(game, player.id, std::move(description.inventory));
    work_out_stats(game);
}

void raised(Game& game, std::uint32_t subject) {
    work_out_stats(game);
    game.ledger.end(Awaits::raising, subject);
}

template <class Message>
void remove_one(Game& game, Message& message) {
    unenchant(game, message.id);
    work_out_stats(game);
}

template <class Message>
void remove_several(Game& game, Message& message) {
    for (const net::LayeredSpell id : message.ids) unenchant(game, id);
    work_out_stats(game);
}

/// `request` lacks only the experience.
template <class Request>
ActionId spend(Game& game, Request request, std::uint32_t subject, const Stat& stat,
               std::span<const std::uint32_t> costs, int ranks) {
    if (const auto refused = game.ledger.refuse_unless_ready(false)) return *refused;
    if (stat.next_rank == 0) return game.ledger.refuse("That cannot be raised.");
    if (game.ledger.find(Awaits::raising, subject) != nullptr)
        return game.ledger.refuse("That is being raised.");
    for (std::size_t rank = std::size_t{stat.ranks} + 1; ranks-- > 0 && rank < costs.size(); ++rank) {
        if (costs[rank] - stat.experience > game.state.player.unspent_experience) break;
        request.experience = costs[rank] - stat.experience;
    }
    if (request.experience == 0) return game.ledger.refuse("You need more experience to raise that.");
    game.send(request);
    return game.ledger.begin(Awaits::raising, subject);
}

}  // namespace

void route_sheet(Routes& routes) {
    routes.add(take_description);
    routes.add<s2c::PlayerAttribute>([](Game& game, auto& update) {
        set_attribute(game.state.player, update.key, update.value);
        raised(game, attribute_subjects + std::to_underlying(update.key));
    });
    routes.add<s2c::PlayerVital>([](Game& game, auto& update) {
        set_vital(game.state.player, update.key, update.value);
        raised(game, vital_subjects + (std::to_underlying(update.key) - 1) / 2);
    });
    routes.add<s2c::ObjectVital>([](Game& game, auto& update) {
        if (ours(update.object) != game.state.player.id) return;
        set_vital(game.state.player, update.key, update.value);
        work_out_stats(game);
    });
    routes.add<s2c::PlayerSkill>([](Game& game, auto& update) {
        set_skill(game.state.player, update.key, update.value);
        raised(game, skill_subjects + std::to_underlying(update.key));
    });
    routes.add<s2c::PlayerSkillLevel>([](Game& game, auto& update) {
        if (SkillStat* skill = known_skill(game.state.player, update.key)) skill->ranks = update.value;
        work_out_stats(game);
    });
    routes.add<s2c::PlayerSkillTraining>([](Game& game, auto& update) {
        if (SkillStat* skill = known_skill(game.state.player, update.key))
            skill->training = static_cast<Training>(std::min(update.value, net::Training::specialized));
        raised(game, skill_subjects + std::to_underlying(update.key));
    });
    routes.add<s2c::PlayerAttributeLevel>([](Game& game, auto& update) {
        auto& attributes = game.state.player.attributes;
        if (const std::uint32_t index = std::to_underlying(update.key) - 1; index < attributes.size())
            attributes[index].ranks = update.value;
        work_out_stats(game);
    });
    routes.add<s2c::PlayerVitalLevel>([](Game& game, auto& update) {
        if (VitalStat* vital = vital_of(game.state.player, update.key)) vital->current = update.value;
        give_skills(game);
        game.changed(Part::player);
    });
    routes.add<s2c::SpellLearned>([](Game& game, auto& message) {
        game.state.player.spells.insert(message.spell.spell);
        game.changed(Part::player);
    });
    routes.add<s2c::SpellForgotten>([](Game& game, auto& message) {
        game.state.player.spells.erase(message.spell.spell);
        for (auto& bar : game.state.player.spell_bars) std::erase(bar, message.spell.spell);
        game.changed(Part::player);
    });
    routes.add<s2c::UpdateEnchantment>([](Game& game, auto& message) {
        enchant(game, message.enchantment);
        work_out_stats(game);
    });
    routes.add<s2c::UpdateEnchantments>([](Game& game, auto& message) {
        for (const net::Enchantment& enchantment : message.enchantments) enchant(game, enchantment);
        work_out_stats(game);
    });
    routes.add(remove_one<s2c::RemoveEnchantment>);
    routes.add(remove_one<s2c::DispelEnchantment>);
    routes.add(remove_several<s2c::RemoveEnchantments>);
    routes.add(remove_several<s2c::DispelEnchantments>);
    routes.add<s2c::PurgeEnchantments>([](Game& game, auto&) { purge(game, false); });
    routes.add<s2c::PurgeBadEnchantments>([](Game& game, auto&) { purge(game, true); });
}

ActionId Client::raise(Attribute attribute, int ranks) {
    if (attribute == Attribute::none || attribute > Attribute::self)
        return game_->ledger.refuse_argument("attribute");
    const std::uint32_t key = std::to_underlying(attribute);
    return spend(*game_, c2s::RaiseAttribute{net::Attribute{key}}, attribute_subjects + key,
                 state().player[attribute], game_->rules->experience->attributes, ranks);
}

ActionId Client::raise(Vital vital, int ranks) {
    if (vital > Vital::mana) return game_->ledger.refuse_argument("vital");
    const std::uint32_t index = std::to_underlying(vital);
    return spend(*game_, c2s::RaiseVital{net::Vital{2 * index + 1}}, vital_subjects + index,
                 state().player[vital], game_->rules->experience->vitals, ranks);
}

ActionId Client::raise_skill(std::uint32_t skill, int ranks) {
    const SkillStat stat = value_or(state().player.skills, skill);
    return spend(*game_, c2s::RaiseSkill{net::Skill{skill}}, skill_subjects + skill, stat,
                 rank_costs(*game_->rules, stat.training), ranks);
}

ActionId Client::train_skill(std::uint32_t skill) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_ready(false)) return *refused;
    const dat::Skill* entry = game.rules->skills->skills.find(skill);
    if (entry == nullptr || value_or(game.state.player.skills, skill).training >= Training::trained)
        return game.ledger.refuse("That cannot be trained.");
    if (entry->trained_cost > game.state.player.skill_credits)
        return game.ledger.refuse("You need more skill credits to train that.");
    game.send(c2s::TrainSkill{net::Skill{skill}, entry->trained_cost});
    return game.ledger.begin(Awaits::raising, skill_subjects + skill);
}

}  // namespace acdream::client
