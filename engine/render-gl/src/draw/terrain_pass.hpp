#pragma once

#include "draw/frame_uniforms.hpp"
#include "gl/buffer.hpp"
#include "gl/texture_array.hpp"

#include <acdream/scene/landscape.hpp>

#include <vector>

namespace acdream::render {

/// Mirrors a scene's terrain and landscape, and draws all of it with one command buffer.
class TerrainPass {
public:
    static constexpr std::size_t triangles_per_block = std::size_t{2} * world::block_cell_count;

    [[nodiscard]] static Result<ProgramName> link();
    /// The landscape's textures are made small enough to fit in `texture_budget` bytes.
    TerrainPass(ProgramName program, Filtering filtering, std::size_t texture_budget)
        : program_{std::move(program)}, filtering_{filtering}, texture_budget_{texture_budget} {}

    /// Copies what has a revision above `seen`.
    void prepare(const Retained& retained, std::uint64_t seen, const DrawList& list);
    void draw() const;

    [[nodiscard]] GLuint blocks() const { return blocks_; }
    [[nodiscard]] GLuint colors() const { return colors_; }
    [[nodiscard]] GLuint masks() const { return masks_; }
    [[nodiscard]] GLuint details() const { return details_; }
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] bool lost_detail() const { return lost_detail_; }

private:
    /// A landblock as the vertex shader reads it.
    struct Block {
        std::uint32_t id = 0;
        std::array<float, dat::grid_points> heights{};
        std::array<std::uint32_t, dat::grid_points> normals{};
        /// First the base texture, the count of layers << 8 and the split << 15. Then for each layer its
        /// texture, its rotation << 6 and its mask << 8.
        std::array<std::array<std::uint16_t, 1 + world::CellBlend::max_layers>, world::block_cell_count>
            paints{};
    };
    struct Command {
        std::uint32_t vertices = 0;
        std::uint32_t instances = 1;
        std::uint32_t first_vertex = 0;
        std::uint32_t base_instance = 0;
    };

    void upload_landscape(const scene::Landscape& landscape);
    [[nodiscard]] static Block pack(const world::TerrainMesh& mesh, const world::TerrainPalette& palette);

    ProgramName program_;
    Filtering filtering_;
    std::size_t texture_budget_;
    bool lost_detail_ = false;
    std::weak_ptr<const scene::Landscape> landscape_;
    TextureArray colors_, masks_, details_;
    Buffer blocks_, command_buffer_;
    std::vector<Block> staged_;
    std::vector<Command> commands_;
};

}  // namespace acdream::render
