#pragma once

#include <acdream/physics/body.hpp>
#include <acdream/physics/queries.hpp>
#include <acdream/world/assets.hpp>

#include <memory>
#include <vector>

namespace acdream::physics {

namespace detail {
struct Stage;
}

/// Bodies among the land, buildings and objects of the dats, which load at once when first needed.
/// A world and its bodies are for one thread at a time. Copies are the same world, and bodies keep it alive.
class World {
public:
    explicit World(world::Assets assets);

    [[nodiscard]] Result<Body> add(const BodyOptions& options, const Position& position);
    /// Ticks every body, oldest first.
    void tick(float seconds);
    /// Takes the land and cells from the Assets afresh: for when `Assets::changed_blocks` names any.
    void reload();

    /// Slides a ray or a sphere from `from`'s origin by `way`, up to the first surface that faces it. The
    /// cell is a hint, as for a body. Fails if the start is in no cell.
    [[nodiscard]] Result<Cast> cast(const Position& from, const Vec3& way, const CastOptions& options = {});
    /// The edges of all that is within `radius` (at most 96 m) of a position, measured from its landblock's
    /// corner: for a debug view.
    [[nodiscard]] std::vector<Line> outline(const Position& around, float radius);

private:
    std::shared_ptr<detail::Stage> stage_;
};

/// Builds a landblock's collision data into the Assets' cache, so that no tick has to. For any thread.
void preload(const world::Assets& assets, LandblockId block);

}  // namespace acdream::physics
