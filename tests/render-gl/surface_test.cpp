#include "support/gl_test.hpp"

namespace acdream::test {
namespace {

using scene::Blend;

class Surfaces : public GlTest {
protected:
    /// The colour of `material` in front of a wall of 0x204060.
    std::uint32_t over_wall(const scene::Material& material, const scene::Finish& finish = {}) {
        const auto wall = scene.add(square(plain(0xFF204060), 9), at(10, 14, 0));
        const auto front = scene.add(square(material), at(10, 12, 0));
        scene.set_finish(front, finish);
        const std::uint32_t color = middle_rgb(capture(view));
        scene.remove(wall);
        scene.remove(front);
        return color;
    }

    /// Red, green above blue, white.
    static scene::Material quarters() {
        dat::Image pixels{32, 32};
        for (int i = 0; i < 32 * 32; ++i) {
            const auto color = dat::Color::from_argb(
                std::array{0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF}[i % 32 / 16 + i / 512 * 2]);
            pixels.rgba.insert(pixels.rgba.end(), {color.red, color.green, color.blue, color.alpha});
        }
        return {.image = std::make_shared<const scene::Image>(pixels)};
    }

    scene::View view = view_from(at(10, 10, 0));
};

TEST_F(Surfaces, EachBlendUsesItsFactors) {
    constexpr std::uint32_t quarter_alpha = 0x40804000;
    EXPECT_TRUE(near_color(over_wall(plain(quarter_alpha)), 0x804000));
    EXPECT_TRUE(near_color(over_wall(plain(quarter_alpha, Blend::alpha)), 0x384048));
    EXPECT_TRUE(near_color(over_wall(plain(quarter_alpha, Blend::alpha_additive)), 0x405060));
    EXPECT_TRUE(near_color(over_wall(plain(quarter_alpha, Blend::inverse_alpha)), 0x684018));
    EXPECT_TRUE(near_color(over_wall(plain(quarter_alpha, Blend::inverse_alpha_additive)), 0x807060));
    EXPECT_TRUE(near_color(over_wall(plain(quarter_alpha, Blend::additive)), 0xA08060));
}

TEST_F(Surfaces, TranslucencyScalesAlpha) {
    EXPECT_TRUE(near_color(
        over_wall({.image = plain_image(0xFFA0C0E0), .blend = Blend::alpha, .opacity = 0.5F}), 0x6080A0));
}

TEST_F(Surfaces, ClipMapsHaveHolesAndAreOtherwiseSolid) {
    EXPECT_TRUE(
        near_color(over_wall({.image = plain_image(0x60FF0000), .alpha_test = 100 / 255.0F}), 0x204060));
    EXPECT_TRUE(
        near_color(over_wall({.image = plain_image(0x68FF0000), .alpha_test = 100 / 255.0F}), 0xFF0000));
}

TEST_F(Surfaces, AFadingObjectBlendsItsOpaqueSurfaces) {
    EXPECT_TRUE(near_color(over_wall(plain(0xFFA0C0E0), {.opacity = 0.5F}), 0x6080A0));
    EXPECT_TRUE(near_color(over_wall(plain(0xFFA0C0E0), {.opacity = 0}), 0x204060));
}

TEST_F(Surfaces, APartsTranslucencyReplacesThatOfASurfaceThatShows) {
    scene::Material veil{.image = plain_image(0xFFA0C0E0), .blend = Blend::alpha, .opacity = 0.25F};
    EXPECT_TRUE(near_color(over_wall(veil, {.opacity = 0.5F}), 0x6080A0));
    veil.opacity = 0;
    EXPECT_TRUE(near_color(over_wall(veil, {.opacity = 0.5F}), 0x204060));
}

TEST_F(Surfaces, MultisampledSliversAreNoBrighterThanTheirTexture) {
    replace_renderer({.samples = 4});
    scene.set_atmosphere(
        {.sun = {0, -1, 0}, .sun_color = Vec3::Ones(), .ambient_color = Vec3::Zero(), .fog = false});
    // A fifth of a pixel wide, and lit along one edge only.
    scene::Mesh sliver = *square_mesh();
    for (scene::Vertex& vertex : sliver.vertices) {
        if (vertex.position.x < 0) vertex.normal = {};
        vertex.position.x = vertex.position.x * 0.006F + vertex.position.z * 0.1F;
    }
    const auto mesh = std::make_shared<const scene::Mesh>(sliver);
    scene.add(model_of({{.mesh = mesh, .materials = {plain(0xFF404040)}}}, 2), at(10, 12, 0));
    scene.add(square(plain(0xFF404040), 9), at(10, 14, 0));
    const dat::Image image = capture(view);
    EXPECT_GT(share_of(image, [](std::uint32_t rgb) { return channel(rgb, 0) < 0x40; }), 0);
    EXPECT_EQ(share_of(image, [](std::uint32_t rgb) { return channel(rgb, 0) > 0x40; }), 0);
}

TEST_F(Surfaces, BlendedOnesAreDrawnFarthestFirstInAnyOrderOfAdding) {
    scene.add(square(plain(0x80FF0000, Blend::alpha)), at(10, 12, 0));
    scene.add(square(plain(0x800000FF, Blend::alpha)), at(10, 14, 0));
    scene.add(square(plain(0x8000FF00, Blend::alpha)), at(10, 13, 0));
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x804020));
}

TEST_F(Surfaces, BacksAreNotDrawn) {
    scene.add(square(plain(0xFFFFFFFF)), at(10, 12, 0, 180));
    EXPECT_EQ(middle_rgb(capture(view)), 0U);
}

TEST_F(Surfaces, ImagesAreTheRightWayUpAndClampAtTheirEdges) {
    scene.add(square(quarters()), at(10, 11, 0));
    const auto image = capture(view_from(at(10, 10, 0), 256));
    EXPECT_TRUE(near_color(rgb_at(image, 0, 0), 0xFF0000));
    EXPECT_TRUE(near_color(rgb_at(image, 255, 0), 0x00FF00));
    EXPECT_TRUE(near_color(rgb_at(image, 0, 255), 0x0000FF));
    EXPECT_TRUE(near_color(rgb_at(image, 255, 255), 0xFFFFFF));
}

TEST_F(Surfaces, ImagesRepeatWhenUvsLeaveTheSquareOrScroll) {
    const auto tiled =
        scene.add(model_of({{.mesh = square_mesh(1, 2), .materials = {quarters()}}}, 2), at(10, 11, 0));
    EXPECT_TRUE(near_color(rgb_at(capture(view), 40, 40), 0xFF0000));
    scene.set_model(tiled, square(quarters()));
    scene.set_finish(tiled, {.uv_offset = {0.5F, 0}});
    EXPECT_TRUE(near_color(rgb_at(capture(view), 48, 16), 0xFF0000));
}

TEST_F(Surfaces, SunAmbientDiffuseAndLuminosityFollowRetail) {
    scene.set_atmosphere({.sun = {0, -0.5F, 0},
                          .sun_color = {1, 0, 0},
                          .ambient_level = 0.1F,
                          .ambient_color = {1, 1, 0},
                          .fog = false});
    // The ambient level is raised to 0.2, and then by a fifth of the sun.
    EXPECT_TRUE(near_color(over_wall(plain(0xFFFFFFFF)), 0xCC4C00));
    EXPECT_TRUE(near_color(over_wall({.image = plain_image(0xFFFFFFFF), .diffuse = 0.5F}), 0x662600));
    EXPECT_TRUE(near_color(over_wall({.image = plain_image(0xFF808080), .luminosity = 0.5F}), 0x806640));
    EXPECT_TRUE(near_color(over_wall(plain(0xFFFFFFFF), {.luminosity = 0.2F, .diffuse = 0}), 0x333333));
}

TEST_F(Surfaces, AZeroNormalGetsAmbientLight) {
    auto mesh = *square_mesh();
    for (auto& vertex : mesh.vertices) vertex.normal = {};
    scene.add(
        model_of({{.mesh = std::make_shared<const scene::Mesh>(mesh), .materials = {plain(0xFF808080)}}}, 2),
        at(10, 12, 0));
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x808080));
}

TEST_F(Surfaces, FogIsLinearInDistanceAndSomeSkipIt) {
    auto atmosphere = scene.atmosphere();
    atmosphere.fog = true;
    atmosphere.fog_start = 50;
    atmosphere.fog_end = 150;
    scene.set_atmosphere(atmosphere);
    const auto far = scene.add(square(plain(0xFFFFFFFF), 4), at(10, 110, 0));
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0x7F7F7F));
    scene.set_model(far,
                    square({.image = plain_image(0xFFFFFFFF), .blend = Blend::additive, .fogged = false}, 4));
    EXPECT_TRUE(near_color(middle_rgb(capture(view)), 0xFFFFFF));
}

TEST_F(Surfaces, BillboardsTurnToTheViewer) {
    const auto covered = [&](dat::DegradeMode facing, const Position& eye) {
        const auto sign = scene.add(
            model_of({{.mesh = square_mesh(), .materials = {plain(0xFFFFFFFF)}, .facing = facing}}, 2),
            at(10, 10, 0));
        const double share = share_of(capture(view_from(eye)), [](std::uint32_t rgb) { return rgb != 0; });
        scene.remove(sign);
        return share;
    };
    const Position from_east = at(12, 10, 0, 270);
    Position from_above = at(10, 10.001F, 2);
    from_above.frame.rotation = Eigen::AngleAxisf{radians(-90), Vec3::UnitX()};

    EXPECT_EQ(covered(dat::DegradeMode::fixed, from_east), 0);
    EXPECT_NEAR(covered(dat::DegradeMode::face_viewer, from_east), 0.25, 0.01);
    EXPECT_NEAR(covered(dat::DegradeMode::about_z, from_east), 0.25, 0.01);
    EXPECT_NEAR(covered(dat::DegradeMode::face_viewer, from_above), 0.25, 0.01);
    EXPECT_NEAR(covered(dat::DegradeMode::about_z, from_above), 0, 0.01);
}

TEST_F(Surfaces, PartsLandWhereObjectThenPartThenScalePutThem) {
    scene::Model model = *square(plain(0xFFFFFFFF), 0.25F);
    model.parts[0].frame = {{0, 1, 0.5F}, from_heading(-90)};
    model.parts[0].scale = {2, 1, 1};
    // Facing east at scale 2, the part is 2 m east and 1 m up, faces south again, and is 2 m by 1 m.
    scene.add(std::make_shared<const scene::Model>(model), at(10, 14, 0, 90), {.scale = 2});
    const auto image = capture(view);
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x)
            ASSERT_EQ(rgb_at(image, x, y) != 0, x >= 40 && x < 56 && y >= 20 && y < 28) << x << ", " << y;
    }
}

TEST_F(Surfaces, TheSkyFollowsTheEyeAndLiesBehindEverything) {
    scene.add(square(plain(0xFF0000FF), 3), {{}, {{0, 1, 0}}}, {.role = scene::Role::sky});
    scene.add(square(plain(0xFFFF0000), 20), at(10, 150, 0));
    const auto image = capture(view);
    EXPECT_TRUE(near_color(middle_rgb(image), 0xFF0000));
    EXPECT_TRUE(near_color(rgb_at(image, 2, 2), 0x0000FF));
}

TEST_F(Surfaces, DebugLinesShowUnlessHidden) {
    const std::array lines{scene::Line{{5, 14, 0.01F}, {15, 14, 0.01F}, dat::Color::from_argb(0xFF00FF00)}};
    scene.set_lines(home_block, lines);
    scene.add(square(plain(0xFFFF0000), 0.5F), at(10, 12, 0));
    const auto image = capture(view);
    EXPECT_EQ(rgb_at(image, 8, 31), 0x00FF00U);
    EXPECT_EQ(rgb_at(image, 32, 31), 0xFF0000U);
}

TEST_F(Surfaces, ObjectsAtTheFarCornerOfTheMapDoNotFight) {
    const auto corner = [](float y) { return outdoor_position(LandblockId::at(254, 254), {{100, y, 0}}); };
    scene.add(square(plain(0xFF00FF00), 200), corner(190));
    scene.add(square(plain(0xFFFF0000), 200), corner(190.01F));
    EXPECT_EQ(share_of(capture(view_from(corner(1))), [](std::uint32_t rgb) { return rgb == 0x00FF00; }), 1);
}

}  // namespace
}  // namespace acdream::test
