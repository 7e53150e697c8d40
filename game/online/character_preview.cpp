#include "character_preview.hpp"

#include <acdream/viewer/cameras.hpp>
#include <acdream/viewer/start_point.hpp>

#include <utility>

namespace acdream::game {

CharacterPreview::CharacterPreview(viewer::WorldView& view, physics::World& physics, const Position& near,
                                   Id<dat::Setup> body)
    : world_{view}, feet_{near} {
    constexpr float clearance = 5;
    if (const auto placed = viewer::add_body_near(physics, {.model = {body.value}}, near))
        feet_ = placed->position();
    Position head = feet_;
    head.frame.origin.z() += viewer::eye_height;
    // The morning sun lights the first of these best.
    for (const float heading : {135.0F, 90.0F, 180.0F, 45.0F, 225.0F, 0.0F, 270.0F, 315.0F}) {
        feet_.frame.rotation = from_heading(heading);
        const auto cast = physics.cast(head, feet_.frame.rotation * Vec3{0, clearance, 0}, {.radius = 1});
        if (cast && !cast->hit) break;
    }
}

void CharacterPreview::update(const screens::Preview& preview, scene::View& view, float seconds) {
    constexpr float approach_rate = 8;  // Of the exponential approach, per second.
    scene::Scene& scene = world_.scene();
    const present::CharacterModel& wanted = preview.model;
    if (std::exchange(revision_, preview.revision) != preview.revision) {
        auto model = scene::load_model(world_.assets(), {wanted.setup.value}, wanted.appearance);
        if (std::exchange(body_, wanted.setup) == wanted.setup) {
            scene.set_model(instance_, std::move(model));
        } else {
            scene.remove(std::exchange(instance_, scene.add(std::move(model), feet_)));
            world_.effects().animate(scene, instance_, world::Sequencer{world_.assets(), wanted.motions});
        }
    }

    const auto model = scene.model(instance_);
    const float height = model && model->setup && model->setup->height > 0
                             ? model->setup->height * model->scale
                             : viewer::eye_height;
    closeness_ = std::lerp(preview.close_up ? 1.0F : 0.0F, closeness_, std::exp(-approach_rate * seconds));
    const float distance = height * std::lerp(2.2F, 0.7F, closeness_);
    view.field_of_view = 32;
    const float aspect = static_cast<float>(view.viewport.width) / static_cast<float>(view.viewport.height);
    const float aside = std::tan(radians(view.field_of_view) / 2) * aspect * 0.55F;  // For each metre ahead.
    const Frame eye{{aside * distance, distance, height * std::lerp(0.53F, 0.9F, closeness_)},
                    from_heading(180)};
    view.eye = {feet_.cell, feet_.frame * eye};
    scene.move(instance_,
               {feet_.cell,
                feet_.frame * Frame{.rotation = from_heading(degrees(std::atan(aside)) + preview.turn)}});
}

}  // namespace acdream::game
