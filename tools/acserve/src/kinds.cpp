#include "kinds.hpp"

#include <acdream/demo/gear.hpp>
#include <acdream/demo/landmarks.hpp>

#include <algorithm>

namespace acdream::serve {
namespace {

namespace ids = demo::ids;
namespace type = net::item_type;
namespace equip = net::equip;
using demo::Icon;

constexpr Kind component(std::uint32_t class_id, const char* name, Icon icon) {
    return {class_id, name, "A part of many spells.", Role::item, type::spell_components, icon, ids::sack, 2,
            1,        100};
}

constexpr Kind beast(std::uint32_t class_id, const char* name, Id<dat::Setup> setup, int level, float scale) {
    return {class_id,
            name,
            "It is in no mood for visitors.",
            Role::beast,
            type::creature,
            Icon::skull,
            setup,
            0,
            0,
            0,
            0,
            {},
            2 + level,
            10 + 10 * level,
            level,
            scale};
}

constexpr Kind person(std::uint32_t class_id, const char* name, const char* about, Role role) {
    return {class_id, name, about, role, type::creature, Icon::face, ids::human, 0, 0, 0, 0, {}, 0, 80, 12};
}

constexpr std::uint32_t torso = equip::chest_wear | equip::upper_arm_wear | equip::lower_arm_wear;
constexpr std::uint32_t legs = equip::abdomen_wear | equip::upper_leg_wear | equip::lower_leg_wear;

// clang-format off
constexpr Kind kinds[]{
    person(classes::human, "", "", Role::player),
    person(classes::guide, "Maren the Guide", "She has an errand for anyone who will listen.", Role::guide),
    person(classes::vendor, "Odo the Trader", "He buys anything, and sells what you need.", Role::vendor),
    beast(classes::boar, "Cave Boar", ids::boar, 1, 1),
    beast(classes::wolf, "Grey Wolf", ids::wolf, 2, 1),
    beast(classes::pack_leader, "Pack Leader", ids::wolf, 5, 1.4F),

    {classes::corpse, "Corpse", "", Role::corpse, type::container, Icon::skull},
    {classes::door, "Door", "Use it to open or shut it.", Role::door, type::misc, Icon::key, ids::door},
    {classes::supply_chest, "Supply Chest", "For travellers to help themselves.", Role::chest, type::container,
     Icon::pack, ids::chest},
    {classes::hoard_chest, "Iron-bound Chest", "Its lock bears tooth marks.", Role::chest, type::container,
     Icon::pack, ids::chest},
    {classes::dungeon_portal, "Portal to the Old Vault", "Walk into it, or use it.", Role::portal, type::portal,
     Icon::swirl, ids::portal},
    {classes::town_portal, "Portal to Town", "Walk into it, or use it.", Role::portal, type::portal, Icon::swirl,
     ids::portal},
    {classes::lifestone, "Lifestone", "Use it, and you will return here when you die.", Role::lifestone,
     type::life_stone, Icon::gem, ids::crystal},
    {classes::covenant_crystal, "Cottage", "A covenant crystal. Use it to buy the house, or to pay its rent.",
     Role::crystal, type::misc, Icon::gem, ids::crystal, 0, 0, 0, 0, {}, 0, 0, 0, 0.5F},

    {classes::sword, "Short Sword", "Plain, and sharp enough.", Role::item, type::melee_weapon, Icon::sword,
     ids::sword, 100, 350, 0, equip::melee_weapon, {}, 12},
    {classes::fine_sword, "Vault Blade", "It has kept its edge for a century.", Role::item, type::melee_weapon,
     Icon::sword, ids::sword, 600, 400, 0, equip::melee_weapon, {}, 20},
    {classes::bow, "Yew Bow", "It needs arrows, which are wielded too.", Role::item, type::missile_weapon, Icon::bow,
     ids::bow, 90, 300, 0, equip::missile_weapon},
    {classes::arrow, "Arrow", "For a bow.", Role::item, type::missile_weapon, Icon::arrow, ids::arrow, 1, 5, 250,
     equip::missile_ammo, {}, 11},
    {classes::wand, "Ash Wand", "Wield it to cast spells.", Role::item, type::caster, Icon::wand, ids::wand, 60, 50,
     0, equip::held},
    {classes::shield, "Round Shield", "It softens blows.", Role::item, type::armor, Icon::shield, ids::shield, 60,
     400, 0, equip::shield, {}, 20},
    {classes::armor, "Breastplate", "It softens blows.", Role::item, type::armor, Icon::shirt, ids::sack, 250, 900, 0,
     equip::chest_armor, ids::armor, 50},
    {classes::robe, "Robe", "Warm, if nothing else.", Role::item, type::clothing, Icon::shirt, ids::sack, 40, 200, 0,
     equip::chest_armor | equip::abdomen_armor, ids::robe, 5},
    {classes::hat, "Hat", "", Role::item, type::clothing, Icon::hat, ids::sack, 5, 20, 0, equip::head_wear, ids::hat},
    {classes::cloak, "Cloak", "", Role::item, type::clothing, Icon::shirt, ids::sack, 20, 75, 0, equip::cloak, ids::robe},
    {classes::shirt, "Tunic", "", Role::item, type::clothing, Icon::shirt, ids::sack, 10, 60, 0, torso, ids::shirt},
    {classes::trousers, "Breeches", "", Role::item, type::clothing, Icon::trousers, ids::sack, 10, 80, 0, legs,
     ids::trousers},
    {classes::boots, "Boots", "", Role::item, type::clothing, Icon::boots, ids::sack, 15, 120, 0, equip::foot_wear,
     ids::boots},

    {classes::pyreal, "Pyreal", "Money.", Role::item, type::money, Icon::coins, ids::coins, 1, 0, 25'000},
    {classes::pack, "Pack", "It holds two dozen things.", Role::pack, type::container, Icon::pack, ids::sack, 20, 15},
    {classes::key, "Chewed Key", "Use it on the chest in the Old Vault.", Role::key, type::key, Icon::key, ids::key,
     5, 20},
    {classes::healing_kit, "Healing Kit", "Use it on yourself, or on another player.", Role::healing_kit, type::misc,
     Icon::herb, ids::sack, 30, 50, 0, 0, {}, 24},
    {classes::health_draught, "Health Draught", "Drink it to restore 25 health.", Role::draught, type::food,
     Icon::flask, ids::flask, 20, 15, 100, 0, {}, 25},
    {classes::book, "Traveller's Primer", "Use it to read it.", Role::book, type::writable, Icon::book, ids::book, 5,
     40},
    {classes::pelt, "Pelt", "Odo pays well for these.", Role::item, type::misc, Icon::shirt, ids::sack, 50, 60, 20},
    {classes::hearthstone, "Hearthstone", "It is warm. Maren wants it back.", Role::item, type::gem, Icon::gem,
     ids::gem, 0, 30},
    {classes::ust, "Ust", "Use it to break things down into salvage.", Role::item, type::tinkering_tool, Icon::talisman,
     ids::wand, 10, 10},
    {classes::dagger, "Dagger", "Worth more as salvage.", Role::item, type::melee_weapon, Icon::sword, ids::sword, 5,
     100, 0, equip::melee_weapon, {}, 4},
    {classes::buckler, "Buckler", "Worth more as salvage.", Role::item, type::armor, Icon::shield, ids::shield, 5, 150,
     0, equip::shield, {}, 5},
    {classes::iron_salvage, "Salvage (100)", "Use a full bag on a weapon, for 1 more damage.", Role::salvage,
     type::tinkering_material, Icon::pack, ids::sack, 10, 100},
    {classes::steel_salvage, "Salvage (100)", "Use a full bag on armour, to raise its level by 20.", Role::salvage,
     type::tinkering_material, Icon::pack, ids::sack, 10, 100},
    {classes::notebook, "Notebook", "It has room for ten pages.", Role::book, type::writable, Icon::book, ids::book, 5,
     40},
    {classes::cull_contract, "Contract to Thin the Pack", "Use it to take it on.", Role::contract, type::gem,
     Icon::book, ids::book, 5, 5},
    {classes::flame_bolt, "Ember", "", Role::item, 0, Icon::flame, ids::flame_bolt, 0, 0, 0, 0, {}, 15},
    {classes::frost_bolt, "Icicle", "", Role::item, 0, Icon::frost, ids::frost_bolt, 0, 0, 0, 0, {}, 24},

    component(classes::scarab, "Lead Scarab", Icon::scarab),
    component(classes::herb, "Hyssop", Icon::herb),
    component(classes::powder, "Powdered Agate", Icon::gem),
    component(classes::potion, "Stibnite", Icon::flask),
    component(classes::oak_talisman, "Oak Talisman", Icon::talisman),
    component(classes::willow_talisman, "Willow Talisman", Icon::talisman),
};
// clang-format on

/// The parts of the body that a garment covers, as ACE's CoverageMask has them.
std::uint32_t coverage_of(const Kind& kind) {
    constexpr std::pair<std::uint32_t, std::uint32_t> covers[]{
        {equip::upper_leg_wear, 0x2}, {equip::lower_leg_wear, 0x4},  {equip::chest_wear, 0x8},
        {equip::abdomen_wear, 0x10},  {equip::upper_arm_wear, 0x20}, {equip::lower_arm_wear, 0x40},
        {equip::chest_armor, 0x400},  {equip::abdomen_armor, 0x800}, {equip::head_wear, 0x4000},
        {equip::foot_wear, 0x10000}};
    std::uint32_t coverage = 0;
    for (const auto& [location, part] : covers) coverage |= (kind.locations & location) != 0 ? part : 0;
    return coverage;
}

/// Arms and armour can be inscribed and tinkered, and some can be salvaged.
void describe_make(const Kind& kind, net::GameDescription& game) {
    const std::uint32_t id = kind.class_id;
    if (id == classes::dagger || id == classes::iron_salvage) game.material = demo::materials::iron;
    if (id == classes::buckler || id == classes::steel_salvage) game.material = demo::materials::steel;
    const bool wrought = (kind.item_type & (type::melee_weapon | type::armor)) != 0;
    if (wrought || kind.role == Role::salvage) game.workmanship = 5;
    if (wrought || id == classes::wand || id == classes::bow || id == classes::notebook)
        game.traits |= net::trait::inscribable;
}

void describe_item(const Kind& kind, net::ObjectDescription& object) {
    using namespace net::physics_state;
    constexpr std::uint32_t resting = 101, arrows = 1;
    constexpr std::uint8_t melee = 1, missile = 2, ammunition = 3, guard = 4;
    object.physics.state = ethereal | ignore_collisions | gravity;
    object.physics.placement = resting;
    net::GameDescription& game = object.game;
    game.traits = net::trait::attackable;
    game.usable = net::usable::no;
    game.valid_locations = kind.locations;
    game.coverage = coverage_of(kind);
    game.max_stack_size = kind.max_stack;
    if (kind.class_id == classes::ust) game.usable = net::usable::contained;
    describe_make(kind, game);
    switch (kind.locations) {
    case equip::melee_weapon: game.combat_use = melee; break;
    case equip::missile_weapon: game.combat_use = missile, game.ammo_type = arrows; break;
    case equip::missile_ammo: game.combat_use = ammunition, game.ammo_type = arrows; break;
    case equip::shield: game.combat_use = guard; break;
    default: break;
    }
}

void describe_fixture(const Kind& kind, net::ObjectDescription& object) {
    using namespace net::physics_state;
    constexpr std::uint16_t standing = 0x3D, ready = 0x03, shut = 0x0C;
    object.physics.state = report_collisions | gravity | (kind.alive() ? edge_slide : ignore_collisions);
    object.game.traits = net::trait::stuck;
    object.game.usable = net::usable::remote;
    object.game.use_radius = 2;
    if (kind.role == Role::portal || kind.role == Role::lifestone || kind.role == Role::crystal) return;
    object.physics.motion_table = ids::motions_of(kind.setup).value;
    object.physics.movement = {net::Movement{
        .stance = standing, .motion = {.stance = standing, .forward = kind.alive() ? ready : shut}}};
    if (!kind.alive()) return;
    object.physics.sound_table = ids::sounds_of(kind.setup).value;
    object.game.radar_behavior = net::RadarBehavior::show_always;
}

}  // namespace

const Kind* find_kind(std::uint32_t class_id) {
    const auto* const found = std::ranges::find(kinds, class_id, &Kind::class_id);
    return found == std::end(kinds) ? nullptr : found;
}

net::ObjectDescription describe_kind(const Kind& kind) {
    namespace trait = net::trait;
    namespace usable = net::usable;
    namespace state = net::physics_state;
    constexpr int on_target = 16;
    net::ObjectDescription object{
        .physics = {.effect_table = ids::effects.value, .setup = kind.setup.value},
        .game = {kind.name, kind.class_id, ids::icon(kind.icon).value, kind.item_type}};
    if (kind.scale != 1) object.physics.scale = kind.scale;
    (kind.portable() ? describe_item : describe_fixture)(kind, object);
    net::GameDescription& game = object.game;
    const auto set = [&game](std::uint32_t traits, std::uint32_t how_used) {
        game.traits |= traits;
        game.usable = how_used;
    };
    const auto mark = [&game](net::RadarColor color) {
        game.radar_color = color;
        game.radar_behavior = net::RadarBehavior::show_always;
    };
    switch (kind.role) {
    case Role::item:
    case Role::crystal: break;
    case Role::contract: set(0, usable::contained); break;
    case Role::salvage:
        set(0, usable::contained | usable::contained << on_target);
        game.target_type = type::melee_weapon | type::armor;
        game.structure = game.max_structure = 100;
        break;
    case Role::pack:
        set(trait::openable | trait::requires_pack_slot, usable::contained | usable::viewed | usable::remote);
        game.item_capacity = 24;
        break;
    case Role::book: set(trait::book, usable::contained); break;
    case Role::draught: set(trait::food, usable::contained); break;
    case Role::key:
        set(0, usable::contained | usable::remote << on_target);
        game.target_type = type::container | type::misc;
        game.structure = game.max_structure = 1;
        break;
    case Role::healing_kit:
        set(trait::healer, usable::contained | (usable::self | usable::remote) << on_target);
        game.target_type = type::creature;
        game.structure = game.max_structure = 20;
        break;
    case Role::corpse:
        game.traits |= trait::corpse;
        object.physics.state = state::ethereal | state::ignore_collisions | state::gravity;
        [[fallthrough]];
    case Role::chest:
        set(trait::openable, usable::viewed | usable::remote);
        game.item_capacity = 120;
        game.pack_capacity = 10;
        break;
    case Role::door:
        game.traits |= trait::door;
        object.physics.state = state::report_collisions | state::ignore_collisions | state::has_physics_bsp;
        break;
    case Role::portal:
        game.traits |= trait::portal;
        game.use_radius = 0.3F;
        object.physics.state = state::ethereal | state::report_collisions | state::lighting_on;
        mark(net::RadarColor::purple);
        break;
    case Role::lifestone: game.traits |= trait::life_stone, mark(net::RadarColor::blue); break;
    case Role::vendor: game.traits |= trait::vendor; [[fallthrough]];
    case Role::guide: mark(net::RadarColor::yellow); break;
    case Role::player:
        game.traits |= trait::player;
        game.item_capacity = 102;
        game.pack_capacity = 7;
        [[fallthrough]];
    case Role::beast:
        set(trait::attackable, usable::no);
        game.use_radius.reset();
        break;
    }
    return object;
}

}  // namespace acdream::serve
