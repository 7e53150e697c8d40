#include "collision/sweep.hpp"

#include <algorithm>
#include <array>

namespace acdream::physics {
namespace {

/// Facing inwards, as a room's boundary does.
std::array<Plane, 4> sides_of(CellId land_cell) {
    const float west = static_cast<float>(column_of(land_cell)) * cell_size;
    const float south = static_cast<float>(row_of(land_cell)) * cell_size;
    return {{{Vec3::UnitY(), -south},
             {-Vec3::UnitY(), south + cell_size},
             {Vec3::UnitX(), -west},
             {-Vec3::UnitX(), west + cell_size}}};
}

}  // namespace

/// For a step that reaches a house's cell. Only one towards it is refused, so a barrier that rises traps
/// nobody.
bool Sweep::is_kept_out(CellId cell, std::uint32_t house) {
    if (!mover_.is_barred || !mover_.is_barred(house)) return false;
    const std::uint32_t here = surroundings_.block(reached_.cell.block()).fixtures(reached_.cell).house;
    if (here != 0 && mover_.is_barred(here)) return false;

    const world::Cell* room = surroundings_.search.interior(cell.block()).find(cell);
    const auto square = sides_of(cell);
    const auto sides =
        room != nullptr ? std::span<const Plane>{room->boundary} : std::span<const Plane>{square};
    const Vec3 from = trial_.from - block_offset(origin_, cell.block());
    const auto between =
        std::ranges::min_element(sides, {}, [&](const Plane& side) { return side.distance(from); });
    if (between == sides.end() || between->normal.dot(trial_.step()) <= tolerance) return false;
    trial_.normal = -between->normal;
    return true;
}

}  // namespace acdream::physics
