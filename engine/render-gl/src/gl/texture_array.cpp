#include "gl/texture_array.hpp"

#include <bit>

namespace acdream::render {

TextureArray::TextureArray(int side, int layers, Filtering filtering, GLenum format)
    : name_{TextureName::made(glCreateTextures, GL_TEXTURE_2D_ARRAY)}, side_{side},
      bytes_{layer_bytes(side, format) * layers} {
    glTextureStorage3D(name_, static_cast<GLsizei>(std::bit_width(static_cast<unsigned>(side))), format, side,
                       side, layers);
    glTextureParameteri(
        name_, GL_TEXTURE_MIN_FILTER,
        static_cast<GLint>(filtering.trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST));
    if (filtering.anisotropy > 1)
        glTextureParameteri(name_, GL_TEXTURE_MAX_ANISOTROPY_EXT, filtering.anisotropy);
}

std::size_t TextureArray::layer_bytes(int side, GLenum format) {
    const std::size_t texels = (std::size_t{4} * side * side - 1) / 3;
    return format == GL_R8 ? texels : texels * 4;
}

void TextureArray::write(int layer, const scene::Image& image) const {
    for (int level = 0, side = side_; side > 0; ++level, side /= 2) {
        glTextureSubImage3D(name_, level, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                            image.texels(side).data());
    }
}

void TextureArray::copy(const TextureArray& source, int from, int to, int count) const {
    for (int level = 0, side = side_; side > 0; ++level, side /= 2) {
        glCopyImageSubData(source, GL_TEXTURE_2D_ARRAY, level, 0, 0, from, name_, GL_TEXTURE_2D_ARRAY, level,
                           0, 0, to, side, side, count);
    }
}

void TextureArray::clamp_to_edge() const {
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTextureParameteri(name_, axis, static_cast<GLint>(GL_CLAMP_TO_EDGE));
}

}  // namespace acdream::render
