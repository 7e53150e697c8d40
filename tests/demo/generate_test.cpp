#include "support/scratch_folder.hpp"

#include <acdream/dat/cell.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/dat/region.hpp>
#include <acdream/dat/writer.hpp>
#include <acdream/demo/generate.hpp>
#include <acdream/demo/landmarks.hpp>

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace acdream::test {
namespace {

using dat::DatKind;

std::string bytes_of(const std::filesystem::path& folder, DatKind kind) {
    std::ostringstream bytes;
    bytes << std::ifstream{folder / dat::file_name(kind), std::ios::binary}.rdbuf();
    return std::move(bytes).str();
}

TEST(Generate, TheSeedAloneDecidesTheBytes) {
    const ScratchFolder folder;
    ASSERT_TRUE(demo::generate(folder / "first", {.size = 15, .seed = 7}));
    ASSERT_TRUE(demo::generate(folder / "second", {.size = 15, .seed = 8}));
    EXPECT_FALSE(bytes_of(folder / "first", DatKind::cell) == bytes_of(folder / "second", DatKind::cell));

    ASSERT_TRUE(demo::generate(folder / "second", {.size = 15, .seed = 7}));
    for (const DatKind kind : {DatKind::portal, DatKind::cell, DatKind::language}) {
        EXPECT_FALSE(bytes_of(folder / "first", kind).empty());
        EXPECT_TRUE(bytes_of(folder / "first", kind) == bytes_of(folder / "second", kind))
            << dat::file_name(kind);
    }
}

TEST(Generate, ASmallWorldIsAPieceOfTheWholeOneWithItsTownAndDungeons) {
    const dat::Dats whole = dat::Dats::open(ACDREAM_DEMO_DIR).value();
    for (const int size : {1, 2}) {
        const ScratchFolder folder;
        // The town's surroundings are the same for every seed.
        ASSERT_TRUE(demo::generate(folder.path(), {.size = size, .seed = 99}));
        const dat::Dats dats = dat::Dats::open(folder.path()).value();
        int blocks = 0;
        for (int index = 0; index < map_blocks * map_blocks; ++index) {
            const auto id = LandblockId::at(index / map_blocks, index % map_blocks);
            if (!dats.contains(id)) continue;
            ++blocks;
            EXPECT_EQ(dat::encode(dats.landblock(id).value()).value(),
                      dat::encode(whole.landblock(id).value()).value());
            EXPECT_EQ(dats.landblock(id)->has_objects, dats.landblock_info(id).has_value());
        }
        EXPECT_EQ(blocks, size * size + 2);
        EXPECT_TRUE(dats.env_cell(demo::places::inn_cellar.cell));
        EXPECT_TRUE(dats.env_cell(demo::places::dungeon.cell));
    }
}

TEST(Generate, RefusesABadSizeAndMakesNothing) {
    const ScratchFolder folder;
    for (const int size : {-1, 0, 256}) {
        const auto result = demo::generate(folder / "world", {.size = size});
        ASSERT_FALSE(result);
        EXPECT_TRUE(result.error().message.contains("from 1 to 255")) << result.error().message;
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "world"));
}

TEST(Generate, NamesAFolderThatCannotBeMade) {
    const ScratchFolder folder;
    std::ofstream{folder / "taken"} << "text";
    const auto result = demo::generate(folder / "taken", {.size = 1});
    ASSERT_FALSE(result);
    EXPECT_TRUE(result.error().message.contains("taken")) << result.error().message;
}

TEST(Generate, LeavesSomeoneElsesDatsAlone) {
    const ScratchFolder folder;
    dat::DatWriter portal{DatKind::portal};
    ASSERT_TRUE(portal.add(dat::Region{.name = "Dereth"}));
    ASSERT_TRUE(portal.save(folder / dat::file_name(DatKind::portal)));
    const std::string before = bytes_of(folder.path(), DatKind::portal);

    EXPECT_FALSE(demo::generate(folder.path(), {.size = 1})) << "with no cell dat";
    ASSERT_TRUE(dat::DatWriter{DatKind::cell}.save(folder / dat::file_name(DatKind::cell)));
    EXPECT_FALSE(demo::generate(folder.path(), {.size = 1}));
    EXPECT_TRUE(bytes_of(folder.path(), DatKind::portal) == before);
}

TEST(Generate, LeavesADatThatItCannotReadAlone) {
    const ScratchFolder folder;
    std::ofstream{folder / "CLIENT_CELL_1.DAT"} << "damaged";
    const auto result = demo::generate(folder.path(), {.size = 1});
    ASSERT_FALSE(result);
    EXPECT_TRUE(result.error().message.contains("CLIENT_CELL_1.DAT")) << result.error().message;
    EXPECT_FALSE(std::filesystem::exists(folder / dat::file_name(DatKind::portal)));
}

}  // namespace
}  // namespace acdream::test
