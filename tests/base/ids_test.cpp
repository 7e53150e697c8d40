#include <acdream/base/ids.hpp>

#include "support/property.hpp"

#include <gmock/gmock.h>

namespace acdream {

TEST(Ids, ReadInAnyCaseWithOrWithoutPrefix) {
    for (const char* text : {"0x0100ABCD", "0X0100abcd", "100AbCd", " 0100abcd\r\n"})
        EXPECT_EQ(parse_id(text).value(), 0x0100ABCDU) << text;
}

TEST(Ids, RefuseWhatIsNotHex) {
    for (const char* text : {"", "0x", "-1", "12 34", "123456789", "0xA9G4"}) {
        const auto id = parse_id(text);
        ASSERT_FALSE(id) << text;
        EXPECT_THAT(id.error().message, testing::HasSubstr(text));
    }
}

TEST(Ids, PrintedIdsReadBack) {
    test::check_property([](std::uint32_t id) { RC_ASSERT(parse_id(hex_id(id)).value() == id); });
}

TEST(Ids, LandblockComesFromABlockOrACell) {
    EXPECT_EQ(parse_landblock("a9b4").value(), LandblockId::at(0xA9, 0xB4));
    EXPECT_EQ(parse_landblock("0xA9B4FFFF").value(), LandblockId{0xA9B4});
    EXPECT_EQ(parse_landblock("0x00000100").value(), LandblockId{0});
    EXPECT_FALSE(parse_landblock("0xFF00"));
}

}  // namespace acdream
