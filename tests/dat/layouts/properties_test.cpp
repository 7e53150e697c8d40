#include "labelled.hpp"
#include "support/scratch_folder.hpp"

#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/dat/layout.hpp>
#include <acdream/dat/weenies.hpp>
#include <acdream/dat/writer.hpp>

#include <gmock/gmock.h>

namespace acdream::test {
namespace {

using namespace dat;
using testing::EndsWith;
using testing::HasSubstr;

std::string repeated(std::string_view words, int times) {
    std::string text;
    while (times-- > 0) text += words;
    return text;
}

/// "exact" if the bytes come back through JSON, and otherwise the error.
std::string outcome_of(std::uint32_t id, const std::string& layout) {
    const RecordType& type = *record_type(DatKind::portal, id);
    const Bytes bytes = Labelled{layout}.bytes();
    const auto json = type.to_json(bytes, sample_property_types());
    if (!json) return json.error().message;
    const auto again = type.from_json(*json);
    if (!again) return "from JSON: " + again.error().message;
    return *again == bytes ? "exact" : "other bytes";
}

TEST(Properties, EverythingThatNestsStopsAt32Levels) {
    const auto element = [](int children) {
        return "7:u 0:u 0:b 0:u 0:b*3 0:u*10 1:b 0:b 1:b " + std::to_string(children) + ":b ";
    };
    for (const int levels : {32, 33, 5000}) {
        const int above = levels - 1;
        const std::vector<std::pair<std::uint32_t, std::string>> records{
            {0x78000000, "1:u 1:b 1:b 17:u " + repeated("17:u 1:u ", above) + "1:u 1:b"},
            {0x78000000, "1:u 1:b 1:b " + repeated("18:u 18:u 1:b 1:b ", above) + "1:u 1:u 1:b"},
            {0x78000000,
             "1:u 1:b 1:b 8:u 8:u " + repeated("0:b 0:q 0:b 1:b 1:b 3:u ", above) + "0:b 0:q 0:b*3"},
            {0x21000000, "1:u 800:u 600:u 1:b 1:b " + repeated(element(1), above) + element(0)},
            {0x0E00000D, "1:u " + repeated("0:u 0:u 1:u ", above) + "0:u*3"}};
        for (const auto& [id, layout] : records) {
            EXPECT_THAT(outcome_of(id, layout),
                        EndsWith(levels == 32 ? "exact" : "deeper than the limit of 32"))
                << hex_id(id);
        }
    }
}

TEST(Properties, ErrorsNameThePathAndTheCause) {
    EXPECT_EQ(outcome_of(0x78000000, "1:u 1:b 1:b 17:u 17:u 2:u 1:u 1:b 99:u 0:u"),
              "properties.entries[0].value: value[1]: id: the master property list has no 0x00000063");
    EXPECT_THAT(decode<DbProperties>(Labelled{"1:u 1:b 1:b 1:u 1:u 1:b"}.bytes()).error().message,
                HasSubstr("the master property list is needed"));

    DbProperties collection;
    collection.properties.add(2, {.id = 2, .type = PropertyType::integer, .value = 1.5F});
    EXPECT_THAT(encode(collection).error().message, EndsWith("value: it is not of the property's type"));
}

TEST(Properties, JsonMustAgreeWithTheMasterList) {
    const RecordType& type = *record_type(DatKind::portal, 0x78000000);
    const auto json = [](const std::string& kind) {
        return R"({"id": 1, "properties": {"entries": [{"key": 2, "value": {"id": 2, "value": 3, "type": ")" +
               kind + "\"}}]}}";
    };
    EXPECT_EQ(type.from_json(json("integer"), sample_property_types()),
              Labelled{"1:u 1:b 1:b 2:u*2 3:u"}.bytes());
    EXPECT_THAT(type.from_json(json("real"), sample_property_types()).error().message,
                HasSubstr("another type"));
}

TEST(Properties, ALayoutFindsTheMasterListInThePortalDat) {
    Layout layout{.id = {0x21000006}};
    LayoutElement element{.width = 300};
    element.base_state.properties.add(0x14, {.id = 0x14, .type = PropertyType::real, .value = 0.5F});
    layout.elements.add(1, element);
    MasterProperty list;
    list.properties.add(0x14, {.type = PropertyType::real});

    const ScratchFolder folder;
    const auto save = [&](DatKind kind, const auto&... records) {
        DatWriter writer{kind};
        (writer.add(records).value(), ...);
        writer.save(folder / std::string{file_name(kind)}).value();
    };
    save(DatKind::cell);
    save(DatKind::language, layout);
    save(DatKind::portal);
    const Error error = Dats::open(folder.path())->load(layout.id).error();
    EXPECT_THAT(error.message, HasSubstr("the dats have no MasterProperty 0x39000001"));
    EXPECT_FALSE(error.absent);

    save(DatKind::portal, list);
    const Dats dats = Dats::open(folder.path()).value();
    const LayoutElement loaded = dats.load(layout.id).value().elements.entries.at(0).value;
    EXPECT_EQ(std::get<float>(loaded.base_state.properties.find(0x14)->value), 0.5F);
    EXPECT_EQ(loaded.base_state.flags, ElementState::has_width);
    EXPECT_EQ(loaded.width, 300);
    EXPECT_EQ(PropertyTypes::of(*dats.container(DatKind::language)).find(0x14), PropertyType::real);
}

}  // namespace
}  // namespace acdream::test
