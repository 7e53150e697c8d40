#pragma once

namespace acdream::render {

/// There are no vertex attributes: the vertex's number says which block, cell and corner it is.
inline constexpr const char* terrain_vertex_glsl = R"(
struct Block {
    uint id;
    float heights[81];
    uint normals[81];
    uint paints[192];
};
layout(std430, binding = 0) readonly buffer Terrain { Block blocks[]; };

out vec4 light_and_fog;
out vec3 uv_and_grain;
flat out uvec3 paint;

const uint grainy_bit = 1u << 14;
const float grain_start = 10;
const float grain_end = 50;

void main() {
    int slot = gl_VertexID / 384;
    int cell = gl_VertexID % 384 / 6;
    paint = uvec3(blocks[slot].paints[3 * cell], blocks[slot].paints[3 * cell + 1], blocks[slot].paints[3 * cell + 2]);

    // A bit for each of the six corners: whether it lies east, and whether north.
    ivec2 corners = (paint.x & 0x8000u) != 0 ? ivec2(0x16, 0x34) : ivec2(0x2A, 0x1C);
    ivec2 corner = corners >> (gl_VertexID % 6) & 1;
    ivec2 grid = ivec2(cell >> 3, cell & 7) + corner;
    int at = grid.x * 9 + grid.y;

    vec3 point = from_eye(blocks[slot].id, vec3(grid * 24, blocks[slot].heights[at]));
    gl_Position = to_clip * vec4(point, 1);

    vec3 normal = unpackSnorm4x8(blocks[slot].normals[at]).xyz;
    light_and_fog = vec4(min(terrain_ambient + max(dot(normal, sun), 0) * sun_color, 1), fog_at(point));
    uv_and_grain = vec3(corner.x, 1 - corner.y, (grain_end - length(point)) / (grain_end - grain_start));
    float cell_reach = 17;
    vec2 middle = point.xy + 12 - 24 * corner;
    if (detail_tiling.x > 0 && length(middle) < grain_end + cell_reach) paint.x |= grainy_bit;
}
)";

/// Software renderers run both sides of an `if`, but they do skip a loop's body.
inline constexpr const char* terrain_fragment_glsl = R"(
layout(binding = 0) uniform sampler2DArray colors;
layout(binding = 1) uniform sampler2DArray masks;
layout(binding = 2) uniform sampler2DArray details;
// For each terrain type: its layer, its tiling, and how far it ripples.
layout(location = 0) uniform vec3 types[33];

in vec4 light_and_fog;
in vec3 uv_and_grain;
flat in uvec3 paint;
out vec4 pixel;

vec3 color_of(uint type, vec2 uv, vec2 ripple) {
    vec3 look = types[type];
    return texture(colors, vec3(uv * look.y + ripple * look.z, look.x)).rgb;
}

// Roughly a sine of period 1.
vec2 wave(vec2 at) {
    vec2 saw = 2 * fract(at) - 1;
    return 4 * saw * (1 - abs(saw));
}

void main() {
    vec2 uv = uv_and_grain.xy;
    vec2 ripple = wave(2 * uv.yx + ripple_phase) - wave(2 * uv.yx);
    vec3 color = color_of(paint.x & 0x3Fu, uv, ripple);

    uvec3 layers = paint;
    for (uint left = paint.x >> 8 & 7u; left > 0; --left) {
        layers = layers >> 16 | uvec3(layers.yz << 16, 0);
        vec2 turned = (layers.x & 0x40u) != 0 ? vec2(1 - uv.y, uv.x) : uv;
        turned = (layers.x & 0x80u) != 0 ? 1 - turned : turned;
        float beneath = texture(masks, vec3(turned, layers.x >> 8 & 0xFFu)).r;
        color = mix(color_of(layers.x & 0x3Fu, uv, ripple), color, beneath);
    }
    color *= light_and_fog.rgb;

    for (uint left = paint.x >> 14 & 1u; left > 0; --left) {
        vec4 grain = texture(details, vec3(uv * detail_tiling.x, 0));
        color = mix(color, grain.rgb, grain.a * clamp(uv_and_grain.z, 0, 1));
    }
    pixel = vec4(mix(color, fog_color, light_and_fog.a), 1);
}
)";

}  // namespace acdream::render
