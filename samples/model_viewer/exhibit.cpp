#include "exhibit.hpp"

#include <algorithm>
#include <limits>

using namespace acdream;

namespace {

const Position stand = outdoor_position({}, {});

}  // namespace

// A model faces north, so the camera starts out looking nearly south.
Exhibit::Exhibit(const world::Assets& assets)
    : assets_{assets}, effects_{assets, {.range = std::numeric_limits<float>::max()}},
      camera_{{stand.cell, {.rotation = from_heading(205)}}, -12} {
    scene_.set_atmosphere({.sun = {0.2F, 0.45F, 0.35F}, .fog = false, .fog_color = {0.24F, 0.27F, 0.32F}});
}

bool Exhibit::show(dat::ModelId id) {
    auto loaded = scene::load_model(assets_, id);
    if (!loaded) return false;
    model_ = std::move(loaded);
    effects_.clear(scene_);
    scene_.remove(instance_);
    instance_ = scene_.add(model_, stand);
    effects_.enliven(scene_, std::span{&instance_, 1});

    Eigen::AlignedBox3f bounds;
    for (const scene::ModelPart& part : model_->parts) {
        if (!part.shape || !part.shape->levels.front().mesh) continue;
        for (const scene::Vertex& vertex : part.shape->levels.front().mesh->vertices)
            bounds.extend(part.frame.to_outer(unpack(vertex.position).cwiseProduct(part.scale)));
    }
    if (bounds.isEmpty()) bounds = {-Vec3::Ones(), Vec3::Ones()};  // It may be all particles.
    middle_ = {stand.cell, {bounds.center()}};
    distance_ = bounds.diagonal().norm();
    zoom(1.1F);
    return true;
}

void Exhibit::dress(const scene::Appearance& appearance) {
    scene_.set_model(instance_, scene::load_model(assets_, model_->id, appearance));
}

world::Sequencer& Exhibit::animate(Id<dat::MotionTable> table) {
    return *effects_.animate(scene_, instance_, world::Sequencer{assets_, table});
}

void Exhibit::zoom(float factor) {
    distance_ = std::clamp(distance_ * factor, 0.3F, 5000.0F);
}

void Exhibit::update(float seconds) {
    camera_.orbit(middle_, distance_);
    effects_.update(scene_, camera_.position(), seconds);
}
