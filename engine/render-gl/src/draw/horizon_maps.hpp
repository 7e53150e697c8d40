#pragma once

#include "gl/gl.hpp"

#include <acdream/scene/detail/horizon.hpp>

#include <array>
#include <memory>

namespace acdream::render {

/// A horizon's heights, colours and normals on the GPU. They stay for as long as the horizon lives.
class HorizonMaps {
public:
    /// Drops up to two of the finest mipmap levels of the colours and normals, to fit in `budget` bytes.
    explicit HorizonMaps(std::size_t budget);

    /// Uploads about `allowance` more bytes of a horizon, and returns whether there is one to draw. A new one
    /// replaces the last incrementally.
    [[nodiscard]] bool provide(const std::shared_ptr<const scene::Horizon>& horizon, std::size_t allowance);

    [[nodiscard]] bool settled() const { return missing_.empty(); }
    [[nodiscard]] std::array<GLuint, 3> textures() const {
        return {textures_[0], textures_[1], textures_[2]};
    }
    [[nodiscard]] std::size_t bytes() const { return textures_[0] != 0 ? bytes_without(skipped_levels_) : 0; }
    [[nodiscard]] bool lost_detail() const { return textures_[0] != 0 && skipped_levels_ > 0; }

private:
    /// Rows of one level of one map.
    struct Strip {
        GLuint texture = 0;
        GLenum format{};
        int level = 0;
        int side = 0;
        int first_row = 0;
        dat::ByteView texels;
    };

    [[nodiscard]] static std::size_t bytes_without(int skipped_levels);
    void queue(GLuint texture, GLenum format, int side, std::span<const dat::Bytes> levels);

    int skipped_levels_ = 0;
    std::weak_ptr<const scene::Horizon> source_;
    std::array<TextureName, 3> textures_;
    bool filled_ = false;
    std::vector<Strip> missing_;  // They point into `source_`.
};

}  // namespace acdream::render
