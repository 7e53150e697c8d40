#include "support/gl_test.hpp"
#include "support/world_folder.hpp"

#include <acdream/demo/landmarks.hpp>
#include <acdream/render-gl/camera.hpp>
#include <acdream/scene/detail/horizon.hpp>
#include <acdream/scene/horizon.hpp>
#include <acdream/scene/landscape.hpp>
#include <acdream/scene/sky.hpp>
#include <acdream/scene/streamer.hpp>

#include <random>

namespace acdream::test {
namespace {

constexpr float map_metres = map_blocks * block_size;
constexpr float summit = 700;

std::uint32_t scramble(int x, int y, int seed) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(x + 4096 * y) * 0x9E3779B1U + static_cast<std::uint32_t>(seed);
    for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    return bits >> 8;
}

/// A map with heights that run as retail's do, all 32 types, roads, and cliffs of up to 700 m in one cell.
/// Nothing in it is black. `edit` may change a landblock, or refuse it.
world::Assets rough_terrain(auto&& edit) {
    WorldFolder folder;
    for (int i = 0; i < 256; ++i)
        folder.region.height_table[i] = static_cast<float>(i <= 200 ? 2 * i : 400 + (i - 200) * 300 / 55);
    for (std::uint32_t type = 0; type < 32; ++type)
        folder.region.terrain_types.push_back({.color = dat::Color::from_argb(0xFF404040 | type * 0x253B61)});
    for (int i = 0; i < map_blocks * map_blocks; ++i) {
        dat::Landblock block{.id = LandblockId::at(i / map_blocks, i % map_blocks)};
        for (int at = 0; at < dat::grid_points; ++at) {
            const int x = block.id.x() * 8 + at / 9;
            const int y = block.id.y() * 8 + at % 9;
            const std::uint32_t bits = scramble(x, y, 1);
            block.height_index[at] = static_cast<std::uint8_t>(bits % 61 == 0 ? bits >> 8 : bits % 40);
            block.terrain[at] = dat::TerrainWord::of(scramble(x / 3, y / 3, 2), x % 16 == 0 ? 1 : 0);
        }
        if (edit(block)) folder.add(block);
    }
    return folder.open();
}

const world::Assets& whole_rough_terrain() {
    static const world::Assets assets = rough_terrain([](dat::Landblock&) { return true; });
    return assets;
}

/// `where` is measured from the corner of the map.
scene::View looking(const Vec3& where, float heading, float pitch, float field_of_view = 60) {
    scene::View view =
        render::Camera{outdoor_position(LandblockId{}, {where, from_heading(heading)}), pitch}.view(
            {320, 180});
    view.field_of_view = field_of_view;
    return view;
}

/// Where the ray through a pixel comes down to height 0, from the corner of the map.
std::optional<Vec2> landing(const scene::View& view, int x, int y) {
    const auto size = Eigen::Vector2i{view.viewport.width, view.viewport.height}.cast<float>().eval();
    const Vec2 off = (Eigen::Vector2i{x, y}.cast<float>() + (Vec2::Ones() - size) / 2) *
                     (2 * std::tan(radians(view.field_of_view) / 2) / size.y());
    const Vec3 ray = view.eye.frame.rotation * Vec3{off.x(), 1, -off.y()};
    const Vec3 eye = block_offset(LandblockId{}, view.eye.cell.block()) + view.eye.frame.origin;
    if (ray.z() >= 0) return std::nullopt;
    return (eye - ray * (eye.z() / ray.z())).head<2>();
}

/// The share of the pixels in which a channel differs by more than `tolerance`.
double share_changed(const dat::Image& a, const dat::Image& b, int tolerance) {
    int changed = 0;
    for (std::size_t at = 0; at < a.rgba.size(); at += 4) {
        const auto differs = [&](std::size_t i) {
            return std::abs(a.rgba[at + i] - b.rgba[at + i]) > tolerance;
        };
        changed += differs(0) || differs(1) || differs(2) ? 1 : 0;
    }
    return static_cast<double>(changed) / (a.width * a.height);
}

class Horizon : public GlTest {
protected:
    void show(const world::Assets& assets) {
        scene.set_landscape(scene::load_landscape(assets));
        scene.set_horizon(scene::load_horizon(assets));
    }
    /// Gives the scene `percent` of the landblocks around a view as terrain of its own.
    void add_near_terrain(const world::Assets& assets, const scene::View& view, unsigned percent) {
        for (const LandblockId block : std::exchange(near_terrain, {})) scene.remove_terrain(block);
        const LandblockId middle = view.eye.cell.block();
        for (int x = middle.x() - 18; x <= middle.x() + 18; ++x) {
            for (int y = middle.y() - 18; y <= middle.y() + 18; ++y) {
                if (!LandblockId::on_map(x, y) || random() % 100 >= percent) continue;
                if (const auto mesh = world::load_terrain(assets, LandblockId::at(x, y))) {
                    scene.set_terrain(*mesh);
                    near_terrain.push_back(mesh->block);
                }
            }
        }
    }
    /// A black pixel whose ray comes down on the map has gone through the terrain.
    void expect_no_gap(const scene::View& view) {
        const auto image = capture(view);
        for (int i = 0; i < image.width * image.height; ++i) {
            if (rgb_at(image, i % image.width, i / image.width) != 0) continue;
            const auto point = landing(view, i % image.width, i / image.width);
            ASSERT_FALSE(point && point->minCoeff() > 0 && point->maxCoeff() < map_metres)
                << "pixel " << i % image.width << ", " << i / image.width << " from " << to_string(view.eye);
        }
    }
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 4096) / 4096;
    }

    std::minstd_rand random{10};
    std::vector<LandblockId> near_terrain;
};

TEST_F(Horizon, NoSkyShowsThroughHoweverMuchOfTheNearTerrainHasArrived) {
    const world::Assets& assets = whole_rough_terrain();
    show(assets);
    for (unsigned round = 0; round < 24; ++round) {
        Vec3 eye{between(0, map_metres), between(0, map_metres), 0};
        eye.z() = world::ground_at(assets, looking(eye, 0, 0).eye)->height + std::exp2(between(3, 14));
        // Each is aimed at some distance, so that the borders of all levels come into narrow views too.
        const float pitch = -degrees(std::atan2(eye.z(), std::exp2(between(10, 15))));
        const scene::View view = looking(eye, between(0, 360), pitch, between(5, 90));
        add_near_terrain(assets, view, round % 3 * 50);
        expect_no_gap(view);
    }
}

TEST_F(Horizon, LandblocksThatDisagreeAboutAnEdgeMeetAtTheBorderOfTheNearTerrain) {
    const world::Assets assets = rough_terrain([](dat::Landblock& block) {
        block.height_index.fill(static_cast<std::uint8_t>(scramble(block.id.x(), block.id.y(), 3) % 50));
        return std::abs(block.id.x() - 100) < 40 && std::abs(block.id.y() - 100) < 40;
    });
    show(assets);
    for (const float heading : {0.0F, 100.0F, 225.0F}) {
        // The bottom of the frame is over 3 km out, where the near terrain has taken on the far terrain's
        // heights.
        const scene::View view = looking({19300, 19300, 1100}, heading, -16.2F, 4);
        add_near_terrain(assets, view, 100);
        expect_no_gap(view);
        EXPECT_GT(renderer.statistics().landblocks, renderer.statistics().far_landblocks);
    }
}

TEST_F(Horizon, LacksJustTheLandblocksThatTheDatsLack) {
    const auto present = [](int x, int y) {
        return scramble(x, y, 4) % 5 != 0 && (x / 20 != 6 || y / 20 != 7);
    };
    std::size_t count = 0;
    const world::Assets assets = rough_terrain([&](dat::Landblock& block) {
        count += present(block.id.x(), block.id.y()) ? 1 : 0;
        return present(block.id.x(), block.id.y());
    });
    show(assets);
    EXPECT_EQ(scene.landblock_count(), count);

    // Four pixels to a landblock, and all levels.
    scene::View plan = looking({128 * block_size, 128 * block_size, summit + 1}, 0, -90);
    plan.viewport = {1024, 1024};
    plan.ortho_height = 256 * block_size;
    add_near_terrain(assets, plan, 50);
    const auto image = capture(plan);
    for (int i = 0; i < 1024 * 1024; ++i) {
        const int x = i % 1024 / 4;
        const int y = 255 - i / 1024 / 4;
        ASSERT_EQ(rgb_at(image, i % 1024, i / 1024) != 0, LandblockId::on_map(x, y) && present(x, y))
            << x << ", " << y;
    }
}

TEST_F(Horizon, NothingPopsWhereAPatchChangesLevelOrTier) {
    show(whole_rough_terrain());
    scene.set_atmosphere({});
    constexpr float start = 64 * block_size;
    constexpr float row = start + block_size / 2;
    add_near_terrain(whole_rough_terrain(), looking({start, row, 0}, 0, 0), 100);
    const float tier =
        std::sqrt(std::pow(scene::Horizon::exact_range, 2.0F) - std::pow(block_size / 2, 2.0F));
    // Due east of `start` a patch of each level begins just at the reach of the level below.
    for (const float reach : {tier, 4608.0F, 9216.0F, 18432.0F}) {
        const float x = reach == tier ? start + scene::Horizon::exact_range - tier : start;
        // As large as in a frame 720 pixels high.
        const auto from = [&](float step) {
            return capture(looking({x + step, row, summit - 1}, 90, -degrees(std::atan2(summit, reach)), 15));
        };
        const auto before = from(-0.01F);
        const std::size_t triangles = renderer.statistics().far_triangles;
        const auto after = from(0.01F);
        EXPECT_NE(renderer.statistics().far_triangles, triangles) << reach;
        // What is left are pixels on the outlines of cliffs, which any step changes.
        EXPECT_LT(share_changed(before, after, 16), 0.003) << reach;
    }
}

TEST_F(Horizon, HasRetailsTrianglesUntilTheNearTerrainArrives) {
    const world::Assets& assets = whole_rough_terrain();
    show(assets);
    // A quad shows exactly where the ground is lower.
    Position level = looking({20000, 30000, 41}, 0, -90).eye;
    scene.add(square(plain(0xFF000000), 2000), level);
    scene::View plan = looking({20000, 30000, summit + 1}, 0, -90);
    plan.ortho_height = 500;
    const auto outline = [&] {
        auto image = capture(plan);
        for (auto& byte : image.rgba) byte = byte != 0 ? 1 : 0;
        return image;
    };
    const auto far = outline();
    EXPECT_NEAR(share_of(far, [](auto rgb) { return rgb == 0; }), 0.5, 0.2);
    add_near_terrain(assets, plan, 100);
    scene.set_horizon(nullptr);
    EXPECT_EQ(share_changed(far, outline(), 0), 0);
}

TEST_F(Horizon, ShrinksToASmallBudget) {
    replace_renderer({.gpu_budget = 32_MiB});
    expected_log = {"the GPU budget is too small for this view; lowering detail"};
    show(whole_rough_terrain());
    expect_no_gap(looking({20000, 20000, 3000}, 45, -20));
    EXPECT_LE(renderer.statistics().gpu_bytes, 8_MiB);
}

class DemoHorizon : public Horizon {
protected:
    void stream(const scene::View& view, bool horizon, int object_radius = -1) {
        streamer.set_options(
            {.radius = 3, .object_radius = object_radius, .env_cell_radius = -1, .horizon = horizon});
        streamer.finish(scene, view.eye);
    }

    const Vec3 town = block_offset(LandblockId{}, demo::town_block) + Vec3{96, 96, 0};
    world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR, {.log = log.logger()}).value();
    scene::Streamer streamer{assets};
};

TEST_F(DemoHorizon, TheNearTerrainIsTheSameWithAndWithout) {
    scene.set_atmosphere({.fog = false});
    const scene::View view = looking(town + Vec3{0, 0, 120}, 30, -50);
    stream(view, false, 3);
    const auto without = capture(view);
    stream(view, true, 3);
    EXPECT_EQ(share_changed(without, capture(view), 0), 0);
    EXPECT_EQ(scene.landblock_count(), 65025U);
}

TEST_F(DemoHorizon, HasTheMeanColoursOfTheNearTerrain) {
    // Nine pixels to a cell, with a vertex in the middle of each nine by nine.
    scene::View plan = looking(town + Vec3{0, 0, summit}, 0, -90);
    plan.viewport = {9 * 41, 9 * 41};
    plan.ortho_height = 41 * cell_size;
    scene.set_horizon(scene::load_horizon(assets));
    const auto far = capture(plan);
    scene.set_horizon(nullptr);
    stream(plan, false);
    const auto near = capture(plan);
    int worst = 0;
    for (int i = 0; i < 41 * 41 * 3; ++i) {
        const int x = i / 3 % 41 * 9;
        const int y = i / 3 / 41 * 9;
        int sum = 0;
        for (int at = 0; at < 81; ++at) sum += channel(rgb_at(near, x + at % 9, y + at / 9), i % 3);
        worst = std::max(worst, std::abs(sum / 81 - channel(rgb_at(far, x + 4, y + 4), i % 3)));
    }
    // Textures are uneven, and the far terrain knows only their means.
    EXPECT_LE(worst, 12);
}

TEST_F(DemoHorizon, KeepsToItsCallsTrianglesAndBytesWithAllOfItInView) {
    replace_renderer({.count_calls = true});
    scene::View everything = looking({map_metres / 2, map_metres / 2, summit}, 0, -90);
    everything.ortho_height = 2 * map_metres;
    stream(everything, true);
    (void)capture(everything);
    const render::Statistics& drawn = renderer.statistics();
    EXPECT_EQ(drawn.landblocks, 65025U);
    EXPECT_GT(drawn.far_landblocks, 64000U);
    EXPECT_GT(drawn.far_triangles, 130'000U);
    EXPECT_LT(drawn.triangles, 2'000'000U);
    EXPECT_LT(drawn.gpu_bytes, 150_MiB);
    EXPECT_EQ(drawn.gl_calls.terrain, 6);
}

TEST_F(DemoHorizon, ArrivesOverAFewFramesAndGoesWithItsMemory) {
    const scene::View view = looking(town + Vec3{0, 0, 900}, 200, -10);
    stream(view, false);
    (void)capture(view);
    const std::size_t bytes = renderer.statistics().gpu_bytes;
    stream(view, true);
    int frames = 0;
    do {
        renderer.draw(scene, view, render::Renderer::no_framebuffer);
    } while (++frames < 10 && !renderer.settled());
    EXPECT_EQ(frames, 3);
    const auto arrived = renderer.read_frame();
    EXPECT_EQ(share_changed(arrived, render::Renderer{{.samples = 1}}.capture(scene, view).value(), 0), 0);

    scene.set_horizon(scene::load_horizon(assets));
    renderer.draw(scene, view, render::Renderer::no_framebuffer);
    EXPECT_FALSE(renderer.settled());
    EXPECT_EQ(share_changed(arrived, renderer.read_frame(), 0), 0)
        << "the old one shows until the new one has come";

    streamer = scene::Streamer{assets};
    scene.set_horizon(nullptr);
    (void)capture(view);
    EXPECT_LT(renderer.statistics().gpu_bytes, bytes + 4_MiB);
}

TEST_F(DemoHorizon, ShowsThroughTheHazeByDayAndNightButNotThroughAServersFog) {
    const scene::View view = looking(town + Vec3{0, 0, 1500}, 220, -8, 6);
    stream(view, true);
    scene::Effects effects{assets};
    scene::Sky sky{assets};
    const auto clear_share = [&](float time, const scene::SkyOptions& options) {
        sky.set_options(options);
        sky.update(scene, effects, view.eye, {.time = time}, 0);
        const Vec3 fog = scene.atmosphere().fog_color * 255;
        return share_of(capture(view), [&](auto rgb) {
            return std::abs(static_cast<float>(channel(rgb, 2)) - fog.z()) > 4;
        });
    };
    EXPECT_GT(clear_share(0.5F, {.day_group = 0}), 0.95);
    EXPECT_GT(clear_share(0, {.day_group = 0}), 0.95);
    EXPECT_EQ(clear_share(0.5F, {.fog = world::SkyFog{.start = 0, .end = 50, .color = {1, 0, 0}}}), 0);
}

TEST_F(DemoHorizon, TheSeaGoesOnBeyondTheMap) {
    const scene::View view = looking({map_metres - 5000, map_metres - 100, 4000}, 20, -35);
    stream(view, true);
    const auto image = capture(view);
    EXPECT_NE(middle_rgb(image), 0U);
    EXPECT_EQ(share_of(image, [&](auto rgb) { return bool{near_color(rgb, middle_rgb(image))}; }), 1);
}

TEST_F(DemoHorizon, ObjectsDwindleBeforeTheEdgeOfTheirRange) {
    scene.set_horizon(scene::load_horizon(assets));
    scene.set_range(1000);
    const auto red_share = [&](float distance) {
        const auto wall = scene.add(square(plain(0xFFFF0000), distance / 10),
                                    looking(town + Vec3{0, distance, 2000}, 0, 0).eye);
        const double share = share_of(capture(looking(town + Vec3{0, 0, 2000}, 0, 0)),
                                      [](auto rgb) { return rgb == 0xFF0000; });
        scene.remove(wall);
        return share;
    };
    const double whole = red_share(100);
    EXPECT_GT(whole, 0);
    EXPECT_EQ(red_share(599), whole);
    EXPECT_NEAR(red_share(800) / whole, 0.56, 0.1);
    EXPECT_EQ(red_share(999), 0);
}

}  // namespace
}  // namespace acdream::test
