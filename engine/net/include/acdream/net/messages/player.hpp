#pragma once

#include <acdream/net/messages/common.hpp>

// The player: description, options, advancement, magic and combat.

namespace acdream::net {

struct Enchantment {
    LayeredSpell id;
    std::uint16_t category = 0;
    std::optional<std::uint32_t> spell_set = 0;
    std::uint32_t power = 0;
    double start = 0;     ///< Seconds from when it was sent: 0 or less.
    double duration = 0;  ///< Seconds; -1 for as long as an item is worn.
    ObjectId caster;
    float degrade_modifier = 0;
    float degrade_limit = 0;
    double last_degraded = 0;
    std::uint32_t type = 0;  ///< Of `enchantment_type`.
    std::uint32_t key = 0;   ///< The attribute, vital, skill or property.
    float value = 0;
};

struct Enchantments {
    std::vector<Enchantment> multiplying;
    std::vector<Enchantment> adding;
    std::vector<Enchantment> cooldowns;
    std::optional<Enchantment> vitae;
    OtherFlags other_flags = 0;
};

struct Attributes {
    std::optional<AttributeState> strength;
    std::optional<AttributeState> endurance;
    std::optional<AttributeState> quickness;
    std::optional<AttributeState> coordination;
    std::optional<AttributeState> focus;
    std::optional<AttributeState> self;
    std::optional<VitalState> health;
    std::optional<VitalState> stamina;
    std::optional<VitalState> mana;
    OtherFlags other_flags = 0;
};

struct Shortcut {
    std::uint32_t slot = 0;
    ObjectId item;
    LayeredSpell spell;
};

/// Further options, which ACE skips.
struct OptionValues {
    Table<std::uint32_t, std::int32_t> ints;
    Table<std::uint32_t, bool> bools;
    Table<std::uint32_t, double> floats;
    Table<std::uint32_t, std::string> strings;
    OtherFlags other_flags = 0;
};

struct PlayerOptions {
    std::uint32_t options = 0;              ///< Of `option_bit`.
    std::optional<std::uint32_t> options2;  ///< Of `option2_bit`.
    std::vector<Shortcut> shortcuts;
    std::vector<std::vector<std::uint32_t>> spell_bars =
        std::vector<std::vector<std::uint32_t>>(8);  ///< 1, 5, 7 or 8 lists of spells.
    Table<std::uint32_t, std::uint32_t> wanted_components;
    std::optional<std::uint32_t> spell_filters;
    std::string timestamp_format;
    std::optional<OptionValues> values;
    Bytes window_layout;  ///< The retail client's. Send it back unchanged.
    OtherFlags other_flags = 0;
};

struct WornItem {
    ObjectId item;
    std::uint32_t location = 0;  ///< Of `equip`.
    std::uint32_t coverage = 0;
};

struct BarberLook {
    DataId base_palette = 0;
    DataId head = 0;
    DataId hair_texture = 0;
    DataId default_hair_texture = 0;
    DataId eyes_texture = 0;
    DataId default_eyes_texture = 0;
    DataId nose_texture = 0;
    DataId default_nose_texture = 0;
    DataId mouth_texture = 0;
    DataId default_mouth_texture = 0;
    DataId skin_palette = 0;
    DataId hair_palette = 0;
    DataId eyes_palette = 0;
    DataId setup = 0;
    std::uint32_t option = 0;
    std::uint32_t option2 = 0;
};

struct ContractProgress {
    std::uint32_t version = 0;
    std::uint32_t contract = 0;
    std::uint32_t stage = 0;  ///< 1 available, 2 in progress, 3 done; from 4, a count of progress.
    double seconds_until_done = 0;
    double seconds_until_repeat = 0;
};

namespace s2c {

struct PlayerDescription {
    static constexpr MessageKind kind = event_kind(0x0013);
    std::uint32_t weenie_type = 0;
    Properties properties;
    bool has_health = true;
    std::optional<Attributes> attributes;
    Table<Skill, SkillState> skills;
    Table<std::uint32_t, float> spells;
    std::optional<Enchantments> enchantments;
    PlayerOptions options;
    std::vector<ContainedItem> inventory;
    std::vector<WornItem> worn;
    OtherFlags other_property_flags = 0;
    OtherFlags other_flags = 0;
};

struct Titles {
    static constexpr MessageKind kind = event_kind(0x0029);
    std::uint32_t version = 1;
    std::uint32_t shown = 0;
    std::vector<std::uint32_t> titles;
};

struct TitleAdded {
    static constexpr MessageKind kind = event_kind(0x002B);
    std::uint32_t title = 0;
    bool shown = false;
};

struct StartBarber {
    static constexpr MessageKind kind = event_kind(0x0075);
    BarberLook look;
};

struct Age {
    static constexpr MessageKind kind = event_kind(0x01C3);
    std::string name;
    std::string age;
};

struct Contracts {
    static constexpr MessageKind kind = event_kind(0x0314);
    Table<std::uint32_t, ContractProgress> contracts;
};

struct ContractUpdate {
    static constexpr MessageKind kind = event_kind(0x0315);
    ContractProgress progress;
    bool removed = false;
    bool shown = false;
};

struct SpellLearned {
    static constexpr MessageKind kind = event_kind(0x02C1);
    LayeredSpell spell;
};

struct SpellForgotten {
    static constexpr MessageKind kind = event_kind(0x01A8);
    LayeredSpell spell;
};

struct UpdateEnchantment {
    static constexpr MessageKind kind = event_kind(0x02C2);
    Enchantment enchantment;
};

struct UpdateEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C4);
    std::vector<Enchantment> enchantments;
};

struct RemoveEnchantment {
    static constexpr MessageKind kind = event_kind(0x02C3);
    LayeredSpell id;
};

struct RemoveEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C5);
    std::vector<LayeredSpell> ids;
};

struct DispelEnchantment {
    static constexpr MessageKind kind = event_kind(0x02C7);
    LayeredSpell id;
};

struct DispelEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C8);
    std::vector<LayeredSpell> ids;
};

struct PurgeEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C6);
};

struct PurgeBadEnchantments {
    static constexpr MessageKind kind = event_kind(0x0312);
};

struct AttackBegun {
    static constexpr MessageKind kind = event_kind(0x01B8);
};

struct AttackDone {
    static constexpr MessageKind kind = event_kind(0x01A7);
    ErrorCode error{};
};

struct YouHit {
    static constexpr MessageKind kind = event_kind(0x01B1);
    std::string defender;
    std::uint32_t damage_type = 0;  ///< Of `damage_type`.
    double fraction = 0;            ///< Of the defender's maximum health.
    std::uint32_t damage = 0;
    bool critical = false;
    std::uint64_t conditions = 0;  ///< Of `attack_condition`.
};

struct YouWereHit {
    static constexpr MessageKind kind = event_kind(0x01B2);
    std::string attacker;
    std::uint32_t damage_type = 0;
    double fraction = 0;
    std::uint32_t damage = 0;
    BodyPart part{};
    bool critical = false;
    std::uint64_t conditions = 0;
};

struct YouMissed {
    static constexpr MessageKind kind = event_kind(0x01B3);
    std::string defender;
};

struct YouEvaded {
    static constexpr MessageKind kind = event_kind(0x01B4);
    std::string attacker;
};

struct YouDied {
    static constexpr MessageKind kind = event_kind(0x01AC);
    std::string text;
};

struct YouKilled {
    static constexpr MessageKind kind = event_kind(0x01AD);
    std::string text;
};

struct PlayerKilled {
    static constexpr MessageKind kind = message_kind(0x019E);
    std::string text;
    ObjectId victim;
    ObjectId killer;
};

struct Health {
    static constexpr MessageKind kind = event_kind(0x01C0);
    ObjectId object;
    float fraction = 0;
};

}  // namespace s2c

namespace c2s {

struct SetOption {
    static constexpr MessageKind kind = action_kind(0x0005);
    Option option{};
    bool on = false;
};

struct SetOptions {
    static constexpr MessageKind kind = action_kind(0x01A1);
    PlayerOptions options;
};

struct AddShortcut {
    static constexpr MessageKind kind = action_kind(0x019C);
    Shortcut shortcut;
};

struct RemoveShortcut {
    static constexpr MessageKind kind = action_kind(0x019D);
    std::uint32_t slot = 0;
};

struct SetTitle {
    static constexpr MessageKind kind = action_kind(0x002C);
    std::uint32_t title = 0;
};

struct FinishBarber {
    static constexpr MessageKind kind = action_kind(0x0311);
    BarberLook look;
};

/// ACE reads the 0 as an empty name, and answers for the player.
struct QueryAge {
    static constexpr MessageKind kind = action_kind(0x01C2);
    std::uint32_t target = 0;
};

struct QueryBirth {
    static constexpr MessageKind kind = action_kind(0x01C4);
    std::uint32_t target = 0;
};

struct AbandonContract {
    static constexpr MessageKind kind = action_kind(0x0316);
    std::uint32_t contract = 0;
};

struct RaiseVital {
    static constexpr MessageKind kind = action_kind(0x0044);
    Vital vital{};  ///< One of the maximums.
    std::uint32_t experience = 0;
};

struct RaiseAttribute {
    static constexpr MessageKind kind = action_kind(0x0045);
    Attribute attribute{};
    std::uint32_t experience = 0;
};

struct RaiseSkill {
    static constexpr MessageKind kind = action_kind(0x0046);
    Skill skill{};
    std::uint32_t experience = 0;
};

struct TrainSkill {
    static constexpr MessageKind kind = action_kind(0x0047);
    Skill skill{};
    std::int32_t credits = 0;
};

struct Cast {
    static constexpr MessageKind kind = action_kind(0x0048);
    std::uint32_t spell = 0;
};

struct CastAt {
    static constexpr MessageKind kind = action_kind(0x004A);
    ObjectId target;
    std::uint32_t spell = 0;
};

struct ForgetSpell {
    static constexpr MessageKind kind = action_kind(0x01A8);
    std::uint32_t spell = 0;
};

struct AddToSpellBar {
    static constexpr MessageKind kind = action_kind(0x01E3);
    std::uint32_t spell = 0;
    std::uint32_t place = 0;
    std::uint32_t bar = 0;
};

struct RemoveFromSpellBar {
    static constexpr MessageKind kind = action_kind(0x01E4);
    std::uint32_t spell = 0;
    std::uint32_t bar = 0;
};

struct SetSpellFilters {
    static constexpr MessageKind kind = action_kind(0x0286);
    std::uint32_t filters = 0;
};

struct SetWantedComponents {
    static constexpr MessageKind kind = action_kind(0x0224);
    std::uint32_t class_id = 0;
    std::uint32_t amount = 0;
};

struct SetCombatMode {
    static constexpr MessageKind kind = action_kind(0x0053);
    CombatMode mode{};
};

struct MeleeAttack {
    static constexpr MessageKind kind = action_kind(0x0008);
    ObjectId target;
    AttackHeight height = AttackHeight::medium;
    float power = 0;  ///< 0 to 1.
};

struct MissileAttack {
    static constexpr MessageKind kind = action_kind(0x000A);
    ObjectId target;
    AttackHeight height = AttackHeight::medium;
    float accuracy = 0;  ///< 0 to 1.
};

struct CancelAttack {
    static constexpr MessageKind kind = action_kind(0x01B7);
};

struct WatchHealth {
    static constexpr MessageKind kind = action_kind(0x01BF);
    ObjectId object;  ///< None stops watching.
};

struct Die {
    static constexpr MessageKind kind = action_kind(0x0279);
};

struct EnterPkLite {
    static constexpr MessageKind kind = action_kind(0x028F);
};

}  // namespace c2s

}  // namespace acdream::net
