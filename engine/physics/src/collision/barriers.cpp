#include "collision/geometry.hpp"
#include "collision/landblock_collision.hpp"
#include "collision/sweep.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/world/cells.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace acdream::physics {
namespace {

/// Returns the four sides of a land cell. They face inwards, as an EnvCell's boundary does.
std::array<Plane, 4> sides_of(CellId land_cell) {
    const float west = static_cast<float>(column_of(land_cell)) * cell_size;
    const float south = static_cast<float>(row_of(land_cell)) * cell_size;
    return {{{Vec3::UnitY(), -south},
             {-Vec3::UnitY(), south + cell_size},
             {Vec3::UnitX(), -west},
             {-Vec3::UnitX(), west + cell_size}}};
}

}  // namespace

/// Returns whether a house's barrier refuses a step that reaches one of its cells. Only a step towards the
/// cell is refused, so a barrier that appears traps nobody.
bool Sweep::is_stopped_by_barrier(CellId cell, std::uint32_t house) {
    if (!mover_.is_barred || !mover_.is_barred(house)) return false;
    const std::uint32_t here =
        collision_world_.block(accepted_.cell.block()).cell_collision(accepted_.cell).house;
    if (here != 0 && mover_.is_barred(here)) return false;

    const world::Cell* env_cell = collision_world_.search.interior(cell.block()).find(cell);
    const auto square = sides_of(cell);
    const auto sides =
        env_cell != nullptr ? std::span<const Plane>{env_cell->boundary} : std::span<const Plane>{square};
    const Vec3 from = state_.from - block_offset(origin_, cell.block());
    const auto between =
        std::ranges::min_element(sides, {}, [&](const Plane& side) { return side.distance(from); });
    if (between == sides.end() || between->normal.dot(state_.step()) <= tolerance) return false;
    state_.normal = -between->normal;
    return true;
}

}  // namespace acdream::physics
