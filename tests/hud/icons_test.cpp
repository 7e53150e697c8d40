#include "hud_driver.hpp"
#include "support/world_folder.hpp"

#include <acdream/dat/enum_map.hpp>
#include <acdream/demo/rules.hpp>

#include <gtest/gtest.h>

namespace acdream::test {
namespace {

using demo::ids::icon;

TEST(IconCache, LayersAreBlendedInTheirOrder) {
    const client::IconRules rules{demo_assets()};
    const client::IconLayers layered{icon(demo::Icon::skull), icon(demo::Icon::frost), icon(demo::Icon::key)};
    const Bytes drawn = rules.compose(layered).rgba;
    ASSERT_EQ(drawn.size(), 32UL * 32 * 4);

    std::vector<bool> covered(32UL * 32);
    for (const auto layer : {layered.overlay, layered.image, layered.underlay}) {
        const Bytes pixels = dat::load_image(demo_assets().dats(), layer).value().rgba;
        int seen = 0;
        for (std::size_t at = 0; at < drawn.size(); at += 4) {
            if (!covered[at / 4] && pixels[at + 3] == 255) {
                EXPECT_TRUE(std::equal(&pixels[at], &pixels[at] + 4, &drawn[at])) << at;
                ++seen;
            }
            if (pixels[at + 3] > 0) covered[at / 4] = true;
        }
        EXPECT_GT(seen, 0);
    }
    EXPECT_TRUE(rules.compose({{0x06FFFFFF}}).rgba.empty());
}

TEST(IconCache, TakeTheirBackgroundAndOutlineFromTheDatsSets) {
    WorldFolder folder;
    const auto image_id = [&](std::uint32_t id, Bytes rgba) {
        const int width = static_cast<int>(rgba.size() / 4);
        folder.add(dat::encode_pixels({id}, {width, 1, std::move(rgba)}));
        return id;
    };
    const auto set = [&](std::uint32_t id, std::vector<Table<std::uint32_t, std::uint32_t>::Entry> ids) {
        folder.add(dat::EnumIdMap{.id = {id}, .client = {.ids = {std::move(ids)}}});
        return id;
    };
    set(0x25000000, {{0x10000004, set(0x25000001, {{2, image_id(0x06000001, {1, 0, 0, 255, 1, 0, 0, 255})}})},
                     {0x10000005, set(0x25000002, {{6, image_id(0x06000002, {2, 0, 0, 255})},
                                                   {0x21, image_id(0x06000003, {3, 0, 0, 255})}})}});
    client::Object fiery_armor{.type = 0x2, .icon_effects = 0x20};
    fiery_armor.icon = {image_id(0x06000004, {0, 0, 0, 0, 255, 255, 255, 255})};

    const Gui gui;
    Bytes drawn;
    ui::IconCache icons{folder.open(), [&](const dat::Image& image) {
                            drawn = image.rgba;
                            return no_texture(image);
                        }};
    ASSERT_NE(icons.get(icons.of(fiery_armor)), ImTextureID{});
    EXPECT_EQ(drawn, (Bytes{1, 0, 0, 255, 2, 0, 0, 255}));
    fiery_armor.icon_effects = 0;
    ASSERT_NE(icons.get(icons.of(fiery_armor)), ImTextureID{});
    EXPECT_EQ(drawn, (Bytes{1, 0, 0, 255, 3, 0, 0, 255}));
}

TEST(IconCache, AreBoundedButLastTheirFrame) {
    const Gui gui;
    std::vector<std::weak_ptr<void>> made;
    ui::IconCache icons{demo_assets(), [&](const dat::Image& image) {
                            ui::Texture texture = no_texture(image);
                            made.push_back(texture);
                            return texture;
                        }};
    const auto alive = [&] { return std::ranges::count(made, false, &std::weak_ptr<void>::expired); };
    const auto nth = [](std::uint32_t number) {
        const auto digit = [&](std::uint32_t unit) {
            return icon(static_cast<demo::Icon>(number / unit % 20));
        };
        return ui::IconLayers{digit(1), digit(20), digit(400)};
    };
    ImGui::NewFrame();
    for (std::uint32_t number = 0; number < 1500; ++number) ASSERT_NE(icons.get(nth(number)), ImTextureID{});
    EXPECT_EQ(alive(), 1500);
    ImGui::EndFrame();
    ImGui::NewFrame();
    ASSERT_EQ(icons.get(nth(0)), ui::texture_id(made[0].lock().get()));
    ASSERT_NE(icons.get(nth(1500)), ImTextureID{});
    EXPECT_EQ(alive(), ui::IconCache::capacity);
    EXPECT_FALSE(made[0].expired());
    ImGui::EndFrame();
}

}  // namespace
}  // namespace acdream::test
