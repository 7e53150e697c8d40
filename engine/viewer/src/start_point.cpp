#include "orientation.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/viewer/cameras.hpp>
#include <acdream/viewer/start_point.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/place.hpp>
#include <acdream/world/terrain.hpp>

#include <algorithm>

namespace acdream::viewer {
namespace {

constexpr LandblockId holtburg{0xA9B4};
constexpr std::uint16_t terrain_index = 0xFFFF;

const dat::Container& cell_dat(const world::Assets& assets) {
    return *assets.dats().container(dat::DatKind::cell);
}

Result<LandblockId> default_block(const world::Assets& assets) {
    if (assets.dats().contains(holtburg)) return holtburg;
    const auto entries = cell_dat(assets).list();
    if (!entries) return fail(entries);
    std::vector<LandblockId> blocks;
    for (const dat::Entry& entry : *entries) {
        if (CellId{entry.id}.index() == terrain_index) blocks.push_back(CellId{entry.id}.block());
    }
    if (blocks.empty()) return fail("{}: it holds no landblock", cell_dat(assets).path().string());
    const auto land_end = std::stable_partition(
        blocks.begin(), blocks.end(), [&](LandblockId block) { return !world::is_dungeon(assets, block); });
    return blocks[static_cast<std::size_t>(land_end - blocks.begin()) / 2];
}

Position on_ground(const world::Assets& assets, Position position) {
    position.frame.origin.z() = world::ground_at(assets, position).value_or(world::Ground{}).height;
    return position;
}

StartPoint from_the_air(const world::Assets& assets, const Place& place) {
    constexpr float height = 40;
    constexpr float pitch = -20;
    constexpr float south_of_middle = 40;
    const float radius = height / std::sin(radians(-pitch));

    const Position feet = on_ground(assets, place.position);
    const Orientation down{heading_of(feet.frame.rotation), pitch};
    Position eye = place.precision == Place::Precision::map
                       ? down.eye_at(feet, {0, -radius, 0})
                       : outdoor_position(feet.cell.block(),
                                          {feet.frame.origin - Vec3{0, south_of_middle, 0}, down.rotation()});
    const auto below = world::ground_at(assets, eye);
    eye.frame.origin.z() = below ? below->height + height : feet.frame.origin.z() + height;
    return {eye, feet, radius};
}

/// Starts on the floor of an EnvCell, with the eye below its ceiling.
Result<StartPoint> indoors(const world::Assets& assets, const Place& place) {
    const auto feet = world::resolve_place(assets, place);
    if (!feet) return fail("{}: {}", cell_dat(assets).path().string(), feet.error().message);
    const auto interior = world::load_interior(assets, feet->cell.block());
    const world::Cell& cell = *interior->find(feet->cell);
    Position eye = *feet;
    eye.frame.origin.z() += eye_height;
    if (!cell.contains(eye.frame.origin)) eye.frame.origin.z() = (feet->frame.origin.z() + cell.high.z()) / 2;
    return StartPoint{eye, *feet};
}

}  // namespace

Result<StartPoint> find_start_point(const world::Assets& assets, const std::optional<Place>& place) {
    if (!place) {
        const auto block = default_block(assets);
        if (!block) return fail(block);
        const Frame middle{.origin = {block_size / 2, block_size / 2, 0}};
        return find_start_point(assets, Place{outdoor_position(*block, middle), Place::Precision::landblock});
    }

    const CellId cell = place->position.cell;
    if (place->precision == Place::Precision::cell ||
        (place->precision == Place::Precision::landblock && world::is_dungeon(assets, cell.block())))
        return indoors(assets, *place);

    const auto entry =
        cell_dat(assets).find((cell.indoors() ? cell : CellId::in(cell.block(), terrain_index)).value);
    if (!entry && !entry.error().absent) return fail(entry);
    if (!entry) {
        return fail("{}: there is no {}", cell_dat(assets).path().string(),
                    cell.indoors() ? "cell " + to_string(cell) : "landblock " + to_string(cell.block()));
    }
    if (place->precision == Place::Precision::exact) return StartPoint{place->position, place->position};
    return from_the_air(assets, *place);
}

Result<physics::Body> add_body_near(physics::World& physics, const physics::BodyOptions& options,
                                    const Position& feet) {
    constexpr int directions = 8;
    constexpr int rings = 3;
    constexpr float ring_gap = 8;  // Physics itself looks 4 m around each.

    auto body = physics.add(options, feet);
    for (int tried = 0; !body && !feet.cell.indoors() && tried < rings * directions; ++tried) {
        const int ring = 1 + tried / directions;
        Position aside = feet;
        aside.frame.origin += from_heading(360.0F / directions * static_cast<float>(tried)) *
                              Vec3{0, ring_gap * static_cast<float>(ring), 0};
        if (auto placed = physics.add(options, aside)) body = std::move(placed);
    }
    return body;
}

}  // namespace acdream::viewer
