#include "settings/address.hpp"

#include <gtest/gtest.h>

namespace acdream::settings {
namespace {

TEST(Address, IsReadAsPeopleTypeIt) {
    EXPECT_EQ(parse_address(" play.example.org : 9050\r\n")->host, "play.example.org");
    EXPECT_EQ(parse_address(" play.example.org : 9050\r\n")->port, 9050);
    EXPECT_EQ(parse_address("localhost")->port, std::nullopt);
    EXPECT_EQ(parse_address("[::1]:9000")->host, "::1");
    EXPECT_EQ(parse_address("::1")->port, std::nullopt);
    for (const char* wrong :
         {"", ":9000", "a:", "a:0", "a:65535", "a:9x", "a:99999999999", "http://a", "me@a"}) {
        EXPECT_FALSE(parse_address(wrong)) << wrong;
    }
}

}  // namespace
}  // namespace acdream::settings
