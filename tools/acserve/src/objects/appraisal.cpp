#include "character/stats.hpp"
#include "objects/objects.hpp"

namespace acdream::serve {
namespace {

void appraise_creature(ServerWorld& world, const WorldObject& creature, s2c::Appraisal& result) {
    const auto whole = [](int value) { return static_cast<std::uint32_t>(value); };
    const Player* const player = world.find_player(creature.id);
    result.properties.ints.add(IntProperty::level, player ? player->level : creature.weenie->level);
    if (!player) {
        const std::uint32_t each = whole(20 + 8 * creature.weenie->level);
        result.creature = {whole(creature.health), whole(creature.weenie->health),
                           CreatureAttributes{each, each, each, each, each, each, each, each, each, each}};
        return;
    }
    const auto attribute = [&](Attribute which) { return whole(attribute_of(*player, which)); };
    const auto current = [&](Vital which) { return whole(current_of(*player, which)); };
    const auto maximum = [&](Vital which) { return whole(maximum_of(*player, which)); };
    result.creature = {current(Vital::health), maximum(Vital::health),
                       CreatureAttributes{attribute(Attribute::strength), attribute(Attribute::endurance),
                                          attribute(Attribute::quickness), attribute(Attribute::coordination),
                                          attribute(Attribute::focus), attribute(Attribute::self),
                                          current(Vital::stamina), current(Vital::mana),
                                          maximum(Vital::stamina), maximum(Vital::mana)}};
    result.properties.ints.add(IntProperty::gender, static_cast<int>(player->gender));
    result.properties.ints.add(IntProperty::heritage_group, static_cast<int>(player->heritage));
    result.properties.ints.add(IntProperty::character_title_id, static_cast<int>(player->title));
    if (player->fellowship)
        result.properties.strings.add(StringProperty::fellowship, player->fellowship->name);
}

void appraise_item(const WorldObject& item, s2c::Appraisal& result) {
    const Weenie& weenie = *item.weenie;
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
    if ((weenie.item_type & (item_type::armor | item_type::clothing)) != 0) {
        ints.add(IntProperty::armor_level, item.power());
        result.armor = ArmorProfile{1, 1, 1, 1, 1, 1, 1, 1};
    }
    if ((weenie.item_type & (item_type::melee_weapon | item_type::missile_weapon)) != 0) {
        const bool melee = weenie.item_type == item_type::melee_weapon;
        result.weapon = {.damage_type = melee ? damage_type::slash : damage_type::pierce,
                         .speed = 30,
                         .skill = melee ? Skill::heavy_weapons : Skill::missile_weapons,
                         .damage = static_cast<std::uint32_t>(item.power()),
                         .variance = 0.5,
                         .damage_modifier = 1,
                         .max_velocity = melee ? 0.0 : 25.0,
                         .offense = 1};
    }
    if (item.is(WeenieType::food)) {
        ints.add(IntProperty::booster_enum, static_cast<int>(Vital::health));
        ints.add(IntProperty::boost_value, weenie.power);
    }
}

void handle_appraise(Player& player, const c2s::Appraise& request) {
    if (!request.object) return;
    const WorldObject* const object = player.world.find(request.object);
    s2c::Appraisal result{.object = request.object, .success = object != nullptr};
    if (!object) return player.send(result);
    if (*object->weenie->description != 0)
        result.properties.strings.add(StringProperty::long_desc, object->weenie->description);
    if (object->weenie->is_creature()) appraise_creature(player.world, *object, result);
    if (object->weenie->is_item()) appraise_item(*object, result);
    if (object->is(WeenieType::chest) || object->is(WeenieType::door))
        result.properties.bools.entries = {{BoolProperty::open, object->open},
                                           {BoolProperty::locked, object->locked}};
    player.send(result);
}

}  // namespace

void add_appraisal_handlers(Handlers& handlers) {
    handlers.add_all(handle_appraise, [](Player& player, const c2s::QueryItemMana& request) {
        if (player.world.find(request.item)) player.send(s2c::ItemMana{request.item});
    });
}

}  // namespace acdream::serve
