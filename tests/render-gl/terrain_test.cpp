#include "support/gl_test.hpp"

#include <acdream/render-gl/camera.hpp>
#include <acdream/scene/landscape.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include <random>

namespace acdream::test {
namespace {

constexpr unsigned grass = 1;
constexpr unsigned sea = 18;

class Terrain : public GlTest {
protected:
    Terrain() {
        for (std::size_t i = 0; i < heights.size(); ++i) heights[i] = static_cast<float>(i);
        dat::TexMerge merge;
        for (unsigned type = 0; type <= dat::TerrainTexture::road_type; ++type)
            merge.textures.push_back({.terrain_type = type});
        landscape =
            std::make_shared<scene::Landscape>(scene::Landscape{.palette = world::TerrainPalette{merge}});
        landscape->textures.assign(merge.textures.size(), plain_image(0xFF00FF00));
        scene.set_landscape(landscape);
    }

    /// `height` is given a vertex's place on the whole map.
    static dat::Landblock block_at(int x, int y, unsigned type, int (*height)(int, int)) {
        dat::Landblock block{.id = LandblockId::at(x, y)};
        block.terrain.fill(dat::TerrainWord::of(type));
        for (int i = 0; i < dat::grid_points; ++i)
            block.height_index[i] = static_cast<std::uint8_t>(height(x * 8 + i / 9, y * 8 + i % 9));
        return block;
    }
    void lay(int radius, unsigned type, int (*height)(int, int)) {
        for (int x = home_block.x() - radius; x <= home_block.x() + radius; ++x) {
            for (int y = home_block.y() - radius; y <= home_block.y() + radius; ++y) {
                const dat::Landblock block = block_at(x, y, type, height);
                world::Neighbourhood around{};
                around[1][1] = &block;
                world::TerrainMesh mesh;
                world::mesh_terrain(around, heights, mesh);
                scene.set_terrain(mesh);
            }
        }
    }
    static int flat(int /*x*/, int /*y*/) { return 0; }
    static int rough(int x, int y) {
        return static_cast<int>(std::minstd_rand(x * 7919 + y * y * 31)() / 97 % 40);
    }

    static scene::View from_above(float height) {
        return render::Camera{at(96, 96, height), -90}.view({64, 64});
    }

    static std::shared_ptr<const scene::Image> stripes() {
        dat::Image pixels{16, 16};
        for (int i = 0; i < 16 * 16; ++i) pixels.rgba.insert(pixels.rgba.end(), 4, i % 4 < 2 ? 0 : 255);
        return std::make_shared<const scene::Image>(pixels);
    }

    world::HeightTable heights{};
    std::shared_ptr<scene::Landscape> landscape;
};

TEST_F(Terrain, TakesTheSameFewCallsAtRadius2And30) {
    replace_renderer({.count_calls = true});
    std::vector<render::Statistics> seen;
    for (const int radius : {2, 30}) {
        lay(radius, grass, flat);
        for (int frame = 0; frame < 2; ++frame) (void)capture(view_from(at(96, 96, 30)));
        seen.push_back(renderer.statistics());
    }
    EXPECT_GT(seen[0].gl_calls.terrain, 0);
    EXPECT_LE(seen[0].gl_calls.terrain, 6);
    EXPECT_EQ(seen[1].gl_calls.terrain, seen[0].gl_calls.terrain);
    EXPECT_EQ(seen[1].gl_calls.frame, seen[0].gl_calls.frame);
    // A quarter of the compass is in view.
    EXPECT_NEAR(static_cast<double>(seen[1].landblocks) / (61 * 61), 0.25, 0.03);
}

TEST_F(Terrain, HasNoCracks) {
    lay(3, grass, rough);
    for (int turn = 0; turn < 6; ++turn) {
        const render::Camera camera{at(191.3F, 0.7F, 300, static_cast<float>(turn) * 37), -88};
        EXPECT_EQ(
            share_of(capture(camera.view({256, 256})), [](std::uint32_t rgb) { return rgb == 0x00FF00; }), 1);
    }
}

TEST_F(Terrain, DrawsTheTrianglesThatEveryoneElseUses) {
    lay(1, grass, rough);
    // A quad at half height shows exactly where the ground is lower.
    Position level = at(96, 96, 20.25F);
    level.frame.rotation = Eigen::AngleAxisf{radians(-90), Vec3::UnitX()};
    scene.add(square(plain(0xFFFF0000), 200), level);
    scene::View plan = from_above(100);
    plan.ortho_height = 191;
    const auto map = capture(plan);
    const dat::Landblock block = block_at(home_block.x(), home_block.y(), grass, rough);
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x) {
            const Vec2 point = Vec2{96, 96} + Vec2{x - 31.5F, 31.5F - y} * (191.0F / 64);
            const float above = world::ground_at(block, heights, point.x(), point.y()).height - 20.25F;
            // GL moves vertices by up to 1/256 of a pixel, which is 1 cm here.
            if (std::abs(above) < 0.03F) continue;
            ASSERT_EQ(rgb_at(map, x, y), above > 0 ? 0x00FF00U : 0xFF0000U) << x << ", " << y;
        }
    }
}

TEST_F(Terrain, ReusesItsSlots) {
    lay(4, grass, flat);
    ASSERT_EQ(middle_rgb(capture(from_above(50))), 0x00FF00U);
    const std::size_t bytes = renderer.statistics().gpu_bytes;
    for (int round = 0; round < 3; ++round) {
        for (int i = 0; i < 81; ++i)
            scene.remove_terrain(LandblockId::at(home_block.x() - 4 + i / 9, home_block.y() - 4 + i % 9));
        EXPECT_EQ(middle_rgb(capture(from_above(50))), 0U);
        lay(4, grass, flat);
        EXPECT_EQ(middle_rgb(capture(from_above(50))), 0x00FF00U);
    }
    EXPECT_EQ(renderer.statistics().gpu_bytes, bytes);
}

TEST_F(Terrain, ManyNewLandblocksArriveOverSeveralFrames) {
    lay(0, grass, flat);
    const scene::View all = from_above(10'000);
    (void)capture(all);
    lay(20, grass, flat);
    std::vector<std::size_t> drawn;
    do {
        renderer.draw(scene, all, render::Renderer::no_framebuffer);
        drawn.push_back(renderer.statistics().landblocks);
    } while (!renderer.settled());
    EXPECT_EQ(drawn, (std::vector<std::size_t>{512, 1024, 1536, 1681}));
}

TEST_F(Terrain, IsLitByAmbientAndSun) {
    lay(0, grass, flat);
    scene.set_atmosphere({.sun = {0.3F, 0, 0.4F},
                          .sun_color = Vec3::Ones(),
                          .ambient_level = 0.25F,
                          .ambient_color = Vec3::Ones(),
                          .fog = false});
    EXPECT_TRUE(near_color(middle_rgb(capture(from_above(50))), 0x00A600));
}

TEST_F(Terrain, FogHidesTheEdgeOfTheRange) {
    lay(2, grass, flat);
    scene.set_atmosphere({.sun = Vec3::Zero(),
                          .ambient_level = 1,
                          .ambient_color = Vec3::Ones(),
                          .fog_start = 1e5F,
                          .fog_end = 2e5F,
                          .fog_color = {0, 0, 1}});
    scene.set_range(2 * block_size);
    const auto image = capture(view_from(at(96, 96, 100)));
    EXPECT_TRUE(near_color(rgb_at(image, 32, 63), 0x00FF00));
    EXPECT_TRUE(near_color(rgb_at(image, 32, 39), 0x0000FF)) << "430 m away";
}

TEST_F(Terrain, MipMapsAverageDistantTexture) {
    landscape->textures.assign(landscape->textures.size(), stripes());
    lay(4, grass, flat);
    EXPECT_EQ(share_of(capture(from_above(1000)),
                       [](std::uint32_t rgb) { return bool{near_color(rgb, 0x808080)}; }),
              1);
}

TEST_F(Terrain, OnlyWaterMoves) {
    landscape->textures.assign(landscape->textures.size(), stripes());
    for (const unsigned type : {grass, sea}) {
        lay(0, type, flat);
        scene::View view = from_above(15);
        const auto before = capture(view);
        view.seconds = 1.5;
        EXPECT_EQ(capture(view).rgba != before.rgba, type == sea);
    }
}

TEST_F(Terrain, DetailIsOffUntilItIsSwitchedOn) {
    landscape->details[0] = {plain_image(0x80FF0000), 4};
    lay(0, grass, flat);
    scene::View view = from_above(5);
    view.field_of_view = 5;
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x00FF00));
    scene.set_terrain_detail(true);
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x807F00));
    scene.set_terrain_detail(false);
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x00FF00));
}

TEST_F(Terrain, DetailFadesOutBy50Metres) {
    scene.set_terrain_detail(true);
    landscape->details[0] = {plain_image(0x80FF0000), 4};
    lay(0, grass, flat);
    // Straight above a vertex, where the fade is worked out.
    scene::View view = from_above(5);
    view.field_of_view = 5;
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x807F00));
    view.eye.frame.origin.z() = 30;
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x40BF00));
    view.eye.frame.origin.z() = 51;
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x00FF00));
}

TEST_F(Terrain, DetailDoesNotGlowInTheDark) {
    scene.set_terrain_detail(true);
    landscape->details[0] = {plain_image(0x80FF0000), 4};
    lay(0, grass, flat);
    scene::Atmosphere dusk = scene::Atmosphere::unlit();
    dusk.ambient_level = 0.25F;
    scene.set_atmosphere(dusk);
    scene::View view = from_above(5);
    view.field_of_view = 5;
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x202000));
}

TEST_F(Terrain, BuildingsAndCellsHaveDetailsOfTheirOwn) {
    landscape->details[1] = {plain_image(0x80FF0000), 4};
    landscape->details[2] = {plain_image(0x8000FF00), 4};
    const auto color_as = [&](scene::Role role) {
        const auto wall = scene.add(square(plain(0xFF808080)), at(10, 12, 0), {.role = role});
        const std::uint32_t color = middle_rgb(capture(view_from(at(10, 10, 0))));
        scene.remove(wall);
        return color;
    };
    EXPECT_TRUE(near_color(color_as(scene::Role::object), 0x808080));
    EXPECT_TRUE(near_color(color_as(scene::Role::building), 0xC04040));
    EXPECT_TRUE(near_color(color_as(scene::Role::env_cell), 0x40C040));

    scene::Atmosphere dusk = scene::Atmosphere::unlit();
    dusk.ambient_level = 0.25F;
    scene.set_atmosphere(dusk);
    EXPECT_TRUE(near_color(color_as(scene::Role::building), 0x901010))
        << "only the wall's own texture is lit";
}

}  // namespace
}  // namespace acdream::test
