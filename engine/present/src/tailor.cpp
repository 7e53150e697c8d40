#include "tailor.hpp"

#include "placeholders.hpp"

#include <fmt/core.h>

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

Costume make_costume(const world::Assets& assets, const client::Look& look) {
    using Limits = physics::BodyOptions;
    scene::Appearance appearance = scene::Appearance::from(look.changes);
    if (look.scale >= Limits::min_scale && look.scale <= Limits::max_scale) appearance.scale = look.scale;
    auto model = scene::load_model(assets, {look.setup.value}, appearance);
    if (!model) return {};
    return {model, bounds_of(*model)};
}

Costume make_do(const world::Assets& assets, client::Look look, bool is_creature) {
    look.changes = available_part_of(assets, std::move(look.changes));
    if (Costume costume = make_costume(assets, look); costume.model) return costume;
    const auto model = placeholder_model(assets, is_creature);
    return {model, bounds_of(*model)};
}

}  // namespace

Tailor::Order Tailor::order(const client::Object& object) {
    Order order = std::make_shared<const client::Look>(object.look);
    {
        const std::scoped_lock lock{mutex_};
        ++running_;
    }
    assets_.post([this, id = object.id, is_creature = object.is(client::ItemType::creature),
                  wanted = std::weak_ptr{order}] {
        Delivery delivery{.object = id, .order = wanted.lock()};
        try {
            if (delivery.order)
                delivery.costume = placeholders_ ? make_do(assets_, *delivery.order, is_creature)
                                                 : make_costume(assets_, *delivery.order);
        } catch (const std::exception& error) {
            assets_.report({fmt::format("Setup {}: {}", to_string(delivery.order->setup), error.what())});
        }
        const std::scoped_lock lock{mutex_};
        if (delivery.order) ready_.push_back(std::move(delivery));
        if (--running_ == 0) idle_.notify_all();
    });
    return order;
}

std::optional<Tailor::Delivery> Tailor::collect() {
    const std::scoped_lock lock{mutex_};
    if (ready_.empty()) return std::nullopt;
    Delivery first = std::move(ready_.front());
    ready_.pop_front();
    return first;
}

void Tailor::wait() {
    std::unique_lock lock{mutex_};
    idle_.wait(lock, [&] { return running_ == 0; });
}

}  // namespace acdream::present
