#include <acdream/physics/world.hpp>

#include "bodies/actor.hpp"
#include "collision/queries.hpp"

#include <acdream/base/detail/fail.hpp>

#include <utility>

namespace acdream::physics {

World::World(world::Assets assets) : stage_{std::make_shared<detail::Stage>(std::move(assets))} {}

Result<Body> World::add(const BodyOptions& options, const Position& position) {
    const world::Assets& assets = stage_->surroundings.assets;
    const auto model = load_model(assets, options.model);
    if (model->setup() == nullptr && model->shape->parts.empty()) {
        return fail("model {}: the dats have no such GfxObj or Setup that can be read",
                    to_string(options.model));
    }
    if (!(options.scale >= BodyOptions::min_scale && options.scale <= BodyOptions::max_scale)) {
        return fail("model {}: its scale must be from {} to {}, not {}", to_string(options.model),
                    BodyOptions::min_scale, BodyOptions::max_scale, options.scale);
    }
    BodyId id = options.id;
    if (stage_->by_id.contains(id))
        return fail("body {:#x}: the world already has one", std::to_underlying(id));
    while (id == BodyId::none || stage_->by_id.contains(id)) id = BodyId{++stage_->last_chosen_id};

    auto actor = std::make_unique<detail::Actor>(stage_, id, options);
    if (const auto placed = actor->place(position, options.placing); !placed) return fail(placed);
    if (options.motion) actor->interpreter().set_state(*options.motion);
    actor->skip_links();
    return Body{std::move(actor)};
}

void World::tick(float seconds) {
    for (detail::Actor& actor : stage_->oldest_first) actor.tick(seconds);
}

void World::reload() {
    stage_->surroundings.forget_blocks();
}

Result<Cast> World::cast(const Position& from, const Vec3& way, const CastOptions& options) {
    return physics::cast(stage_->surroundings, from, way, options);
}

std::vector<Line> World::outline(const Position& around, float radius) {
    return physics::outline(stage_->surroundings, around, radius);
}

void preload(const world::Assets& assets, LandblockId block) {
    if (LandblockId::on_map(block.x(), block.y())) std::ignore = load_block(assets, block);
}

}  // namespace acdream::physics
