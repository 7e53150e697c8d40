#include "wire.hpp"

namespace acdream::net {
namespace {

Wire& add_enchantment(Wire& wire, std::uint16_t spell) {
    return wire.u16({spell, 2, 3, 1})
        .u32({4})
        .f64({5, 6})
        .u32({7})
        .f32({8, 9})
        .f64({10})
        .u32({11, 12})
        .f32({13})
        .u32({14});
}

/// One window, with a width and a title.
Wire& add_window_layout(Wire& wire) {
    wire.u32({2})
        .u8({0, 2})
        .u32({0x10000080, 0x10000080})
        .f32({0.5})
        .u32({0x1000008C, 0x1000008C, 1, 0x1000008B});
    wire.u8({0, 2}).u32({0x10000088, 0x10000088, 640, 0x1000008D, 0x1000008D}).u8({1, 2}).u16({'H', 'i'});
    return wire.u32({0}).u16({0}).align();
}

TEST(Members, OfAnEnchantment) {
    Wire wire = Wire::event(0x2C2);
    const Enchantment spell = add_enchantment(wire, 1).as<s2c::UpdateEnchantment>().enchantment;
    EXPECT_EQ(values(spell.id.spell, spell.id.layer, spell.category, spell.power, spell.start, spell.duration,
                     spell.caster, spell.degrade_modifier, spell.degrade_limit, spell.last_degraded,
                     spell.type, spell.key, spell.value, spell.spell_set),
              counting(14));
}

TEST(Members, OfThePlayerDescription) {
    Wire wire = Wire::event(0x13).u32({0xFF, 10});
    const auto table = [&]() -> Wire& { return wire.u16({1, 64}).u32({1}); };
    table().u32({1});
    table().u32({2, 0});
    table().u32({1});
    table().f64({3});
    table().text("Ann");
    table().u32({4});
    table().u32({5});
    table().position();
    wire.u32({0x301, 1,  0x1FF, 6, 0, 0, 7, 0,  0, 8, 0, 0,  9, 0, 0, 10, 0,
              0,     11, 0,     0, 0, 0, 0, 12, 0, 0, 0, 13, 0, 0, 0, 14});
    table().f32({2}).u32({0xF});
    for (const std::uint16_t spell : {15, 16, 17}) add_enchantment(wire.u32({1}), spell);
    add_enchantment(wire, 18).u32({0x661, 19, 1, 20, 21, 0, 0, 0, 0, 0, 0, 0, 0, 1, 22, 23, 24});
    const auto player = add_window_layout(wire).u32({1, 25, 1, 1, 26, 27, 28}).as<s2c::PlayerDescription>();

    const Properties& has = player.properties;
    const Attributes is = player.attributes.value();
    const Enchantments spells = player.enchantments.value();
    const PlayerOptions& options = player.options;
    EXPECT_EQ(values(has.ints.entries.at(0).value, has.int64s.entries.at(0).value,
                     has.floats.entries.at(0).value, has.data_ids.entries.at(0).value,
                     has.instances.entries.at(0).value, is.strength.value().ranks, is.endurance.value().ranks,
                     is.quickness.value().ranks, is.coordination.value().ranks, is.focus.value().ranks,
                     is.self.value().ranks, is.health.value().current, is.stamina.value().current,
                     is.mana.value().current, spells.multiplying.at(0).id.spell, spells.adding.at(0).id.spell,
                     spells.cooldowns.at(0).id.spell, spells.vitae.value().id.spell, options.options,
                     options.shortcuts.at(0).slot, options.shortcuts[0].item, options.spell_bars.at(7).at(0),
                     options.spell_filters, options.options2, player.inventory.at(0).item,
                     player.worn.at(0).item, player.worn[0].location, player.worn[0].coverage),
              counting(28));
    EXPECT_EQ(*has.strings.find(StringProperty::name), "Ann");
    Wire layout;
    EXPECT_EQ(options.window_layout, add_window_layout(layout).bytes);
}

TEST(Members, OfAWindowLayoutWithAnUnknownSetting) {
    // Each ending could pass for a count, and odd sizes leave the lists unaligned.
    for (const std::uint32_t ending : {0, 1, 2}) {
        for (std::uint32_t shape = 0; shape < 5 * 4 * 3; ++shape) {
            const std::uint32_t held = shape % 5, worn = shape / 5 % 4, slot_kind = shape / 20;
            Wire layout = Wire{}.u32({2}).u8({0, 1}).u32({0x10000099, 0x10000099, ending});
            Wire wire = Wire::event(0x13).u32({0, 10, 0, 1, 0x200, 0, 0});
            wire.bytes.insert(wire.bytes.end(), layout.bytes.begin(), layout.bytes.end());
            wire.u32({held});
            for (std::uint32_t i = 0; i < held; ++i) wire.u32({0x80000001 + i, slot_kind});
            wire.u32({worn});
            for (std::uint32_t i = 0; i < worn; ++i) wire.u32({0x80000011 + i, 0x100000, 0});
            const auto player = wire.as<s2c::PlayerDescription>();
            ASSERT_EQ(player.options.window_layout, layout.bytes) << ending << ' ' << shape;
            EXPECT_EQ(values(player.inventory.size(), player.worn.size()), values(held, worn));
            const Bytes saved = encode(c2s::SetOptions{player.options}).value();
            EXPECT_EQ(decode<c2s::SetOptions>(saved).value().options.window_layout, layout.bytes);
        }
    }
}

TEST(Members, OfANewCharacter) {
    const auto made = Wire::message(0xF656)
                          .text("account")
                          .u32({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17})
                          .f64({18, 19, 20, 21, 22, 23})
                          .u32({24, 25, 26, 27, 28, 29, 30, 31, 32, 1, 33})
                          .text("Ann")
                          .u32({34, 0, 1, 35})
                          .as<c2s::CreateCharacter>();
    const CharacterLook& look = made.look;
    EXPECT_EQ(values(made.version, made.heritage, made.gender, look.eyes, look.nose, look.mouth,
                     look.hair_color, look.eye_color, look.hair_style, look.headgear_style,
                     look.headgear_color, look.shirt_style, look.shirt_color, look.pants_style,
                     look.pants_color, look.footwear_style, look.footwear_color, look.skin_shade,
                     look.hair_shade, look.headgear_shade, look.shirt_shade, look.pants_shade,
                     look.footwear_shade, made.profession, made.strength, made.endurance, made.coordination,
                     made.quickness, made.focus, made.self, made.slot, made.class_id, made.skills.at(0),
                     made.start_area, made.checksum),
              counting(35));
    EXPECT_EQ(made.account + ' ' + made.name, "account Ann");
    EXPECT_TRUE(made.sentinel && !made.admin);
}

TEST(Members, OfTheCharacterListAndDats) {
    const auto list = Wire::message(0xF658)
                          .u32({0, 1, 1})
                          .text("Ann")
                          .u32({2, 0, 3})
                          .text("account")
                          .u32({0, 1})
                          .as<s2c::CharacterList>();
    EXPECT_EQ(
        values(list.characters.at(0).id, list.characters[0].seconds_deleted, list.slots, list.global_chat),
        values(1, 2, 3, 0));
    const auto dats =
        Wire::message(0xF7E6).u32({1, 1, 0, 1, 2072, -2072U, 1, 0, 0}).as<c2s::DatVersions>().dats;
    EXPECT_EQ(
        values(dats.at(0).dat.type, dats[0].dat.id, dats[0].count, dats[0].runs.at(0), dats[0].runs.at(1)),
        values(0, 1, 2072, -2072, 1));
    const auto record =
        Wire::message(0xF7E2).u32({1, 2, 3, 4, 5}).u8({1}).u32({3, 6}).u8({7, 8}).as<s2c::DatRecord>();
    EXPECT_EQ(values(record.dat.type, record.dat.id, record.record_type, record.id, record.iteration),
              counting(5));
    EXPECT_EQ(record.data, (Bytes{7, 8}));
}

TEST(Members, OfChat) {
    const auto heard = Wire::event(0x2BD).text("hello").text("Ann").u32({1, 2, 3, 4}).as<s2c::Tell>();
    EXPECT_EQ(heard.speaker_name + ": " + heard.text, "Ann: hello");
    EXPECT_EQ(values(heard.speaker, heard.listener, heard.type, heard.secret_flags), counting(4));
    EXPECT_EQ(Wire::action(0x5D).text("hello").text("Ann").as<c2s::Tell>().name, "Ann");
    EXPECT_EQ(Wire::message(0x2BB).text("hello").text("Ann").u32({1, 2}).as<s2c::Speech>().text, "hello");
    EXPECT_EQ(Wire::message(0x1E0).u32({1}).text("Ann").text("waves").as<s2c::Emote>().text, "waves");
    EXPECT_EQ(Wire::event(0x147).u32({1}).text("Ann").text("hello").as<s2c::ChannelText>().text, "hello");

    const auto room = Wire::message(0xF7DE)
                          .u32({66, 1, 1, 1, 0xB00B5, 1, 0xB00B5, 0, 34, 1})
                          .u8({1})
                          .u16({'A'})
                          .u8({1})
                          .u16({0x3A9})
                          .u32({12, 2, 0, 3})
                          .as<s2c::RoomChat>();
    EXPECT_EQ(room.speaker_name + room.text, "AΩ");
    EXPECT_EQ(values(room.room, room.speaker, room.room_kind, room.envelope.size_excess), values(1, 2, 3, 8));
    EXPECT_EQ(
        encode(c2s::RoomChat{
                   .counter = 7, .room = 2, .text = "A", .speaker = {5}, .room_kind = RoomKind::general})
            .value(),
        Wire::message(0xF7DE)
            .u32({67, 3, 2, 1, 0, 0, 0, 0, 35, 7, 2, 2, 2})
            .u8({1})
            .u16({'A'})
            .u32({12, 5, 0, 2})
            .bytes);
}

TEST(Members, OfCombat) {
    const auto hit =
        Wire::event(0x1B2).text("Rat").u32({1}).f64({2}).u32({3, 4, 1, 5, 0}).as<s2c::YouWereHit>();
    EXPECT_EQ(values(hit.damage_type, hit.fraction, hit.damage, hit.part, hit.conditions), counting(5));
    const auto death = Wire::message(0x19E).text("Alas").u32({1, 2}).as<s2c::PlayerKilled>();
    EXPECT_EQ(values(death.victim, death.killer), counting(2));
    const auto cast = Wire::action(0x4A).u32({1, 2}).as<c2s::CastAt>();
    EXPECT_EQ(values(cast.target, cast.spell), counting(2));
}

TEST(Members, OfAFellowship) {
    const auto group = Wire::event(0x2BE)
                           .u16({1, 16})
                           .u32({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
                           .text("Ann")
                           .text("Band")
                           .u32({12, 1, 0, 1, 0})
                           .u16({0, 32, 0, 32})
                           .as<s2c::Fellowship>();
    const Fellow& ann = group.fellows.at(0);
    EXPECT_EQ(values(ann.id, ann.cached_experience, ann.cached_luminance, ann.level, ann.max_health,
                     ann.max_stamina, ann.max_mana, ann.health, ann.stamina, ann.mana, ann.shares_loot,
                     group.leader),
              counting(12));
    EXPECT_EQ(values(group.shares_experience, group.even_shares, group.open, group.locked),
              values(1, 0, 1, 0));
}

TEST(Members, OfAnAllegiance) {
    Wire wire = Wire::event(0x20).u32({1, 2, 3}).u16({2, 11, 0, 256}).u32({0, 0, 0, 0, 0}).text("").text("");
    wire.u32({4}).position().text("Clan").u32({0, 0, 0});
    wire.u32({5, 0, 0, 0xC}).u8({0, 0}).u16({0}).u32({0, 0, 0, 0}).text("Monarch");
    wire.u32({6, 7, 8, 9, 0xC}).u8({10, 11}).u16({12}).u32({13}).u16({14, 15}).u32({16, 17}).text("Ann");
    const auto [rank, clan] = wire.as<s2c::AllegianceUpdate>();
    const AllegianceMember& ann = clan.members.at(1);
    EXPECT_EQ(values(rank, clan.total_members, clan.total_vassals, clan.room, clan.members[0].id, ann.patron,
                     ann.id, ann.cached_experience, ann.tithed_experience, ann.gender, ann.heritage, ann.rank,
                     ann.level, ann.loyalty, ann.leadership, ann.seconds_online, ann.seconds_sworn),
              counting(17));
}

TEST(Members, OfABookPageAndAChessMove) {
    const auto read = Wire::event(0xB8)
                          .u32({1, 2, 3})
                          .text("Ann")
                          .text("account")
                          .u32({0xFFFF0002, 1, 0})
                          .text("Once")
                          .as<s2c::Page>();
    EXPECT_EQ(values(read.book, read.index, read.page.author), counting(3));
    EXPECT_EQ(read.page.author_name + read.page.text.value(), "AnnOnce");
    const auto move = Wire::event(0x284).u32({1, 2, 5, 3, 4, 5, 6, 7}).as<s2c::ChessOpponentMoved>();
    EXPECT_EQ(values(move.board, move.team, move.player, move.from.x, move.from.y, move.to.x, move.to.y),
              counting(7));
}

}  // namespace
}  // namespace acdream::net
