#include "labelled.hpp"
#include "support/property.hpp"

#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/detail/string_hash.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/dat/texture.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

namespace acdream::test {
namespace {

using namespace dat;

const RecordType& type_named(std::string_view name) {
    return *std::ranges::find(record_types(), name, [](const RecordType& type) { return type.kind.name; });
}

template <class Value>
std::string error_of(const Result<Value>& result) {
    return result ? "no error" : result.error().message;
}

Result<Bytes> through_json(const RecordType& type, ByteView bytes) {
    const auto json = type.to_json(bytes, sample_property_types());
    return json ? type.from_json(*json) : std::unexpected{json.error()};
}

/// A drawing tree in which each node has only a front child.
Bytes chain_of_depth(int depth) {
    std::string layout = "1:u 2:u 0:b 1:u 0:u 0:v 0:b ";
    for (int level = 1; level < depth; ++level) layout += "0x42506E6E:u 0:f*4 ";
    return Labelled{layout + "0x4C454146:u 0:u 0:u*" + std::to_string(5 * (depth - 1))}.bytes();
}

TEST(Records, LabelledValuesLandInTheirMembers) {
    for (const Sample& sample : samples()) {
        SCOPED_TRACE(sample.type);
        const Labelled stored{sample.layout};
        ASSERT_EQ(error_of(type_named(sample.type).reencode(stored.bytes(), sample_property_types())),
                  "no error");
        sample.check(stored);
    }
}

TEST(Records, EveryTypeComesBackByteForByte) {
    for (const RecordType& type : record_types()) {
        SCOPED_TRACE(type.kind.name);
        const auto sample = std::ranges::find(samples(), type.kind.name, &Sample::type);
        ASSERT_NE(sample, samples().end());
        const Bytes bytes = Labelled{sample->layout}.bytes();
        EXPECT_EQ(type.reencode(bytes, sample_property_types()).value_or(Bytes{}), bytes);
        EXPECT_EQ(through_json(type, bytes).value_or(Bytes{}), bytes);
    }
}

TEST(Records, EveryCutIsAnError) {
    for (const Sample& sample : samples()) {
        const Bytes bytes = Labelled{sample.layout}.bytes();
        for (auto end = bytes.begin(); end != bytes.end(); ++end) {
            const Bytes cut{bytes.begin(), end};
            if (cut.size() == sample.whole_from) break;
            ASSERT_FALSE(type_named(sample.type).reencode(cut, sample_property_types()))
                << sample.type << " of " << cut.size();
        }
    }
}

TEST(Records, ADamagedRecordIsRefusedOrSettles) {
    check_property(
        [] {
            const Sample& sample =
                samples()[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, samples().size()))];
            const RecordType& type = type_named(sample.type);
            Bytes bytes = Labelled{sample.layout}.bytes();
            for (int change = *rc::gen::inRange(1, 5); change > 0; --change) {
                const auto place = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()));
                bytes[place] = *rc::gen::element<std::uint8_t>(0, 1, 2, 0x7F, 0x80, 0x81, 0xC0, 0xCD, 0xFF);
            }
            const bool decodes = type.to_json(bytes, sample_property_types()).has_value();
            const auto again = type.reencode(bytes, sample_property_types());
            RC_ASSERT(again.has_value() == decodes);
            if (!again) return;
            RC_ASSERT(type.reencode(*again, sample_property_types()).value() == *again);
            RC_ASSERT(through_json(type, bytes).value() == *again);
        },
        5000);
}

TEST(Records, ErrorsNameTheField) {
    EXPECT_EQ(error_of(decode<Palette>(Labelled{"1:u 0xFFFFFFFF:u 0:u"}.bytes())),
              "colors: a count of 4294967295 does not fit in the 4 bytes left");
    EXPECT_EQ(error_of(decode<PhysicsScript>(Labelled{"1:u 2:u 0:d 0:u 0:u 0:d 12:u 0:u 1:f"}.bytes())),
              "steps[1].hook.time: the record ends after 44 bytes");
    EXPECT_EQ(error_of(decode<PhysicsScript>(Labelled{"1:u 1:u 0:d 27:u 0:u"}.bytes())),
              "steps[0].hook.type: 0x0000001B is not a kind of hook");
}

TEST(Records, ValuesThatDoNotFitAreRefused) {
    EXPECT_EQ(error_of(encode(EnvCell{.portals = std::vector<CellPortal>(256)})),
              "portals: a count of 256 is over the format's limit of 255");
    EXPECT_EQ(error_of(encode(EnvCell{.surfaces = {{0x06000001}}})),
              "surfaces[0]: 0x06000001 is not between 0x08000000 and 0x0800FFFF");
    EXPECT_EQ(error_of(encode(dat::Setup{.parts = {{1}, {2}}, .scales = {{}}})),
              "scales: has 1 entries, and must have 2");
    EXPECT_EQ(error_of(encode(LanguageString{.text = "\u03A9"})),
              "text: the text has a character that Windows-1252 lacks");
}

TEST(Records, FilledFieldsSetTheirFlags) {
    GfxObj model{.degrade = {0x11000001}};
    model.polygons.add(0, {.vertices = {0, 1, 2}});
    const GfxObj read = decode<GfxObj>(encode(model).value()).value();
    EXPECT_EQ(read.flags, GfxObj::has_drawing | GfxObj::has_degrade);
    EXPECT_EQ(read.polygons.find(0)->stippling, Polygon::no_front_uvs);
    EXPECT_EQ(read.drawing_bsp.nodes.size(), 1);

    const Animation animation{.root_motion = {{}}, .frames = {{.parts = {{}, {}}}}};
    const Animation played = decode<Animation>(encode(animation).value()).value();
    EXPECT_EQ(played.flags, Animation::has_root_motion);
    EXPECT_EQ(played.part_count, 2);
}

TEST(Records, TreesAreBounded) {
    EXPECT_EQ(decode<GfxObj>(chain_of_depth(BspTree::max_depth)).value().drawing_bsp.nodes.size(),
              BspTree::max_depth);
    EXPECT_EQ(error_of(decode<GfxObj>(chain_of_depth(BspTree::max_depth + 1))),
              "drawing_bsp.nodes[512]: the tree is deeper than 512");

    const auto error_with = [](const BspNode& root) {
        return error_of(encode(GfxObj{.physics_bsp = {{root, {}}}}));
    };
    EXPECT_EQ(error_with({.tag = BspTag::front, .front = 0}),
              "physics_bsp.nodes[0]: a child is not one of the later nodes");
    EXPECT_EQ(error_with({.tag = BspTag::both, .front = 1, .back = 1}),
              "physics_bsp.nodes[1]: a node has two parents");
    EXPECT_EQ(error_with({}), "physics_bsp.nodes: a node has no parent");
    EXPECT_EQ(error_with({.tag = BspTag::back, .front = 1}),
              "physics_bsp.nodes[0]: the tag does not agree with the children");
}

TEST(Records, PackedCountsTakeOneTwoOrFourBytes) {
    const std::vector<std::pair<std::size_t, Bytes>> counts{
        {0x7F, {0x7F}}, {0x80, {0x80, 0x80}}, {0x3FFF, {0xBF, 0xFF}}, {0x14001, {0xC0, 0x01, 0x01, 0x40}}};
    for (const auto& [length, stored] : counts) {
        const Bytes bytes = encode(LanguageString{.text = std::string(length, 'a')}).value();
        EXPECT_EQ(Bytes(bytes.begin() + 4, bytes.end() - static_cast<std::ptrdiff_t>(length)), stored);
        EXPECT_EQ(decode<LanguageString>(bytes).value().text.size(), length);
    }
}

TEST(Records, EveryByteOfTextSurvives) {
    Bytes bytes = Labelled{"1:u 0x81:b 0:b"}.bytes();
    for (int byte = 0; byte < 256; ++byte) bytes.push_back(static_cast<std::uint8_t>(byte));
    const std::string text = decode<LanguageString>(bytes).value().text;
    EXPECT_TRUE(text.contains("\x7F\u20AC\xC2\x81\u201A"));
    EXPECT_TRUE(text.ends_with("\u00FE\u00FF"));
    EXPECT_EQ(through_json(type_named("LanguageString"), bytes).value(), bytes);
}

TEST(Records, TheTypeComesFromTheFileAndTheId) {
    const auto name = [](DatKind file, std::uint32_t id) {
        const RecordType* type = record_type(file, id);
        return type ? type->kind.name : "none";
    };
    EXPECT_EQ(name(DatKind::portal, 0x0600FFFF), "RenderSurface");
    EXPECT_EQ(name(DatKind::cell, 0x0600FFFF), "LandBlock");
    EXPECT_EQ(name(DatKind::cell, 0x0600FFFE), "LandBlockInfo");
    EXPECT_EQ(name(DatKind::cell, 0x02000100), "EnvCell");
    EXPECT_EQ(name(DatKind::language, 0x23000001), "StringTable");
    EXPECT_EQ(name(DatKind::cell, iteration_file_id), "Iteration");
    EXPECT_EQ(name(DatKind::cell, 0x0A0B0040), "none");
    EXPECT_EQ(name(DatKind::portal, 0), "none");
}

TEST(Records, EveryKindOfIdInTheRetailDatsHasAType) {
    for (const std::uint32_t high : {0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x08, 0x09, 0x0A, 0x0D, 0x0F, 0x10,
                                     0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x20, 0x21, 0x22, 0x23,
                                     0x25, 0x26, 0x27, 0x30, 0x31, 0x32, 0x33, 0x34, 0x39, 0x40, 0x41, 0x78})
        EXPECT_NE(record_type(DatKind::portal, high << 24), nullptr) << high;
    for (const std::uint32_t table :
         {0x02, 0x03, 0x04, 0x07, 0x0D, 0x0E, 0x0F, 0x18, 0x1A, 0x1D, 0x1E, 0x20, 0x10001})
        EXPECT_NE(record_type(DatKind::portal, 0x0E000000 + table), nullptr) << table;
}

TEST(Records, RetailsUnsetMemoryAndLargestRealsSurvive) {
    const std::vector<std::pair<std::string_view, std::string>> records{
        // A vertex with no UVs and one with 57, then a childless drawing node whose plane was never set.
        {"GfxObj", "1:u 2:u 0:b 1:u 2:u 0:w 0:w 0:v*2 1:w 57:w 0:v*2 0:f*114 0:v 0:b 0x42504F4C:u "
                   "0xCDCDCDCD:u*4 0:f*4 0:u"},
        // A structure with no drawing tree, whose cell tree ends in a childless plane.
        {"Environment", "1:u 1:u 0:u 0:u*3 1:u 0:u 0x42506E6E:u 0:f*4 0x4250464C:u 1:f*4 0x4C454146:u 0:u*2 "
                        "0xFFFFFFFF:u*4 0:u 0:u"},
        // A light whose cone angle was never set.
        {"Setup", "1:u 0:u*7 0:f*12 1:u 0:u 0:F 0:u 1:f*2 0xCDCDCDCD:u 0:u*5"},
        // The level that ends a degrade table.
        {"GfxObjDegradeInfo", "1:u 1:u 0:u 1:u 0x7F7FFFFF:u*3"},
        // Empty tables, with no buckets at all and with some.
        {"ClothingTable", "1:u 0:u 0x00200000:u"},
        // Strings that end in a NUL, or are only one.
        {"ChatPoseTable", "1:u 0x00200001:u 1:w 0:b | 3:w 0x6948:w 0:b | 0:u"}};
    for (const auto& [name, layout] : records) {
        const Bytes bytes = Labelled{layout}.bytes();
        const auto again = through_json(type_named(name), bytes);
        EXPECT_TRUE(again == bytes) << name << ": " << error_of(again);
    }
}

TEST(Records, NewSpellSetsHaveRetailsHeaders) {
    SpellTable table;
    table.sets.add(4, {});
    table.sets.entries[0].value.add(2, {5678});
    // The sets' count has 24 bits, under an index of bucket sizes; the tiers' count has all 32.
    EXPECT_EQ(encode(table),
              Labelled{"0x0E00000E:u 0x00200000:u 0x01000001:u 4:u 1:u 2:u 1:u 5678:u"}.bytes());
}

TEST(Records, TextHashesToRetailsKeys) {
    EXPECT_EQ(dat::detail::string_hash("ID_CharacterTitle_Adventurer"), 0x0BC4BE42U);
    EXPECT_EQ(dat::detail::string_hash("ID_CharacterTitle_War_Mage"), 0x0543AF05U);
    // U+2019 is the byte 0x92, which counts as -110.
    EXPECT_EQ(dat::detail::string_hash("n\u2019"), 'n' * 16U - 110);
}

TEST(Records, ASpellsKeyEndsAtANul) {
    const auto stored_scarab = [](const std::string& name) {
        SpellTable table;
        table.spells.add(1, {.name = name, .components = {1}});
        const Bytes bytes = encode(table).value();
        constexpr int from_end = 72;
        return Bytes(bytes.end() - from_end, bytes.end() - from_end + 4);
    };
    EXPECT_EQ(stored_scarab("A"), (Bytes{'A' + 1, 0, 0, 0}));
    EXPECT_EQ(stored_scarab({"A\0", 2}), stored_scarab("A"));
}

TEST(RecordJson, IsLaidOutForReading) {
    EXPECT_EQ(type_named("PalSet").to_json(Labelled{"0x0F000001:u 2:u 0x0400007E:u*2"}.bytes()).value(),
              "{\n  \"id\": \"0x0F000001\",\n  \"palettes\": [\"0x0400007E\", \"0x0400007E\"]\n}");
}

TEST(RecordJson, TakesWhatPeopleType) {
    const auto bytes = type_named("PalSet").from_json(
        "\xEF\xBB\xBF{ \"palettes\": [\" 400007e\", 7,], // two\r\n \"id\": \"0X0f000001\" }\r\n");
    EXPECT_EQ(bytes.value(), Labelled{"0x0F000001:u 2:u 0x0400007E:u 7:u"}.bytes());
}

TEST(RecordJson, KeepsEveryBitOfEveryReal) {
    check_property(
        [] {
            const auto bits = rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>());
            const std::uint64_t special =
                *rc::gen::element<std::uint64_t>(0x80000000, 0x7F800000, 0xFFC00001, 0xCDCDCDCD, 1);
            const Bytes bytes = Labelled{"1:u 1:u " + std::to_string(*bits) + ":q 12:u 0:u " +
                                         std::to_string(*bits) + ":u " + std::to_string(special) + ":u"}
                                    .bytes();
            RC_ASSERT(through_json(type_named("PhysicsScript"), bytes).value() == bytes);
        },
        2000);
}

TEST(RecordJson, ErrorsNameTheField) {
    const auto error_with = [](const std::string& hook) {
        const auto json =
            R"({"id": 1, "steps": [{"start_time": 0.5, "hook": {"direction": 0, )" + hook + "}}]}";
        return error_of(type_named("PhysicsScript").from_json(json));
    };
    EXPECT_EQ(error_with(R"("type": "Scale", "end": 2, "time": 1e-3)"), "no error");
    EXPECT_EQ(error_with(R"("type": "scale", "end": 2)"), "steps[0].hook.time: the field is missing");
    EXPECT_EQ(error_with(R"("type": "scale", "end": 1e99, "time": 1)"),
              "steps[0].hook.end: a number that fits in 32 bits is needed");
    EXPECT_EQ(error_with(R"("type": "nothing", "slot": 2)"),
              "steps[0].hook.slot: there is no such field, or the flags or the type leave it out");
    for (const std::string slot : {"-1", "1.5", "4294967296", "null", "[]", "\"\""}) {
        EXPECT_EQ(error_with(R"("type": "stop_particle", "slot": )" + slot),
                  "steps[0].hook.slot: a whole number from 0 to 4294967295 is needed");
    }
    EXPECT_TRUE(error_with("\n\noops").starts_with("line 3 is not JSON"));
    EXPECT_TRUE(error_with("\"type\": " + std::string(100'000, '[')).starts_with("line 1 is not JSON"));
    EXPECT_TRUE(error_of(type_named("Palette").from_json("")).starts_with("line 1 is not JSON"));
    EXPECT_EQ(
        error_of(type_named("LandBlock").from_json(R"({"id": 1, "has_objects": true, "terrain": [1]})")),
        "terrain: 81 entries are needed");
}

TEST(RecordJson, TakesWholeNumbersWrittenAsFractions) {
    const auto bytes =
        type_named(PaletteSet::kind.name).from_json(R"({"id": 1.0, "palettes": [64.0, 6.4e1, 1E2, 0.0]})");
    EXPECT_EQ(bytes.value(), Labelled{"1:u 4:u 64:u 64:u 100:u 0:u"}.bytes());
}

TEST(RecordJson, AnEntryOfATableHasOnePathInJsonAndInBytes) {
    const RecordType& type = type_named("SkillTable");
    EXPECT_EQ(error_of(type.from_json(R"({"id": 1, "skills": {"entries": [{"key": 6, "value": 0}]}})")),
              "skills.entries[0].value: an object is needed");
    const std::string cut = error_of(type.reencode(Labelled{"1:u 0x00400001:u 6:u"}.bytes()));
    EXPECT_TRUE(cut.contains("skills.entries[0].value")) << cut;
}

TEST(RecordJson, RecordsThatOtherSoftwareWroteComeBack) {
    const std::filesystem::path cases = ACDREAM_DAT_CASES;
    if (!exists(cases)) GTEST_SKIP() << "no conformance cases";
    int records = 0;
    for (const char* folder : {"full", "sparse", "extras", "assets"}) {
        for (const auto& file : std::filesystem::directory_iterator{cases / folder}) {
            const Container dat = Container::open(file.path()).value();
            const std::vector<Entry> entries = dat.list().value();
            for (const Entry& entry : entries) {
                const RecordType* type = record_type(dat.kind(), entry.id);
                if (!type) continue;
                const Bytes bytes = dat.read(entry.id).value();
                const auto again = through_json(*type, bytes);
                EXPECT_TRUE(again && *again == bytes)
                    << folder << ' ' << hex_id(entry.id) << ' ' << error_of(again);
                ++records;
            }
        }
    }
    EXPECT_GT(records, 100);
}

}  // namespace
}  // namespace acdream::test
