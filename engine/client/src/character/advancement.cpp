#include "character/options.hpp"
#include "character/stats.hpp"
#include "core/message_router.hpp"
#include "movement/bodies.hpp"
#include "movement/player_movement.hpp"
#include "objects/objects.hpp"

#include <acdream/net/messages/retail.hpp>

// The player's ranks, spells and enchantments, and spending experience.

namespace acdream::client {
namespace {

constexpr std::size_t max_enchantments = 2048;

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
    constexpr std::uint32_t max_skills = 256;
    if (std::to_underlying(key) >= max_skills) return;
    SkillStat& skill = player.skills[std::to_underlying(key)];
    set_ranks(skill, sent);
    skill.training = static_cast<Training>(std::min(sent.training, net::Training::specialized));
}

SkillStat* known_skill(Player& player, net::Skill key) {
    const auto found = player.skills.find(std::to_underlying(key));
    return found == player.skills.end() ? nullptr : &found->second;
}

void unenchant(ClientContext& context, net::LayeredSpell id) {
    std::erase_if(context.state.player.enchantments,
                  [&](const Enchantment& e) { return e.spell == id.spell && e.layer == id.layer; });
}

void enchant(ClientContext& context, const net::Enchantment& sent) {
    unenchant(context, sent.id);
    if (context.state.player.enchantments.size() >= max_enchantments) return;
    context.state.player.enchantments.push_back({sent.id.spell, sent.id.layer, sent.category, sent.power,
                                                 from_wire(sent.caster), context.state.time + sent.start,
                                                 sent.duration, sent.type, sent.key, sent.value});
}

/// What worn items give stays, and so do vitae and cooldowns.
void purge(ClientContext& context, bool spares_good) {
    constexpr std::uint32_t lasting = net::enchantment_type::vitae | net::enchantment_type::cooldown;
    std::erase_if(context.state.player.enchantments, [&](const Enchantment& e) {
        return e.duration >= 0 && (e.kind & lasting) == 0 && !(spares_good && e.beneficial());
    });
    update_stats(context);
}

void handle_description(ClientContext& context, s2c::PlayerDescription& description) {
    Player& player = context.state.player;
    context.own_properties() = properties_of(description.properties);
    if (const auto* corpse = description.properties.positions.find(net::PositionProperty::last_outside_death))
        context.state.corpse = position_of(*corpse);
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
            for (const net::Enchantment& enchantment : *list) enchant(context, enchantment);
        if (lists->vitae) enchant(context, *lists->vitae);
    }
    apply_options(context, std::move(description.options));
    set_contents(context, player.id, std::move(description.inventory));
    update_stats(context);
}

void raised(ClientContext& context, std::uint32_t subject) {
    update_stats(context);
    context.actions.end(ActionKind::raising, subject);
}

template <class Message>
void remove_one(ClientContext& context, Message& message) {
    unenchant(context, message.id);
    update_stats(context);
}

template <class Message>
void remove_several(ClientContext& context, Message& message) {
    for (const net::LayeredSpell id : message.ids) unenchant(context, id);
    update_stats(context);
}

/// `request` lacks only the experience.
template <class Request>
ActionId spend(ClientContext& context, Request request, std::uint32_t subject, const Stat& stat,
               std::span<const std::uint32_t> costs, int ranks) {
    if (const auto refused = context.actions.refuse_unless_ready(false)) return *refused;
    if (stat.next_rank == 0) return context.actions.refuse("That cannot be raised.");
    if (context.actions.find(ActionKind::raising, subject) != nullptr)
        return context.actions.refuse("That is being raised.");
    for (std::size_t rank = std::size_t{stat.ranks} + 1; ranks-- > 0 && rank < costs.size(); ++rank) {
        if (costs[rank] - stat.experience > context.state.player.unspent_experience) break;
        request.experience = costs[rank] - stat.experience;
    }
    if (request.experience == 0) return context.actions.refuse("You need more experience to raise that.");
    context.send(request);
    return context.actions.begin(ActionKind::raising, subject);
}

}  // namespace

void route_advancement(MessageRouter& router) {
    router.add(handle_description);
    router.add<s2c::PlayerAttribute>([](ClientContext& context, auto& update) {
        set_attribute(context.state.player, update.key, update.value);
        raised(context, attribute_subjects + std::to_underlying(update.key));
    });
    router.add<s2c::PlayerVital>([](ClientContext& context, auto& update) {
        set_vital(context.state.player, update.key, update.value);
        raised(context, vital_subjects + (std::to_underlying(update.key) - 1) / 2);
    });
    router.add<s2c::ObjectVital>([](ClientContext& context, auto& update) {
        if (from_wire(update.object) != context.state.player.id) return;
        set_vital(context.state.player, update.key, update.value);
        update_stats(context);
    });
    router.add<s2c::PlayerSkill>([](ClientContext& context, auto& update) {
        set_skill(context.state.player, update.key, update.value);
        raised(context, skill_subjects + std::to_underlying(update.key));
    });
    router.add<s2c::PlayerSkillLevel>([](ClientContext& context, auto& update) {
        if (SkillStat* skill = known_skill(context.state.player, update.key)) skill->ranks = update.value;
        update_stats(context);
    });
    router.add<s2c::PlayerSkillTraining>([](ClientContext& context, auto& update) {
        if (SkillStat* skill = known_skill(context.state.player, update.key))
            skill->training = static_cast<Training>(std::min(update.value, net::Training::specialized));
        raised(context, skill_subjects + std::to_underlying(update.key));
    });
    router.add<s2c::PlayerAttributeLevel>([](ClientContext& context, auto& update) {
        auto& attributes = context.state.player.attributes;
        if (const std::uint32_t index = std::to_underlying(update.key) - 1; index < attributes.size())
            attributes[index].ranks = update.value;
        update_stats(context);
    });
    router.add<s2c::PlayerVitalLevel>([](ClientContext& context, auto& update) {
        if (VitalStat* vital = vital_of(context.state.player, update.key)) vital->current = update.value;
        update_body_skills(context);
        context.changed(Part::player);
    });
    router.add<s2c::SpellLearned>([](ClientContext& context, auto& message) {
        context.state.player.spells.insert(message.spell.spell);
        context.changed(Part::player);
    });
    router.add<s2c::SpellForgotten>([](ClientContext& context, auto& message) {
        context.state.player.spells.erase(message.spell.spell);
        for (auto& bar : context.state.player.spell_bars) std::erase(bar, message.spell.spell);
        context.changed(Part::player);
    });
    router.add<s2c::UpdateEnchantment>([](ClientContext& context, auto& message) {
        enchant(context, message.enchantment);
        update_stats(context);
    });
    router.add<s2c::UpdateEnchantments>([](ClientContext& context, auto& message) {
        for (const net::Enchantment& enchantment : message.enchantments) enchant(context, enchantment);
        update_stats(context);
    });
    router.add(remove_one<s2c::RemoveEnchantment>);
    router.add(remove_one<s2c::DispelEnchantment>);
    router.add(remove_several<s2c::RemoveEnchantments>);
    router.add(remove_several<s2c::DispelEnchantments>);
    router.add<s2c::PurgeEnchantments>([](ClientContext& context, auto&) { purge(context, false); });
    router.add<s2c::PurgeBadEnchantments>([](ClientContext& context, auto&) { purge(context, true); });
}

ActionId Client::raise(Attribute attribute, int ranks) {
    if (attribute == Attribute::none || attribute > Attribute::self)
        return context_->actions.refuse_argument("attribute");
    const std::uint32_t key = std::to_underlying(attribute);
    return spend(*context_, c2s::RaiseAttribute{net::Attribute{key}}, attribute_subjects + key,
                 state().player[attribute], context_->tables->experience->attributes, ranks);
}

ActionId Client::raise(Vital vital, int ranks) {
    if (vital > Vital::mana) return context_->actions.refuse_argument("vital");
    const std::uint32_t index = std::to_underlying(vital);
    return spend(*context_, c2s::RaiseVital{net::Vital{2 * index + 1}}, vital_subjects + index,
                 state().player[vital], context_->tables->experience->vitals, ranks);
}

ActionId Client::raise_skill(std::uint32_t skill, int ranks) {
    const SkillStat stat = value_or(state().player.skills, skill);
    return spend(*context_, c2s::RaiseSkill{net::Skill{skill}}, skill_subjects + skill, stat,
                 rank_costs(*context_->tables, stat.training), ranks);
}

ActionId Client::train_skill(std::uint32_t skill) {
    ClientContext& context = *context_;
    if (const auto refused = context.actions.refuse_unless_ready(false)) return *refused;
    const dat::Skill* entry = context.tables->skills->skills.find(skill);
    if (entry == nullptr || value_or(context.state.player.skills, skill).training >= Training::trained)
        return context.actions.refuse("That cannot be trained.");
    if (entry->trained_cost > context.state.player.skill_credits)
        return context.actions.refuse("You need more skill credits to train that.");
    context.send(c2s::TrainSkill{net::Skill{skill}, entry->trained_cost});
    return context.actions.begin(ActionKind::raising, skill_subjects + skill);
}

}  // namespace acdream::client
