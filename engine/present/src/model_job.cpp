#include "model_job.hpp"

#include "placeholders.hpp"

#include <fmt/core.h>

#include <utility>

namespace acdream::present {
namespace {

world::Sphere bounds_of(const scene::Model& model) {
    Eigen::AlignedBox3f box;
    for (const scene::ModelPart& part : model.parts) {
        if (!part.shape) continue;
        const Vec3 middle = part.frame.to_outer(part.shape->center.cwiseProduct(part.scale));
        const Vec3 reach = Vec3::Constant(part.shape->radius * part.scale.cwiseAbs().maxCoeff());
        box.extend(middle - reach).extend(middle + reach);
    }
    if (box.isEmpty()) return {};
    return {box.center() * model.scale, box.sizes().maxCoeff() / 2 * model.scale};
}

LoadedModel load_look(const world::Assets& assets, const client::Look& look) {
    using Limits = physics::BodyOptions;
    scene::Appearance appearance = scene::Appearance::from(look.changes);
    if (look.scale >= Limits::min_scale && look.scale <= Limits::max_scale) appearance.scale = look.scale;
    auto model = scene::load_model(assets, {look.setup.value}, appearance);
    if (!model) return {};
    return {model, bounds_of(*model)};
}

LoadedModel load_look_or_placeholder(const world::Assets& assets, client::Look look, bool is_creature) {
    look.changes = available_part_of(assets, std::move(look.changes));
    if (LoadedModel loaded = load_look(assets, look); loaded.model) return loaded;
    const auto model = placeholder_model(assets, is_creature);
    return {model, bounds_of(*model)};
}

}  // namespace

void ModelJob::run(const world::Assets& assets) {
    if (const ModelRequest look = request.lock())
        result =
            placeholders ? load_look_or_placeholder(assets, *look, is_creature) : load_look(assets, *look);
}

std::string ModelJob::name() const {
    return fmt::format("the model of object {:#010x}", std::to_underlying(object));
}

}  // namespace acdream::present
