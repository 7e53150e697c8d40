#pragma once

#include <acdream/scene/scene.hpp>
#include <acdream/world/assets.hpp>

#include <memory>
#include <span>

namespace acdream::scene {

/// In landblocks each way from the viewer's. Nothing but the horizon reaches beyond `radius`, and -1 loads
/// none.
struct StreamOptions {
    static constexpr int max_radius = map_blocks - 1;

    int radius = 7;
    int object_radius = 12;  ///< Scenery, buildings and outdoor objects.
    int room_radius = 2;     ///< The insides of buildings. A dungeon is loaded only from within.
    /// All the map's land is in range, and the radii count only for what stands on it.
    bool horizon = false;
    /// What one update may add to the scene, and as much again remove: a part or a landblock counts 1.
    int budget = 512;
};

/// Keeps one Scene filled with the world around a viewer, nearest first. Workers do the loading.
/// What falls out of range stays for one more landblock, so that pacing a border loads nothing twice.
class Streamer {
public:
    explicit Streamer(world::Assets assets, StreamOptions options = {});
    Streamer(Streamer&&) noexcept;
    Streamer& operator=(Streamer&&) noexcept;
    /// Waits for the jobs that are running. What it added stays in the scene.
    ~Streamer();

    /// Call it every frame. It never waits, and does a bounded amount of work.
    void update(Scene& scene, const Position& viewer);
    /// Updates until all that is in range has arrived.
    void finish(Scene& scene, const Position& viewer);
    /// Whether the last update left nothing to do.
    [[nodiscard]] bool settled() const;

    void set_options(StreamOptions options);

    /// The instances that the last `update` or `finish` added whose Setup has a default animation or script.
    [[nodiscard]] std::span<const Instance> lively_arrivals() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace acdream::scene
