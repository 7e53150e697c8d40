#include "character/character.hpp"
#include "character/stats.hpp"
#include "combat/combat.hpp"
#include "items/inventory.hpp"
#include "objects/objects.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

constexpr std::uint32_t self_targeted = 0x8;

struct Casting {
    std::uint32_t number;
    const dat::Spell& spell;
    ObjectId target;
};

Skill skill_for(dat::MagicSchool school) {
    switch (school) {
    case dat::MagicSchool::war: return Skill::war_magic;
    case dat::MagicSchool::life: return Skill::life_magic;
    case dat::MagicSchool::item_enchantment: return Skill::item_enchantment;
    default: return Skill::creature_enchantment;
    }
}

struct FormulaComponent {
    const dat::SpellComponent* component;
    std::uint32_t class_id;
};

std::vector<FormulaComponent> formula_of(const Tables& tables, const dat::Spell& spell) {
    std::vector<FormulaComponent> found;
    for (const std::uint32_t number : spell.components)
        if (number != 0)
            found.push_back({tables.components->components.find(number),
                             *tables.component_classes->client.ids.find(number)});
    return found;
}

void burn_components(Player& player, const dat::Spell& spell) {
    std::string burnt;
    for (const auto& [component, class_id] : formula_of(player.world.tables, spell)) {
        if (!player.world.chance(spell.component_loss * component->destruction_modifier)) continue;
        consume(player, class_id, 1);
        burnt += (burnt.empty() ? "" : ", ") + component->name;
    }
    if (!burnt.empty())
        player.print("The spell consumed the following components: " + burnt, ChatType::magic);
}

void cast_enchantment(Player& player, const Casting& casting) {
    using namespace enchantment_type;
    const bool of_strength = casting.number == demo::spells::strength;
    Enchantment added{.id = {static_cast<std::uint16_t>(casting.number), 1},
                      .category = static_cast<std::uint16_t>(casting.spell.category),
                      .power = casting.spell.power,
                      .duration = casting.spell.duration,
                      .caster = player.id(),
                      .type = beneficial | additive | single_stat | (of_strength ? attribute : skill),
                      .key = of_strength ? std::uint32_t(Attribute::strength) : std::uint32_t(Skill::run),
                      .value = 10};
    const bool refreshes = std::erase_if(player.enchantments, [&](const Enchantment& old) {
                               return old.id.spell == added.id.spell;
                           }) > 0;
    player.print(fmt::format("You cast {} on yourself{}", casting.spell.name,
                             refreshes ? ", refreshing " + casting.spell.name : ""),
                 ChatType::magic);
    player.send(s2c::UpdateEnchantment{added});
    added.start = player.world.now;
    player.enchantments.push_back(added);
}

void cast_projectile(Player& player, const Casting& casting, const WorldObject& monster) {
    const std::uint32_t bolt =
        casting.number == demo::spells::flame_bolt ? classes::flame_bolt : classes::frost_bolt;
    launch_projectile(player, bolt, monster, [&player, bolt, name = casting.spell.name](WorldObject& struck) {
        const int maximum = find_weenie(bolt)->power, damage = player.world.roll(maximum / 2, maximum);
        if (damage_monster(player, struck, damage))
            player.print(fmt::format("You blast {} for {} points with {}.", struck.game.name, damage, name),
                         ChatType::magic);
    });
}

void cast_heal(Player& player, const Casting& casting, Player& target_player) {
    const int healed = heal(target_player, player.world.roll(12, 22));
    const std::string& name = casting.spell.name;
    if (&target_player == &player)
        return player.print(fmt::format("You cast {} and restore {} points of your health.", name, healed),
                            ChatType::magic);
    player.print(
        fmt::format("With {} you restore {} points of health to {}.", name, healed, target_player.name()),
        ChatType::magic);
    target_player.print(
        fmt::format("{} casts {} and restores {} points of your health.", player.name(), name, healed),
        ChatType::magic);
}

/// The spell's target, or null if the spell cannot be cast at it.
WorldObject* target_of(Player& player, const Casting& casting) {
    if (casting.spell.type == dat::SpellType::projectile) return find_attack_target(player, casting.target);
    Player* const other = player.world.find_online(casting.target);
    return other && other->active() ? &other->self : nullptr;
}

void finish_cast(Player& player, const Casting& casting) {
    ServerWorld& world = player.world;
    const dat::Spell& spell = casting.spell;
    change_vital(player, Vital::mana, -static_cast<int>(spell.base_mana));
    burn_components(player, spell);
    const int skill = skill_of(player, skill_for(spell.school));
    if (skill == 0 || !world.chance(skill_check_chance(skill, static_cast<int>(spell.power), 0.07))) {
        play(world, player.self, Effect::fizzle);
        return player.send(s2c::Notice{ErrorCode::your_spell_fizzled});
    }
    const WorldObject* const target = target_of(player, casting);
    if (!target) return;
    if (spell.target_effect != 0) play(world, *target, Effect{spell.target_effect});
    switch (spell.type) {
    case dat::SpellType::projectile: return cast_projectile(player, casting, *target);
    case dat::SpellType::boost: return cast_heal(player, casting, *world.find_online(target->id));
    case dat::SpellType::portal_recall:
        if (player.lifestone_tie) return teleport(player, *player.lifestone_tie);
        return player.send(s2c::Notice{ErrorCode::you_must_link_to_lifestone_to_recall});
    default: return cast_enchantment(player, casting);
    }
}

ErrorCode check_cast(Player& player, const Casting& casting) {
    const WorldObject* const target = target_of(player, casting);
    if (!target) return ErrorCode::target_not_acquired;
    if (distance_between(player.self, *target) > casting.spell.base_range)
        return ErrorCode::missile_out_of_range;
    for (const FormulaComponent& needed : formula_of(player.world.tables, casting.spell))
        if (count_of(player, needed.class_id) == 0) return ErrorCode::you_dont_have_all_the_components;
    if (current_of(player, Vital::mana) < static_cast<int>(casting.spell.base_mana))
        return ErrorCode::you_dont_have_enough_mana_to_cast;
    return ErrorCode::none;
}

void begin_cast(Player& player, const Casting& casting) {
    std::string words;
    Motion pose = Motion::ready;
    for (const auto& [component, class_id] : formula_of(player.world.tables, casting.spell)) {
        if (!component->words.empty()) words += (words.empty() ? "" : " ") + component->words;
        if (component->type == dat::ComponentType::talisman) pose = Motion{component->gesture};
    }
    player.world.broadcast(player.self,
                           s2c::Speech{words, player.name(), player.id(), ChatType::spellcasting});
    animate(player.world, player.self, player.stance, pose);
    start_timed_task(player, 0.9, [&player, casting](bool done) {
        if (!player.dead) animate(player.world, player.self, player.stance, Motion::ready);
        if (done) finish_cast(player, casting);
        player.send(s2c::UseDone{});
    });
}

void cast(Player& player, std::uint32_t number, ObjectId target) {
    if (player.mode != CombatMode::magic) return player.send(s2c::UseDone{});
    if (player.busy()) return player.send(s2c::UseDone{ErrorCode::youre_too_busy});
    if (!player.spells.contains(number))
        return player.send(s2c::UseDone{ErrorCode::magic_invalid_spell_type});
    const dat::Spell& spell = *player.world.tables.spells->spells.find(number);
    const Casting casting{number, spell, (spell.flags & self_targeted) != 0 ? player.id() : target};
    if (const ErrorCode error = check_cast(player, casting); error != ErrorCode::none)
        return player.send(s2c::UseDone{error});
    if (casting.target == player.id()) return begin_cast(player, casting);
    approach(
        player, player.world.objects.at(target),
        [&player, casting](bool facing) {
            if (facing) return begin_cast(player, casting);
            player.send(s2c::UseDone{});
        },
        spell.base_range);
}

}  // namespace

void expire_enchantments(Player& player) {
    std::erase_if(player.enchantments, [&](const Enchantment& each) {
        const bool over = player.world.now >= each.start + each.duration;
        if (over) player.send(s2c::RemoveEnchantment{each.id});
        return over;
    });
}

void add_magic_handlers(Handlers& handlers) {
    handlers.add_all(
        [](Player& player, const c2s::Cast& request) { cast(player, request.spell, {}); },
        [](Player& player, const c2s::CastAt& request) { cast(player, request.spell, request.target); },
        [](Player& player, const c2s::ForgetSpell& request) {
            if (player.spells.erase(request.spell) > 0)
                player.send(s2c::SpellForgotten{{static_cast<std::uint16_t>(request.spell)}});
        });
}

}  // namespace acdream::serve
