#include "scenery/footprint.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/model.hpp>

#include <algorithm>

namespace acdream::world {
namespace {

Result<Footprint> gfx_obj_footprint(const Assets& assets, Id<dat::GfxObj> id) {
    const auto gfx_obj = assets.dats().load(id);
    if (!gfx_obj) return fail(gfx_obj);
    if (gfx_obj->physics_bsp.nodes.empty()) return Footprint{};
    return Footprint{{gfx_obj->physics_bsp.nodes.front().bounds}};
}

Result<Footprint> setup_footprint(const Assets& assets, Id<dat::Setup> id) {
    const auto setup = assets.dats().load(id);
    if (!setup) return fail(setup);
    const bool has_bsp = std::ranges::any_of(setup->parts, [&](Id<dat::GfxObj> part) {
        const auto gfx_obj = assets.get(part);
        return gfx_obj && !gfx_obj->physics_bsp.nodes.empty();
    });
    if (has_bsp || (setup->cylinders.empty() && !setup->spheres.empty()))
        return Footprint{{setup->sorting_sphere}};
    Footprint footprint;
    for (const dat::Cylinder& cylinder : setup->cylinders)
        footprint.circles.push_back({cylinder.base, cylinder.radius});
    return footprint;
}

}  // namespace

bool Footprint::fits_in_block(const Frame& frame) const {
    return std::ranges::all_of(circles, [&](const dat::Sphere& circle) {
        const Vec3 center = frame.to_outer(unpack(circle.center));
        return std::min(center.x(), center.y()) >= circle.radius &&
               std::max(center.x(), center.y()) < block_size - circle.radius;
    });
}

std::shared_ptr<const Footprint> load_footprint(const Assets& assets, dat::ModelId model) {
    if (!model) return nullptr;
    return assets.shared<Footprint>(model.value, [&] {
        return dat::is_gfx_obj(model) ? gfx_obj_footprint(assets, {model.value})
                                      : setup_footprint(assets, {model.value});
    });
}

}  // namespace acdream::world
