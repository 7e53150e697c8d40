#pragma once

#include "records/animation.hpp"
#include "records/geometry.hpp"

#include <acdream/dat/model.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<GfxObj> auto& model) {
    const bool collides = !model.physics_polygons.empty() || !model.physics_bsp.nodes.empty();
    const bool draws = !model.polygons.empty() || !model.drawing_bsp.nodes.empty();
    io("id", model.id);
    const auto bits = flags(io, "flags", model.flags,
                            bit_if(collides, GfxObj::has_physics) | bit_if(draws, GfxObj::has_drawing) |
                                bit_if(bool{model.degrade}, GfxObj::has_degrade));
    io("surfaces", model.surfaces, packed_list);
    vertex_fields(io, model);
    if (bits & GfxObj::has_physics) {
        io("physics_polygons", model.physics_polygons, packed_list);
        io("physics_bsp", model.physics_bsp, bsp(BspKind::physics));
    }
    io("sort_center", model.sort_center);
    if (bits & GfxObj::has_drawing) {
        io("polygons", model.polygons, packed_list);
        io("drawing_bsp", model.drawing_bsp, bsp(BspKind::drawing));
    }
    if (bits & GfxObj::has_degrade) io("degrade", model.degrade);
}

void fields(auto& io, RecordOf<Attachment> auto& attachment) {
    io("part", attachment.part);
    io("frame", attachment.frame);
}

void fields(auto& io, RecordOf<Cylinder> auto& cylinder) {
    io("base", cylinder.base);
    io("radius", cylinder.radius);
    io("height", cylinder.height);
}

void fields(auto& io, RecordOf<Light> auto& light) {
    io("frame", light.frame);
    io("color", light.color);
    io("intensity", light.intensity);
    io("falloff", light.falloff);
    io("cone_angle", light.cone_angle);
}

void fields(auto& io, RecordOf<Setup> auto& setup) {
    io("id", setup.id);
    const auto bits = flags(io, "flags", setup.flags,
                            bit_if(!setup.parents.empty(), Setup::has_parents) |
                                bit_if(!setup.scales.empty(), Setup::has_scales));
    io("parts", setup.parts);
    const auto parts = setup.parts.size();
    if (bits & Setup::has_parents) io("parents", setup.parents, exactly(parts));
    if (bits & Setup::has_scales) io("scales", setup.scales, exactly(parts));
    io("holding_locations", setup.holding_locations);
    io("connection_points", setup.connection_points);
    io("placements", setup.placements, list32.of(pose_of(parts)));
    io("cylinders", setup.cylinders);
    io("spheres", setup.spheres);
    io("height", setup.height);
    io("radius", setup.radius);
    io("step_up_height", setup.step_up_height);
    io("step_down_height", setup.step_down_height);
    io("sorting_sphere", setup.sorting_sphere);
    io("selection_sphere", setup.selection_sphere);
    io("lights", setup.lights);
    io("default_animation", setup.default_animation);
    io("default_script", setup.default_script);
    io("default_motion_table", setup.default_motion_table);
    io("default_sound_table", setup.default_sound_table);
    io("default_script_table", setup.default_script_table);
}

void fields(auto& io, RecordOf<DegradeLevel> auto& level) {
    io("gfx_obj", level.gfx_obj);
    io("mode", level.mode);
    io("min_distance", level.min_distance);
    io("ideal_distance", level.ideal_distance);
    io("max_distance", level.max_distance);
}

void fields(auto& io, RecordOf<DegradeTable> auto& table) {
    io("id", table.id);
    io("levels", table.levels);
}

}  // namespace acdream::dat::format
