#include "arrival.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/render-gl/camera.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/terrain.hpp>

#include <algorithm>

namespace acdream::game {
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

Arrival from_the_air(const world::Assets& assets, const Place& place) {
    constexpr float height = 40;
    constexpr float pitch = -20;
    constexpr float south_of_middle = 40;
    const float radius = height / std::sin(radians(-pitch));

    const Position feet = on_ground(assets, place.position);
    render::Camera camera{feet, pitch};
    if (place.precision == Place::Precision::map) {
        camera.orbit(feet, radius);
    } else {
        camera.move_to(
            outdoor_position(feet.cell.block(), {feet.frame.origin - Vec3{0, south_of_middle, 0}}));
    }
    Position eye = camera.position();
    const auto below = world::ground_at(assets, eye);
    eye.frame.origin.z() = below ? below->height + height : feet.frame.origin.z() + height;
    return {eye, feet, radius};
}

/// In the middle of the first room that is high enough, facing its first way out.
Result<Arrival> inside_dungeon(const world::Assets& assets, LandblockId block) {
    const auto interior = world::load_interior(assets, block);
    for (const bool needs_headroom : {true, false}) {
        for (const world::Cell& cell : interior->cells) {
            Vec3 eye = (cell.low + cell.high) / 2;
            if (needs_headroom) eye.z() = cell.low.z() + eye_height;
            if (!cell.structure || !cell.contains(eye)) continue;
            const Vec3 way = cell.portals.empty() ? Vec3::UnitY() : Vec3{-cell.portals.front().plane.normal};
            const Quat facing = from_heading(degrees(std::atan2(way.x(), way.y())));
            return Arrival{{cell.id, {eye, facing}}, {cell.id, {{eye.x(), eye.y(), cell.low.z()}, facing}}};
        }
    }
    return fail("{}: dungeon {} has no room that can be read", cell_dat(assets).path().string(),
                to_string(block));
}

}  // namespace

Result<Arrival> find_arrival(const world::Assets& assets, const std::optional<Place>& place) {
    if (!place) {
        const auto block = default_block(assets);
        if (!block) return fail(block);
        const Frame middle{.origin = {block_size / 2, block_size / 2, 0}};
        return find_arrival(assets, Place{outdoor_position(*block, middle), Place::Precision::landblock});
    }

    const CellId cell = place->position.cell;
    if (place->precision == Place::Precision::landblock && world::is_dungeon(assets, cell.block()))
        return inside_dungeon(assets, cell.block());

    const auto entry =
        cell_dat(assets).find((cell.indoors() ? cell : CellId::in(cell.block(), terrain_index)).value);
    if (!entry && !entry.error().absent) return fail(entry);
    if (!entry) {
        return fail("{}: there is no {}", cell_dat(assets).path().string(),
                    cell.indoors() ? "cell " + to_string(cell) : "landblock " + to_string(cell.block()));
    }
    if (place->precision == Place::Precision::exact) return Arrival{place->position, place->position};
    return from_the_air(assets, *place);
}

}  // namespace acdream::game
