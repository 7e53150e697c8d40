#include "places.hpp"

#include "sheet.hpp"

namespace acdream::serve {
namespace {

void appraise_creature(Realm& realm, const Thing& creature, s2c::Appraisal& result) {
    const auto whole = [](int value) { return static_cast<std::uint32_t>(value); };
    const Player* const player = realm.character(creature.id);
    result.properties.ints.add(IntProperty::level, player ? player->level : creature.kind->level);
    if (!player) {
        const std::uint32_t each = whole(20 + 8 * creature.kind->level);
        result.creature = {whole(creature.health), whole(creature.kind->health),
                           CreatureAttributes{each, each, each, each, each, each, each, each, each, each}};
        return;
    }
    const auto attribute = [&](Attribute which) { return whole(attribute_of(*player, which)); };
    const auto current = [&](Vital which) { return whole(current_of(*player, which)); };
    const auto most = [&](Vital which) { return whole(maximum_of(*player, which)); };
    result.creature = {current(Vital::health), most(Vital::health),
                       CreatureAttributes{attribute(Attribute::strength), attribute(Attribute::endurance),
                                          attribute(Attribute::quickness), attribute(Attribute::coordination),
                                          attribute(Attribute::focus), attribute(Attribute::self),
                                          current(Vital::stamina), current(Vital::mana), most(Vital::stamina),
                                          most(Vital::mana)}};
    result.properties.ints.add(IntProperty::gender, static_cast<int>(player->gender));
    result.properties.ints.add(IntProperty::heritage_group, static_cast<int>(player->heritage));
    result.properties.ints.add(IntProperty::character_title_id, static_cast<int>(player->title));
    if (player->party) result.properties.strings.add(StringProperty::fellowship, player->party->name);
}

void appraise_item(const Thing& item, s2c::Appraisal& result) {
    const Kind& kind = *item.kind;
    auto& ints = result.properties.ints;
    ints.entries = {{IntProperty::encumbrance_val, item.game.burden}, {IntProperty::value, item.game.value}};
    if (item.game.workmanship > 0)
        ints.add(IntProperty::item_workmanship, static_cast<int>(item.game.workmanship));
    if (item.tinkers > 0) ints.add(IntProperty::num_times_tinkered, item.tinkers);
    if (!item.scribe.empty()) {
        result.properties.strings.add(StringProperty::inscription, item.inscription);
        result.properties.strings.add(StringProperty::scribe_name, item.scribe);
    }
    if (item.game.max_structure > 0) {
        ints.add(IntProperty::max_structure, item.game.max_structure);
        ints.add(IntProperty::structure, item.game.structure);
    }
    if ((kind.item_type & (item_type::armor | item_type::clothing)) != 0) {
        ints.add(IntProperty::armor_level, item.power());
        result.armor = ArmorProfile{1, 1, 1, 1, 1, 1, 1, 1};
    }
    if ((kind.item_type & (item_type::melee_weapon | item_type::missile_weapon)) != 0) {
        const bool melee = kind.item_type == item_type::melee_weapon;
        result.weapon = {.damage_type = melee ? damage_type::slash : damage_type::pierce,
                         .speed = 30,
                         .skill = melee ? Skill::heavy_weapons : Skill::missile_weapons,
                         .damage = static_cast<std::uint32_t>(item.power()),
                         .variance = 0.5,
                         .damage_modifier = 1,
                         .max_velocity = melee ? 0.0 : 25.0,
                         .offense = 1};
    }
    if (item.is(Role::draught)) {
        ints.add(IntProperty::booster_enum, static_cast<int>(Vital::health));
        ints.add(IntProperty::boost_value, kind.power);
    }
}

void appraise(Player& player, const c2s::Appraise& order) {
    if (!order.object) return;
    const Thing* const thing = player.realm.find(order.object);
    s2c::Appraisal result{.object = order.object, .success = thing != nullptr};
    if (!thing) return player.send(result);
    if (*thing->kind->about != 0)
        result.properties.strings.add(StringProperty::long_desc, thing->kind->about);
    if (thing->kind->alive()) appraise_creature(player.realm, *thing, result);
    if (thing->kind->portable()) appraise_item(*thing, result);
    if (thing->is(Role::chest) || thing->is(Role::door))
        result.properties.bools.entries = {{BoolProperty::open, thing->open},
                                           {BoolProperty::locked, thing->locked}};
    player.send(result);
}

}  // namespace

void add_appraisal(Handlers& handlers) {
    handlers.add_all(appraise, [](Player& player, const c2s::QueryItemMana& order) {
        if (player.realm.find(order.item)) player.send(s2c::ItemMana{order.item});
    });
}

}  // namespace acdream::serve
