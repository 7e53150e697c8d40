#include "draw/terrain_pass.hpp"

#include "draw/mirror.hpp"
#include "draw/terrain_shaders.hpp"
#include "gl/driver.hpp"

#include <algorithm>

namespace acdream::render {
namespace {

constexpr std::uint32_t max_tiling = 511;

using Layers = std::vector<const scene::Image*>;

int side_of(const Layers& layers, int halvings) {
    const auto first = std::ranges::find_if(layers, [](const auto* image) { return image != nullptr; });
    const int side = first != layers.end() ? (*first)->side() : 1;
    return std::min(side, scene::Image::max_side >> halvings);
}

std::size_t bytes_of(const Layers& layers, int halvings, GLenum format) {
    return layers.size() * TextureArray::layer_bytes(side_of(layers, halvings), format);
}

TextureArray array_of(const Layers& layers, int halvings, Filtering filtering, GLenum format) {
    const int side = side_of(layers, halvings);
    TextureArray array{side, std::max(static_cast<int>(layers.size()), 1), filtering, format};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (layers[i] != nullptr && layers[i]->side() >= side) array.write(static_cast<int>(i), *layers[i]);
    }
    return array;
}

}  // namespace

Result<ProgramName> TerrainPass::link() {
    return link_program(std::array{version_glsl, shared_glsl, terrain_vertex_glsl},
                        std::array{version_glsl, shared_glsl, terrain_fragment_glsl});
}

void TerrainPass::upload_landscape(const scene::Landscape& landscape) {
    Layers colors;
    std::vector<GLuint> types;
    for (unsigned type = 0; type < std::min(landscape.textures.size(), landscape.palette.textures().size());
         ++type) {
        const scene::Image* image = landscape.textures[type].get();
        const auto layer = std::ranges::find(colors, image) - colors.begin();
        if (std::cmp_equal(layer, colors.size())) colors.push_back(image);
        const std::uint32_t tiling = std::clamp(landscape.palette.textures()[type].tiling, 1U, max_tiling);
        types.push_back(static_cast<GLuint>(layer) | (world::is_water(type) ? 1U << 6 : 0) | tiling << 7);
    }
    glProgramUniform1uiv(program_, 0, static_cast<GLsizei>(types.size()), types.data());

    Layers masks;
    Layers details;
    for (const auto& mask : landscape.masks) masks.push_back(mask.get());
    for (const auto& detail : landscape.details) details.push_back(detail.image.get());

    const auto bytes_at = [&](int halvings) {
        return bytes_of(colors, halvings, GL_RGBA8) + bytes_of(masks, halvings, GL_R8) +
               bytes_of(details, halvings, GL_RGBA8);
    };
    int halvings = 0;
    while (bytes_at(halvings) > texture_budget_ &&
           scene::Image::max_side >> halvings > scene::Image::min_side)
        ++halvings;
    lost_detail_ = bytes_at(halvings) < bytes_at(0);

    colors_ = array_of(colors, halvings, filtering_, GL_RGBA8);
    masks_ = array_of(masks, halvings, filtering_, GL_R8);
    details_ = array_of(details, halvings, filtering_, GL_RGBA8);
    masks_.clamp_to_edge();
}

TerrainPass::Block TerrainPass::pack(const world::TerrainMesh& mesh, const world::TerrainPalette& palette) {
    Block block{mesh.block.value, mesh.heights, mesh.normals};
    for (std::size_t cell = 0; cell < mesh.cells.size(); ++cell) {
        const world::CellBlend blend = palette.blend(mesh.cells[cell] & ~world::TerrainMesh::split_bit);
        const unsigned count = blend.overlay_count + blend.road_count;
        auto& paint = block.paints[cell];
        paint[0] = static_cast<std::uint16_t>(blend.base | count << 8 | (mesh.cells[cell] >> 31) << 15);
        for (unsigned i = 0; i < count; ++i) {
            const world::BlendLayer& layer = blend.layers[i];
            paint[1 + i] = static_cast<std::uint16_t>(layer.texture | layer.rotation << 6 | layer.mask << 8);
        }
    }
    return block;
}

void TerrainPass::prepare(const Retained& retained, std::uint64_t seen, const DrawList& list) {
    constexpr int max_uploads = 128;
    constexpr std::uint32_t vertices_per_block = 3 * triangles_per_block;

    commands_.clear();
    if (landscape_.lock() != retained.landscape) {
        landscape_ = retained.landscape;
        seen = 0;
        if (retained.landscape) upload_landscape(*retained.landscape);
    }
    if (!retained.landscape) return;

    blocks_.reserve(retained.terrain.size() * sizeof(Block));
    copy_changed(retained.terrain_revisions, seen, max_uploads, [&](std::size_t first, std::size_t count) {
        staged_.clear();
        for (const auto& mesh : std::span{retained.terrain}.subspan(first, count))
            staged_.push_back(pack(mesh, retained.landscape->palette));
        write_buffer(blocks_, first * sizeof(Block), std::span{staged_});
    });

    for (const std::uint32_t slot : list.terrain)
        commands_.push_back({.vertices = vertices_per_block, .first_vertex = slot * vertices_per_block});
    command_buffer_.reserve(std::span{commands_}.size_bytes());
}

void TerrainPass::draw() const {
    if (commands_.empty()) return;  // ARB_multi_draw_indirect lets a driver refuse a count of 0.
    write_buffer(command_buffer_, 0, std::span{commands_});
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, command_buffer_);
    glUseProgram(program_);
    glMultiDrawArraysIndirect(GL_TRIANGLES, nullptr, static_cast<GLsizei>(commands_.size()), 0);
}

std::size_t TerrainPass::bytes() const {
    return colors_.bytes() + masks_.bytes() + details_.bytes() + blocks_.bytes() + command_buffer_.bytes();
}

}  // namespace acdream::render
