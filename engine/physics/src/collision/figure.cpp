#include "collision/figure.hpp"

#include "collision/obstacles.hpp"

#include <algorithm>
#include <utility>

namespace acdream::physics {
namespace {

/// Beyond this, in metres from its origin, a body is not met.
constexpr float greatest_reach = 64;

std::optional<Sphere> usable_sphere(const dat::Sphere& stored, float scale) {
    const Sphere sphere{unpack(stored.center) * scale, stored.radius * scale};
    const bool usable = sphere.radius > tolerance && sphere.center.norm() + sphere.radius < greatest_reach;
    return usable ? std::optional{sphere} : std::nullopt;
}

float usable_length(float metres) {
    return metres > 0 ? std::min(metres, greatest_reach) : 0;
}

bool block_each_other(const Traits& a, const Traits& b) {
    return a.role != Role::player || b.role != Role::player || a.impenetrable || b.impenetrable ||
           (a.killer && b.killer) || (a.light_killer && b.light_killer);
}

}  // namespace

Build Build::of(const Model& model, float scale) {
    constexpr float stand_in_radius = 0.1F;
    constexpr float stand_in_step = 0.01F;
    Build build{.foot = {{0, 0, stand_in_radius}, stand_in_radius},
                .step_up = stand_in_step,
                .step_down = stand_in_step};
    const dat::Setup* setup = model.setup();
    if (setup == nullptr) return build;

    build.step_up = usable_length(setup->step_up_height * scale);
    build.step_down = usable_length(setup->step_down_height * scale);
    build.radius = usable_length(setup->radius * scale);
    build.height = usable_length(setup->height * scale);
    build.turns_freely = (setup->flags & dat::Setup::allows_free_heading) != 0;
    if (const auto foot = setup->spheres.empty() ? std::nullopt : usable_sphere(setup->spheres[0], scale)) {
        build.foot = *foot;
        build.can_travel = true;
        if (setup->spheres.size() > 1) build.head = usable_sphere(setup->spheres[1], scale);
    }
    return build;
}

Figure::Figure(std::shared_ptr<const Model> model, float scale)
    : build_{Build::of(*model, scale)}, model_{std::move(model)}, scale_{scale} {
    for (const Model::Part& part : model_->parts) pose_.push_back(part.shape->rest);
    boxes_.resize(pose_.size());
    model_->place({}, scale_, pose_, solids_);  // Makes room for them.
    measure_reach();
}

void Figure::take_pose(const dat::AnimationFrame& pose) {
    for (std::size_t at = 0; at < pose_.size(); ++at) {
        const std::size_t index = model_->parts[at].shape->index;
        if (index < pose.parts.size()) pose_[at] = world::detail::rigid_frame(pose.parts[index]);
    }
    is_stale_ = true;
    measure_reach();
}

void Figure::measure_reach() {
    const auto extend = [&](const Vec3& center, float radius) {
        reach_ = std::max(reach_, usable_length((center.norm() + radius) * scale_));
        upright_reach_ = std::max(upright_reach_, usable_length((center.head<2>().norm() + radius) * scale_));
    };
    reach_ = upright_reach_ = 0;
    extend(build_.foot.center / scale_, build_.foot.radius / scale_);
    for (std::size_t at = 0; at < pose_.size(); ++at) {
        const auto& [tree, part] = model_->parts[at];
        const float size = part->scale.z();
        extend(pose_[at].to_outer(tree->bounds().center * size), tree->bounds().radius * size);
    }
    const dat::Setup* setup = model_->setup();
    if (setup == nullptr) return;
    for (const dat::Cylinder& cylinder : setup->cylinders) extend(unpack(cylinder.base), cylinder.radius);
    for (const dat::Sphere& sphere : setup->spheres) extend(unpack(sphere.center), sphere.radius);
    if (!model_->collides()) extend(unpack(setup->selection_sphere.center), setup->selection_sphere.radius);
}

void Figure::refresh(world::CellSearch& search) {
    if (!std::exchange(is_stale_, false)) return;
    const Frame& frame = position_.frame;
    solids_.clear();
    model_->place(frame, scale_, pose_, solids_);
    for (Solid& solid : solids_) {
        if (auto* ball = std::get_if<Ball>(&solid.shape)) ball->is_creature = traits.role != Role::thing;
    }

    if (pose_.empty()) {
        const Sphere head = build_.head.value_or(build_.foot);
        const std::array<Sphere, 2> spheres{{{frame.to_outer(build_.foot.center), build_.foot.radius},
                                             {frame.to_outer(head.center), head.radius}}};
        search.reach(position_.cell, position_.cell.block(), spheres, cells_);
    } else {
        for (std::size_t at = 0; at < pose_.size(); ++at) {
            const auto& placed = std::get<PlacedTree>(solids_[at].shape);
            const world::Box& bounds = model_->parts[at].shape->bounds;
            boxes_[at] = {placed.point_out(bounds.center), placed.rotation * bounds.half_axes * placed.scale};
        }
        search.reach(position_.cell, position_.cell.block(), boxes_, cells_);
    }
    cells_.add(position_.cell);
}

bool Figure::encloses(const Figure& other) const {
    Trial trial = Trial::at(other.build_, other.position_);
    const Vec3 shift = block_offset(other.position_.cell.block(), position_.cell.block());
    return std::ranges::any_of(solids_, [&](const Solid& solid) {
        return ask(solid, shift, {.what = Ask::fits}, trial).verdict != Verdict::clear;
    });
}

Meeting meeting_of(const Figure& mover, const Figure& other) {
    const Traits& mine = mover.traits;
    const Traits& theirs = other.traits;
    if (&mover == &other || theirs.missile || (theirs.ethereal && theirs.ignores_collisions) ||
        !block_each_other(mine, theirs)) {
        return Meeting::not_at_all;
    }
    if (mine.missile && other.id != mover.target) {
        const bool is_bystander = mover.target != BodyId::none && theirs.role != Role::thing;
        if (theirs.ethereal || is_bystander) return Meeting::not_at_all;
    }
    return theirs.ethereal || (mine.ethereal && !theirs.fixed) ? Meeting::passes_through : Meeting::collides;
}

}  // namespace acdream::physics
