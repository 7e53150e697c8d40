#include <acdream/client/targeting.hpp>
#include <acdream/present/picker.hpp>
#include <acdream/scene/pick.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::present {

std::optional<ScreenCircle> Picker::circle_of(client::ObjectId object) const {
    constexpr float min_depth = 0.1F;
    constexpr float min_radius = 0.2F;
    const scene::Instance instance = presenter.instance_of(object);
    const auto model = scene.model(instance);
    const auto position = scene.position(instance);
    if (!model || !model->setup || !position) return std::nullopt;

    const dat::Sphere& sphere = model->setup->selection_sphere;
    const float scale = model->scale * scene.scale(instance);
    const float radius = std::max(min_radius, sphere.radius * scale);
    const Vec3 seen = view.eye.frame.to_inner(position->seen_from(view.eye.cell.block()) +
                                              position->frame.rotation * (unpack(sphere.center) * scale));
    if (!(seen.y() > min_depth)) return std::nullopt;
    const Vec2 half{static_cast<float>(view.viewport.width) / 2,
                    static_cast<float>(view.viewport.height) / 2};
    const float pixels_a_metre = half.y() / std::tan(radians(view.field_of_view) / 2) / seen.y();
    return ScreenCircle{half + Vec2{seen.x(), -seen.z()} * pixels_a_metre, radius * pixels_a_metre,
                        seen.norm() - radius};
}

client::ObjectId Picker::object_at(const Vec2& pixel) const {
    const auto hit = scene::pick(scene, view, pixel);
    const client::Object* drawn = hit ? state.find(presenter.object_of(hit->instance)) : nullptr;
    client::ObjectId found{};
    if (drawn != nullptr) found = drawn->position ? drawn->id : drawn->parent;
    if (const client::Object* object = state.find(found);
        object == nullptr || !client::is_selectable(*object))
        found = {};
    if (found != client::ObjectId::none && found != state.player.id) return found;

    // The player's own back hides whatever it faces.
    constexpr float within_reach = 4;
    float nearest = hit ? hit->distance + (drawn != nullptr ? within_reach : 0) : block_size;
    for (const auto& [id, object] : state.objects) {
        if (!object.position || !client::is_selectable(object) || id == state.player.id) continue;
        const auto circle = circle_of(id);
        if (!circle || circle->distance <= 0 || circle->distance >= nearest ||
            (circle->center - pixel).norm() > circle->radius)
            continue;
        nearest = circle->distance;
        found = id;
    }
    return found;
}

}  // namespace acdream::present
