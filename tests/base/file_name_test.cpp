#include <acdream/base/detail/file_name.hpp>

#include <gtest/gtest.h>

#include <cctype>
#include <set>
#include <vector>

namespace acdream::detail {
namespace {

TEST(FileName, IsReadable) {
    EXPECT_EQ(file_name_for("play.example.org:9000"), "play.example.org+9000");
    EXPECT_EQ(file_name_for("practice"), "practice");
    EXPECT_EQ(file_name_for("Ann Lee"), "Ann_Lee=11");
}

TEST(FileName, IsNoPathOrDevice) {
    EXPECT_EQ(file_name_for(".."), "%2E%2E");
    EXPECT_EQ(file_name_for("../a\\b"), "%2E.%2Fa%5Cb");
    EXPECT_EQ(file_name_for("nul"), "%6Eul");
    EXPECT_EQ(file_name_for("Com1.example.org"), "%43om1.example.org=1");
}

TEST(FileName, IsSafeAndItsOwnForEveryText) {
    std::vector<std::string> texts{""};
    for (std::size_t next = 0; texts[next].size() < 4; ++next) {
        for (const char c : std::string_view{"aA1 _:+%=~.-/\0\xE9", 15}) texts.push_back(texts[next] + c);
    }
    for (const std::size_t length : {62, 63, 64, 65, 5000}) {
        for (const char last : {'a', 'A', '.', '/'}) texts.push_back(std::string(length, 'X') + last);
    }
    std::set<std::string> names;
    for (const std::string& text : texts) {
        std::string name = file_name_for(text);
        for (char& c : name) c = static_cast<char>(std::tolower(c));
        ASSERT_EQ(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_+%=~.-"), std::string::npos);
        ASSERT_TRUE(!name.empty() && name.size() <= 81) << name;
        ASSERT_TRUE(name.front() != '.' && name.front() != '-' && name.back() != '.') << name;
        ASSERT_TRUE(names.insert(name).second) << name;
    }
}

}  // namespace
}  // namespace acdream::detail
