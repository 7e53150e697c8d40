#pragma once

#include "gl/buffer.hpp"
#include "gl/texture_array.hpp"

#include <acdream/scene/mesh.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace acdream::render {

/// A run of a pool's units.
struct Spot {
    std::uint32_t first = 0;
    std::uint32_t units = 0;
};

/// One piece of GPU storage that many things share. Gaps are closed by moving to another piece.
class Pool {
public:
    Pool(std::size_t unit_bytes, std::size_t max_units) : unit_bytes_{unit_bytes}, max_units_{max_units} {}
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    virtual ~Pool() = default;

    [[nodiscard]] bool has_room(std::uint32_t units) const {
        return (units == 1 && !holes_.empty()) || end_ + units <= capacity_;
    }
    [[nodiscard]] Spot take(std::uint32_t units);
    void give_back(Spot spot);
    /// Moves every spot that is taken to the start of new storage.
    void repack(std::size_t capacity, std::span<Spot*> taken);

    [[nodiscard]] std::size_t unit_bytes() const { return unit_bytes_; }
    [[nodiscard]] std::size_t max_units() const { return max_units_; }
    [[nodiscard]] std::size_t used() const { return used_; }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }

protected:
    struct Move {
        Spot from;
        std::uint32_t to = 0;
    };
    virtual void move_house(std::size_t capacity, std::span<const Move> moves) = 0;

private:
    std::size_t unit_bytes_;
    std::size_t max_units_;
    std::size_t capacity_ = 0;
    std::size_t used_ = 0;
    std::uint32_t end_ = 0;
    std::vector<std::uint32_t> holes_;  // Of one unit each.
};

/// A unit is a layer.
class ImagePool final : public Pool {
public:
    ImagePool(int side, int max_layers, Filtering filtering)
        : Pool{TextureArray::layer_bytes(side), static_cast<std::size_t>(max_layers)}, side_{side},
          filtering_{filtering} {}

    [[nodiscard]] const TextureArray& array() const { return array_; }

private:
    void move_house(std::size_t capacity, std::span<const Move> moves) override;

    int side_;
    Filtering filtering_;
    TextureArray array_;
};

/// A unit is the size of a vertex. A mesh's indices follow its vertices.
class MeshPool final : public Pool {
public:
    MeshPool();

    [[nodiscard]] static std::uint32_t units_for(const scene::Mesh& mesh);
    [[nodiscard]] static std::uint32_t first_index(Spot spot, const scene::Mesh& mesh);
    void write(Spot spot, const scene::Mesh& mesh) const;
    [[nodiscard]] GLuint vertex_array() const { return vertex_array_; }

private:
    void move_house(std::size_t capacity, std::span<const Move> moves) override;

    VertexArrayName vertex_array_;
    BufferName buffer_;
};

}  // namespace acdream::render
