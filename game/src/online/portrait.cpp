#include "portrait.hpp"

#include "arrival.hpp"
#include "mover.hpp"

#include <utility>

namespace acdream::game {

Portrait::Portrait(const world::Assets& assets, Surroundings& surroundings, physics::World& physics,
                   const Position& near, Id<dat::Setup> body)
    : assets_{assets}, surroundings_{surroundings}, feet_{near} {
    constexpr float room = 5;
    if (const auto mover = Mover::add(physics, {.model = {body.value}}, near)) feet_ = mover->body.position();
    Position head = feet_;
    head.frame.origin.z() += eye_height;
    // The morning sun lights the first of these best.
    for (const float heading : {135.0F, 90.0F, 180.0F, 45.0F, 225.0F, 0.0F, 270.0F, 315.0F}) {
        feet_.frame.rotation = from_heading(heading);
        const auto cast = physics.cast(head, feet_.frame.rotation * Vec3{0, room, 0}, {.radius = 1});
        if (cast && !cast->hit) break;
    }
}

void Portrait::update(const screens::Preview& preview, scene::View& view, float seconds) {
    constexpr float approach_rate = 8;  // E-foldings a second.
    scene::Scene& scene = surroundings_.scene;
    const screens::Figure& wanted = preview.figure;
    if (std::exchange(revision_, preview.revision) != preview.revision) {
        auto model = scene::load_model(assets_, {wanted.setup.value}, wanted.look);
        if (std::exchange(body_, wanted.setup) == wanted.setup) {
            scene.set_model(figure_, std::move(model));
        } else {
            scene.remove(std::exchange(figure_, scene.add(std::move(model), feet_)));
            surroundings_.effects.animate(scene, figure_, world::Sequencer{assets_, wanted.motions});
        }
    }

    const auto model = scene.model(figure_);
    const float height =
        model && model->setup && model->setup->height > 0 ? model->setup->height * model->scale : eye_height;
    closeness_ = std::lerp(preview.close_up ? 1.0F : 0.0F, closeness_, std::exp(-approach_rate * seconds));
    const float distance = height * std::lerp(2.2F, 0.7F, closeness_);
    view.field_of_view = 32;
    const float aspect = static_cast<float>(view.viewport.width) / static_cast<float>(view.viewport.height);
    const float aside = std::tan(radians(view.field_of_view) / 2) * aspect * 0.55F;  // For each metre ahead.
    const Frame eye{{aside * distance, distance, height * std::lerp(0.53F, 0.9F, closeness_)},
                    from_heading(180)};
    view.eye = {feet_.cell, feet_.frame * eye};
    scene.move(figure_, {feet_.cell, feet_.frame * Frame{.rotation = from_heading(degrees(std::atan(aside)) +
                                                                                  preview.turn)}});
}

}  // namespace acdream::game
