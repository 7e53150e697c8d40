#include "support/program.hpp"
#include "targets/targets.hpp"

#include <gtest/gtest.h>

#include <set>

namespace acdream::fuzz {
namespace {

/// The targets without libFuzzer, so that every build shows that they still reach the code that they are for.
TEST(FuzzTargets, TakeTheirSeedsAsSoundAndSurviveChangesToThem) {
    constexpr std::uint32_t changes = 200;
    const FuzzContext context{ACDREAM_DEMO_DIR};
    const test::ScratchFolder seeds;
    const test::Outcome made = test::run("acdream-fuzz-seeds", seeds.path());
    ASSERT_EQ(made.status, 0) << made.err;
    for (const Target& target : targets()) {
        SCOPED_TRACE(target.name);
        std::vector<Bytes> inputs;
        const std::set<std::filesystem::path> files{std::filesystem::directory_iterator{seeds / target.name},
                                                    {}};
        for (const auto& file : files) {
            const std::string text = test::read_file(file);
            EXPECT_TRUE(target.run(context, inputs.emplace_back(text.begin(), text.end()))) << file;
        }
        ASSERT_FALSE(inputs.empty());
        std::mt19937 random;
        const auto flip_a_bit = [&](Bytes& bytes) {
            if (!bytes.empty()) bytes[random() % bytes.size()] ^= 1U << random() % 8;
        };
        for (std::uint32_t seed = 0; seed < changes; ++seed)
            EXPECT_NO_THROW(
                target.run(context, mutate(target, inputs[seed % inputs.size()], seed, flip_a_bit)))
                << seed;
    }
}

}  // namespace
}  // namespace acdream::fuzz
