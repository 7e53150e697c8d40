#include "combat.hpp"

#include "inventory.hpp"
#include "places.hpp"
#include "sheet.hpp"
#include "stage.hpp"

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

struct Ingredient {
    const dat::SpellComponent* component;
    std::uint32_t class_id;
};

std::vector<Ingredient> ingredients_of(const Tables& tables, const dat::Spell& spell) {
    std::vector<Ingredient> found;
    for (const std::uint32_t number : spell.components)
        if (number != 0)
            found.push_back({tables.components->components.find(number),
                             *tables.component_classes->client.ids.find(number)});
    return found;
}

void burn_components(Player& player, const dat::Spell& spell) {
    std::string burnt;
    for (const auto& [component, class_id] : ingredients_of(player.realm.tables, spell)) {
        if (!player.realm.chance(spell.component_loss * component->destruction_modifier)) continue;
        consume(player, class_id, 1);
        burnt += (burnt.empty() ? "" : ", ") + component->name;
    }
    if (!burnt.empty())
        player.print("The spell consumed the following components: " + burnt, ChatType::magic);
}

void enchant(Player& player, const Casting& casting) {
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
    added.start = player.realm.now;
    player.enchantments.push_back(added);
}

void hurl(Player& player, const Casting& casting, const Thing& beast) {
    const std::uint32_t bolt =
        casting.number == demo::spells::flame_bolt ? classes::flame_bolt : classes::frost_bolt;
    launch(player, bolt, beast, [&player, bolt, name = casting.spell.name](Thing& struck) {
        const int most = find_kind(bolt)->power, damage = player.realm.roll(most / 2, most);
        if (wound(player, struck, damage))
            player.print(fmt::format("You blast {} for {} points with {}.", struck.game.name, damage, name),
                         ChatType::magic);
    });
}

void mend(Player& player, const Casting& casting, Player& patient) {
    const int healed = heal(patient, player.realm.roll(12, 22));
    const std::string& name = casting.spell.name;
    if (&patient == &player)
        return player.print(fmt::format("You cast {} and restore {} points of your health.", name, healed),
                            ChatType::magic);
    player.print(fmt::format("With {} you restore {} points of health to {}.", name, healed, patient.name()),
                 ChatType::magic);
    patient.print(
        fmt::format("{} casts {} and restores {} points of your health.", player.name(), name, healed),
        ChatType::magic);
}

/// Null unless the spell can be cast at it.
Thing* target_of(Player& player, const Casting& casting) {
    if (casting.spell.type == dat::SpellType::projectile) return quarry(player, casting.target);
    Player* const other = player.realm.online(casting.target);
    return other && other->active() ? &other->self : nullptr;
}

void release(Player& player, const Casting& casting) {
    Realm& realm = player.realm;
    const dat::Spell& spell = casting.spell;
    change_vital(player, Vital::mana, -static_cast<int>(spell.base_mana));
    burn_components(player, spell);
    const int skill = skill_of(player, skill_for(spell.school));
    if (skill == 0 || !realm.chance(odds(skill, static_cast<int>(spell.power), 0.07))) {
        play(realm, player.self, Effect::fizzle);
        return player.send(s2c::Notice{ErrorCode::your_spell_fizzled});
    }
    const Thing* const target = target_of(player, casting);
    if (!target) return;
    if (spell.target_effect != 0) play(realm, *target, Effect{spell.target_effect});
    switch (spell.type) {
    case dat::SpellType::projectile: return hurl(player, casting, *target);
    case dat::SpellType::boost: return mend(player, casting, *realm.online(target->id));
    case dat::SpellType::portal_recall:
        if (player.lifestone_tie) return teleport(player, *player.lifestone_tie);
        return player.send(s2c::Notice{ErrorCode::you_must_link_to_lifestone_to_recall});
    default: return enchant(player, casting);
    }
}

ErrorCode check_cast(Player& player, const Casting& casting) {
    const Thing* const target = target_of(player, casting);
    if (!target) return ErrorCode::target_not_acquired;
    if (gap_between(player.self, *target) > casting.spell.base_range) return ErrorCode::missile_out_of_range;
    for (const Ingredient& ingredient : ingredients_of(player.realm.tables, casting.spell))
        if (count_of(player, ingredient.class_id) == 0) return ErrorCode::you_dont_have_all_the_components;
    if (current_of(player, Vital::mana) < static_cast<int>(casting.spell.base_mana))
        return ErrorCode::you_dont_have_enough_mana_to_cast;
    return ErrorCode::none;
}

void recite(Player& player, const Casting& casting) {
    std::string words;
    Motion pose = Motion::ready;
    for (const auto& [component, class_id] : ingredients_of(player.realm.tables, casting.spell)) {
        if (!component->words.empty()) words += (words.empty() ? "" : " ") + component->words;
        if (component->type == dat::ComponentType::talisman) pose = Motion{component->gesture};
    }
    player.realm.broadcast(player.self,
                           s2c::Speech{words, player.name(), player.id(), ChatType::spellcasting});
    animate(player.realm, player.self, player.stance, pose);
    occupy(player, 0.9, [&player, casting](bool done) {
        if (!player.dead) animate(player.realm, player.self, player.stance, Motion::ready);
        if (done) release(player, casting);
        player.send(s2c::UseDone{});
    });
}

void cast(Player& player, std::uint32_t number, ObjectId target) {
    if (player.mode != CombatMode::magic) return player.send(s2c::UseDone{});
    if (player.busy()) return player.send(s2c::UseDone{ErrorCode::youre_too_busy});
    if (!player.spells.contains(number))
        return player.send(s2c::UseDone{ErrorCode::magic_invalid_spell_type});
    const dat::Spell& spell = *player.realm.tables.spells->spells.find(number);
    const Casting casting{number, spell, (spell.flags & self_targeted) != 0 ? player.id() : target};
    if (const ErrorCode error = check_cast(player, casting); error != ErrorCode::none)
        return player.send(s2c::UseDone{error});
    if (casting.target == player.id()) return recite(player, casting);
    approach(
        player, player.realm.things.at(target),
        [&player, casting](bool facing) {
            if (facing) return recite(player, casting);
            player.send(s2c::UseDone{});
        },
        spell.base_range);
}

}  // namespace

void expire_enchantments(Player& player) {
    std::erase_if(player.enchantments, [&](const Enchantment& each) {
        const bool over = player.realm.now >= each.start + each.duration;
        if (over) player.send(s2c::RemoveEnchantment{each.id});
        return over;
    });
}

void add_magic(Handlers& handlers) {
    handlers.add_all(
        [](Player& player, const c2s::Cast& order) { cast(player, order.spell, {}); },
        [](Player& player, const c2s::CastAt& order) { cast(player, order.spell, order.target); },
        [](Player& player, const c2s::ForgetSpell& order) {
            if (player.spells.erase(order.spell) > 0)
                player.send(s2c::SpellForgotten{{static_cast<std::uint16_t>(order.spell)}});
        });
}

}  // namespace acdream::serve
