#include "terrain.hpp"

#include <acdream/scene/landscape.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include <algorithm>
#include <bit>

namespace acdream::acdat {
namespace {

constexpr int cell_pixels = 256;
constexpr int block_pixels = cell_pixels * block_cells;

/// Samples an image bilinearly, from the mip level that suits the pixels that it is spread over.
class Sampler {
public:
    Sampler(const scene::Image& image, std::uint32_t tiling, bool wraps)
        : tiling_{static_cast<float>(std::clamp<std::uint32_t>(tiling, 1, cell_pixels))},
          side_{std::min(image.side(),
                         static_cast<int>(std::bit_floor(static_cast<unsigned>(cell_pixels / tiling_))))},
          texels_{image.texels(side_)}, wraps_{wraps} {}

    /// `uv` runs from 0 to 1 across the cell.
    [[nodiscard]] Vec4 at(const Vec2& uv) const {
        const Vec2 place = uv * tiling_ * static_cast<float>(side_) - Vec2::Constant(0.5F);
        const int x = static_cast<int>(place.x() + 1) - 1, y = static_cast<int>(place.y() + 1) - 1;
        const float right = place.x() - static_cast<float>(x), down = place.y() - static_cast<float>(y);
        return (texel(x, y) * (1 - right) + texel(x + 1, y) * right) * (1 - down) +
               (texel(x, y + 1) * (1 - right) + texel(x + 1, y + 1) * right) * down;
    }

private:
    [[nodiscard]] Vec4 texel(int x, int y) const {
        const auto inside = [&](int at) {
            return static_cast<std::size_t>(wraps_ ? at & (side_ - 1) : std::clamp(at, 0, side_ - 1));
        };
        return Eigen::Vector4<std::uint8_t>::Map(&texels_[4 * (inside(y) * side_ + inside(x))]).cast<float>();
    }

    float tiling_;
    int side_;
    dat::ByteView texels_;
    bool wraps_;
};

Vec2 rotated(Vec2 uv, int quarter_turns) {
    for (; quarter_turns > 0; --quarter_turns) uv = Vec2{1 - uv.y(), uv.x()};
    return uv;
}

/// Blends one terrain cell's layers into `image`, whose first row is north.
void bake_cell(const scene::Landscape& landscape, const world::CellBlend& blend, int x, int y,
               dat::Image& image) {
    const auto texture = [&](std::size_t index) {
        return Sampler{*landscape.textures[index], landscape.palette.textures()[index].tiling, true};
    };
    const auto each_pixel = [&](auto paint) {
        for (int row = 0; row < cell_pixels; ++row) {
            const std::ptrdiff_t first =
                std::ptrdiff_t{(block_cells - 1 - y) * cell_pixels + row} * block_pixels +
                std::ptrdiff_t{x} * cell_pixels;
            for (int column = 0; column < cell_pixels; ++column) {
                auto pixel = Eigen::Vector3<std::uint8_t>::Map(image.rgba.data() + 4 * (first + column));
                const Vec2 uv =
                    (Eigen::Vector2i{column, row}.cast<float>() + Vec2::Constant(0.5F)) / cell_pixels;
                const Vec3 color = paint(uv, pixel.cast<float>());
                pixel = (color + Vec3::Constant(0.5F)).cast<std::uint8_t>();
            }
        }
    };
    each_pixel(
        [base = texture(blend.base)](const Vec2& uv, const Vec3&) -> Vec3 { return base.at(uv).head<3>(); });
    for (const world::BlendLayer& layer :
         std::span{blend.layers}.first(blend.overlay_count + blend.road_count)) {
        const Sampler over = texture(layer.texture);
        const Sampler mask{*landscape.masks[layer.mask], 1, false};
        each_pixel([&](const Vec2& uv, const Vec3& beneath) -> Vec3 {
            const float kept = mask.at(rotated(uv, layer.rotation)).w() / 255;
            return beneath * kept + over.at(uv).head<3>() * (1 - kept);
        });
    }
}

dat::Image bake_texture(const scene::Landscape& landscape, const world::TerrainMesh& terrain) {
    dat::Image image{block_pixels, block_pixels,
                     dat::Bytes(std::size_t{4} * block_pixels * block_pixels, 0xFF)};
    for (int x = 0; x < block_cells; ++x) {
        for (int y = 0; y < block_cells; ++y)
            bake_cell(landscape, landscape.palette.blend(terrain.pal_code(x, y)), x, y, image);
    }
    return image;
}

scene::Mesh terrain_triangles(const world::TerrainMesh& terrain) {
    scene::Mesh mesh;
    mesh.vertices.resize(dat::grid_points);
    for (const world::Triangle& triangle : terrain.triangles()) {
        for (const Vec3& corner : triangle) {
            const int x = static_cast<int>(corner.x() / cell_size),
                      y = static_cast<int>(corner.y() / cell_size);
            mesh.indices.push_back(static_cast<std::uint32_t>(world::grid_index(x, y)));
            mesh.vertices[mesh.indices.back()] = {pack(corner), pack(terrain.normal(x, y)),
                                                  corner.x() / block_size, 1 - corner.y() / block_size};
        }
    }
    mesh.ranges = {{.index_count = static_cast<std::uint32_t>(mesh.indices.size())}};
    return mesh;
}

}  // namespace

std::optional<std::size_t> add_terrain(const world::Assets& assets, LandblockId block,
                                       ExportScene& exported) {
    const auto terrain = world::load_terrain(assets, block);
    if (!terrain) return std::nullopt;
    const dat::Image texture = bake_texture(*scene::load_landscape(assets), *terrain);
    exported.materials.push_back({"terrain", dat::png_file(texture).value()});
    exported.meshes.push_back({"terrain", terrain_triangles(*terrain), {exported.materials.size() - 1}});
    return exported.meshes.size() - 1;
}

}  // namespace acdream::acdat
