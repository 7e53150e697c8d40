#pragma once

#include "gl/gl.hpp"

#include <acdream/scene/image.hpp>

namespace acdream::render {

struct Filtering {
    int anisotropy = 1;
    bool trilinear = true;  ///< Trilinear filtering, which in software doubles the cost of a texture.
};

/// A texture array of square layers with all their mipmaps. It repeats unless told otherwise.
class TextureArray {
public:
    TextureArray() = default;
    /// Allocates the layers. `format` is GL_RGBA8, or GL_R8 to keep only red.
    TextureArray(int side, int layers, Filtering filtering, GLenum format = GL_RGBA8);

    [[nodiscard]] static std::size_t layer_bytes(int side, GLenum format = GL_RGBA8);

    /// Uploads an image to a layer. It must be at least as large as a layer.
    void write(int layer, const scene::Image& image) const;
    void copy(const TextureArray& source, int from, int to, int count) const;
    void clamp_to_edge() const;

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    operator GLuint() const { return name_; }

private:
    TextureName name_;
    int side_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace acdream::render
