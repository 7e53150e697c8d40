#include "desktop/desktop.hpp"
#include "fixture.hpp"

namespace acdream::test {
namespace {

using Overlaid = EndToEnd;

TEST_F(Overlaid, TheViewerHasAnOverlay) {
    Desktop desktop{960, 600};
    Program client{"acdream", quick({"--view", "--size", "960x600", "--plugins", ACDREAM_SKETCH_PLUGINS})};
    ASSERT_TRUE(desktop.titled("orbit"));
    desktop.act("mousemove 480 300 key F9");
    EXPECT_TRUE(eventually([&] { return pixel_at(desktop.screen(), 955, 595) == Pixel{255, 0, 255}; }));
    client.interrupt();
    EXPECT_EQ(client.wait().status, 0);
}

TEST_F(Overlaid, WithNoWindowThereIsNone) {
    for (Words flags :
         {Words{"--headless", "--frames", "1"}, quick({"--offscreen"}), quick({"--offscreen", "--view"})}) {
        flags.insert(flags.end(), {"--plugins", ACDREAM_SKETCH_PLUGINS});
        EXPECT_THAT(Program("acdream", flags).wait().err, HasSubstr("there is no overlay"));
    }
}

}  // namespace
}  // namespace acdream::test
