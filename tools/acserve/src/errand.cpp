#include "places.hpp"

#include "inventory.hpp"
#include "looks.hpp"
#include "pursuits.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <acdream/demo/landmarks.hpp>

// Where everything stands, and the guide's errand.

namespace acdream::serve {
namespace {

enum ErrandStage : int { not_asked, asked, done };

Position in_town(float x, float y, float heading) {
    return outdoor_position(demo::town_block, {{x, y, demo::town_height}, from_heading(heading)});
}

Position in_vault(std::uint16_t cell, const Vec3& origin, float heading) {
    return {CellId::in(demo::dungeon_block, cell), {origin, from_heading(heading)}};
}

Thing& stand(Realm& realm, std::uint32_t class_id, const Position& position) {
    Thing& thing = realm.make(class_id);
    spawn(realm, thing, position);
    return thing;
}

void hand_over(Player& player, const Thing& giver, Thing& gift) {
    grant(player, gift);
    player.print(fmt::format("{} gives you {}.", giver.game.name, counted_name(gift)));
    play(player.realm, player.self, Sound::receive);
}

void populate_town(Realm& realm) {
    constexpr std::uint32_t no_hat = 0xFFFFFFFF, brown = 4, green = 8, purple = 13, yellow = 17;
    const auto& sexes = realm.tables.char_gen->heritages.begin()->value.sexes;
    Thing& guide = stand(realm, classes::guide, in_town(95.5F, 112.5F, 150));
    shape_human(realm, guide, sexes.entries.back().value,
                {.hair_color = 2, .headgear_style = no_hat, .skin_shade = 0.1});
    Thing& robe = realm.make(classes::robe);
    robe.dye = purple;
    put_on(realm, guide, robe, robe.kind->locations);

    Thing& vendor = stand(realm, classes::vendor, in_town(101, 114, 205));
    shape_human(realm, vendor, sexes.entries.front().value,
                {.mouth = 1,
                 .hair_color = 3,
                 .headgear_color = brown,
                 .shirt_color = yellow,
                 .pants_color = green,
                 .skin_shade = 0.7});
    using namespace classes;
    for (const std::uint32_t ware : std::initializer_list<std::uint32_t>{
             sword,        shield,          bow,  arrow,  wand,    armor,    classes::robe,
             healing_kit,  health_draught,  pack, scarab, herb,    powder,   potion,
             oak_talisman, willow_talisman, ust,  dagger, buckler, notebook, cull_contract})
        put_in(realm, vendor, realm.make(ware), ~0U);

    restock(realm, stand(realm, supply_chest, in_town(92.5F, 114, 135)));
    stand(realm, lifestone, in_town(89.5F, 106, 0));
    stand(realm, dungeon_portal, in_town(105, 108, 270));
    realm.estate.crystal = stand(realm, covenant_crystal, in_town(84, 103, 90)).id;
}

void populate_vault(Realm& realm) {
    constexpr std::uint16_t entrance = 0x100, hall = 0x102, crypt = 0x104, landing = 0x106, corridor = 0x10A,
                            hoard = 0x10B;
    stand(realm, classes::town_portal, in_vault(entrance, {5.2F, -10, 0}, 90));
    stand(realm, classes::door, in_vault(corridor, {41, -10, 0}, 90));
    restock(realm, stand(realm, classes::hoard_chest, in_vault(hoard, {47.3F, -10, 0}, 270)));
    realm.beasts = {{classes::boar, in_vault(hall, {24.5F, -10, 0}, 270)},
                    {classes::wolf, in_vault(hall, {35.5F, -10, 0}, 270)},
                    {classes::pack_leader, in_vault(crypt, {29.5F, -34, -5}, 0)},
                    {classes::wolf, in_vault(landing, {10.5F, -38, -5}, 90)}};
}

}  // namespace

void populate(Realm& realm) {
    populate_town(realm);
    populate_vault(realm);
}

void restock(Realm& realm, Thing& chest) {
    for (const ObjectId id : std::exchange(chest.contents, {})) destroy(realm, realm.things.at(id));
    chest.locked = chest.game.class_id == classes::hoard_chest;
    if (chest.locked) chest.game.traits &= ~std::uint32_t{trait::openable};
    put_in(realm, chest, realm.make(classes::health_draught, 2));
    put_in(realm, chest,
           chest.locked ? realm.make(classes::pyreal, realm.roll(200, 300)) : realm.make(classes::arrow, 20));
    if (!chest.locked) return;
    put_in(realm, chest, realm.make(classes::fine_sword));
    put_in(realm, chest, realm.make(classes::hearthstone));
}

void leave_loot(Realm& realm, Thing& corpse, const Kind& beast) {
    put_in(realm, corpse, realm.make(classes::pyreal, realm.roll(10, 20) * beast.level));
    put_in(realm, corpse, realm.make(classes::pelt));
    if (realm.chance(0.4)) put_in(realm, corpse, realm.make(classes::health_draught));
    if (beast.class_id == classes::pack_leader) put_in(realm, corpse, realm.make(classes::key));
}

Position doorstep() {
    return in_town(85, 106, 270);
}

Position destination_of(const Thing& portal) {
    return (portal.game.class_id == classes::dungeon_portal ? demo::places::dungeon : demo::places::square)
        .position();
}

void tell(const Player& listener, const Thing& speaker, const std::string& text) {
    listener.send(s2c::Tell{text, speaker.game.name, speaker.id, listener.id(), ChatType::tell});
}

void talk_to_guide(Player& player, Thing& guide) {
    turn_to(player.realm, guide, Motion::non_combat, player.self);
    if (count_of(player, classes::hearthstone) > 0)
        return tell(player, guide, "You found it! Give it to me, please.");
    if (player.errand_stage == done)
        return tell(player, guide, "Every hearth in town is warm again, thanks to you.");
    if (player.errand_stage == asked)
        return tell(player, guide,
                    "The Pack Leader lies in the crypt, down the stairs south of the crystal. The chest is "
                    "behind the door east of it.");
    player.errand_stage = asked;
    advance_errand_contract(player, false);
    tell(player, guide,
         "Wolves have overrun the Old Vault, where we keep the town's Hearthstone. Will you bring it to me?");
    tell(player, guide,
         "It is in a locked chest, and their leader ran off with the key. Buy a sword from Odo here, wield "
         "it, and take the purple portal.");
    hand_over(player, guide, player.realm.make(classes::pyreal, 100));
}

bool wants(const Thing& person, const Thing& item) {
    return person.is(Role::guide) && item.game.class_id == classes::hearthstone;
}

void finish_errand(Player& player, Thing& guide) {
    constexpr int reward = 3000;
    player.errand_stage = done;
    gesture(player.realm, guide, Motion::bow);
    tell(player, guide, "The Hearthstone! The whole town thanks you.");
    hand_over(player, guide, player.realm.make(classes::pyreal, 500));
    advance_errand_contract(player, true);
    earn(player, reward);
    player.print(fmt::format("You've earned {} experience.", reward));
    if (!player.spells.insert(demo::spells::frost_bolt).second) return;
    player.send(s2c::SpellLearned{{demo::spells::frost_bolt}});
    player.print("You learn the Icicle spell.");
}

}  // namespace acdream::serve
