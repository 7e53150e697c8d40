#pragma once

#include <acdream/base/position.hpp>
#include <acdream/scene/model.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace acdream::world {
struct Interior;
struct TerrainMesh;
}  // namespace acdream::world

namespace acdream::scene {

struct Horizon;
struct Landscape;
namespace detail {
struct Stage;
}

/// Names something in a Scene. Once that is removed the handle names nothing, and using it does nothing.
struct Instance {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< 0 is never in use.

    explicit operator bool() const { return generation != 0; }
    bool operator==(const Instance&) const = default;
};

enum class Role : std::uint8_t {
    object,
    building,
    room,
    sky,      ///< Measured from the eye; drawn behind everything in the order added, without fog.
    weather,  ///< The same, but drawn over everything outdoors.
};

struct InstanceOptions {
    Role role = Role::object;
    float scale = 1;
    /// Further cells that it reaches into, up to 127. It is drawn, once, if any of its cells is visible.
    std::span<const CellId> also_in;
};

/// Changes to how a part's surfaces look.
struct Finish {
    float opacity = 1;                ///< Below 1 all its surfaces blend; at 0 it is not drawn.
    std::optional<float> luminosity;  ///< Replaces the surfaces' own.
    std::optional<float> diffuse;     ///< Replaces the surfaces' own.
    Vec2 uv_offset = Vec2::Zero();    ///< Other than 0, textures repeat.

    bool operator==(const Finish&) const = default;
};

/// Outdoor light and fog. Colours run from 0 to 1. The defaults are a clear morning.
struct Atmosphere {
    Vec3 sun{0.38F, -0.25F, 0.5F};  ///< Towards the sun; its length is the brightness.
    Vec3 sun_color{1, 0.96F, 0.88F};
    float ambient_level = 0.45F;
    Vec3 ambient_color{0.92F, 0.95F, 1};
    bool fog = true;  ///< It also hides the edge of what is loaded.
    float fog_start = 150;
    float fog_end = 2400;
    Vec3 fog_color{0.68F, 0.78F, 0.9F};  ///< Also the background.
    bool fog_thins = true;  ///< With a horizon it becomes a haze, through which the far land shows.

    /// Shows every texture as it is.
    [[nodiscard]] static Atmosphere unlit() {
        return {.sun = Vec3::Zero(), .ambient_level = 1, .ambient_color = Vec3::Ones(), .fog = false};
    }
};

struct Line {
    Vec3 from = Vec3::Zero();
    Vec3 to = Vec3::Zero();
    dat::Color color;
};

/// Everything that can be drawn, kept from frame to frame. For one thread at a time.
class Scene {
public:
    Scene();
    Scene(Scene&&) noexcept;
    Scene& operator=(Scene&&) noexcept;
    ~Scene();

    /// Adds an instance. Its rotation is normalized; a null model, or a rotation that is zero or not finite,
    /// gives a null handle. Once a Streamer has updated the scene, such a rotation and a cell that does not
    /// exist are logged through the streamer's Assets.
    Instance add(std::shared_ptr<const Model> model, const Position& position,
                 const InstanceOptions& options = {});
    void remove(Instance instance);
    /// Checks the position as `add` does, but keeps the old rotation in place of an unusable one.
    void move(Instance instance, const Position& position, std::span<const CellId> also_in = {});
    void set_scale(Instance instance, float scale);
    /// Changes its appearance. With as many parts as before, it keeps its pose and finishes.
    void set_model(Instance instance, std::shared_ptr<const Model> model);
    /// Replaces the frames of its first parts, in the model's space.
    void set_pose(Instance instance, std::span<const Frame> frames);
    void set_finish(Instance instance, const Finish& finish);
    void set_finish(Instance instance, std::size_t part, const Finish& finish);
    void set_lights(Instance instance, bool shining);

    [[nodiscard]] bool contains(Instance instance) const;
    /// These give null or nothing if the instance is gone.
    [[nodiscard]] std::shared_ptr<const Model> model(Instance instance) const;
    [[nodiscard]] std::optional<Position> position(Instance instance) const;
    /// Where a part is now, in the instance's cell.
    [[nodiscard]] std::optional<Position> position(Instance instance, std::size_t part) const;
    /// Besides its model's own; 0 if the instance is gone.
    [[nodiscard]] float scale(Instance instance) const;
    [[nodiscard]] std::size_t instance_count() const;

    /// Terrain shows once there is a landscape to paint it with.
    void set_landscape(std::shared_ptr<const Landscape> landscape);
    void set_terrain(const world::TerrainMesh& mesh);
    void remove_terrain(LandblockId block);
    /// Lays the Region's detail texture over the terrain within 50 m, from the next frame on. It is off by
    /// default, because the last retail client never draws it.
    void set_terrain_detail(bool drawn);
    /// Shows all the map's land, wherever the terrain is missing or far away. Null takes it away.
    void set_horizon(std::shared_ptr<const Horizon> horizon);
    /// With a horizon, all of that one's.
    [[nodiscard]] std::size_t landblock_count() const;

    /// Gives a block the portals through which its cells' instances are seen. Null takes them away.
    void set_interior(LandblockId block, std::shared_ptr<const world::Interior> interior);

    void set_atmosphere(const Atmosphere& atmosphere);
    [[nodiscard]] const Atmosphere& atmosphere() const;
    /// Metres over the ground at which fog has hidden everything, however thin it is. 0 is no limit.
    /// With a horizon the land goes on, and instances dwindle to nothing there.
    void set_range(float metres);

    /// Replaces the debug lines, which are measured from the corner of `origin`.
    void set_lines(LandblockId origin, std::span<const Line> lines);

private:
    friend struct detail::Stage;
    std::unique_ptr<detail::Stage> stage_;
};

}  // namespace acdream::scene
