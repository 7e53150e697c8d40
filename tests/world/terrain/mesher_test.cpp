#include "landblocks.hpp"

#include "support/allocations.hpp"
#include "support/world_folder.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>

namespace acdream::world {
namespace {

/// Nine landblocks around one, of which those with a bit in `present` are given to the mesher.
struct Neighbours {
    Neighbours(LandblockId middle, std::uint32_t seed, unsigned roughness, bool edges_agree = true) {
        for (int at = 0; at < 9; ++at) {
            const auto id =
                LandblockId::at((middle.x() + at / 3 - 1) & 0xFF, (middle.y() + at % 3 - 1) & 0xFF);
            blocks[at] = test::random_block(id, seed + (edges_agree ? 0 : at), roughness);
        }
    }
    [[nodiscard]] Neighbourhood with(unsigned present) const {
        Neighbourhood some{};
        for (int at = 0; at < 9; ++at)
            some[at / 3][at % 3] = at == 4 || (present >> at & 1) != 0 ? &blocks[at] : nullptr;
        return some;
    }
    std::array<dat::Landblock, 9> blocks;
};

int largest_byte_difference(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) {
    int largest = 0;
    for (std::size_t at = 0; at < a.size(); ++at) {
        for (const int shift : {0, 8, 16, 24}) {
            largest = std::max(largest, std::abs(static_cast<std::int8_t>(a[at] >> shift) -
                                                 static_cast<std::int8_t>(b[at] >> shift)));
        }
    }
    return largest;
}

class Mesher : public testing::TestWithParam<std::int64_t> {
protected:
    Mesher() { hwy::SetSupportedTargetsForTest(GetParam()); }
    ~Mesher() override { hwy::SetSupportedTargetsForTest(0); }

    [[nodiscard]] TerrainMesh mesh(const Neighbourhood& blocks) const {
        TerrainMesh made;
        mesh_terrain(blocks, heights, made);
        return made;
    }

    HeightTable heights = test::uneven_heights();
};

TEST_P(Mesher, AgreesWithTheScalarOneWhicheverNeighboursExist) {
    std::minstd_rand random{7};
    for (unsigned present = 0; present < 512; ++present) {
        const auto id = LandblockId::at(static_cast<int>(random() % 255), static_cast<int>(random() % 255));
        const Neighbours patch{id, present, 2U << (present % 8), random() % 2 == 0};
        for (const Neighbourhood& blocks : {patch.with(present), patch.with(0x1FF)}) {
            TerrainMesh expected;
            mesh_terrain_scalar(blocks, heights, expected);
            const TerrainMesh got = mesh(blocks);
            ASSERT_EQ(got.block, id);
            ASSERT_EQ(got.heights, expected.heights);
            ASSERT_EQ(got.cells, expected.cells);
            ASSERT_EQ(got.min_height, expected.min_height);
            ASSERT_EQ(got.max_height, expected.max_height);
            ASSERT_LE(largest_byte_difference(got.normals, expected.normals), 1) << "neighbours " << present;
        }
    }
}

TEST_P(Mesher, GivesAPlaneItsNormal) {
    for (int index = 0; index < 256; ++index) heights[index] = static_cast<float>(index);
    const auto block = test::shaped_block({0xA9B4}, [](int x, int y) { return 100 + 12 * x - 6 * y; });
    const TerrainMesh plane = mesh({{{}, {nullptr, &block, nullptr}, {}}});
    EXPECT_EQ(plane.min_height, 52);
    EXPECT_EQ(plane.max_height, 196);
    for (int at = 0; at < dat::grid_points; ++at) {
        EXPECT_LT((plane.normal(at / 9, at % 9) - Vec3{-12, 6, 24}.normalized()).norm(), 0.01F);
    }
}

TEST_P(Mesher, PutsEachCornerAtItsBitsOfThePalCode) {
    dat::Landblock block;
    block.terrain[grid_index(2, 5)] = dat::TerrainWord::of(1, 1, 31);
    block.terrain[grid_index(3, 5)] = dat::TerrainWord::of(2, 2);
    block.terrain[grid_index(3, 6)] = dat::TerrainWord::of(3, 0);
    block.terrain[grid_index(2, 6)] = dat::TerrainWord::of(31, 3);
    EXPECT_EQ(mesh({{{}, {nullptr, &block, nullptr}, {}}}).pal_code(2, 5),
              1U << 28 | 1U << 26 | 2U << 24 | 3U << 20 | 1U << 15 | 2U << 10 | 3U << 5 | 31U);
}

TEST_P(Mesher, LeavesNoSeamBetweenLandblocks) {
    test::WorldFolder folder;
    folder.region.height_table = heights;
    // At the map's corner, and with a hole, so that edges and absent neighbours are met too.
    constexpr int side = 4;
    for (int at = 0; at < side * side; ++at) {
        if (at != 6) folder.add(test::random_block(LandblockId::at(at / side, 254 - at % side), 3, 40));
    }
    const Assets assets = folder.open();
    int edges = 0;
    for (int at = 0; at < side * side; ++at) {
        const auto id = LandblockId::at(at / side, 254 - at % side);
        const auto here = load_terrain(assets, id);
        for (const int east : {0, 1}) {
            const auto beside = load_terrain(assets, LandblockId::at(id.x() + east, id.y() + 1 - east));
            if (!here || !beside) continue;
            ++edges;
            for (int along = 0; along < dat::grid_side; ++along) {
                const std::size_t ours = east != 0 ? grid_index(8, along) : grid_index(along, 8);
                const std::size_t theirs = east != 0 ? grid_index(0, along) : grid_index(along, 0);
                EXPECT_EQ(here->heights[ours], beside->heights[theirs]);
                EXPECT_EQ(here->normals[ours], beside->normals[theirs]) << to_string(id) << ' ' << along;
            }
        }
    }
    EXPECT_EQ(edges, 20);
}

TEST_P(Mesher, AllocatesNothing) {
    const Neighbours patch{{0xA9B4}, 1, 256};
    const test::AllocationCount allocations;
    const float span = mesh(patch.with(0x1FF)).max_height - mesh(patch.with(0)).min_height;
    EXPECT_EQ(allocations.count(), 0U);
    EXPECT_GT(span, 0);
}

INSTANTIATE_TEST_SUITE_P(InstructionSet, Mesher, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

}  // namespace
}  // namespace acdream::world
