#include "sample_dats.hpp"

#include <fmt/core.h>

#include <chrono>
#include <set>
#include <thread>

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace acdream::test {
namespace {

namespace fs = std::filesystem;

class BulkImport : public SampleDats {
protected:
    template <class... Flags>
    [[nodiscard]] Outcome import_folder(const fs::path& into, const Flags&... flags) const {
        return run("acdat", "import", into, work.path(), flags...);
    }
    void extract_portal() const {
        ASSERT_THAT(run("acdat", "extract", portal, "-o", work.path()), Succeeds());
    }
    void write_palette(const fs::path& name, std::uint32_t id, std::uint8_t blue,
                       std::size_t colors = 1) const {
        const Bytes bytes = dat::encode(dat::Palette{{id}, std::vector(colors, dat::Color{blue})}).value();
        write_file(work / name, std::string{bytes.begin(), bytes.end()});
    }
    [[nodiscard]] int blue_of(std::uint32_t id) const {
        return dat::Dats::open(dats)->load(Id<dat::Palette>{id}).value().colors.at(0).blue;
    }
    /// Zeroes the first block of each of these entries of the portal dat.
    void damage(std::initializer_list<std::uint32_t> ids) const {
        std::string bytes = read_file(portal);
        for (const std::uint32_t id : ids) bytes.replace(portal_dat().find(id)->offset, 1024, 1024, '\0');
        write_file(portal, bytes);
    }
    [[nodiscard]] std::set<fs::path> files_beside_dats() const { return {fs::directory_iterator{dats}, {}}; }
};

TEST_F(BulkImport, WhatExtractWroteGivesTheSameDat) {
    put_entry(0x04000009, {1});  // It does not decode, but is no change.
    const std::string before = read_file(portal);
    extract_portal();
    EXPECT_THAT(import_folder(dats).out, HasSubstr("client_portal.dat: 0 added, 0 replaced"));
    EXPECT_TRUE(read_file(portal) == before);
}

TEST_F(BulkImport, TakesBytesAndDumpsUnderAnyNameAndRaisesTheIterationOnce) {
    write_palette("04000002.bin", 0x04000002, 2);
    write_palette("0x4000003 robe.BIN", 0x04000003, 3);
    std::string json = run("acdat", "dump", dats, "04000001").out;
    write_file(work / "face.json", json.replace(json.find("51"), 2, "99"));
    write_file(work / "08000001.json", run("acdat", "dump", dats, "08000001").out);
    write_file(work / "notes.txt", "");
    write_file(work / "._04000002.bin", "?");

    const Outcome outcome = import_folder(dats, "--iteration", "next");
    EXPECT_THAT(outcome, ExitsWith(0, "notes.txt is skipped"));
    EXPECT_THAT(outcome.out, HasSubstr("2 added, 2 replaced at iteration 6"));
    EXPECT_EQ(blue_of(0x04000001), 99);
    EXPECT_EQ(blue_of(0x04000003), 3);
    EXPECT_EQ(portal_dat().find(0x04000002)->iteration, 6U);
    EXPECT_EQ(portal_dat().iteration(), 6U);
}

TEST_F(BulkImport, AnEditedFileWinsOverAnUnchangedOneButTwoEditsConflict) {
    extract_portal();
    write_palette("04000001-red.bin", 0x04000001, 7);
    EXPECT_THAT(import_folder(portal).out, HasSubstr("0 added, 1 replaced"));
    EXPECT_EQ(blue_of(0x04000001), 7);
    write_palette("04000001-red.bin", 0x04000001, 8);
    EXPECT_THAT(import_folder(portal), ExitsWith(1, "both change 0x04000001"));
}

TEST_F(BulkImport, NamesEveryBadFileAndImportsNone) {
    const std::string before = read_file(portal);
    EXPECT_THAT(import_folder(portal), ExitsWith(1, "no record in this folder"));
    for (std::uint32_t id = 0x04000010; id < 0x04000080; ++id)
        write_palette(fmt::format("{:08X}.bin", id), id, 1);
    write_palette("04000020.bin", 0x04000021, 1);
    write_file(work / "0400007F.json", "{");
    EXPECT_THAT(import_folder(portal), AllOf(ExitsWith(1, "04000020.bin: its id is 0x04000021"),
                                             ExitsWith(1, "0400007F.json"), ExitsWith(1, "2 of 113 files")));
    write_file(work / "wall.png", "");
    EXPECT_THAT(import_folder(portal), ExitsWith(1, "wall.png: it has no id"));
    EXPECT_THAT(run("acdat", "import", portal, "04000001"), ExitsWith(2, "FILE"));
    EXPECT_THAT(run("acdat", "import", portal, "tree", work / "wall.png"), ExitsWith(2, "ID"));
    EXPECT_TRUE(read_file(portal) == before);
}

TEST_F(BulkImport, KnowsTheCellDatsRecordsFromThePortalDats) {
    const fs::path cell = dats / "client_cell_1.dat";
    EXPECT_THAT(run("acdat", "extract", cell, "--id", "A9B4FFFF", "-o", work.path()), Succeeds());
    write_file(work / "info.json", run("acdat", "dump", cell, "A9B4FFFE").out);
    EXPECT_THAT(import_folder(portal),
                ExitsWith(1, "it is a LandBlock, which does not belong in a portal dat"));
    EXPECT_THAT(import_folder(dats).out, HasSubstr("client_cell_1.dat: 0 added, 0 replaced, 2 unchanged"));
}

TEST_F(BulkImport, RefusesRecordsOfATypeThatBelongsInAnotherDat) {
    write_palette("04000001.bin", 0x04000001, 1);
    write_file(work / "setup.json", run("acdat", "dump", portal, "02000100").out);
    for (const dat::DatKind kind : {dat::DatKind::language, dat::DatKind::highres}) {
        const fs::path other = dats / dat::file_name(kind);
        dat::DatWriter{kind}.save(other).value();
        const std::string before = read_file(other);
        EXPECT_THAT(import_folder(other),
                    AllOf(ExitsWith(1, "it is a Palette, which does not belong in a"),
                          ExitsWith(1, "the id of a Setup"), ExitsWith(1, "2 of 2 files")));
        EXPECT_TRUE(read_file(other) == before);
    }
    write_file(work / "23000001.bin", "");
    EXPECT_THAT(import_folder(portal), ExitsWith(1, "a StringTable, which does not belong in a portal dat"));
}

TEST_F(BulkImport, TakesDumpsOfSeveralDatsAllOrNone) {
    const fs::path cell = dats / "client_cell_1.dat";
    write_file(work / "setup.json", run("acdat", "dump", portal, "02000100").out);
    write_file(work / "cell.json", run("acdat", "dump", cell, "02000100").out);
    write_file(work / "block.json", run("acdat", "dump", cell, "A9B4FFFF").out);
    write_palette("04000001.bin", 0x04000001, 7);
    EXPECT_THAT(import_folder(dats, "--dat", "portal"),
                ExitsWith(1, "a LandBlock, which does not belong in a portal dat; import into the folder"));

    const std::string before = read_file(portal) + read_file(cell);
    write_file(work / "A9B4FFFE.json", "{");
    EXPECT_THAT(import_folder(dats, "--iteration", "next"), ExitsWith(1, "A9B4FFFE.json"));
    EXPECT_TRUE(read_file(portal) + read_file(cell) == before);

    fs::remove(work / "A9B4FFFE.json");
    EXPECT_THAT(import_folder(dats, "--iteration", "next").out,
                AllOf(HasSubstr("client_portal.dat: 0 added, 2 replaced at iteration 6"),
                      HasSubstr("client_cell_1.dat: 0 added, 2 replaced at iteration 2")));
    EXPECT_EQ(blue_of(0x04000001), 7);
    EXPECT_EQ(dat::Container::open(cell)->find(0x02000100)->iteration, 2U);

    write_file(work / "77000002.bin", "?");
    EXPECT_THAT(import_folder(dats), ExitsWith(1, "0x77000002 belongs in none of the dats"));
}

TEST_F(BulkImport, MendsDamagedRecordsTogetherOrOneByOne) {
    for (const std::uint32_t id : {0x04000002, 0x04000003, 0x04000004})
        write_palette(fmt::format("{:08X}.bin", id), id, 5, 2048);
    ASSERT_THAT(import_folder(portal), Succeeds());
    extract_portal();
    const std::string good = read_file(portal);
    damage({0x04000002, 0x04000003, 0x04000004, 0x08000001, dat::iteration_file_id});

    EXPECT_THAT(run("acdat", "extract", portal, "-o", work.path()), ExitsWith(1, "5 of"))
        << "good copies stay";
    EXPECT_THAT(run("acdat", "import", portal, "04000003", work / "04000003.bin"),
                ExitsWith(0, "entries that still cannot be read: 2"));
    EXPECT_EQ(blue_of(0x04000003), 5);
    EXPECT_THAT(run("acdat", "verify", portal), ExitsWith(1, "damaged or not exact: 4"));
    EXPECT_THAT(import_folder(portal, "--iteration", "next"), ExitsWith(1, "iteration file is all zeros"));
    EXPECT_THAT(import_folder(portal).out, HasSubstr("4 replaced"));
    EXPECT_TRUE(read_file(portal) == good);
}

TEST_F(BulkImport, ADumpKeepsTheBytesAfterItsRecord) {
    Bytes bytes = portal_dat().read(0x04000001).value();
    bytes.insert(bytes.end(), {7, 8});
    put_entry(0x04000001, bytes);
    std::string json = run("acdat", "dump", dats, "04000001").out;
    write_file(work / "a.json", json.replace(json.find("51"), 2, "99"));
    EXPECT_THAT(import_folder(portal), Succeeds());
    bytes.at(8) = 99;
    EXPECT_EQ(portal_dat().read(0x04000001), bytes);
}

#ifndef _WIN32
TEST_F(BulkImport, KeepsTheOwnerAndTheMode) {
    write_palette("04000001.bin", 0x04000001, 1);
    const auto owner_and_mode = [&] {
        struct stat status{};
        EXPECT_EQ(stat(portal.c_str(), &status), 0);
        return std::tuple{status.st_uid, status.st_gid, status.st_mode};
    };
    ASSERT_TRUE(geteuid() != 0 || chown(portal.c_str(), 1234, 5678) == 0);
    fs::permissions(portal, fs::perms{0640});
    const auto before = owner_and_mode();
    EXPECT_THAT(import_folder(portal), Succeeds());
    EXPECT_EQ(owner_and_mode(), before);
}
#endif

TEST_F(BulkImport, LeavesTheOldDatOrTheNewAndNoOtherFileWheneverItIsInterrupted) {
    put_entry(0x77000100, Bytes(8'000'000, 9));
    for (std::uint32_t id = 0x04000010; id < 0x04000080; ++id)
        write_palette(fmt::format("{:08X}.bin", id), id, 1);
    const std::string old_dat = read_file(portal);
    const auto files = files_beside_dats();
    const auto start = std::chrono::steady_clock::now();
    ASSERT_THAT(import_folder(portal), Succeeds());
    const auto duration = std::chrono::steady_clock::now() - start;
    const std::string new_dat = read_file(portal);

    for (int round = 0; round < 12; ++round) {
        write_file(portal, old_dat);
        Program program{"acdat", {"import", portal.string(), work.path().string()}};
        std::this_thread::sleep_for(duration * round / 12);
        program.interrupt();
        program.wait();
        const std::string found = read_file(portal);
        EXPECT_TRUE(found == old_dat || found == new_dat) << "round " << round;
        EXPECT_EQ(files_beside_dats(), files) << "round " << round;
    }
}

}  // namespace
}  // namespace acdream::test
