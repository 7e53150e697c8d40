#include "collision/impact.hpp"
#include "collision/queries.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

/// One short stretch of a cast, so that it goes from cell to cell only through portals.
class Stretch {
public:
    static constexpr float longest = 1;

    Stretch(Surroundings& surroundings, const CastOptions& options, const Position& from, const Vec3& way)
        : surroundings_{surroundings}, options_{options}, cells_{surroundings.step_cells}, from_{from},
          origin_{from.cell.block()}, flight_{{from.frame.origin, options.radius}, way} {}

    Cast fly() {
        const Sphere bounds = flight_.bounds();
        const Footprint footprint{bounds.center.head<2>(), bounds.radius};
        surroundings_.search.reach(from_.cell, origin_, std::span{&bounds, 1}, cells_);
        // The land is not cut away over a cellar, so it counts only outdoors.
        const bool is_outdoors = !from_.cell.indoors() || !holder_at(1).indoors();
        for (const CellId cell : cells_) {
            const Block& block = surroundings_.block(cell.block());
            const Vec3 shift = block_offset(origin_, cell.block());
            if (!cell.indoors() && is_outdoors) meet_land(block, cell, shift);
            meet(block.fixtures(cell).walls, shift, footprint, BodyId::none);
            meet(block.fixtures(cell).objects, shift, footprint, BodyId::none);
        }
        meet_bodies(footprint);

        const float share = first_ ? first_->share : 1;
        CellId cell = holder_at(share);
        if (!cell && !first_) return {from_, 0, Hit{-flight_.way.normalized()}};  // The edge of the world.
        if (!cell) cell = from_.cell;
        const Position end{cell,
                           {flight_.at(share) + block_offset(cell.block(), origin_), from_.frame.rotation}};
        return {end, flight_.way.norm() * share,
                first_ ? std::optional{Hit{first_->normal, body_}} : std::nullopt};
    }

private:
    [[nodiscard]] CellId holder_at(float share) {
        return surroundings_.search.holder(cells_, origin_, flight_.at(share));
    }

    void meet_land(const Block& block, CellId cell, const Vec3& shift) {
        if (block.land() == nullptr) return;
        const Flight inner{{flight_.sphere.center - shift, flight_.sphere.radius}, flight_.way};
        const float lowest = std::min(inner.at(0).z(), inner.at(1).z()) - inner.sphere.radius;
        const auto& heights = surroundings_.assets.region().height_table;
        for (const auto& corners :
             world::cell_triangles(*block.land(), heights, column_of(cell), row_of(cell))) {
            if (std::ranges::all_of(corners, [&](const Vec3& corner) { return corner.z() < lowest; }))
                continue;
            if (keep_earlier(first_, impact(inner, *Polygon::from(corners)))) body_ = BodyId::none;
        }
    }

    void meet(std::span<const Solid> solids, const Vec3& shift, const Footprint& footprint, BodyId body) {
        for (const Solid& solid : solids) {
            if (!solid.footprint.moved(shift).overlaps(footprint)) continue;
            const auto met = solid.visit(shift, [&](const auto& shape) { return impact(flight_, shape); });
            if (keep_earlier(first_, met)) body_ = body;
        }
    }

    void meet_bodies(const Footprint& footprint) {
        using Bodies = CastOptions::Bodies;
        if (options_.bodies == Bodies::none) return;
        surroundings_.crowd.find(origin_, footprint, surroundings_.nearby);
        for (Figure* figure : surroundings_.nearby) {
            const Traits& traits = figure->traits;
            const bool is_solid_thing = traits.role == Role::thing && !traits.ethereal && !traits.missile;
            if (figure->id == options_.except || (options_.bodies != Bodies::all && !is_solid_thing))
                continue;
            figure->refresh(surroundings_.search);
            if (std::ranges::none_of(figure->cells(), [&](CellId cell) { return cells_.contains(cell); }))
                continue;

            const Vec3 shift = block_offset(origin_, figure->position().cell.block());
            meet(figure->solids(), shift, footprint, figure->id);
            const dat::Setup* setup = figure->model().setup();
            if (options_.bodies != Bodies::all || !figure->solids().empty() || setup == nullptr) continue;
            const auto& [center, radius] = setup->selection_sphere;
            const Ball selection{figure->position().frame.to_outer(unpack(center) * figure->scale()) + shift,
                                 radius * figure->scale()};
            if (keep_earlier(first_, impact(flight_, selection))) body_ = figure->id;
        }
    }

    Surroundings& surroundings_;
    const CastOptions& options_;
    world::CellList& cells_;
    Position from_;
    LandblockId origin_;
    Flight flight_;
    std::optional<Impact> first_;
    BodyId body_{};
};

}  // namespace

Result<Cast> cast(Surroundings& surroundings, const Position& from, const Vec3& way,
                  const CastOptions& options) {
    if (!std::isfinite(way.squaredNorm())) return fail("a cast's way must be three numbers");
    if (!(options.radius >= 0 && options.radius <= CastOptions::max_radius)) {
        return fail("a cast's radius must be from 0 to {} m, not {}", CastOptions::max_radius,
                    options.radius);
    }
    const auto start = surroundings.locate(from, Vec3::Zero());
    if (!start) return fail(start);

    const float length = std::min(way.norm(), CastOptions::max_length);
    const int stretches = static_cast<int>(std::ceil(length / Stretch::longest));
    const Vec3 direction = way.normalized();
    Cast whole{*start};
    for (int flown = 1; flown <= stretches && !whole.hit; ++flown) {
        // Each end is measured from the very start, so that rounding does not add up.
        const float distance = length * static_cast<float>(flown) / static_cast<float>(stretches);
        const Vec3 end = start->seen_from(whole.end.cell.block()) + direction * distance;
        const Cast part = Stretch{surroundings, options, whole.end, end - whole.end.frame.origin}.fly();
        whole = {part.end, part.hit ? whole.distance + part.distance : distance, part.hit};
    }
    return whole;
}

}  // namespace acdream::physics
