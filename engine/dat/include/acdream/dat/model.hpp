#pragma once

#include <acdream/dat/animation.hpp>
#include <acdream/dat/geometry.hpp>
#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// One rigid mesh, with the polygons that are drawn and those that collide.
struct GfxObj {
    static constexpr RecordKind kind{"GfxObj", 0x01000000, 0x0100FFFF};
    static constexpr std::uint32_t has_physics = 0x1;
    static constexpr std::uint32_t has_drawing = 0x2;
    static constexpr std::uint32_t has_degrade = 0x8;

    Id<GfxObj> id;
    std::uint32_t flags = 0;
    std::vector<Id<Surface>> surfaces;
    std::uint32_t vertex_type = standard_vertex_type;
    VertexTable vertices;
    PolygonTable physics_polygons;
    BspTree physics_bsp;
    PackedVec3 sort_center;
    PolygonTable polygons;
    BspTree drawing_bsp;
    Id<DegradeTable> degrade;
};

/// A frame on a part, where another object can be attached.
struct Attachment {
    std::int32_t part = 0;
    PackedFrame frame;
};

/// An upright collision cylinder that stands on `base`. ACE: `CylSphere`.
struct Cylinder {
    PackedVec3 base;
    float radius = 0;
    float height = 0;
};

/// A light that a Setup carries.
struct Light {
    PackedFrame frame;
    Color color;
    float intensity = 0;
    float falloff = 0;
    float cone_angle = 0;
};

/// A model made of parts.
struct Setup {
    static constexpr RecordKind kind{"Setup", 0x02000000, 0x0200FFFF};
    static constexpr std::uint32_t has_parents = 0x1;
    static constexpr std::uint32_t has_scales = 0x2;
    static constexpr std::uint32_t allows_free_heading = 0x4;
    static constexpr std::uint32_t has_physics_bsp = 0x8;
    static constexpr std::uint32_t default_placement = 0;
    static constexpr std::uint32_t resting_placement = 101;

    Id<Setup> id;
    std::uint32_t flags = 0;
    std::vector<Id<GfxObj>> parts;
    std::vector<std::uint32_t>
        parents;  ///< One for each part, or empty. Part frames are not chained through them.
    std::vector<PackedVec3> scales;  ///< One for each part, or empty.
    Table<std::uint32_t, Attachment> holding_locations;
    Table<std::uint32_t, Attachment> connection_points;
    Table<std::uint32_t, AnimationFrame> placements;
    std::vector<Cylinder> cylinders;
    std::vector<Sphere> spheres;
    float height = 0;
    float radius = 0;
    float step_up_height = 0;
    float step_down_height = 0;
    Sphere sorting_sphere;
    Sphere selection_sphere;
    Table<std::uint32_t, Light> lights;
    Id<Animation> default_animation;
    Id<PhysicsScript> default_script;
    Id<MotionTable> default_motion_table;
    Id<SoundTable> default_sound_table;
    Id<PhysicsScriptTable> default_script_table;

    /// The resting placement, else the default one, else the first; null if there is none.
    [[nodiscard]] const AnimationFrame* rest_pose() const {
        if (const auto* pose = placements.find(resting_placement)) return pose;
        if (const auto* pose = placements.find(default_placement)) return pose;
        return placements.empty() ? nullptr : &placements.entries.front().value;
    }
};

/// How a level of detail turns towards the viewer. Other values do not turn it.
enum class DegradeMode : std::uint32_t { fixed = 1, face_viewer = 2, about_x = 3, about_y = 4, about_z = 5 };

/// One level of detail, and the distances that it is used at.
struct DegradeLevel {
    Id<GfxObj> gfx_obj;  ///< 0 draws nothing.
    DegradeMode mode = DegradeMode::fixed;
    float min_distance = 0;
    float ideal_distance = 0;
    float max_distance = 0;
};

/// A GfxObj's levels of detail, nearest first.
struct DegradeTable {
    static constexpr RecordKind kind{"GfxObjDegradeInfo", 0x11000000, 0x1100FFFF};

    Id<DegradeTable> id;
    std::vector<DegradeLevel> levels;
};

}  // namespace acdream::dat
