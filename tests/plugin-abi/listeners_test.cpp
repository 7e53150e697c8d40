#include "fixture.hpp"
#include "support/property.hpp"

#include <acdream/plugin.hpp>

#include <set>

namespace acdream::plugin {
namespace {

/// A plugin's side, through the C++ wrapper, and the host's side, with no library between.
struct DirectHost {
    sdk::Subscription listen(auto function) { return host.subscribe(table.listen, std::move(function)); }

    Pulse pulse;
    Caller caller{"a", {}, {}, pulse.extensions()};
    sdk::Host host{caller.host()};
    const test_pulse& table = host.require<test_pulse>(TEST_PULSE, 1);
};

class Listening : public testing::Test, public DirectHost {};

TEST_F(Listening, ASubscriptionEndsWithItsOwner) {
    auto first = listen([](int) { return 1; });
    {
        const auto second = listen([](int) { return 2; });
        EXPECT_THAT(pulse.send(0), ElementsAre(1, 2));
    }
    first = listen([](int) { return 3; });
    EXPECT_THAT(pulse.send(0), ElementsAre(3));
    EXPECT_EQ(table.listen(caller.host(), nullptr, nullptr), 0U);
}

TEST_F(Listening, ALambdaThatCancelsItselfLivesUntilItReturns) {
    const auto token = std::make_shared<int>();
    sdk::Subscription own;
    own = listen([&own, token](int) {
        own.cancel();
        return token.use_count();
    });
    host.subscribe_once(table.listen, [token](int) { return token.use_count(); }).keep();
    EXPECT_THAT(pulse.send(0), ElementsAre(3, 2));
    EXPECT_EQ(token.use_count(), 1);
    EXPECT_TRUE(pulse.listeners.empty());
}

TEST_F(Listening, AnythingThrownGivesZero) {
    const auto throwing = listen([](int value) -> int { throw value; });
    EXPECT_THAT(pulse.send(5), ElementsAre(0));
    EXPECT_THROW(std::ignore = host.require<test_pulse>(TEST_PULSE, 2), std::runtime_error);
}

TEST_F(Listening, SubscriptionsAreLimited) {
    int accepted = 0;
    while (accepted < 100'000 && caller.own({}) != 0) ++accepted;
    EXPECT_EQ(accepted, 65'536);
    EXPECT_FALSE(listen([](int) { return 0; }));
}

TEST(Listeners, CallbacksMayAddCancelAndDispatch) {
    test::check_property([] {
        DirectHost direct;
        auto script = *rc::gen::arbitrary<std::vector<std::uint8_t>>();
        std::vector<sdk::Subscription> all;
        std::function<void()> add;
        const auto dispatch = [&] {
            std::set<int> due;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (all[index]) due.insert(static_cast<int>(index) + 1);
            }
            for (const int called : direct.pulse.send(0)) RC_ASSERT(due.erase(called) == 1U);
            for (const int missed : due) RC_ASSERT(!all[missed - 1]);
        };
        const auto answer = [&](std::size_t index) {
            RC_ASSERT(static_cast<bool>(all[index]));  // A failure gives zero, which is never due.
            if (script.empty()) return index + 1;
            const int step = script.back();
            script.pop_back();
            if (step % 3 == 0)
                add();
            else if (step % 3 == 1)
                all[step % all.size()].cancel();
            else
                dispatch();
            return index + 1;
        };
        add = [&] {
            all.push_back(direct.listen([&answer, index = all.size()](int) { return answer(index); }));
        };
        for (int round = 0; round < 10; ++round) {
            add();
            dispatch();
        }
        RC_ASSERT(std::cmp_equal(direct.pulse.listeners.size(),
                                 std::ranges::count(all, true, &sdk::Subscription::operator bool)));
    });
}

TEST(Caller, StoppingReleasesNewestFirstThenCallsOnStop) {
    Lines steps;
    Extensions extensions;
    extensions.on_stop([&](const Caller& stopped) { steps.push_back(stopped.id()); });
    {
        Caller caller{"a", {}, {}, extensions};
        for (const char* name : {"first", "second"})
            ASSERT_NE(caller.own([&, name] { steps.emplace_back(name); }), 0U);
        caller.stop();
        EXPECT_EQ(caller.own([&] { steps.emplace_back("late"); }), 0U);
    }
    EXPECT_THAT(steps, ElementsAre("second", "first", "a"));
}

TEST(Caller, MayOutliveItsListeners) {
    Caller caller{"a", {}, {}, {}};
    const auto data = std::make_shared<int>();
    const auto id =
        Listeners<void (*)(void*), std::shared_ptr<int>>{}.add(caller.host(), [](void*) {}, nullptr, data);
    caller.cancel(id);
    EXPECT_EQ(data.use_count(), 1);
}

TEST(StructSize, OnlyWhatBothSidesKnowIsCopied) {
    struct Ours {
        std::uint32_t struct_size, old, recent;
    };
    struct {
        Ours known;
        std::uint32_t future;
    } theirs{{8, 1, 2}, 3};
    EXPECT_EQ(copy_in(&theirs.known)->recent, 0U);
    EXPECT_TRUE(copy_out(&theirs.known, {0, 10, 20}));
    EXPECT_EQ(std::tuple(theirs.known.old, theirs.known.recent), std::tuple(10U, 2U));

    theirs.known.struct_size = sizeof theirs;
    EXPECT_EQ(copy_in(&theirs.known)->recent, 2U);
    EXPECT_TRUE(copy_out(&theirs.known, {0, 10, 20}));
    EXPECT_EQ(std::tuple(theirs.known.struct_size, theirs.known.recent, theirs.future),
              std::tuple(12U, 20U, 3U));

    theirs.known.struct_size = 0;
    EXPECT_FALSE(copy_in(&theirs.known) || copy_out(&theirs.known, {}));
}

}  // namespace
}  // namespace acdream::plugin
