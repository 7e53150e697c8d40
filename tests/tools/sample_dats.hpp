#pragma once

#include "support/program.hpp"
#include "support/world_folder.hpp"

#include <acdream/dat/cell.hpp>
#include <acdream/dat/image.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

namespace acdream::test {

using testing::AllOf;
using testing::HasSubstr;

MATCHER_P2(ExitsWith, status, message, "exits with " + std::to_string(status) + ", saying " + message) {
    return arg.status == status && arg.err.contains(message);
}
MATCHER(Succeeds, "") {
    return arg.status == 0;
}

inline void PrintTo(const Outcome& outcome, std::ostream* out) {
    *out << "status " << outcome.status << ": " << outcome.err;
}

/// Dats with a little of everything: the sloping block 0xA9B4, and the dungeon 0x0200, whose one cell has
/// the id of a Setup.
class SampleDats : public testing::Test {
protected:
    static inline const dat::Image sample_image{2, 1, {255, 0, 0, 255, 0, 0, 255, 128}};

    SampleDats() {
        add_textures();
        add_models();
        add_landblocks();
        folder.add(dat::Palette{{0x04000001}, {dat::Color::from_argb(0xFF112233)}});
        folder.add(dat::encode_samples({0x0A000001}, {8000, 1, {1, -2, 3}}));
        folder.portal.add(0x77000001, {1, 2, 3}, 4);
        folder.portal.set_iteration(5);
        folder.save();
    }

    [[nodiscard]] static boost::json::value json_of(const Outcome& outcome) {
        EXPECT_THAT(outcome, Succeeds());
        return boost::json::parse(outcome.out);
    }
    [[nodiscard]] dat::Container portal_dat() const { return dat::Container::open(portal).value(); }
    /// Puts bytes in the portal dat, whatever they are.
    void put_entry(std::uint32_t id, dat::Bytes bytes) const {
        auto writer = dat::DatWriter::from(portal_dat()).value();
        writer.add(id, std::move(bytes));
        writer.save(portal).value();
    }

    WorldFolder folder;
    ScratchFolder work;
    const std::filesystem::path& dats = folder.path();
    const std::filesystem::path portal = folder / "client_portal.dat";

private:
    /// 1 is `sample_image`, 2 green, 3 blue, and 4 a mask that shows its layer in the north-west quarter.
    void add_textures() {
        dat::Image mask{16, 16, dat::Bytes(1024, 0xFF)};
        for (int at = 0; at < 64; ++at) mask.rgba[4 * (at / 8 * 16 + at % 8) + 3] = 0;
        std::uint32_t index = 1;
        for (const dat::Image& image :
             {sample_image, {1, 1, {0, 200, 0, 255}}, {1, 1, {0, 0, 200, 255}}, mask}) {
            dat::RenderSurface surface = dat::encode_pixels({0x06000000 + index}, image);
            surface.category = 6;
            if (index == 4) {
                surface.format = dat::PixelFormat::landscape_alpha;
                surface.data.resize(256);
                for (std::size_t at = 0; at < 256; ++at) surface.data[at] = mask.rgba[4 * at + 3];
            }
            folder.add(surface);
            folder.add(dat::SurfaceTexture{.id = {0x05000000 + index++}, .images = {surface.id}});
        }
        folder.add(
            dat::Surface{.id = {0x08000001}, .flags = dat::Surface::clip_map, .texture = {0x05000001}});
        folder.region.tex_merge = {.corner_maps = {{8, {0x05000004}}},
                                   .textures = {{0, {0x05000002}}, {1, {0x05000003}}}};
    }

    void add_models() {
        dat::CellStructure shape;
        shape.vertices.add(0, {{0, 0, 0}, {0, 0, 1}, {{0, 0}}});
        shape.vertices.add(1, {{1, 0, 0}, {0, 0, 1}, {{1, 0}}});
        shape.vertices.add(2, {{0, 1, 0}, {0, 0, 1}, {{0, 0.25F}}});
        shape.polygons.add(0, {.vertices = {0, 1, 2}, .front_uvs = {0, 0, 0}});
        folder.add(dat::GfxObj{.id = {0x01000001},
                               .surfaces = {{0x08000001}},
                               .vertices = shape.vertices,
                               .polygons = shape.polygons});
        dat::Setup setup{
            .id = {0x02000100}, .parts = {{0x01000001}, {0x01000001}}, .scales = {{1, 1, 1}, {2, 3, 4}}};
        setup.placements.add(0, {.parts = {{}, {{10, 0, 0}, {0, 0, 0, 1}}}});
        folder.add(setup);
        dat::Environment environment{.id = {0x0D000000}};
        environment.structures.add(0, shape);
        folder.add(environment);
    }

    void add_landblocks() {
        dat::Landblock block{.id = {0xA9B4}, .has_objects = true};
        for (int at = 0; at < dat::grid_points; ++at)
            block.height_index[at] = static_cast<std::uint8_t>(at / 9 * 6);
        block.terrain[9 + 1] = dat::TerrainWord::of(1);
        folder.add(block);
        folder.add(dat::LandblockInfo{.id = block.id,
                                      .objects = {{{0x01000001}, {{5, 6, 7}}}, {{0x02000BAD}}},
                                      .buildings = {{{0x02000100}, {{100, 100, 25}}}}});
        folder.add(
            dat::SceneryList{{0x12000001}, {{.model = {0x01000001}, .min_scale = 1.1F, .max_scale = 1.1F}}});
        folder.region.terrain_types = {{}, {.scene_types = {0}}};
        folder.region.scene_types = {{.scenes = {{0x12000001}}}};

        folder.add(dat::Landblock{.id = {0x0200}, .has_objects = true});
        folder.add(dat::LandblockInfo{.id = {0x0200}, .cell_count = 1});
        folder.add(dat::EnvCell{.id = {0x02000100}, .surfaces = {{0x08000001}}, .objects = {{{0x01000001}}}});
    }
};

}  // namespace acdream::test
