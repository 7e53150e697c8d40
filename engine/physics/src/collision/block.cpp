#include "collision/block.hpp"

#include <acdream/world/scenery.hpp>

#include <algorithm>

namespace acdream::physics {
namespace {

constexpr int corners_of_a_cell = 4;

/// The static objects that belong to a landblock, and the cells that each reaches.
struct Statics {
    struct Object {
        std::shared_ptr<const Model> model;
        Frame frame;  ///< Measured from the corner of the block that it belongs to.
        float scale = 1;
        std::vector<CellId> cells;
    };
    std::vector<Object> objects;

    [[nodiscard]] std::size_t bytes() const { return objects.size() * 2 * sizeof(Object); }
};

Statics find_statics(const world::Assets& assets, LandblockId block) {
    Statics statics;
    world::CellSearch search{assets};
    const auto add = [&](dat::ModelId id, CellId room, const Frame& frame, float scale) {
        auto model = load_model(assets, id);
        if (!model->collides() || !frame.origin.allFinite() || !(scale > tolerance)) return;
        const auto cells =
            search.reach(id, room ? Position{room, frame} : outdoor_position(block, frame), scale);
        statics.objects.push_back({std::move(model), frame, scale, {cells.begin(), cells.end()}});
    };
    const auto interior = world::load_interior(assets, block);
    for (const world::Cell& cell : interior->cells) {
        if (!cell.structure) continue;
        for (const auto& [id, frame] : cell.record->objects)
            add(id, cell.id, world::detail::rigid_frame(frame), 1);
    }
    if (const auto info = assets.landblock_info(block)) {
        for (const auto& [id, frame] : info->objects) add(id, {}, world::detail::rigid_frame(frame), 1);
    }
    if (interior->is_dungeon) return statics;
    for (const auto& [id, frame, scale] : world::place_scenery(assets, block)) add(id, {}, frame, scale);
    return statics;
}

bool is_wet(const dat::Landblock& land, int x, int y) {
    return world::is_water(land.terrain[world::grid_index(x, y)].type());
}

}  // namespace

Block::Block(const world::Assets& assets, LandblockId id)
    : id_{id}, land_{assets.landblock(id)}, heights_{assets.region().height_table} {
    const auto interior = world::load_interior(assets, id);
    cells_.resize(land_cells + interior->cells.size() + 1);
    if (land_) measure_water();
    for (std::size_t slot = 0; slot < land_cells; ++slot)
        cells_[slot].is_open_land = !interior->built_on[slot];
    add_walls(assets, *interior);
    add_houses(assets, *interior);
    add_objects_of(assets, id);
    if (interior->is_dungeon) return;
    for (int x = id.x() - 1; x <= id.x() + 1; ++x) {
        for (int y = id.y() - 1; y <= id.y() + 1; ++y) {
            if (!LandblockId::on_map(x, y)) continue;
            const auto neighbour = LandblockId::at(x, y);
            if (neighbour != id && !world::is_dungeon(assets, neighbour)) add_objects_of(assets, neighbour);
        }
    }
}

void Block::measure_water() {
    for (std::size_t slot = 0; slot < land_cells; ++slot) {
        const int x = static_cast<int>(slot) / block_cells;
        const int y = static_cast<int>(slot) % block_cells;
        for (int corner = 0; corner < corners_of_a_cell; ++corner) {
            if (is_wet(*land_, x + corner / 2, y + corner % 2)) ++wet_corners_[slot];
        }
    }
    is_open_sea_ = std::ranges::min(wet_corners_) == corners_of_a_cell;
}

void Block::add_walls(const world::Assets& assets, const world::Interior& interior) {
    for (const world::Cell& cell : interior.cells) {
        if (!cell.structure) continue;
        const dat::CellStructure& shape = *cell.structure;
        const std::uint64_t key =
            std::uint64_t{cell.record->environment.value} << 32U | cell.record->structure;
        auto tree = assets.shared<Tree>(
            key, [&] { return Tree{shape.physics_bsp, shape.physics_polygons, shape.vertices}; });
        if (tree->empty()) continue;
        cells_[slot_of(cell.id)].walls.push_back(Solid::of(*tree, cell.frame, 1));
        trees_.push_back(std::move(tree));
    }
    for (const world::Building& building : interior.buildings) {
        auto model = load_model(assets, building.model);
        // Only a building's first part is its shell.
        if (building.land_cell.block() != id_ || model->parts.empty() || model->parts[0].shape->index != 0)
            continue;
        const auto& [tree, part] = model->parts[0];
        cells_[slot_of(building.land_cell)].walls.push_back(
            Solid::of(*tree, building.frame * part->rest, part->scale.z()));
        trees_.push_back(std::move(model));
    }
}

void Block::add_houses(const world::Assets& assets, const world::Interior& interior) {
    for (const world::Cell& cell : interior.cells) {
        if (cell.structure) cells_[slot_of(cell.id)].house = cell.record->restriction;
    }
    const auto info = assets.landblock_info(id_);
    if (!info) return;
    for (const auto& [cell, house] : info->restrictions) {
        if (slot_of(cell) < land_cells) cells_[slot_of(cell)].house = house;
    }
}

void Block::add_objects_of(const world::Assets& assets, LandblockId owner) {
    auto statics = assets.shared<Statics>(owner.value, [&] { return find_statics(assets, owner); });
    for (const auto& [model, frame, scale, cells] : statics->objects) {
        const Frame here{frame.origin + block_offset(id_, owner), frame.rotation};
        for (const CellId cell : cells) {
            if (cell.block() == id_) model->place(here, scale, {}, cells_[slot_of(cell)].objects);
        }
    }
    trees_.push_back(std::move(statics));
}

Soil Block::soil(CellId cell, const Vec3& point) const {
    constexpr float deep = 0.9F;
    constexpr float wet_side_of_a_shore = 0.45F;
    constexpr float dry_side_of_a_shore = 0.1F;

    const world::Ground ground = world::ground_at(*land_, heights_, point.x(), point.y());
    const int wet_corners = wet_corners_[slot_of(cell)];
    if (wet_corners == 0) return {ground};
    if (wet_corners == corners_of_a_cell) return {ground, deep};
    const auto nearest = [](int line, float metres) {
        return metres >= (static_cast<float>(line) + 0.5F) * cell_size ? line + 1 : line;
    };
    const bool wet = is_wet(*land_, nearest(column_of(cell), point.x()), nearest(row_of(cell), point.y()));
    return {ground, wet ? wet_side_of_a_shore : dry_side_of_a_shore};
}

std::size_t Block::bytes() const {
    std::size_t solids = 0;
    for (const Fixtures& cell : cells_) solids += cell.walls.size() + cell.objects.size();
    return cells_.size() * sizeof(Fixtures) + solids * sizeof(Solid);
}

std::shared_ptr<const Block> load_block(const world::Assets& assets, LandblockId id) {
    return assets.shared<Block>(id.value, [&] { return Block{assets, id}; });
}

}  // namespace acdream::physics
