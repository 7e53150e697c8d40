#include "scripted_server.hpp"

#include <acdream/net/capture.hpp>

namespace acdream::test {
namespace {

/// Replays a session with a real ACE server, up to and with one of the server's messages.
class AceSession : public testing::Test {
protected:
    void SetUp() override {
        const std::filesystem::path path = ACDREAM_NET_CASES "/session/play.pcap";
        if (!std::filesystem::exists(path)) GTEST_SKIP() << "there is no " << path;
        ASSERT_TRUE(
            net::read_capture(path, {.message = [&](const auto& message) { messages.push_back(message); }}));
    }
    void play_to(std::uint32_t sequence) {
        for (; next_ < messages.size(); ++next_) {
            const net::CapturedMessage& message = messages[next_];
            if (message.from_server && message.sequence > sequence) return;
            viewer.replay(message.bytes, message.from_server);
            viewer.step(net::Instant{1h} + std::chrono::milliseconds{static_cast<int>(1000 * message.time)});
            ASSERT_EQ(find_inconsistency(viewer.state()), "") << "after message " << message.sequence;
        }
    }
    [[nodiscard]] std::vector<std::string> names(const std::vector<ObjectId>& ids) const {
        std::vector<std::string> found;
        for (const ObjectId id : ids) found.push_back(viewer.state().objects.at(id).name);
        return found;
    }
    [[nodiscard]] std::vector<std::string> surroundings() const {
        std::vector<ObjectId> ids;
        for (const auto& [id, object] : viewer.state().objects)
            if (object.position && id != viewer.state().player.id) ids.push_back(id);
        std::ranges::sort(ids);
        return names(ids);
    }
    /// As a set, by id.
    [[nodiscard]] std::vector<std::tuple<ObjectId, ObjectId, std::uint32_t, int>> belongings() const {
        std::vector<std::tuple<ObjectId, ObjectId, std::uint32_t, int>> found;
        for (const client::Object* item : viewer.state().possessions())
            found.emplace_back(item->id, item->container, item->wielded_at, item->stack_size);
        return found;
    }

    RecordingClient viewer;
    std::vector<net::CapturedMessage> messages;

private:
    std::size_t next_ = 0;
};

TEST_F(AceSession, HasThePlayerItsInventoryAndItsSurroundings) {
    play_to(40);
    const client::State& state = viewer.state();
    ASSERT_EQ(state.stage, Stage::playing);
    EXPECT_EQ(state.player.id, ObjectId{0x500B2F84});
    EXPECT_EQ(state.self()->name, "Lotifuz Tekit");
    EXPECT_EQ(viewer.position().cell, CellId{0xB73E0025});
    EXPECT_EQ(state.player[client::Attribute::quickness].experience, 597381);
    EXPECT_EQ(state.player[client::Attribute::coordination].experience, 568431);
    EXPECT_EQ(state.player.total_experience, 8000395805);
    EXPECT_THAT(names(state.self()->items), ElementsAre("Pyreal", "Café Tatepov’s Charm", "Fitotekop Seed",
                                                        "Nusop Wand", "Fibepif Blade"));
    EXPECT_THAT(names(state.self()->packs), ElementsAre("Bidabamu Pack"));
    EXPECT_THAT(names(viewer.named("Bidabamu Pack")->items), ElementsAre("Café Tatepov’s Charm"));
    EXPECT_EQ(state.wielded(~0U)->name, "Tukenos Coat");
    EXPECT_THAT(surroundings(), ElementsAre("Bifotogun Kebilun", "Vikake Door", "Geruzo Chest",
                                            "Manezupi the Trader", "Karote Prowler", "Café Tatepov’s Charm"));
}

TEST_F(AceSession, AfterPlayingHasWhatTheServerListsAtTheNextLogin) {
    play_to(818);
    const auto followed = belongings();
    const auto order = viewer.state().self()->items;
    play_to(819);
    EXPECT_TRUE(viewer.state().objects.empty());
    play_to(855);
    EXPECT_EQ(followed.size(), 10);
    EXPECT_EQ(followed, belongings());
    EXPECT_EQ(order, viewer.state().self()->items);
    play_to(999);
    EXPECT_EQ(viewer.state().ending.value().cause, client::Ending::Cause::booted);
}

TEST_F(AceSession, SurvivesDamageToItsMessages) {
    std::mt19937 random{1};
    for (int round = 0; round < 40; ++round) {
        RecordingClient damaged;
        net::Instant now{1h};
        for (net::CapturedMessage message : messages) {
            if (random() % 4 == 0)
                message.bytes[random() % message.bytes.size()] = static_cast<std::uint8_t>(random());
            damaged.replay(message.bytes, message.from_server);
            damaged.update(now += 40ms);
            ASSERT_EQ(find_inconsistency(damaged.state()), "")
                << "round " << round << ", message " << message.sequence;
        }
    }
}

}  // namespace
}  // namespace acdream::test
