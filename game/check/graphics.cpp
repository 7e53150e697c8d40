#include "graphics.hpp"

#include <acdream/render-gl/offscreen.hpp>
#include <acdream/render-gl/renderer.hpp>

#include <fmt/core.h>

#include <cstdlib>

namespace acdream::game::check {
namespace {

/// Of 255. OpenGL may round either way in the sampler and again in each of three blended layers.
constexpr int color_tolerance = 4;

std::uint32_t rgb_of(const dat::Image& frame, std::size_t pixel) {
    const std::uint8_t* rgba = &frame.rgba[pixel * 4];
    return static_cast<std::uint32_t>(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

bool is_near(std::uint32_t a, std::uint32_t b) {
    for (int shift = 0; shift < 24; shift += 8) {
        if (std::abs(static_cast<int>(a >> shift & 0xFF) - static_cast<int>(b >> shift & 0xFF)) >
            color_tolerance)
            return false;
    }
    return true;
}

/// Describes the first wrong pixel. Only the middle of each quarter is read, which no filter blurs.
std::optional<std::string> tile_fault(const TestScene::Tile& tile, const dat::Image& frame) {
    constexpr int quarter_side = TestScene::cell_pixels / 2, probe_side = 4;
    constexpr int margin = (quarter_side - probe_side) / 2;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int left = tile.column * TestScene::cell_pixels + quarter % 2 * quarter_side + margin;
        const int top = tile.row * TestScene::cell_pixels + quarter / 2 * quarter_side + margin;
        const std::uint32_t expected = tile.expected[quarter] & 0xFFFFFF;
        for (int at = 0; at < probe_side * probe_side; ++at) {
            const int x = left + at % probe_side, y = top + at / probe_side;
            const std::uint32_t found = rgb_of(frame, static_cast<std::size_t>(y) * frame.width + x);
            if (!is_near(found, expected))
                return fmt::format("{}: a pixel is {:06X}, and should be {:06X}", tile.name, found, expected);
        }
    }
    return std::nullopt;
}

/// Takes the kernel's release out of a Mesa device's name: it may hold the name of whoever built it.
std::string without_kernel(std::string text) {
    if (const std::size_t at = text.find("DRM "); at != std::string::npos)
        text.replace(at, text.find(')', at) - at, "DRM");
    return text;
}

}  // namespace

std::vector<std::string> wrong_tiles(const TestScene& test, const dat::Image& frame) {
    if (frame.width != test.view.viewport.width || frame.height != test.view.viewport.height)
        return {fmt::format("the frame has the wrong size, {}x{}", frame.width, frame.height)};
    std::vector<std::string> faults;
    for (const TestScene::Tile& tile : test.tiles) {
        if (auto fault = tile_fault(tile, frame)) faults.push_back(std::move(*fault));
    }
    return faults;
}

bool frames_agree(const dat::Image& a, const dat::Image& b) {
    if (a.rgba.size() != b.rgba.size()) return false;
    const std::size_t pixels = a.rgba.size() / 4;
    std::size_t different = 0;
    for (std::size_t at = 0; at < pixels; ++at) different += is_near(rgb_of(a, at), rgb_of(b, at)) ? 0 : 1;
    return different <= pixels / 100;
}

Section check_graphics() {
    Section section;
    const auto context = render::OffscreenContext::open();
    if (!context) {
        section.failures.add(context.error().message);
        return section;
    }
    const TestScene test = make_test_scene();
    std::string device, paths;
    std::vector<dat::Image> frames;
    for (const auto path : {render::TexturePath::arrays, render::TexturePath::bindless}) {
        const std::string name = path == render::TexturePath::arrays ? "arrays" : "bindless";
        const Logger log{[&](LogLevel level, std::string_view message) {
            if (level == LogLevel::error) section.failures.add(fmt::format("{}: {}", name, message));
        }};
        render::Renderer renderer{{.textures = path, .debug = true, .log = log}};
        device = without_kernel(renderer.device().name);
        const auto frame = renderer.capture(test.scene, test.view);
        if (!frame && frame.error().message.ends_with("has no bindless textures")) {
            section.notes.add("the driver has no bindless textures");
            continue;
        }
        if (!frame) {
            section.failures.add(fmt::format("{}: {}", name, without_kernel(frame.error().message)));
            continue;
        }
        for (const std::string& fault : wrong_tiles(test, *frame))
            section.failures.add(fmt::format("{}: {}", name, fault));
        paths += (paths.empty() ? "" : " and ") + name;
        frames.push_back(*frame);
    }
    if (frames.size() == 2 && !frames_agree(frames[0], frames[1]))
        section.failures.add("arrays and bindless textures give different frames");
    section.summary =
        paths.empty() ? device : fmt::format("{} tests with {} on {}", test.tiles.size(), paths, device);
    return section;
}

}  // namespace acdream::game::check
