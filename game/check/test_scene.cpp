#include "test_scene.hpp"

#include <acdream/render-gl/camera.hpp>
#include <acdream/scene/landscape.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include <fmt/core.h>

// Each expected colour follows from the blend equation or the pixel format, and not from any frame.

namespace acdream::game::check {
namespace {

using scene::Blend;
using scene::Material;

constexpr LandblockId test_block{0xC0C0};
/// With a field of view of 90 degrees, the landblock fills the frame from this height.
constexpr float eye_height = block_size / 2;
constexpr int texture_side = scene::Image::min_side;

constexpr std::uint32_t opaque = 0xFF000000;
constexpr std::uint32_t ground = 0x204060, sand = 0xC0A020;
constexpr std::uint32_t red = 0xFF0000, green = 0x00FF00, blue = 0x0000FF, white = 0xFFFFFF;
constexpr Quarters primaries{opaque | red, opaque | green, opaque | blue, opaque | white};

Quarters plain(std::uint32_t color) {
    return {color, color, color, color};
}

/// The bytes of a square image whose quarters are each one repeated texel or DXT block.
Bytes quartered(int side, const std::array<Bytes, 4>& quarters) {
    Bytes bytes;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Bytes& unit = quarters[2 * y / side * 2 + 2 * x / side];
            bytes.insert(bytes.end(), unit.begin(), unit.end());
        }
    }
    return bytes;
}

std::shared_ptr<const scene::Image> image_of(const Quarters& colors, int side = texture_side) {
    std::array<Bytes, 4> texels;
    for (std::size_t at = 0; at < texels.size(); ++at) {
        const auto color = dat::Color::from_argb(colors[at]);
        texels[at] = {color.red, color.green, color.blue, color.alpha};
    }
    return std::make_shared<const scene::Image>(dat::Image{side, side, quartered(side, texels)});
}

/// An image that goes through the dats' pixel decoder. With a palette it is a clip map.
std::shared_ptr<const scene::Image> decoded(dat::PixelFormat format, Bytes data,
                                            const dat::Palette* palette = nullptr) {
    const dat::RenderSurface stored{
        .width = texture_side, .height = texture_side, .format = format, .data = std::move(data)};
    const bool clip_map = palette != nullptr;
    return std::make_shared<const scene::Image>(
        dat::decode_pixels(stored, palette, clip_map).value_or(dat::Image{}), clip_map);
}

/// A level square from -1 to 1 that faces up, with its texture's top to the north.
std::shared_ptr<const scene::Model> square_of(Material material) {
    constexpr PackedVec3 up{0, 0, 1};
    auto mesh = std::make_shared<const scene::Mesh>(scene::Mesh{.vertices = {{{-1, -1, 0}, up, 0, 1},
                                                                             {{1, -1, 0}, up, 1, 1},
                                                                             {{1, 1, 0}, up, 1, 0},
                                                                             {{-1, 1, 0}, up, 0, 0}},
                                                                .indices = {0, 1, 2, 0, 2, 3},
                                                                .ranges = {{.index_count = 6}}});
    auto shape = std::make_shared<const scene::Shape>(scene::Shape{
        .levels = {{.mesh = std::move(mesh), .materials = {std::move(material)}}}, .radius = 1.5F});
    return std::make_shared<const scene::Model>(scene::Model{.parts = {{.shape = std::move(shape)}}});
}

class SceneBuilder {
public:
    SceneBuilder() {
        built_.scene.set_atmosphere(scene::Atmosphere::unlit());
        constexpr int side = block_cells * TestScene::cell_pixels;
        const Position eye = outdoor_position(test_block, {{block_size / 2, block_size / 2, eye_height}});
        built_.view = render::Camera{eye, -90}.view({side, side});
        built_.view.field_of_view = 90;
    }

    TestScene build() && {
        add_terrain();
        add_texture_sizes();
        add_pixel_formats();
        add_blending();
        add_depth_order();
        return std::move(built_);
    }

private:
    /// Starts the next tile. The top two rows are the terrain's own.
    void expect(std::string name, const Quarters& expected) {
        built_.tiles.push_back({std::move(name), next_ % block_cells, next_ / block_cells, expected});
        ++next_;
    }

    /// Adds a square at a height above the ground, sized and placed so that it covers the newest tile.
    scene::Instance cover(std::shared_ptr<const scene::Model> square, float height = 12) {
        const TestScene::Tile& tile = built_.tiles.back();
        const float shrink = (eye_height - height) / eye_height;
        const auto from_middle = [&](int cell) {
            return ((static_cast<float>(cell) + 0.5F) * cell_size - block_size / 2) * shrink;
        };
        const Vec3 origin{block_size / 2 + from_middle(tile.column), block_size / 2 - from_middle(tile.row),
                          height};
        return built_.scene.add(std::move(square), outdoor_position(test_block, {origin}),
                                {.scale = cell_size / 2 * shrink});
    }

    void add_tile(std::string name, Material material, const Quarters& expected) {
        expect(std::move(name), expected);
        cover(square_of(std::move(material)));
    }

    /// The north edge is sand, which a side mask blends in. The cell at the north-west corner is road.
    void add_terrain() {
        constexpr unsigned sand_type = 1, road_type = dat::TerrainTexture::road_type, west_side = 0b1001;
        dat::TexMerge merge{.side_maps = {{.code = west_side}}};
        for (unsigned type = 0; type <= road_type; ++type) merge.textures.push_back({.terrain_type = type});
        scene::Landscape landscape{.palette = world::TerrainPalette{merge}};
        landscape.textures.assign(road_type + 1, image_of(plain(opaque | ground)));
        landscape.textures[sand_type] = image_of(plain(opaque | sand));
        landscape.textures[road_type] = image_of(primaries);
        landscape.masks = {image_of({0, opaque | white, 0, opaque | white})};
        built_.scene.set_landscape(std::make_shared<const scene::Landscape>(std::move(landscape)));

        dat::Landblock land{.id = test_block};
        for (int x = 0; x < dat::grid_side; ++x)
            land.terrain[world::grid_index(x, block_cells)] = dat::TerrainWord::of(sand_type);
        for (int corner = 0; corner < 4; ++corner)
            land.terrain[world::grid_index(corner % 2, block_cells - corner / 2)] =
                dat::TerrainWord::of(0, 1);
        world::Neighbourhood blocks{};
        blocks[1][1] = &land;
        world::TerrainMesh mesh;
        world::mesh_terrain(blocks, {}, mesh);
        built_.scene.set_terrain(mesh);

        built_.tiles = {{"terrain road", 0, 0, primaries},
                        {"terrain blend", 4, 0, {sand, sand, ground, ground}},
                        {"terrain", 4, 1, plain(ground)}};
    }

    /// Each size has its own texture array, so two of each test the choice of both array and layer.
    void add_texture_sizes() {
        std::uint32_t level = 0x10;
        for (int side = scene::Image::min_side; side <= scene::Image::max_side; side *= 2) {
            for (int layer = 0; layer < 2; ++layer, level += 0x10) {
                const Quarters colors{opaque | level << 16, opaque | level << 8, opaque | level,
                                      opaque | (white - level * 0x010101)};
                add_tile(fmt::format("opaque surface of {0}x{0} texels", side),
                         {.image = image_of(colors, side)}, colors);
            }
        }
        const auto square = square_of({.image = image_of(primaries)});
        for (int instance = 0; instance < 2; ++instance) {
            expect("instanced model", primaries);
            cover(square);
        }
        expect("repeating texture", {opaque | white, opaque | blue, opaque | green, opaque | red});
        built_.scene.set_finish(cover(square), {.uv_offset = {0.5F, 0.5F}});
        add_tile("diffuse and luminosity",
                 {.image = image_of(primaries), .luminosity = 0.25F, .diffuse = 0.5F},
                 {0xBF0000, 0x00BF00, 0x0000BF, 0xBFBFBF});
    }

    void add_pixel_formats() {
        using enum dat::PixelFormat;
        constexpr int blocks = texture_side / 4;
        // A block whose end colours are red and blue, and whose texels all have one index.
        const auto block = [](Bytes alpha, int index) {
            const auto indices = static_cast<std::uint8_t>(index * 0x55);
            for (const std::uint8_t byte : Bytes{0x00, 0xF8, 0x1F, 0x00, indices, indices, indices, indices})
                alpha.push_back(byte);
            return alpha;
        };
        const Bytes clear(8, 0), solid(8, 0xFF), third(8, 0x55), solid_5{0xFF, 0, 0, 0, 0, 0, 0, 0},
            third_5{0x55, 0, 0, 0, 0, 0, 0, 0};
        add_tile("DXT1 texture",
                 {.image = decoded(
                      dxt1, quartered(blocks, {block({}, 0), block({}, 1), block({}, 2), block({}, 3)}))},
                 {red, blue, 0xAA0055, 0x5500AA});
        // A third of blue over two thirds of the ground is 15 2B 95.
        const Quarters by_alpha{red, 0x152B95, ground, 0x5500AA};
        const auto alpha_blocks = [&](const Bytes& full, const Bytes& part) {
            return quartered(blocks, {block(full, 0), block(part, 1), block(clear, 2), block(full, 3)});
        };
        add_tile("DXT3 texture", {.image = decoded(dxt3, alpha_blocks(solid, third)), .blend = Blend::alpha},
                 by_alpha);
        add_tile("DXT5 texture",
                 {.image = decoded(dxt5, alpha_blocks(solid_5, third_5)), .blend = Blend::alpha}, by_alpha);

        // Indices below 8 are holes.
        dat::Palette palette{.colors = std::vector(0x200, dat::Color::from_argb(opaque | white))};
        palette.colors[8] = dat::Color::from_argb(opaque | red);
        palette.colors[0x108] = dat::Color::from_argb(opaque | green);
        const Bytes indices = quartered(texture_side, {Bytes{8, 0}, Bytes{7, 0}, Bytes{8, 1}, Bytes{9, 0}});
        add_tile("paletted clip map",
                 {.image = decoded(index16, indices, &palette), .alpha_test = 100 / 255.0F},
                 {red, ground, green, white});
        add_tile(
            "alpha test",
            {.image = image_of({0xE0FF0000, 0xB000FF00, 0x000000FF, 0xFFFFFFFF}), .alpha_test = 200 / 255.0F},
            {red, ground, ground, white});
    }

    /// The colour 80 40 00 lies over the ground's 20 40 60, with alphas of 0, 1/4, 3/4 and 1.
    void add_blending() {
        const auto image = image_of({0x00804000, 0x40804000, 0xBF804000, 0xFF804000});
        add_tile("alpha blending", {.image = image, .blend = Blend::alpha},
                 {ground, 0x384048, 0x684018, 0x804000});
        add_tile("inverse alpha blending", {.image = image, .blend = Blend::inverse_alpha},
                 {0x804000, 0x684018, 0x384048, ground});
        add_tile("additive blending", {.image = image, .blend = Blend::additive}, plain(0xA08060));
        add_tile("additive blending by alpha", {.image = image, .blend = Blend::alpha_additive},
                 {ground, 0x405060, 0x807060, 0xA08060});
        add_tile("translucency", {.image = image_of(primaries), .blend = Blend::alpha, .opacity = 0.5F},
                 {0x902030, 0x10A030, 0x1020B0, 0x90A0B0});
    }

    void add_depth_order() {
        const auto sheet = [](std::uint32_t color, Blend blend = Blend::opaque) {
            return square_of({.image = image_of(plain(color)), .blend = blend});
        };
        constexpr std::uint32_t half = 0x80000000;
        expect("depth test, nearer first", plain(green));
        cover(sheet(opaque | green), 12.05F);
        cover(sheet(opaque | red), 12);
        expect("depth test, nearer last", plain(green));
        cover(sheet(opaque | red), 12);
        cover(sheet(opaque | green), 12.05F);
        expect("depth test under the terrain", plain(ground));
        cover(sheet(opaque | red), -1);
        expect("depth test of a blended surface", plain(green));
        cover(sheet(opaque | green), 24);
        cover(sheet(half | red, Blend::alpha), 12);
        // From the top: a half of red, a quarter of green, an eighth of blue and an eighth of the ground.
        expect("order of blended surfaces", plain(0x84482C));
        cover(sheet(half | red, Blend::alpha), 36);
        cover(sheet(half | blue, Blend::alpha), 12);
        cover(sheet(half | green, Blend::alpha), 24);
    }

    TestScene built_;
    int next_ = 2 * block_cells;
};

}  // namespace

TestScene make_test_scene() {
    return SceneBuilder{}.build();
}

}  // namespace acdream::game::check
