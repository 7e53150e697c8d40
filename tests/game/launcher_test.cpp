#include "core/launcher.hpp"

#include <gmock/gmock.h>

namespace acdream::game {
namespace {

struct LauncherLine {
    explicit LauncherLine(std::vector<std::string> given) : words{std::move(given)} {
        std::vector<char*> pointers;
        pointers.reserve(words.size());
        for (std::string& word : words) pointers.push_back(word.data());
        line = translate_launcher_flags(pointers);
    }

    std::vector<std::string> words;  ///< As the process list shows them afterwards.
    Result<TranslatedFlags> line;
};

TEST(Launcher, EveryPasswordIsBlankedAndTheLastCounts) {
    const LauncherLine given{{"-a", "ann:one", "-V", "two", "-a", "ann", "-v", "three", "-h", "host"}};
    EXPECT_THAT(given.words,
                testing::ElementsAre("-a", "ann:***", "-V", "***", "-a", "ann", "-v", "*****", "-h", "host"));
    EXPECT_EQ(given.line.value().password, "three");
    EXPECT_THAT(given.line->words, testing::ElementsAre("--server=host:9000", "--account=ann"));

    const LauncherLine wrong{{"-x", "-v", "one"}};
    EXPECT_FALSE(wrong.line);
    EXPECT_EQ(wrong.words.back(), "***");
}

TEST(Launcher, AnAccountWithItsPasswordMeansGdle) {
    const LauncherLine given{{"-h", "host", "-p", "9050", "-a", "ann:open:Sesame", "-rodat", "off"}};
    EXPECT_EQ(given.line.value().password, "open:Sesame");
    EXPECT_THAT(given.line->words,
                testing::ElementsAre("--server=host:9050", "--account=ann", "--emulator=gdle"));
}

}  // namespace
}  // namespace acdream::game
