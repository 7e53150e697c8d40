#include "support/program.hpp"
#include "support/scratch_folder.hpp"

#include <acdream/base/position.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace acdream::test {
namespace {

using testing::HasSubstr;

class Simulate : public testing::Test {
protected:
    template <class... Flags>
    [[nodiscard]] Outcome simulate(std::string_view file, const Flags&... flags) const {
        write_file(work / "walk.json", file);
        return run("acworld", "simulate", ACDREAM_DEMO_DIR, work / "walk.json", flags...);
    }
    static std::string with(std::string_view keys) {
        return R"({"scenarios": [{"setup": "0x02000001", "cell": "0xA9B4002E", "position": [131, 123, 16], )" +
               std::string{keys} + "}]}";
    }

    ScratchFolder work;
};

TEST_F(Simulate, PrintsAStateForThePlacementAndEachRepetition) {
    const std::string file =
        with(R"("name": "{} \"inn\"", "motion": {"table": "0x09000001", "run_skill": 200},
        "steps": [{"input": {"forward": "0x45000005", "run": true}, "tick": 0.05, "repeat": 20}])");
    const std::string text = simulate(file).out;
    EXPECT_EQ(std::ranges::count(text, '\n'), 1 + 1 + 20);
    EXPECT_THAT(text, HasSubstr("0xA9B40101"));
    EXPECT_THAT(simulate(file, "--json").out, HasSubstr(R"({"name":"{} \"inn\"","states":)"));
}

TEST_F(Simulate, ReadsAFileAsPeopleTypeIt) {
    const Outcome clean = simulate(with(R"("steps": [{"move": [0, 1, 0]}])"));
    ASSERT_EQ(clean.status, 0);
    EXPECT_EQ(simulate("\xEF\xBB\xBF// One step\r\n{\"Scenarios\": [{\"SETUP\": \" 2000001\", \"Cell\": "
                       "\"a9b4002e\",\r\n"
                       "\"Position\": [131.0, 1.23e2, 16], \"Steps\": [{\"Move\": [0, 1, 0],},]}]}\r\n")
                  .out,
              clean.out);
}

TEST_F(Simulate, NamesTheFileThePlaceAndTheCauseOfBadInput) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\n\n}}", "line 3"},
        {std::string(100'000, '['), "too deep"},
        {"[]", "expected an object"},
        {R"({"scenarios": [{}]})", R"(scenario 1: "setup" is missing)"},
        {with(R"("steps": [{}, {"move": [1, 2]}])"), R"(step 2: "move" must be three numbers)"},
        {with(R"("steps": [{"tick": 1e99}])"), R"("tick" must be a number from 0 to 2)"},
        {with(R"("steps": [{"input": {"turn": 5}}])"), R"(input: "turn" must be a hex id)"},
        {with(R"("steps": [{"repeat": 1e6}, {}])"), "the limit is 1000000"},
        {R"({"scenarios": [{"setup": "2000001", "cell": "A9B40999", "position": [0, 0, 0]}]})",
         "no such cell"}};
    for (const auto& [file, cause] : cases) {
        const Outcome outcome = simulate(file);
        EXPECT_EQ(outcome.status, 1) << cause;
        EXPECT_THAT(outcome.err, HasSubstr("walk.json"));
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

}  // namespace
}  // namespace acdream::test
