#include "practice_server.hpp"
#include "support/demo_dats_copy.hpp"
#include "window_driver.hpp"

#include <acdream/dat/region.hpp>
#include <acdream/world/assets.hpp>

namespace acdream::test {
namespace {

using dat::DatKind;

class Patches : public EndToEnd {
protected:
    void serve(const char* rate) {
        server.emplace(
            Words{ACDREAM_DEMO_DIR, "--port", "0", "--patch", newer.path().string(), "--patch-rate", rate});
        server->name_in_environment("ann", "secret");
        folder =
            data_folder / "patches" / ("127.0.0.1+" + server->address.substr(server->address.find(':') + 1));
    }
    [[nodiscard]] std::uint32_t iteration_kept() const {
        return world::Assets::open(own.path())
            .value()
            .patched(folder)
            .value()
            .dats()
            .iteration(DatKind::portal);
    }
    /// Fillers that the folder holds with the right bytes, from the first on.
    [[nodiscard]] std::uint32_t fillers_kept() const {
        for (std::uint32_t index = 0;; ++index) {
            if (std::ranges::none_of(patch_files(folder), [&](const auto& file) {
                    return dat::Container::open(file).value().read(DemoDatsCopy::first_filler + index) ==
                           DemoDatsCopy::filler(index);
                }))
                return index;
        }
    }

    DemoDatsCopy own, newer;
    std::optional<PracticeServer> server;
    std::filesystem::path folder;
};

TEST_F(Patches, OneThatIsKilledHalfWayIsCompleted) {
    newer.add_fillers(8, 10);
    serve("16");
    const std::string before = read_file(own.file(DatKind::portal));
    const Words flags{own.path().string(), "--headless", "--frames", "1"};

    Program killed{"acdream", flags};
    ASSERT_TRUE(eventually([&] { return iteration_kept() >= 4; }));
    killed.kill();
    EXPECT_THAT(killed.wait().err, testing::ContainsRegex("patching the dats: [0-9]+ of 80 records"));
    const std::uint32_t reached = iteration_kept();
    ASSERT_LT(reached, 9);
    EXPECT_GE(fillers_kept(), (reached - 1) * 10);

    // The server has not noticed that the first is gone, so these are other accounts.
    server->name_in_environment("bob", "secret");
    Program second{"acdream", flags};
    server->name_in_environment("cat", "secret");
    const Outcome third = Program{"acdream", flags}.wait();
    const Outcome completed = second.wait();
    EXPECT_EQ(completed.status, 0) << completed.err;
    EXPECT_EQ(third.status, 0) << third.err;
    EXPECT_THAT(completed.err,
                testing::ContainsRegex(fmt::format("of {} records.*the dats are patched.*entered the world",
                                                   (9 - reached) * 10)));
    EXPECT_EQ(iteration_kept(), 9);
    EXPECT_EQ(fillers_kept(), 80);

    server->name_in_environment("dan", "secret");
    EXPECT_THAT(Program("acdream", flags).wait().err,
                testing::AllOf(HasSubstr("entered the world"), Not(HasSubstr("patching"))));
    EXPECT_TRUE(read_file(own.file(DatKind::portal)) == before);
}

TEST_F(Patches, ThePictureShowsPatchedRecordsAndFetchedPlaces) {
    // With no patch the town is missing, and the land is 500 m up.
    auto region = own.dats().load(dat::region_id).value();
    newer.change(DatKind::portal, 2,
                 [&](auto& portal) { portal.add(dat::region_id.value, dat::encode(region).value(), 2); });
    for (float& height : region.height_table) height += 500;
    own.change(DatKind::portal, 1, [&](auto& portal) { portal.add(region).value(); });
    own.remove_cells([](CellId id) { return id.block() == demo::town_block; });
    serve("500");

    // The frames give the fountains and fires of a town that has just come time to get going.
    const auto picture_with = [&](const DemoDatsCopy& dats, const char* account) {
        server->name_in_environment(account, "secret");
        const Outcome outcome =
            Program{"acdream",
                    quick({dats.path().string(), "--offscreen", "--time", "12:00", "--frames", "150"})}
                .wait();
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return std::pair{mean_brightness(picture()), figure("/instances")};
    };
    const auto patched = picture_with(own, "ann"), whole = picture_with(newer, "bob");
    EXPECT_NEAR(patched.first, whole.first, 3);
    EXPECT_GT(patched.second, whole.second * 0.9);  // Particles and players come and go.
}

TEST_F(Patches, TheWindowShowsABarThatGrows) {
    newer.add_fillers(1, 60);
    serve("10");
    WindowDriver driver{scratch / "report", {own.path().string(), "--character", "Ann"}};
    const auto is_filled = [&](int x) {
        return pixel_at(driver.desktop.screen(), x, 597) == Pixel{132, 104, 58};
    };
    driver.wait_until("a bar that is partly filled", [&] { return is_filled(50) && !is_filled(950); });
    driver.wait_for("stage", "playing");
    EXPECT_FALSE(is_filled(50));
}

}  // namespace
}  // namespace acdream::test
