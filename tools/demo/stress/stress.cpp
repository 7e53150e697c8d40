#include <acdream/demo/stress.hpp>

#include "dungeons.hpp"

#include "extension.hpp"
#include "terrain/landblocks.hpp"
#include "town/house.hpp"

#include <algorithm>

namespace acdream::demo {
namespace {

// Retail's cell dat has these, and the 65,025 landblocks. How its infos divide is a guess.
constexpr std::size_t retail_cells = 734'976;
constexpr std::size_t retail_infos = 5'002;
constexpr std::size_t guessed_dungeons = 3'000;

/// One site in so many is a village, with as many houses as Holtburg.
constexpr std::size_t sites_to_a_village = 12;
constexpr int houses_in_a_village = 12;
constexpr int objects_on_a_site = 24;

class SitePlanner {
public:
    SitePlanner(DatBuilder& dats, LandblockInfos& infos, const Options& options)
        : dats_{dats}, infos_{infos}, options_{options},
          quota_{static_cast<double>(options.size * options.size) / (map_blocks * map_blocks)},
          random_{options.seed}, filler_{dats, quota_, random_}, materials_{add_town_materials(dats)},
          props_{add_props(dats, materials_, add_effects(dats))} {}

    /// The town's neighbours come first, so that its view needs as many records as Holtburg's.
    void settle() {
        std::vector<House> houses;
        for (std::size_t i = 0; i < quota_.of(120); ++i) {
            const auto any = [&] {
                return Material{filler_.surfaces[random_() % filler_.surfaces.size()], 3};
            };
            houses.emplace_back(dats_, materials_, props_,
                                HouseStyle{5, 5, any(), any(), i % 2 == 0, i % 3 == 0, true});
        }
        std::vector<std::pair<std::uint32_t, LandblockId>> drawn;
        for (const LandblockId block : landblocks_of(options_)) {
            const int away =
                std::max(std::abs(block.x() - town_block.x()), std::abs(block.y() - town_block.y()));
            if (!infos_.contains(block) && !kept_for_dungeons(block) && spot(block, 4, 4).origin.z() > 0)
                drawn.emplace_back(random_() >> (away <= 4 ? 12 : 0), block);
        }
        std::ranges::sort(drawn);
        drawn.resize(std::min(drawn.size(), quota_.of(retail_infos - guessed_dungeons)));
        for (std::size_t i = 0; i < drawn.size(); ++i)
            furnish(drawn[i].second, i % sites_to_a_village == 0 ? std::span{houses} : std::span<House>{});
    }

    /// Along the map's west and south edges, as in retail, until there are enough cells.
    void generate() {
        const DungeonGenerator dungeons{dats_, filler_, props_.brazier, quota_};
        const LandblockId greatest = great_dungeon.cell.block();
        infos_[greatest] = dungeons.generate(greatest, great_dungeon_cells, random_);
        std::size_t cells = 0;
        for (const auto& [block, info] : infos_) cells += info.cell_count;

        const std::size_t wanted = quota_.of(retail_cells);
        std::size_t left = quota_.of(guessed_dungeons);
        for (const LandblockId block : landblocks_of({})) {
            if (left == 0 || cells >= wanted) break;
            if (!kept_for_dungeons(block) || infos_.contains(block)) continue;
            const std::size_t mean = (wanted - cells) / left;
            const std::size_t size = --left == 0 ? mean : mean / 4 + random_() % (mean * 3 / 2 + 1) + 1;
            infos_[block] = dungeons.generate(block, static_cast<std::uint32_t>(size), random_);
            cells += size;
        }
    }

private:
    /// Not the north-west corner, where retail has an island that is never taken for dungeons.
    static bool kept_for_dungeons(LandblockId block) {
        return std::min(block.x(), block.y()) < 7 && block.y() < 0xF8;
    }

    /// On the ground, at a vertex.
    [[nodiscard]] Frame spot(LandblockId block, int x, int y) const {
        const Vec3 point{cell_size * static_cast<float>(x), cell_size * static_cast<float>(y), 0};
        const Vec3 from_town = point + block_offset(town_block, block);
        return at(point.x(), point.y(), ground_height(from_town.x(), from_town.y(), options_.seed));
    }

    void furnish(LandblockId block, std::span<const House> houses) {
        constexpr int blocks_to_a_region = 16;
        const int region =
            block.x() / blocks_to_a_region * blocks_to_a_region + block.y() / blocks_to_a_region;
        const double theme = static_cast<double>(region) / (blocks_to_a_region * blocks_to_a_region);
        dat::LandblockInfo& info = infos_[block] = {.id = block};
        for (int i = 0; i < houses_in_a_village && !houses.empty(); ++i)
            houses[(region + random_() % 6) % houses.size()].place(
                dats_, spot(block, 2 + i % 4, 2 + i / 4) * at(12, 10, 0), info);
        for (int i = 0; i < objects_on_a_site; ++i)
            info.objects.push_back({filler_.model(theme, random_), pack(spot(block, 1 + i % 6, 1 + i / 6))});
    }

    DatBuilder& dats_;
    LandblockInfos& infos_;
    Options options_;
    Quota quota_;
    RandomEngine random_;
    FillerAssets filler_;
    TownMaterials materials_;
    Props props_;
};

}  // namespace

Result<> generate_stress(const std::filesystem::path& folder, const Options& options) {
    return generate(folder, options, [&](DatBuilder& dats, LandblockInfos& infos) {
        SitePlanner planner{dats, infos, options};
        planner.settle();
        planner.generate();
    });
}

}  // namespace acdream::demo
