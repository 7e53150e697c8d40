#pragma once

#include <cstdint>

// The bits of masks, as in `item.valid_locations & equip::shield`.

namespace acdream::net {

/// An object's types. ACE: `ItemType`.
namespace item_type {
enum : std::uint32_t {
    melee_weapon = 0x1,
    armor = 0x2,
    clothing = 0x4,
    jewelry = 0x8,
    creature = 0x10,
    food = 0x20,
    money = 0x40,
    misc = 0x80,
    missile_weapon = 0x100,
    container = 0x200,
    useless = 0x400,
    gem = 0x800,
    spell_components = 0x1000,
    writable = 0x2000,
    key = 0x4000,
    caster = 0x8000,
    portal = 0x10000,
    lockable = 0x20000,
    promissory_note = 0x40000,
    mana_stone = 0x80000,
    service = 0x100000,
    magic_wieldable = 0x200000,
    craft_cooking_base = 0x400000,
    craft_alchemy_base = 0x800000,
    craft_fletching_base = 0x2000000,
    craft_alchemy_intermediate = 0x4000000,
    craft_fletching_intermediate = 0x8000000,
    life_stone = 0x10000000,
    tinkering_tool = 0x20000000,
    tinkering_material = 0x40000000,
    gameboard = 0x80000000,
};
}  // namespace item_type

/// Where an item is equipped. ACE: `EquipMask`.
namespace equip {
enum : std::uint32_t {
    head_wear = 0x1,
    chest_wear = 0x2,
    abdomen_wear = 0x4,
    upper_arm_wear = 0x8,
    lower_arm_wear = 0x10,
    hand_wear = 0x20,
    upper_leg_wear = 0x40,
    lower_leg_wear = 0x80,
    foot_wear = 0x100,
    chest_armor = 0x200,
    abdomen_armor = 0x400,
    upper_arm_armor = 0x800,
    lower_arm_armor = 0x1000,
    upper_leg_armor = 0x2000,
    lower_leg_armor = 0x4000,
    neck_wear = 0x8000,
    wrist_wear_left = 0x10000,
    wrist_wear_right = 0x20000,
    finger_wear_left = 0x40000,
    finger_wear_right = 0x80000,
    melee_weapon = 0x100000,
    shield = 0x200000,
    missile_weapon = 0x400000,
    missile_ammo = 0x800000,
    held = 0x1000000,
    two_handed = 0x2000000,
    trinket_one = 0x4000000,
    cloak = 0x8000000,
    sigil_one = 0x10000000,
    sigil_two = 0x20000000,
    sigil_three = 0x40000000,
};
}  // namespace equip

/// An object's description flags. ACE: `ObjectDescriptionFlag`.
namespace trait {
enum : std::uint32_t {
    openable = 0x1,
    inscribable = 0x2,
    stuck = 0x4,
    player = 0x8,
    attackable = 0x10,
    player_killer = 0x20,
    hidden_admin = 0x40,
    ui_hidden = 0x80,
    book = 0x100,
    vendor = 0x200,
    pk_switch = 0x400,
    npk_switch = 0x800,
    door = 0x1000,
    corpse = 0x2000,
    life_stone = 0x4000,
    food = 0x8000,
    healer = 0x10000,
    lockpick = 0x20000,
    portal = 0x40000,
    admin = 0x100000,
    free_pk_status = 0x200000,
    immune_cell_restrictions = 0x400000,
    requires_pack_slot = 0x800000,
    retained = 0x1000000,
    pk_lite_status = 0x2000000,
    bind_stone = 0x8000000,
    volatile_rare = 0x10000000,
    wield_on_use = 0x20000000,
    wield_left = 0x40000000,
};
}  // namespace trait

/// Where an object must be for it to be used. ACE: `Usable`.
namespace usable {
enum : std::uint32_t {
    no = 0x1,
    self = 0x2,
    wielded = 0x4,
    contained = 0x8,
    viewed = 0x10,
    remote = 0x20,
    never_walk = 0x40,
    obj_self = 0x80,
};
}  // namespace usable

/// How an object moves, collides and is drawn. ACE: `PhysicsState`.
namespace physics_state {
enum : std::uint32_t {
    fixed = 0x1,
    ethereal = 0x4,
    report_collisions = 0x8,
    ignore_collisions = 0x10,
    no_draw = 0x20,
    missile = 0x40,
    pushable = 0x80,
    align_path = 0x100,
    path_clipped = 0x200,
    gravity = 0x400,
    lighting_on = 0x800,
    particle_emitter = 0x1000,
    hidden = 0x4000,
    scripted_collision = 0x8000,
    has_physics_bsp = 0x10000,
    inelastic = 0x20000,
    has_default_anim = 0x40000,
    has_default_script = 0x80000,
    cloaked = 0x100000,
    report_collisions_as_environment = 0x200000,
    edge_slide = 0x400000,
    sledding = 0x800000,
    frozen = 0x1000000,
};
}  // namespace physics_state

/// How a move-to or turn-to is made. ACE: `MovementParams`.
namespace move_flag {
enum : std::uint32_t {
    can_walk = 0x1,
    can_run = 0x2,
    can_side_step = 0x4,
    can_walk_backwards = 0x8,
    can_charge = 0x10,
    fail_walk = 0x20,
    use_final_heading = 0x40,
    sticky = 0x80,
    move_away = 0x100,
    move_towards = 0x200,
    use_spheres = 0x400,
    set_hold_key = 0x800,
    autonomous = 0x1000,
    modify_raw_state = 0x2000,
    modify_interpreted_state = 0x4000,
    cancel_move_to = 0x8000,
    stop_completely = 0x10000,
    disable_jump_during_link = 0x20000,
};
}  // namespace move_flag

/// The flags of a Movement. ACE: `MotionFlags`.
namespace motion_flag {
enum : std::uint32_t {
    sticky = 0x1,
    standing_jump = 0x2,
};
}  // namespace motion_flag

/// What an enchantment changes, and how. ACE: `EnchantmentTypeFlags`.
namespace enchantment_type {
enum : std::uint32_t {
    attribute = 0x1,
    second_att = 0x2,
    int_property = 0x4,
    float_property = 0x8,
    skill = 0x10,
    body_damage_value = 0x20,
    body_damage_variance = 0x40,
    body_armor_value = 0x80,
    single_stat = 0x1000,
    multiple_stat = 0x2000,
    multiplicative = 0x4000,
    additive = 0x8000,
    attack_skills = 0x10000,
    defense_skills = 0x20000,
    multiplicative_degrade = 0x100000,
    additive_degrade = 0x200000,
    vitae = 0x800000,
    cooldown = 0x1000000,
    beneficial = 0x2000000,
};
}  // namespace enchantment_type

/// The types of damage. ACE: `DamageType`.
namespace damage_type {
enum : std::uint32_t {
    slash = 0x1,
    pierce = 0x2,
    bludgeon = 0x4,
    cold = 0x8,
    fire = 0x10,
    acid = 0x20,
    electric = 0x40,
    health = 0x80,
    stamina = 0x100,
    mana = 0x200,
    nether = 0x400,
    base = 0x10000000,
};
}  // namespace damage_type

/// What modified an attack. ACE: `AttackConditions`.
namespace attack_condition {
enum : std::uint32_t {
    critical_protection_augmentation = 0x1,
    recklessness = 0x2,
    sneak_attack = 0x4,
    overpower = 0x8,
};
}  // namespace attack_condition

/// The flags of an AllegianceMember.
namespace member_flag {
enum : std::uint32_t {
    online = 0x1,
    has_age = 0x4,
    has_level = 0x8,
    passes_up_experience = 0x10,
};
}  // namespace member_flag

}  // namespace acdream::net
