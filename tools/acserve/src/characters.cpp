#include "characters.hpp"

#include "combat.hpp"
#include "company.hpp"
#include "inventory.hpp"
#include "looks.hpp"
#include "places.hpp"
#include "pursuits.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

bool is_fit_name(std::string_view name) {
    const auto is_letter = [](char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; };
    return !name.empty() && name.size() <= 32 && is_letter(name.front()) && name.back() != ' ' &&
           std::ranges::all_of(name, [&](char letter) {
               return is_letter(letter) || std::string_view{" '-0123456789"}.contains(letter);
           });
}

/// In the order of `Attribute`.
std::array<std::uint32_t, 6> chosen_attributes(const c2s::CreateCharacter& order) {
    return {order.strength, order.endurance, order.quickness, order.coordination, order.focus, order.self};
}

/// The skill credits that are left, or a negative number if the choices break the rules.
int credits_left(const Realm& realm, const dat::Heritage& heritage, const c2s::CreateCharacter& order) {
    std::uint32_t total = 0;
    for (const std::uint32_t value : chosen_attributes(order)) {
        if (value < 10 || value > 100) return -1;
        total += value;
    }
    if (total > heritage.attribute_credits) return -1;
    auto credits = static_cast<int>(heritage.skill_credits);
    for (const auto& [number, skill] : realm.tables.skills->skills) {
        const Training training = order.skills.at(number);
        if (training > Training::specialized) return -1;
        if (training >= Training::trained)
            credits -= training == Training::trained ? skill.trained_cost : skill.specialized_cost;
    }
    return credits;
}

void fill_sheet(Player& player, const c2s::CreateCharacter& order) {
    // More than a new character has elsewhere, so that the first fights are forgiving.
    constexpr std::uint32_t head_start = 30;
    std::uint32_t key = 0;
    for (const std::uint32_t value : chosen_attributes(order))
        player.attributes[Attribute{++key}].initial = value;
    for (const auto& [number, skill] : player.realm.tables.skills->skills) {
        const Training training = std::max(order.skills[number], Training::untrained);
        player.skills[Skill{number}] = {.training = training,
                                        .initial = 5 * (static_cast<std::uint32_t>(training) - 1)};
    }
    for (const Vital vital : all_vitals) {
        player.vitals[vital].initial = head_start;
        player.vitals[vital].current = static_cast<std::uint32_t>(maximum_of(player, vital));
    }
    namespace spells = demo::spells;
    player.spells = {spells::strength,   spells::heal_other, spells::heal,
                     spells::flame_bolt, spells::sprint,     spells::recall};
    // ACE's defaults.
    player.options = {.options = 0x50C4A54A,
                      .options2 = 0x00948700 | option2_bit::use_mouse_turning,
                      .spell_filters = 0x3FFF};
    player.options.spell_bars.front() = {spells::flame_bolt, spells::heal, spells::strength, spells::sprint,
                                         spells::recall};
}

void pack_for_the_road(Realm& realm, Thing& self) {
    Thing& pack = realm.make(classes::pack);
    put_in(realm, self, pack);
    for (const std::uint32_t component : {classes::scarab, classes::herb, classes::powder, classes::potion,
                                          classes::oak_talisman, classes::willow_talisman})
        put_in(realm, pack, realm.make(component, 10));
    put_in(realm, self, realm.make(classes::pyreal, 150));
    for (const std::uint32_t item : {classes::book, classes::healing_kit, classes::wand})
        put_in(realm, self, realm.make(item));
}

s2c::PlayerDescription describe_player(const Player& player) {
    constexpr std::uint32_t creature = 10;
    constexpr int not_a_killer = 2;
    Realm& realm = player.realm;
    s2c::PlayerDescription description{.weenie_type = creature, .options = player.options};
    Properties& properties = description.properties;
    properties.ints.entries = {{IntProperty::encumbrance_val, load_of(realm, player.self)},
                               {IntProperty::containers_capacity, player.self.game.pack_capacity},
                               {IntProperty::coin_value, count_of(player, classes::pyreal)},
                               {IntProperty::available_skill_credits, player.skill_credits},
                               {IntProperty::level, player.level},
                               {IntProperty::num_deaths, player.deaths},
                               {IntProperty::gender, static_cast<int>(player.gender)},
                               {IntProperty::player_killer_status, not_a_killer},
                               {IntProperty::heritage_group, static_cast<int>(player.heritage)}};
    properties.int64s.entries = {{Int64Property::total_experience, player.experience},
                                 {Int64Property::available_experience, player.unspent}};
    properties.bools.add(BoolProperty::spell_components_required, true);
    if (player.corpse) properties.positions.add(PositionProperty::last_outside_death, *player.corpse);
    properties.strings.add(StringProperty::name, player.name());
    properties.data_ids.entries = {{DataProperty::motion_table, player.self.physics.motion_table},
                                   {DataProperty::combat_table, demo::ids::human_combat.value}};
    const auto of = [&](Attribute which) { return player.attributes.at(which); };
    description.attributes = {of(Attribute::strength),
                              of(Attribute::endurance),
                              of(Attribute::quickness),
                              of(Attribute::coordination),
                              of(Attribute::focus),
                              of(Attribute::self),
                              player.vitals.at(Vital::health),
                              player.vitals.at(Vital::stamina),
                              player.vitals.at(Vital::mana)};
    for (const auto& [skill, state] : player.skills) description.skills.add(skill, state);
    for (const std::uint32_t spell : player.spells) description.spells.add(spell, 2);
    Enchantments enchantments{.adding = player.enchantments};
    for (Enchantment& each : enchantments.adding) each.start -= realm.now;
    if (player.vitae_percent > 0) enchantments.vitae = vitae_of(player);
    if (enchantments.vitae || !enchantments.adding.empty())
        description.enchantments = std::move(enchantments);
    description.inventory = list_contents(realm, player.self);
    for (const ObjectId id : player.self.worn) {
        const GameDescription& item = realm.things.at(id).game;
        description.worn.push_back({id, item.wielded_location, item.coverage});
    }
    return description;
}

}  // namespace

std::expected<Player*, CreationResult> create_character(Realm& realm, const c2s::CreateCharacter& order) {
    if (!is_fit_name(order.name)) return std::unexpected{CreationResult::name_banned};
    if (realm.character(order.name)) return std::unexpected{CreationResult::name_in_use};
    const dat::CharGen& choices = *realm.tables.char_gen;
    const dat::Heritage* const heritage = choices.heritages.find(order.heritage);
    const dat::Sex* const sex = heritage ? heritage->sexes.find(order.gender) : nullptr;
    const int credits = sex ? credits_left(realm, *heritage, order) : -1;
    if (credits < 0 || order.start_area >= choices.starting_areas.size())
        return std::unexpected{CreationResult::corrupt};
    Thing& self = realm.make(classes::human);
    if (!shape_human(realm, self, *sex, order.look)) {
        destroy(realm, self);
        return std::unexpected{CreationResult::corrupt};
    }
    self.game.name = order.name;
    pack_for_the_road(realm, self);
    Player& player = realm.players.try_emplace(self.id, realm, self).first->second;
    player.gender = order.gender;
    player.heritage = order.heritage;
    player.skill_credits = credits;
    const dat::Location& start = choices.starting_areas[order.start_area].locations.front();
    player.location = player.sanctuary = {start.cell, unpack(start.frame)};
    fill_sheet(player, order);
    return &player;
}

std::expected<Player*, CreationResult> ready_made_character(Realm& realm, const std::string& name) {
    constexpr std::uint32_t even = 55, no_hat = 0xFFFFFFFF, brown = 4;
    const auto& dyes = realm.tables.char_gen->heritages.begin()->value.sexes.begin()->value.clothing_colors;
    auto made = create_character(realm, {.heritage = 1,
                                         .gender = 1,
                                         .look = {.headgear_style = no_hat,
                                                  .shirt_color = dyes[realm.players.size() * 2 % dyes.size()],
                                                  .pants_color = brown,
                                                  .skin_shade = 0.3},
                                         .strength = even,
                                         .endurance = even,
                                         .coordination = even,
                                         .quickness = even,
                                         .focus = even,
                                         .self = even,
                                         .skills = std::vector<Training>(skill_count),
                                         .name = name});
    if (!made) return made;
    using enum Skill;
    for (const Skill skill :
         {heavy_weapons, missile_weapons, healing, run, jump, creature_enchantment, item_enchantment,
          life_magic, war_magic, salvaging, weapon_tinkering, armor_tinkering})
        (*made)->skills[skill] = {.training = Training::trained, .initial = 20};
    (*made)->skill_credits = 6;
    (*made)->titles.insert(demo::titles::vagabond);
    (*made)->options.options |= option_bit::use_craft_success_dialog;
    (*made)->lifestone_tie = (*made)->sanctuary;
    return made;
}

void enter_world(Player& player, Outbox& outbox) {
    Realm& realm = player.realm;
    Thing& self = player.self;
    static_cast<Visit&>(player) = {.hidden_since = realm.now};
    player.outbox = &outbox;
    outbox.player = player.id();
    outbox.events = 0;
    self.property_stamps.clear();
    self.physics.stamps = {.instance = static_cast<std::uint16_t>(self.physics.stamps.instance + 1)};
    self.physics.movement = describe_kind(*self.kind).physics.movement;
    self.physics.state = physics_state::edge_slide | physics_state::gravity | physics_state::hidden |
                         physics_state::ignore_collisions;
    self.put_at(player.location);
    if (current_of(player, Vital::health) == 0) player.vitals[Vital::health].current = 1;

    player.send(describe_player(player));
    player.send(s2c::Titles{.shown = player.title, .titles = {player.titles.begin(), player.titles.end()}});
    greet_friends(player);
    player.send(s2c::PlayerIs{player.id()});
    player.send(s2c::CreateObject{self});
    for (const Thing* item : possessions(realm, self)) {
        player.send(s2c::CreateObject{*item});
        if (item->is(Role::pack)) player.send(s2c::Contents{item->id, list_contents(realm, *item)});
    }
    show_journal(player);
    show_squelches(player);
    player.send(s2c::Notice{ErrorCode::turbine_chat_is_enabled});
    player.send(rooms_for(self.game.monarch));
    player.print("Welcome to the practice world. Maren the Guide, in the town square, would like a word.");
    spawn(realm, self, player.location);
}

void log_off(Player& player) {
    if (std::exchange(player.leaving, true)) return;
    drop_everything(player);
    leave_party(player, false);
    if (!player.dead) gesture(player.realm, player.self, motions::log_out);
    player.realm.after(6, [&player] {
        player.location = player.dead ? player.sanctuary : player.self.position();
        withdraw(player.realm, player.self);
        player.outbox = nullptr;
        player.known.clear();
        greet_friends(player);
    });
}

void drop_everything(Player& player) {
    interrupt(player);
    stop_attack(player);
    close_container(player);
    close_trade(player);
}

}  // namespace acdream::serve
