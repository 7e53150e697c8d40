#include "dungeons.hpp"

#include "town/interior.hpp"

#include <bit>
#include <cmath>

namespace acdream::demo {
namespace {

constexpr std::size_t retail_structures = 3'168;
constexpr float room_side = 10;
constexpr unsigned north_door = 0, east_door = 1, south_door = 2, west_door = 3;
/// A cell lists as visible all within this many cells each way: about retail's mean of 77, at the usual size.
constexpr int sight = 5;

unsigned opposite(unsigned door) {
    return (door + 2) % 4;
}

/// Cells are numbered down each column, and then column by column.
class Plan {
public:
    Plan(int count, RandomEngine& random)
        : count_{count}, rows_{static_cast<int>(std::ceil(std::sqrt(count)))}, doors_(count) {
        // One door back towards the first room joins them all; a quarter get both, for 2.5 portals a cell.
        for (int room = 1; room < count; ++room) {
            const bool can_north = row(room) > 0;
            const bool can_west = column(room) > 0;
            const auto roll = random() % 7;
            if (can_north && (!can_west || roll < 4)) join(room, north_door);
            if (can_west && (!can_north || roll >= 2)) join(room, west_door);
        }
    }

    [[nodiscard]] int row(int room) const { return room % rows_; }
    [[nodiscard]] int column(int room) const { return room / rows_; }
    [[nodiscard]] unsigned doors(int room) const { return doors_[room]; }
    [[nodiscard]] int beyond(int room, unsigned door) const {
        return room + std::array{-1, rows_, 1, -rows_}[door];
    }
    [[nodiscard]] std::vector<int> around(int room) const {
        std::vector<int> near;
        for (int x = std::max(column(room) - sight, 0); x <= column(room) + sight; ++x)
            for (int y = std::max(row(room) - sight, 0); y <= std::min(row(room) + sight, rows_ - 1); ++y)
                if (const int other = x * rows_ + y; other != room && other < count_) near.push_back(other);
        return near;
    }

private:
    void join(int room, unsigned door) {
        doors_[room] |= 1U << door;
        doors_[beyond(room, door)] |= 1U << opposite(door);
    }

    int count_;
    int rows_;
    std::vector<unsigned> doors_;
};

std::uint16_t cell_number(int room) {
    return static_cast<std::uint16_t>(CellId::first_indoor + room);
}

}  // namespace

DungeonGenerator::DungeonGenerator(DatBuilder& dats, const FillerAssets& filler, dat::ModelId lamp,
                                   Quota quota)
    : dats_{dats}, filler_{filler}, lamp_{lamp} {
    constexpr float half = room_side / 2;
    const Material invisible = add_invisible_material(dats);
    const auto cell_materials = [&](std::size_t index) { return Material{filler.surfaces[index], 4}; };
    const CellShape room{Mesh{}.box({}, {-half, -half, 0}, {half, half, 5}),
                         {cell_materials(0), cell_materials(1), cell_materials(2)}};
    const Mesh doorway = Mesh{}.polygon({}, {{2, half, 0}, {-2, half, 0}, {-2, half, 4}, {2, half, 4}});

    dat::Environment environment;
    for (std::uint16_t doors = 0; doors < door_patterns; ++doors) {
        Openings openings;
        for (const unsigned door : {north_door, east_door, south_door, west_door}) {
            if ((doors >> door & 1) == 0) continue;
            const Frame facing = at(0, 0, 0, 90 * static_cast<float>(door));
            openings.push_back({Mesh{}.add(doorway, facing).faces.front(), {dat::PortalFlags::exact_match}});
        }
        rooms_[doors].structure = doors;
        environment.structures.add(doors, structure_of(room, openings, invisible, rooms_[doors], 100));
    }
    while (environments_.size() * door_patterns < quota.of(retail_structures))
        environments_.push_back(dats.add(environment));
}

dat::LandblockInfo DungeonGenerator::generate(LandblockId block, std::uint32_t cells,
                                              RandomEngine& random) const {
    const Plan plan{static_cast<int>(cells), random};
    const double theme = static_cast<double>(random() % 1000) / 1000;
    const auto style = random();
    // Each stretch of rooms is lined alike.
    constexpr int stretch = 40;
    std::array<Id<dat::Surface>, 3> cell_materials;

    for (int room = 0; std::cmp_less(room, cells); ++room) {
        if (room % stretch == 0)
            for (auto& surface : cell_materials) surface = filler_.surface(theme, random);
        dat::EnvCell cell = rooms_[plan.doors(room)];
        cell.id = CellId::in(block, cell_number(room));
        cell.environment = environments_[(style + room / stretch % 4) % environments_.size()];
        std::ranges::copy(cell_materials, cell.surfaces.begin());
        const Frame middle = at(room_side * static_cast<float>(plan.column(room)),
                                -room_side * static_cast<float>(plan.row(room)), 0);
        cell.frame = pack(middle);

        auto portal = cell.portals.begin();
        for (const unsigned door : {north_door, east_door, south_door, west_door}) {
            if ((plan.doors(room) >> door & 1) == 0) continue;
            const int next = plan.beyond(room, door);
            portal->other_cell = cell_number(next);
            portal++->other_portal =
                static_cast<std::uint16_t>(std::popcount(plan.doors(next) & ((1U << opposite(door)) - 1)));
        }
        for (const int other : plan.around(room)) cell.visible_cells.push_back(cell_number(other));
        if (random() % 5 == 0) cell.objects.push_back({lamp_, pack(middle * at(3.5F, 3.5F, 0))});
        if (random() % 5 < 3)
            cell.objects.push_back({filler_.model(theme, random), pack(middle * at(-3.5F, 3.5F, 0))});
        dats_.add_to_cell_dat(cell);
    }
    return {.id = block, .cell_count = cells};
}

}  // namespace acdream::demo
