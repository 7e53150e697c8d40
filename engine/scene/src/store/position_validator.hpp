#pragma once

#include <acdream/base/position.hpp>
#include <acdream/scene/model.hpp>

#include <cmath>
#include <optional>

namespace acdream::scene::detail {

/// Checks the positions that a Scene is given, and logs each fault once. It needs Assets for the cells and
/// the log, but does not keep them open.
class PositionValidator {
public:
    /// Sets the Assets that hold the cells and the log. Returns whether they differ from the last.
    bool set_assets(const world::Assets& assets);
    [[nodiscard]] bool has_assets() const { return !assets_.expired(); }

    /// The position's rotation at unit length. Empty if it is zero or not finite.
    [[nodiscard]] std::optional<Quat> unit_rotation(const Position& position, const Model& model) const {
        constexpr float rounding = 1e-5F;
        if (std::abs(position.frame.rotation.squaredNorm() - 1) <= rounding) return position.frame.rotation;
        return normalized(position, model);
    }
    /// Logs a cell that does not exist. Cell 0, which is nowhere, passes.
    void check_cell(CellId cell);

private:
    [[nodiscard]] std::optional<Quat> normalized(const Position& position, const Model& model) const;

    world::WeakAssets assets_;
    CellId last_checked_;  // A cell's objects and particles arrive one after another.
};

}  // namespace acdream::scene::detail
