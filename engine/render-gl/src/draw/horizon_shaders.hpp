#pragma once

// detail/horizon.hpp explains the patches and the maps.

namespace acdream::render {

/// What near and far land share. It follows the definitions of Horizon's distances.
inline constexpr const char* horizon_glsl = R"(
layout(binding = 10) uniform usampler2D far_heights;
layout(binding = 11) uniform sampler2D far_colors;
layout(binding = 12) uniform sampler2D far_normals;
layout(location = 33) uniform vec4 height_table[64];

// A place on the map is counted in cells from its corner.
vec2 on_map(vec2 place) {
    return (place.yx + 0.5) / 2048;
}

float far_height(ivec2 place) {
    uint index = texelFetch(far_heights, min(place.yx, 2047), 0).r;
    return height_table[index >> 2][index & 3u];
}

vec3 far_color(vec2 place, float level) {
    vec4 color = textureLod(far_colors, on_map(place), level);
    vec2 slope = (textureLod(far_normals, on_map(place), level).xy * 255 - 128) / 127;
    return color.rgb / max(color.a, 1e-3) * terrain_light(vec3(slope, sqrt(max(1 - dot(slope, slope), 0))));
}

// What levels go by. It leaves out a point's own height, so that a patch's bounds say all about it.
float remoteness(vec3 point) {
    return length(vec3(point.xy, lift));
}

// Exactly `to` at 1, which `mix` does not promise.
vec3 towards(vec3 from, vec3 to, float share) {
    precise vec3 point = share >= 1 ? to : from + (to - from) * share;
    return point;
}
)";

/// The base instance names the patch.
inline constexpr const char* horizon_vertex_glsl = R"(
invariant gl_Position;
centroid out vec4 place_fog_and_blur;
out vec2 footprint_place;  // The same place: one at the centroid has no true derivatives.
const float rim_cells = 96;

// Retail's split: world/terrain.hpp.
bool rises(uvec2 cell) {
    return (cell.y * (cell.x * split_xy + split_y) - cell.x * split_x - split_offset) >> 31 != 0;
}

vec3 point_at(ivec2 place) {
    return from_eye(0u, vec3(place * 24, far_height(place)));
}

void main() {
    int level = gl_BaseInstanceARB >> 16;
    int cell = gl_VertexID / 6;
    ivec2 quad = (ivec2(gl_BaseInstanceARB >> 8, gl_BaseInstanceARB) & 0xFF) * 8 + ivec2(cell >> 3, cell & 7);
    // A quad is split as its north-east cell is, since that is what grows into it.
    ivec2 grid = quad + corner_of(gl_VertexID, rises(uvec2(((quad + 1) << level) - 1)));
    ivec2 place = grid << level;
    ivec2 even = (grid & ~1) << level;

    vec3 own = point_at(place);
    float away = remoteness(own);
    // The slide ends a little early, so that rounding cannot leave it unfinished beside a wider patch.
    float slid = clamp((away / float(1 << level) - exact_reach) / (0.99 * first_reach - exact_reach), 0, 1);
    if (level == last_level) slid = 0;
    vec3 point = towards(own, point_at(even), slid);
    gl_Position = to_clip * vec4(point, 1);
    bool present = textureLod(far_colors, on_map((quad << level & ~7) + 3.5), 0).a > 0.5;
    if (!present) gl_Position = vec4(2, 2, 2, 1);

    vec2 at = mix(vec2(place), vec2(even), slid);
    footprint_place = at;
    float beyond = smoothstep(exact_reach, 2 * exact_reach, away);
    // Far away, the rim of the map melts into the haze.
    vec2 inside = min(at, 2040 - at) / rim_cells;
    float rim = 1 - smoothstep(0, 1, inside.x) * smoothstep(0, 1, inside.y);
    float fogged = fog_at(point);
    if (haze.x > 0) fogged = mix(fogged, 1, rim * beyond);
    // Beside the near land it has the finest colours, as that does.
    place_fog_and_blur = vec4(at, fogged, smoothstep(exact_reach, first_reach, away));
}
)";

inline constexpr const char* horizon_fragment_glsl = R"(
centroid in vec4 place_fog_and_blur;
in vec2 footprint_place;
out vec4 pixel;

void main() {
    // Land is mostly seen at a slant, where the usual choice of level would smear it sideways.
    vec2 texels = footprint_place * textureSize(far_colors, 0) / 2048;
    float wide = length(dFdx(texels));
    float deep = length(dFdy(texels));
    float level = log2(max(max(min(wide, deep), max(wide, deep) / 4), 1));
    vec3 color = far_color(place_fog_and_blur.xy, level * place_fog_and_blur.w);
    pixel = vec4(mix(color, fog_color, place_fog_and_blur.z), 1);
}
)";

}  // namespace acdream::render
