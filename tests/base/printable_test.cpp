#include "support/property.hpp"

#include <acdream/base/detail/encoding.hpp>
#include <acdream/base/detail/printable.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/base/logger.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace acdream::detail {
namespace {

TEST(Printable, KeepsOrdinaryText) {
    for (const std::string_view text : {"", "Ann says, \"50% {off}\\n\"", "Gharu'ndim é ß € 日本 שלום 😀"})
        EXPECT_EQ(printable(text), text);
}

TEST(Printable, TurnsEachControlIntoASpace) {
    EXPECT_EQ(printable(std::string_view{"a\0b\tc\r\nd\x1B[2J\x7F", 13}), "a b c  d [2J ");
    for (const char16_t control :
         std::u16string_view{u"\x80\x85\x9B\x9F\x061C\x200F\x2028\x2029\x202E\x2066\x2069"})
        EXPECT_EQ(printable(from_utf16(std::u16string{u'<', control, u'>'}).value()), "< >") << int{control};
}

TEST(Printable, MarksInvalidUtf8AndKeepsWhatFollows) {
    EXPECT_EQ(printable("\x9Bm"), "\uFFFDm");
    EXPECT_EQ(printable("\xE2ok\xC3"), "\uFFFDok\uFFFD");
    EXPECT_EQ(printable("\xC0\x9B"), "\uFFFD\uFFFD") << "an overlong escape";
    EXPECT_EQ(printable("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD") << "a surrogate";
}

TEST(Printable, GivesValidUtf8WithoutControlsForAnyBytes) {
    test::check_property(
        [](const std::vector<unsigned char>& bytes) {
            const std::string line = printable(std::string{bytes.begin(), bytes.end()});
            RC_ASSERT(printable(line) == line);
            RC_ASSERT(std::ranges::none_of(to_utf16(line).value(), [](char16_t unit) {
                return unit < 0x20 || (unit >= 0x7F && unit < 0xA0);
            }));
        },
        500);
}

TEST(Printable, EscapesTheSameCharactersInJson) {
    EXPECT_EQ(printable_json("[\n\t\"é\\n\x7F\xC2\x9B\xE2\x80\xA8\"]"),
              "[\n\t\"é\\n\\u007f\\u009b\\u2028\"]");
}

TEST(Logger, WritesOneLineToStderrForEachMessage) {
    testing::internal::CaptureStderr();
    Logger::to_stderr().info("hello\n12:00:00.000 error: forged\xC2\x9B");
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::EndsWith(": hello 12:00:00.000 error: forged \n"));
}

TEST(Logger, GivesEverySinkPrintableText) {
    std::string received;
    Logger{[&](LogLevel, std::string_view message) { received = message; }}.warning("a\x1B]0;b\a\nc");
    EXPECT_EQ(received, "a ]0;b  c");
}

TEST(Utf8Path, ConvertsBothWays) {
    EXPECT_EQ(path_from_utf8("Spiele/Äsheron 日本"), std::filesystem::path{u8"Spiele/Äsheron 日本"});
    EXPECT_EQ(path_to_utf8(u8"Äsheron 日本"), "Äsheron 日本");
}

}  // namespace
}  // namespace acdream::detail
