#include "model_view.hpp"

#include <algorithm>
#include <limits>

using namespace acdream;

namespace {

const Position origin = outdoor_position({}, {});

}  // namespace

// A model faces north, so the camera starts out looking nearly south.
ModelView::ModelView(const world::Assets& assets)
    : world_{assets, {.radius = -1, .sky = false}, {.range = std::numeric_limits<float>::max()}},
      camera_{{origin.cell, {.rotation = from_heading(205)}}, -12} {
    world_.scene().set_atmosphere(
        {.sun = {0.2F, 0.45F, 0.35F}, .fog = false, .fog_color = {0.24F, 0.27F, 0.32F}});
}

bool ModelView::show(dat::ModelId id) {
    auto loaded = scene::load_model(world_.assets(), id);
    if (!loaded) return false;
    model_ = std::move(loaded);
    world_.effects().clear(world_.scene());
    world_.scene().remove(instance_);
    instance_ = world_.scene().add(model_, origin);
    world_.effects().enliven(world_.scene(), std::span{&instance_, 1});

    Eigen::AlignedBox3f bounds;
    for (const scene::ModelPart& part : model_->parts) {
        if (!part.shape || !part.shape->levels.front().mesh) continue;
        for (const scene::Vertex& vertex : part.shape->levels.front().mesh->vertices)
            bounds.extend(part.frame.to_outer(unpack(vertex.position).cwiseProduct(part.scale)));
    }
    if (bounds.isEmpty()) bounds = {-Vec3::Ones(), Vec3::Ones()};  // It may be all particles.
    center_ = {origin.cell, {bounds.center()}};
    distance_ = bounds.diagonal().norm();
    zoom(1.1F);
    return true;
}

void ModelView::dress(const scene::Appearance& appearance) {
    world_.scene().set_model(instance_, scene::load_model(world_.assets(), model_->id, appearance));
}

world::Sequencer& ModelView::animate(Id<dat::MotionTable> table) {
    return *world_.effects().animate(world_.scene(), instance_, world::Sequencer{world_.assets(), table});
}

void ModelView::zoom(float factor) {
    distance_ = std::clamp(distance_ * factor, 0.3F, 5000.0F);
}

void ModelView::update(float seconds) {
    camera_.orbit(center_, distance_);
    world_.update(camera_.position(), seconds);
}
