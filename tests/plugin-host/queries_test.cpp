#include "fixtures.hpp"

#include <acdream/client/appraisal.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/ext/storage.h>

#include <cstring>

namespace acdream::test {
namespace {

template <class Table>
bool is_complete(const Table& table) {
    std::array<const void*, sizeof table / sizeof(void*)> members{};
    std::memcpy(members.data(), &table, sizeof table);
    return table.struct_size == sizeof table && std::ranges::count(members, nullptr) == 0;
}

TEST_F(AsPlugin, NoTableLacksAFunction) {
    EXPECT_TRUE(is_complete(state.table()) && is_complete(events.table()) && is_complete(actions.table()));
    EXPECT_TRUE(is_complete(chat.table()) && is_complete(packets.table()) &&
                is_complete(sdk::Dats{host}.table()));
    EXPECT_TRUE(is_complete(sdk::Spells{host}.table()) && is_complete(sdk::Collision{host}.table()));
    EXPECT_EQ(host.find<void>(ACDREAM_EXT_STATE, ACDREAM_EXT_STATE_VERSION + 1), nullptr);
    EXPECT_EQ(host.find<void>("acdream.overlay", 1), nullptr);
}

TEST_F(AsPlugin, ReadsWhatTheClientKnows) {
    EXPECT_FALSE(state.player() || state.self() || state.vital(ACDREAM_VITAL_HEALTH));
    log_in();
    const client::Player& player = ann.state().player;
    EXPECT_EQ(state.session().world_name, ann.state().world_name);
    EXPECT_EQ(state.player()->capacity, player.capacity);
    EXPECT_EQ(state.vital(ACDREAM_VITAL_MANA)->current, player[client::Vital::mana].current);
    EXPECT_EQ(state.skill(ACDREAM_SKILL_WAR_MAGIC)->training, std::uint32_t{ACDREAM_TRAINING_TRAINED});
    EXPECT_THAT(state.spells(), testing::ElementsAreArray(player.spells));
    EXPECT_EQ(state.possessions().size(), ann.state().possessions().size());
    EXPECT_EQ(state.get_int(me(), ACDREAM_INT_LEVEL), player.level);
    EXPECT_THAT(state.list(ACDREAM_LIST_INT_KEYS, me()), testing::Contains(ACDREAM_INT_LEVEL));
    EXPECT_TRUE(state.self()->has(ACDREAM_FLAG_PLAYER) && state.self()->is(ACDREAM_TYPE_CREATURE));

    ASSERT_EQ(state.objects().size(), ann.state().objects.size());
    for (const sdk::Object& object : state.objects()) {
        const client::Object& original = *ann.state().find(client::ObjectId{object.id});
        EXPECT_EQ(object.name, original.name);
        EXPECT_EQ(object.position.cell != 0, original.position.has_value());
        if (!original.position) continue;
        EXPECT_NEAR(object.distance, sdk::distance(state.self()->position, object.position), 0.001);
    }
    ASSERT_EQ(outcome_text(actions.appraise(find(classes::lifestone))), "done");
    EXPECT_EQ(state.name(ACDREAM_NAME_OBJECT, find(classes::lifestone)), "Lifestone");
    EXPECT_EQ(state.get_string(find(classes::lifestone), 0xFFFF), std::nullopt);
}

TEST_F(AsPlugin, AnEarlierVersionOfATableIsServedAndItsStructsAreNotOverrun) {
    log_in();
    EXPECT_EQ(host.find<void>(ACDREAM_EXT_STATE, 1), &state.table());
    EXPECT_EQ(host.find<void>(ACDREAM_EXT_ACTIONS, 1), &actions.table());
    EXPECT_NE(host.find<void>(ACDREAM_EXT_STORAGE, 1), nullptr);
    acdream_player old{.struct_size = offsetof(acdream_player, attack_power), .attack_power = 7};
    ASSERT_TRUE(state.table().get_player(host.get(), &old));
    EXPECT_EQ(old.attack_power, 7);
    EXPECT_EQ(state.player()->attack_power, -1);
}

TEST_F(PlayingPlugin, ReadsTheLinesOfAnAppraisal) {
    const sdk::ObjectId sword = create_item(classes::sword);
    const std::size_t unappraised = state.appraisal_lines(sword).size();
    ASSERT_EQ(outcome_text(actions.appraise(sword)), "done");
    const auto lines = state.appraisal_lines(sword);
    EXPECT_GT(lines.size(), unappraised);
    EXPECT_THAT(lines, testing::Contains(testing::Field(&sdk::AppraisalLine::label, "Damage")));

    const auto report = client::appraisal_report(ann, *ann.state().find(client::ObjectId{sword}));
    EXPECT_EQ(state.name(ACDREAM_NAME_APPRAISAL, sword), report.title);
    std::vector<client::AppraisalSection> sections;
    for (const sdk::AppraisalLine& line : lines) {
        if (line.section == sections.size()) sections.push_back({line.heading});
        const bool known = line.requirement != ACDREAM_REQUIREMENT_UNKNOWN;
        sections.back().lines.push_back(
            {line.label, line.value, static_cast<client::Highlight>(line.highlight),
             known ? std::optional{line.requirement == ACDREAM_REQUIREMENT_MET} : std::nullopt, line.spell});
    }
    EXPECT_TRUE(sections == report.sections);

    // A line's strings outlast further calls, for other objects too.
    auto first = sdk::sized<acdream_appraisal_line>();
    ASSERT_TRUE(state.table().get_appraisal_line(host.get(), sword, 0, &first));
    for (const sdk::Object& object : state.objects()) std::ignore = state.appraisal_lines(object.id);
    EXPECT_EQ(first.value, lines[0].value);
    EXPECT_TRUE(state.appraisal_lines(0x7654321).empty());
    EXPECT_FALSE(state.table().get_appraisal_line(nullptr, sword, 0, &first));
    EXPECT_FALSE(state.table().get_appraisal_line(host.get(), sword, 0, nullptr));
}

TEST_F(PlayingPlugin, ReadsEachKindOfProperty) {
    constexpr std::uint32_t first = 9001;  // Past those that the client gives a meaning to.
    inject(s2c::PlayerInt64{1, net::Int64Property{first}, 1LL << 40});
    inject(s2c::PlayerBool{1, net::BoolProperty{first + 1}, true});
    inject(s2c::PlayerFloat{1, net::FloatProperty{first + 2}, 0.1});
    inject(s2c::PlayerString{1, net::StringProperty{first + 3}, "Café"});
    inject(s2c::PlayerData{1, net::DataProperty{first + 4}, {0x06001234}});
    inject(s2c::PlayerInstance{1, net::InstanceProperty{first + 5}, {0x80000001}});
    EXPECT_EQ(state.get_long(me(), first), 1LL << 40);
    EXPECT_EQ(state.get_bool(me(), first + 1), true);
    EXPECT_EQ(state.get_float(me(), first + 2), 0.1);
    EXPECT_EQ(state.get_string(me(), first + 3), "Café");
    EXPECT_EQ(state.get_data(me(), first + 4), 0x06001234U);
    EXPECT_EQ(state.get_link(me(), first + 5), 0x80000001U);
    std::uint32_t key = first;
    for (acdream_list which = ACDREAM_LIST_LONG_KEYS; which <= ACDREAM_LIST_LINK_KEYS; ++which)
        EXPECT_THAT(state.list(which, me()), testing::Contains(key++)) << which;
}

TEST_F(AsPlugin, FillsShorterAndLongerStructsAndRefusesBadOnes) {
    log_in();
    const acdream_ext_state& c = state.table();
    const acdream_host* h = host.get();
    acdream_object shorter{.struct_size = offsetof(acdream_object, weenie_class), .weenie_class = 77};
    ASSERT_TRUE(c.get_object(h, me(), &shorter));
    EXPECT_STREQ(shorter.name, "Ann");
    EXPECT_EQ(shorter.weenie_class, 77U);

    struct {
        acdream_object known{sizeof(acdream_object) + sizeof(std::uint64_t)};
        std::uint64_t later = 77;
    } longer;
    ASSERT_TRUE(c.get_object(h, me(), &longer.known));
    EXPECT_EQ(longer.known.struct_size, sizeof(acdream_object));
    EXPECT_EQ(longer.later, 77U);

    acdream_object unsized{};
    EXPECT_FALSE(c.get_object(h, me(), &unsized) || c.get_object(h, me(), nullptr) ||
                 c.get_object(nullptr, me(), &shorter));
    EXPECT_FALSE(c.get_int(h, me(), ACDREAM_INT_LEVEL, nullptr));
    EXPECT_FALSE(state.object(0) || state.attribute(0) || state.attribute(7) || state.vital(3) ||
                 state.option(999));
    EXPECT_FALSE(state.asking_price(me()) || state.paying_price(me()) || state.house() || state.book());
    for (acdream_list which = ACDREAM_LIST_ITEMS; which < 30; ++which)
        EXPECT_EQ(c.list(nullptr, which, ~0U, nullptr, 9), 0U) << which;

    std::array<std::uint32_t, 2> ids{0, 77};
    EXPECT_EQ(c.list(h, ACDREAM_LIST_OBJECTS, 0, ids.data(), 1), ann.state().objects.size());
    EXPECT_EQ(ids[1], 77U);
    char name[3];
    EXPECT_EQ(c.get_name(h, ACDREAM_NAME_OBJECT, me(), name, sizeof name), 3U);
    EXPECT_STREQ(name, "An");
}

TEST_F(AsPlugin, ReadsTheDatsAndSpells) {
    const sdk::Dats dats{host};
    const sdk::Spells spells{host};
    const std::uint32_t table = dat::SpellTable::kind.first;
    EXPECT_THAT(dats.list(ACDREAM_DAT_PORTAL, table, table), ElementsAre(table));
    EXPECT_EQ(dats.read(ACDREAM_DAT_PORTAL, table),
              assets.dats().container(dat::DatKind::portal)->read(table).value());
    EXPECT_TRUE(dats.read(ACDREAM_DAT_CELL, table).empty() && dats.read(256, table).empty());
    EXPECT_EQ(dats.skill(ACDREAM_SKILL_RUN)->name, "Run");
    EXPECT_FALSE(dats.image(table) || dats.skill(999) || spells.spell(0) || spells.find("no such"));

    const sdk::Spell heal = spells.spell(demo::spells::heal).value();
    EXPECT_EQ(heal.school, std::uint32_t{ACDREAM_SCHOOL_LIFE});
    EXPECT_NE(heal.flags & ACDREAM_SPELL_SELF_TARGETED, 0U);
    std::string shouted = ' ' + heal.name;
    for (char& letter : shouted) letter = static_cast<char>(std::toupper(letter));
    EXPECT_EQ(spells.find(shouted)->id, heal.id);
    EXPECT_EQ(spells.component(heal.components[0])->weenie_class, demo::classes::scarab);
    const sdk::Image icon = dats.image(heal.icon).value();
    EXPECT_EQ(icon.width, 32U);
    EXPECT_EQ(icon.rgba.size(), 32U * 32 * 4);
}

TEST_F(AsPlugin, CastsRaysAndFindsTheTerrain) {
    const sdk::Collision collision{host};
    const auto place = [&](const demo::Landmark& landmark, float height) {
        return collision.parse_place(to_string(landmark.position(height))).value();
    };
    const sdk::Position statue = place(demo::places::statue, 0.3F);
    const sdk::SweepEnd end = collision.sweep(statue, {0, 10, 0}).value();
    EXPECT_TRUE(end.blocked);
    EXPECT_NEAR(end.distance, 4, 0.1);
    EXPECT_FALSE(collision.sweep(statue, {0, 3, 0})->blocked);
    EXPECT_FALSE(collision.sweep(statue, {NAN, 0, 0}) || collision.sweep(statue, {0, 1, 0}, -1) ||
                 collision.sweep({}, {0, 1, 0}) || collision.sweep(statue, {0, 1, 0}, 0, 256));
    EXPECT_FLOAT_EQ(collision.ground(statue)->height, demo::town_height);
    EXPECT_FLOAT_EQ(collision.parse_place(collision.map_coordinates(statue))->z, demo::town_height);
    EXPECT_EQ(collision.format_place(statue), to_string(demo::places::statue.position(0.3F)));

    sdk::Position room = place(demo::places::inn_room, 1);
    room.cell = statue.cell;
    EXPECT_EQ(collision.locate(room)->cell, demo::places::inn_room.cell.value);
    EXPECT_TRUE(collision.is_dungeon(demo::places::dungeon.cell.value));
    EXPECT_FALSE(collision.is_dungeon(statue.cell) || collision.is_dungeon(~0U) ||
                 collision.parse_place("there"));

    log_in();
    sdk::Position above = state.object(find(classes::guide))->position;
    above.z += 4;
    EXPECT_EQ(collision.sweep(above, {0, 0, -5}, 0, ACDREAM_MEETS_ALL)->object, find(classes::guide));
    EXPECT_EQ(collision.sweep(above, {0, 0, -5})->object, 0U);
}

}  // namespace
}  // namespace acdream::test
