#pragma once

#include <acdream/scene/scene.hpp>
#include <acdream/scene/view.hpp>

// Models made in memory, and places to put them.

namespace acdream::test {

inline constexpr LandblockId home_block{0x8080};

inline Position at(float x, float y, float z, float heading = 0) {
    return outdoor_position(home_block, {{x, y, z}, from_heading(heading)});
}

/// A square frame, 90 degrees wide: at 1 m ahead it runs from -1 to 1.
inline scene::View view_from(const Position& eye, int pixels = 64) {
    return {.eye = eye, .viewport = {pixels, pixels}, .field_of_view = 90};
}

inline std::shared_ptr<const scene::Image> plain_image(std::uint32_t argb, int side = 16) {
    const auto color = dat::Color::from_argb(argb);
    dat::Image pixels{side, side};
    for (int i = 0; i < side * side; ++i)
        pixels.rgba.insert(pixels.rgba.end(), {color.red, color.green, color.blue, color.alpha});
    return std::make_shared<const scene::Image>(pixels);
}

inline scene::Material plain(std::uint32_t argb, scene::Blend blend = scene::Blend::opaque) {
    return {.image = plain_image(argb), .blend = blend};
}

/// An upright square around the origin that faces south, with its image the right way up.
inline std::shared_ptr<const scene::Mesh> square_mesh(float half_side = 1, float uv_span = 1) {
    const float h = half_side;
    const PackedVec3 south{0, -1, 0};
    return std::make_shared<const scene::Mesh>(
        scene::Mesh{.vertices = {{{-h, 0, -h}, south, 0, uv_span},
                                 {{h, 0, -h}, south, uv_span, uv_span},
                                 {{h, 0, h}, south, uv_span, 0},
                                 {{-h, 0, h}, south, 0, 0}},
                    .indices = {0, 1, 2, 0, 2, 3},
                    .ranges = {{.repeats = uv_span > 1, .index_count = 6}}});
}

inline std::shared_ptr<const scene::Model> model_of(std::vector<scene::Lod> levels, float radius) {
    auto shape =
        std::make_shared<const scene::Shape>(scene::Shape{.levels = std::move(levels), .radius = radius});
    return std::make_shared<const scene::Model>(scene::Model{.parts = {{.shape = std::move(shape)}}});
}

inline std::shared_ptr<const scene::Model> square(scene::Material material, float half_side = 1) {
    return model_of({{.mesh = square_mesh(half_side), .materials = {std::move(material)}}}, half_side * 1.5F);
}

inline std::shared_ptr<const scene::Model> lamp(const scene::PointLight& light) {
    return std::make_shared<const scene::Model>(scene::Model{.lights = {light}});
}

}  // namespace acdream::test
