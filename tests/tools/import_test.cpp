#include "sample_dats.hpp"

#include <acdream/dat/layout.hpp>
#include <acdream/tool/files.hpp>

#include <chrono>
#include <deque>
#include <thread>

namespace acdream::test {
namespace {

namespace fs = std::filesystem;

class Import : public SampleDats {
protected:
    template <class... Flags>
    Outcome import(const char* id, const char* name, std::string_view contents, const Flags&... flags) const {
        write_file(work / name, contents);
        return run("acdat", "import", dats, id, work / name, flags...);
    }
};

TEST_F(Import, GivesTheSameDatFromEachRecordsOwnDump) {
    const std::string before = read_file(portal);
    for (const char* id : {"01000001", "06000001", "08000001", "0A000001", "13000000"}) {
        EXPECT_THAT(import(id, "record.json", run("acdat", "dump", dats, id).out), Succeeds());
        EXPECT_TRUE(read_file(portal) == before) << id;
    }
}

TEST_F(Import, GivesTheSameLayoutFromItsOwnDump) {
    dat::LayoutElement element;
    element.base_state.properties.add(5, {.id = 5, .type = dat::PropertyType::integer, .value = -7});
    dat::Layout layout{.id = {0x21000001}};
    layout.elements.add(1, element);
    dat::DatWriter language{dat::DatKind::language};
    language.add(layout).value();
    const fs::path english = dats / "client_local_English.dat";
    language.save(english).value();
    EXPECT_THAT(run("acdat", "dump", dats, "21000001"), ExitsWith(1, "the master property list is needed"));

    dat::MasterProperty list;
    list.properties.add(5, {.type = dat::PropertyType::integer});
    auto writer = dat::DatWriter::from(dat::Container::open(portal).value()).value();
    writer.add(list).value();
    writer.save(portal).value();
    const std::string before = read_file(english);
    std::string json = run("acdat", "dump", english, "21000001").out;
    EXPECT_THAT(import("21000001", "layout.json", json), Succeeds());
    json.replace(json.find("integer"), 7, "real");
    EXPECT_THAT(import("21000001", "layout.json", json), ExitsWith(1, "another type"));
    EXPECT_TRUE(read_file(english) == before);
}

TEST_F(Import, TakesEditedJsonAsNotepadSavesIt) {
    std::string json = "\xEF\xBB\xBF";
    for (const char letter : run("acdat", "dump", dats, "04000001").out)
        json += letter == '\n' ? "\r\n" : std::string{letter};
    json.replace(json.find("17"), 2, "68");
    EXPECT_THAT(import("04000001", "PALETTE.JSON", json), Succeeds());
    EXPECT_EQ(dat::Dats::open(dats)->load(Id<dat::Palette>{0x04000001})->colors.at(0).argb(), 0xFF442233);
}

TEST_F(Import, TakesAPngAndKeepsTheCategory) {
    const dat::Image image{1, 2, {1, 2, 3, 4, 5, 6, 7, 8}};
    tool::write_png(work / "new.png", image).value();
    EXPECT_THAT(run("acdat", "import", portal, "06000001", work / "new.png"), Succeeds());
    const auto surface = dat::Dats::open(dats)->load(Id<dat::RenderSurface>{0x06000001}).value();
    EXPECT_EQ(dat::decode_pixels(surface)->rgba, image.rgba);
    EXPECT_EQ(surface.category, 6U);
    EXPECT_THAT(run("acdat", "import", portal, "04000001", work / "new.png"), ExitsWith(1, "RenderSurface"));
}

TEST_F(Import, RaisesIterationsOnlyWhenAsked) {
    const auto iterations_after = [&](const char* id, const auto&... flags) {
        EXPECT_THAT(import(id, "raw.bin", "x", flags...), Succeeds());
        return std::pair{portal_dat().find(*parse_id(id))->iteration, *portal_dat().iteration()};
    };
    EXPECT_EQ(iterations_after("77000001"), std::pair(4U, 5U));
    EXPECT_EQ(iterations_after("77000002", "--dat", "portal"), std::pair(5U, 5U));
    EXPECT_EQ(iterations_after("77000001", "--iteration", "Next"), std::pair(6U, 6U));
    EXPECT_EQ(iterations_after("77000001", "--iteration", "2"), std::pair(2U, 6U));
    EXPECT_EQ(iterations_after("77000001", "--iteration", "40"), std::pair(40U, 40U));
    EXPECT_THAT(import("77000001", "raw.bin", "x", "--iteration", "0"), ExitsWith(2, "between 1 and"));
}

TEST_F(Import, RefusesWhatIsWrongAndChangesNothing) {
    const std::string before = read_file(portal);
    const std::string palette = run("acdat", "dump", dats, "04000001").out;
    EXPECT_THAT(import("04000001", "a.json", palette.substr(0, 20)), ExitsWith(1, "a.json"));
    EXPECT_THAT(import("04000001", "a.json", std::string(100'000, '[')), ExitsWith(1, "a.json"));
    EXPECT_THAT(import("04000001", "a.txt", palette), ExitsWith(1, "not a Palette"));
    EXPECT_THAT(import("04000001", "a.bin", ""), ExitsWith(1, "not a Palette"));
    EXPECT_THAT(import("06000001", "a.png", "GIF89a"), ExitsWith(1, "a.png"));
    EXPECT_THAT(import("04000002", "a.json", palette, "--dat", "portal"),
                ExitsWith(1, "its id is 0x04000001"));
    EXPECT_THAT(import("04000002", "a.json", palette), ExitsWith(1, "in none of the dats"));
    EXPECT_THAT(import("02000100", "a.bin", ""), ExitsWith(1, "in more than one"));
    EXPECT_THAT(import("FFFF0001", "a.bin", ""), ExitsWith(1, "--iteration"));
    fs::permissions(portal, fs::perms::owner_read);
    EXPECT_THAT(import("04000001", "a.json", palette), ExitsWith(1, "read-only"));
    EXPECT_TRUE(read_file(portal) == before);
}

TEST_F(Import, TakesBytesThatDoNotDecodeIfUnchecked) {
    EXPECT_THAT(import("04000001", "a.bin", "?", "--unchecked"), Succeeds());
    EXPECT_EQ(portal_dat().read(0x04000001), dat::Bytes{'?'});
}

TEST_F(Import, LeavesNoFileBehindWhetherItSucceedsOrFails) {
    const auto files = [&] { return std::distance(fs::directory_iterator{dats}, {}); };
    const auto before = files();
    EXPECT_THAT(import("77000001", "a.bin", "x"), Succeeds());
    EXPECT_THAT(import("04000001", "a.bin", ""), ExitsWith(1, "not a Palette"));
    EXPECT_EQ(files(), before);
}

TEST_F(Import, LosesNothingWhenSeveralRunAtOnce) {
    put_entry(0x77000100, dat::Bytes(2'000'000));
    write_file(work / "a.bin", "x");
    std::deque<Program> imports;
    for (const char* id : {"77000200", "77000201", "77000202", "77000203"}) {
        imports.emplace_back("acdat",
                             std::vector<std::string>{"import", portal.string(), id,
                                                      (work / "a.bin").string(), "--iteration", "next"});
    }
    for (Program& program : imports) EXPECT_THAT(program.wait(), Succeeds());
    for (std::uint32_t id = 0x77000200; id < 0x77000204; ++id) EXPECT_TRUE(portal_dat().find(id));
    EXPECT_EQ(portal_dat().iteration(), 9U);
}

TEST_F(Import, LeavesTheOldDatOrTheNewWheneverItIsKilled) {
    using namespace std::chrono;
    put_entry(0x77000100, dat::Bytes(8'000'000, 9));
    write_file(work / "a.bin", "new");
    const std::vector<std::string> arguments{
        "import", portal.string(), "77000001", (work / "a.bin").string(), "--iteration", "next"};
    const auto files = std::distance(fs::directory_iterator{dats}, {});
    const std::string old_dat = read_file(portal);
    const auto start = steady_clock::now();
    ASSERT_THAT(Program("acdat", arguments).wait(), Succeeds());
    const auto whole_run = steady_clock::now() - start;
    const std::string new_dat = read_file(portal);

    std::minstd_rand random{1};
    for (int round = 0; round < 24; ++round) {
        fs::remove(portal);
        write_file(portal, old_dat);
        Program program{"acdat", arguments};
        std::this_thread::sleep_for(whole_run * (random() % 100) / 80);
        program.kill();
        const std::string found = read_file(portal);
        ASSERT_TRUE(found == old_dat || found == new_dat) << "round " << round;
    }
    EXPECT_THAT(Program("acdat", arguments).wait(), Succeeds());
    EXPECT_EQ(std::distance(fs::directory_iterator{dats}, {}), files);
}

}  // namespace
}  // namespace acdream::test
