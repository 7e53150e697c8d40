#pragma once

#include <acdream/scene/image.hpp>

#include <cstdint>
#include <memory>

namespace acdream::scene {

/// A blend mode. The comments give the source and destination factors.
enum class Blend : std::uint8_t {
    opaque,
    alpha,                   ///< alpha, 1 - alpha
    alpha_additive,          ///< alpha, 1
    inverse_alpha,           ///< 1 - alpha, alpha
    inverse_alpha_additive,  ///< 1 - alpha, 1
    additive,                ///< 1, 1
};

/// A Surface record resolved for drawing: its texture, blend mode and lighting.
struct Material {
    Id<dat::Surface> surface;
    std::shared_ptr<const Image> image;  ///< Null draws nothing.
    Blend blend = Blend::opaque;
    bool fogged = true;
    float alpha_test = 0;  ///< Texels with less alpha are discarded.
    float opacity = 1;     ///< Multiplies the texels' alpha.
    float luminosity = 0;  ///< Added to the light.
    float diffuse = 1;     ///< Multiplies the light.
};

}  // namespace acdream::scene
