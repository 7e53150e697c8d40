#pragma once

#include <acdream/net/messages/common.hpp>

// The player: description, options, advancement, magic and combat.

namespace acdream::net {

/// A spell that is in effect on the player.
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

/// All the player's enchantments. ACE: `EnchantmentRegistry`.
struct Enchantments {
    std::vector<Enchantment> multiplying;
    std::vector<Enchantment> adding;
    std::vector<Enchantment> cooldowns;
    std::optional<Enchantment> vitae;
    OtherFlags other_flags = 0;
};

/// The player's attributes and vitals.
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

/// An item or spell on the shortcut bar.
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

/// The options, shortcuts and spell bars that a server stores for a character. Retail: `PlayerModule`.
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

/// An item that the player has equipped.
struct WornItem {
    ObjectId item;
    std::uint32_t location = 0;  ///< Of `equip`.
    std::uint32_t coverage = 0;
};

/// The appearance that the barber's dialog edits.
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

/// The state of one contract. ACE: `ContractTracker`.
struct ContractProgress {
    std::uint32_t version = 0;
    std::uint32_t contract = 0;
    std::uint32_t stage = 0;  ///< 1 available, 2 in progress, 3 done; from 4, a count of progress.
    double seconds_until_done = 0;
    double seconds_until_repeat = 0;
};

namespace s2c {

/// The player's properties, skills, spells, options and inventory, at login. ACE: `PlayerDescription`.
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

/// The player's titles. ACE: `CharacterTitle`.
struct Titles {
    static constexpr MessageKind kind = event_kind(0x0029);
    std::uint32_t version = 1;
    std::uint32_t shown = 0;
    std::vector<std::uint32_t> titles;
};

/// The player gained or chose a title. ACE: `UpdateTitle`.
struct TitleAdded {
    static constexpr MessageKind kind = event_kind(0x002B);
    std::uint32_t title = 0;
    bool shown = false;
};

/// Opens the barber's dialog. ACE: `StartBarber`.
struct StartBarber {
    static constexpr MessageKind kind = event_kind(0x0075);
    BarberLook look;
};

/// How long a character has been played. ACE: `QueryAgeResponse`.
struct Age {
    static constexpr MessageKind kind = event_kind(0x01C3);
    std::string name;
    std::string age;
};

/// The player's contracts. ACE: `SendClientContractTrackerTable`.
struct Contracts {
    static constexpr MessageKind kind = event_kind(0x0314);
    Table<std::uint32_t, ContractProgress> contracts;
};

/// The progress of one contract. ACE: `SendClientContractTracker`.
struct ContractUpdate {
    static constexpr MessageKind kind = event_kind(0x0315);
    ContractProgress progress;
    bool removed = false;
    bool shown = false;
};

/// A spell was added to the spellbook. ACE: `MagicUpdateSpell`.
struct SpellLearned {
    static constexpr MessageKind kind = event_kind(0x02C1);
    LayeredSpell spell;
};

/// A spell was removed from the spellbook. ACE: `MagicRemoveSpell`.
struct SpellForgotten {
    static constexpr MessageKind kind = event_kind(0x01A8);
    LayeredSpell spell;
};

/// An enchantment on the player began or changed. ACE: `MagicUpdateEnchantment`.
struct UpdateEnchantment {
    static constexpr MessageKind kind = event_kind(0x02C2);
    Enchantment enchantment;
};

/// Several enchantments on the player began or changed. ACE: `MagicUpdateMultipleEnchantments`.
struct UpdateEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C4);
    std::vector<Enchantment> enchantments;
};

/// An enchantment expired. ACE: `MagicRemoveEnchantment`.
struct RemoveEnchantment {
    static constexpr MessageKind kind = event_kind(0x02C3);
    LayeredSpell id;
};

/// Several enchantments expired. ACE: `MagicRemoveMultipleEnchantments`.
struct RemoveEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C5);
    std::vector<LayeredSpell> ids;
};

/// An enchantment was dispelled. ACE: `MagicDispelEnchantment`.
struct DispelEnchantment {
    static constexpr MessageKind kind = event_kind(0x02C7);
    LayeredSpell id;
};

/// Several enchantments were dispelled. ACE: `MagicDispelMultipleEnchantments`.
struct DispelEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C8);
    std::vector<LayeredSpell> ids;
};

/// The player's enchantments were purged. ACE: `MagicPurgeEnchantments`.
struct PurgeEnchantments {
    static constexpr MessageKind kind = event_kind(0x02C6);
};

/// The player's harmful enchantments were purged. ACE: `MagicPurgeBadEnchantments`.
struct PurgeBadEnchantments {
    static constexpr MessageKind kind = event_kind(0x0312);
};

/// The player's attack has begun. ACE: `CombatCommenceAttack`.
struct AttackBegun {
    static constexpr MessageKind kind = event_kind(0x01B8);
};

/// The player's attack has ended. ACE: `AttackDone`.
struct AttackDone {
    static constexpr MessageKind kind = event_kind(0x01A7);
    ErrorCode error{};
};

/// The player's attack hit. ACE: `AttackerNotification`.
struct YouHit {
    static constexpr MessageKind kind = event_kind(0x01B1);
    std::string defender;
    std::uint32_t damage_type = 0;  ///< Of `damage_type`.
    double fraction = 0;            ///< Of the defender's maximum health.
    std::uint32_t damage = 0;
    bool critical = false;
    std::uint64_t conditions = 0;  ///< Of `attack_condition`.
};

/// An attack hit the player. ACE: `DefenderNotification`.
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

/// The player's attack was evaded. ACE: `EvasionAttackerNotification`.
struct YouMissed {
    static constexpr MessageKind kind = event_kind(0x01B3);
    std::string defender;
};

/// The player evaded an attack. ACE: `EvasionDefenderNotification`.
struct YouEvaded {
    static constexpr MessageKind kind = event_kind(0x01B4);
    std::string attacker;
};

/// The player's death message. ACE: `VictimNotification`.
struct YouDied {
    static constexpr MessageKind kind = event_kind(0x01AC);
    std::string text;
};

/// The death message of the player's victim. ACE: `KillerNotification`.
struct YouKilled {
    static constexpr MessageKind kind = event_kind(0x01AD);
    std::string text;
};

/// A nearby player died. ACE: `PlayerKilled`.
struct PlayerKilled {
    static constexpr MessageKind kind = message_kind(0x019E);
    std::string text;
    ObjectId victim;
    ObjectId killer;
};

/// The health of the selected creature. ACE: `UpdateHealth`.
struct Health {
    static constexpr MessageKind kind = event_kind(0x01C0);
    ObjectId object;
    float fraction = 0;
};

}  // namespace s2c

namespace c2s {

/// Sets one character option. ACE: `SetSingleCharacterOption`.
struct SetOption {
    static constexpr MessageKind kind = action_kind(0x0005);
    Option option{};
    bool on = false;
};

/// Saves all character options. ACE: `SetCharacterOptions`.
struct SetOptions {
    static constexpr MessageKind kind = action_kind(0x01A1);
    PlayerOptions options;
};

/// Adds a shortcut. ACE: `AddShortCut`.
struct AddShortcut {
    static constexpr MessageKind kind = action_kind(0x019C);
    Shortcut shortcut;
};

/// Removes a shortcut. ACE: `RemoveShortCut`.
struct RemoveShortcut {
    static constexpr MessageKind kind = action_kind(0x019D);
    std::uint32_t slot = 0;
};

/// Chooses the displayed title. ACE: `TitleSet`.
struct SetTitle {
    static constexpr MessageKind kind = action_kind(0x002C);
    std::uint32_t title = 0;
};

/// Applies the barber's changes. ACE: `FinishBarber`.
struct FinishBarber {
    static constexpr MessageKind kind = action_kind(0x0311);
    BarberLook look;
};

/// Asks how long a character has been played. ACE reads a target of 0 as the player. ACE: `QueryAge`.
struct QueryAge {
    static constexpr MessageKind kind = action_kind(0x01C2);
    std::uint32_t target = 0;
};

/// Asks when a character was created. ACE: `QueryBirth`.
struct QueryBirth {
    static constexpr MessageKind kind = action_kind(0x01C4);
    std::uint32_t target = 0;
};

/// Abandons a contract. ACE: `AbandonContract`.
struct AbandonContract {
    static constexpr MessageKind kind = action_kind(0x0316);
    std::uint32_t contract = 0;
};

/// Spends experience on a vital. ACE: `RaiseVital`.
struct RaiseVital {
    static constexpr MessageKind kind = action_kind(0x0044);
    Vital vital{};  ///< One of the maximums.
    std::uint32_t experience = 0;
};

/// Spends experience on an attribute. ACE: `RaiseAttribute`.
struct RaiseAttribute {
    static constexpr MessageKind kind = action_kind(0x0045);
    Attribute attribute{};
    std::uint32_t experience = 0;
};

/// Spends experience on a skill. ACE: `RaiseSkill`.
struct RaiseSkill {
    static constexpr MessageKind kind = action_kind(0x0046);
    Skill skill{};
    std::uint32_t experience = 0;
};

/// Spends skill credits to train a skill. ACE: `TrainSkill`.
struct TrainSkill {
    static constexpr MessageKind kind = action_kind(0x0047);
    Skill skill{};
    std::int32_t credits = 0;
};

/// Casts a spell with no target. ACE: `CastUntargetedSpell`.
struct Cast {
    static constexpr MessageKind kind = action_kind(0x0048);
    std::uint32_t spell = 0;
};

/// Casts a spell at a target. ACE: `CastTargetedSpell`.
struct CastAt {
    static constexpr MessageKind kind = action_kind(0x004A);
    ObjectId target;
    std::uint32_t spell = 0;
};

/// Removes a spell from the spellbook. ACE: `RemoveSpellC2S`.
struct ForgetSpell {
    static constexpr MessageKind kind = action_kind(0x01A8);
    std::uint32_t spell = 0;
};

/// Adds a spell to a spell bar. ACE: `AddSpellFavorite`.
struct AddToSpellBar {
    static constexpr MessageKind kind = action_kind(0x01E3);
    std::uint32_t spell = 0;
    std::uint32_t place = 0;
    std::uint32_t bar = 0;
};

/// Removes a spell from a spell bar. ACE: `RemoveSpellFavorite`.
struct RemoveFromSpellBar {
    static constexpr MessageKind kind = action_kind(0x01E4);
    std::uint32_t spell = 0;
    std::uint32_t bar = 0;
};

/// Saves the spellbook's filters. ACE: `SpellbookFilter`.
struct SetSpellFilters {
    static constexpr MessageKind kind = action_kind(0x0286);
    std::uint32_t filters = 0;
};

/// Sets how many of a spell component to restock. ACE: `SetDesiredComponentLevel`.
struct SetWantedComponents {
    static constexpr MessageKind kind = action_kind(0x0224);
    std::uint32_t class_id = 0;
    std::uint32_t amount = 0;
};

/// Changes the combat mode. ACE: `ChangeCombatMode`.
struct SetCombatMode {
    static constexpr MessageKind kind = action_kind(0x0053);
    CombatMode mode{};
};

/// Begins a melee attack. ACE: `TargetedMeleeAttack`.
struct MeleeAttack {
    static constexpr MessageKind kind = action_kind(0x0008);
    ObjectId target;
    AttackHeight height = AttackHeight::medium;
    float power = 0;  ///< 0 to 1.
};

/// Begins a missile attack. ACE: `TargetedMissileAttack`.
struct MissileAttack {
    static constexpr MessageKind kind = action_kind(0x000A);
    ObjectId target;
    AttackHeight height = AttackHeight::medium;
    float accuracy = 0;  ///< 0 to 1.
};

/// Stops attacking. ACE: `CancelAttack`.
struct CancelAttack {
    static constexpr MessageKind kind = action_kind(0x01B7);
};

/// Asks for updates of a creature's health. ACE: `QueryHealth`.
struct WatchHealth {
    static constexpr MessageKind kind = action_kind(0x01BF);
    ObjectId object;  ///< None stops watching.
};

/// Kills the player's character. ACE: `Suicide`.
struct Die {
    static constexpr MessageKind kind = action_kind(0x0279);
};

/// Makes the character PK Lite. ACE: `EnterPkLite`.
struct EnterPkLite {
    static constexpr MessageKind kind = action_kind(0x028F);
};

}  // namespace c2s

}  // namespace acdream::net
