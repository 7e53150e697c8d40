#include "store/position_validator.hpp"

#include <acdream/dat/cell.hpp>

#include <fmt/core.h>

#include <utility>

namespace acdream::scene::detail {

bool PositionValidator::set_assets(const world::Assets& assets) {
    if (assets_.lock() == assets) return false;
    assets_ = world::WeakAssets{assets};
    last_checked_ = {};
    return true;
}

std::optional<Quat> PositionValidator::normalized(const Position& position, const Model& model) const {
    const Quat& rotation = position.frame.rotation;
    if (std::isnormal(rotation.squaredNorm())) return rotation.normalized();
    if (const auto assets = assets_.lock()) {
        assets->report(
            {fmt::format("model {} is given a rotation that is zero or not finite", to_string(model.id))});
    }
    return std::nullopt;
}

void PositionValidator::check_cell(CellId cell) {
    if (std::exchange(last_checked_, cell) == cell) return;
    const LandblockId block = cell.block();
    if (cell.index() <= block_cells * block_cells && LandblockId::on_map(block.x(), block.y())) return;
    const auto assets = assets_.lock();
    if (!assets) return;
    const auto report = [&](std::string_view cause) {
        assets->report({fmt::format("an instance is in cell {}, which {}", to_string(cell), cause)});
    };
    if (!cell.indoors()) return report("does not exist");
    // Assets logs a missing EnvCell, unless a server may yet send it.
    if (!assets->env_cell(cell)) return;
    const auto info = assets->landblock_info(block);
    if (info && static_cast<std::uint32_t>(cell.index() - CellId::first_indoor) >= info->cell_count)
        report("lies beyond its landblock's count of cells, and is not drawn");
}

}  // namespace acdream::scene::detail
