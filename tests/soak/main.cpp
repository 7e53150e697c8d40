// usage: acdream-soak [SECONDS]
// Roams the demo world at radius 7, then lets 10,000 differently dressed figures come and go.
// Prints GPU and process memory ten times in each part. Process memory is read on Linux only.

#include "support/process_memory.hpp"

#include <acdream/demo/landmarks.hpp>
#include <acdream/render-gl/camera.hpp>
#include <acdream/render-gl/offscreen.hpp>
#include <acdream/render-gl/renderer.hpp>
#include <acdream/scene/effects.hpp>
#include <acdream/scene/streamer.hpp>
#include <acdream/world/terrain.hpp>

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <random>

namespace {

using namespace acdream;

constexpr int reports = 10;

class Soak {
public:
    /// A circle through the town, three laps in all, so that terrain is left and met again.
    void roam(double seconds) {
        constexpr float circle = 20 * block_size;
        const auto start = std::chrono::steady_clock::now();
        for (int report = 1; report <= reports;) {
            const double done =
                std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count() / seconds;
            const auto heading = static_cast<float>(3 * 360 * done);
            const Vec3 point = Vec3{96 + circle, 96, 0} + from_heading(heading) * Vec3{-circle, 0, 0};
            Position eye = outdoor_position(demo::town_block, {point, from_heading(heading)});
            eye.frame.origin.z() = world::ground_at(assets_, eye).value_or(world::Ground{}).height + 30;
            frame(render::Camera{eye, -10});
            if (done * reports >= report) print(fmt::format("roam {:4.0f} s", seconds * report++ / reports));
        }
    }

    void cycle_appearances() {
        constexpr int figures = 10'000;
        constexpr int arrivals_a_frame = 10;
        const render::Camera camera{demo::places::square.position(4), -15};
        streamer_.finish(stage_, camera.position());
        std::array<scene::Instance, 100> crowd{};
        for (int i = 0; i < figures; ++i) {
            Position place = demo::places::square.position();
            place.frame.origin += Eigen::Vector3i{i % 10 - 5, i / 10 % 10 + 5, 0}.cast<float>();
            stage_.remove(crowd[i % crowd.size()]);
            crowd[i % crowd.size()] =
                stage_.add(scene::load_model(assets_, {demo::ids::human.value}, outfit()), place);
            if (i % arrivals_a_frame == 0) frame(camera);
            if ((i + 1) % (figures / reports) == 0) print(fmt::format("figure {:5}", i + 1));
        }
    }

private:
    scene::Appearance outfit() {
        scene::Appearance appearance{.base_palette = demo::ids::human_palette};
        for (const auto garment : {demo::ids::shirt, demo::ids::trousers, demo::ids::hat}) {
            appearance.wear(assets_, demo::ids::human, garment,
                            demo::ids::dyes[random_() % demo::ids::dyes.size()],
                            std::uniform_real_distribution{}(random_));
        }
        // No two are alike: each has one colour of its own, at the palette's far end.
        appearance.ranges.push_back({demo::ids::human_palette, 2047 - outfits_ % 100, 1});
        appearance.ranges.push_back({demo::ids::human_palette, 1900 - outfits_ / 100, 1});
        ++outfits_;
        return appearance;
    }

    void frame(const render::Camera& camera) {
        streamer_.update(stage_, camera.position());
        effects_.enliven(stage_, streamer_.lively_arrivals());
        effects_.update(stage_, camera.position(), 0.05F);
        renderer_.draw(stage_, camera.view({320, 180}), render::Renderer::no_framebuffer);
        ++frames_;
    }

    void print(const std::string& stage) const {
        fmt::print("{}: {:6} frames, {:3} landblocks, {:6} instances, GPU {:5.1f} MiB, process {:5.1f} MiB\n",
                   stage, frames_, stage_.landblock_count(), stage_.instance_count(),
                   static_cast<double>(renderer_.statistics().gpu_bytes) / 1_MiB,
                   test::process_mib("VmRSS:"));
    }

    render::OffscreenContext context_ = render::OffscreenContext::open().value();
    world::Assets assets_ = world::Assets::open(ACDREAM_DEMO_DIR, {.log = Logger::to_stderr()}).value();
    render::Renderer renderer_{{.log = assets_.log()}};
    scene::Scene stage_;
    scene::Streamer streamer_{assets_, {.radius = 7}};
    scene::Effects effects_{assets_};
    std::minstd_rand random_;
    std::uint32_t outfits_ = 0;
    int frames_ = 0;
};

}  // namespace

int main(int count, char** arguments) {
    const double seconds = count > 1 ? std::strtod(arguments[1], nullptr) : 300;
    if (count > 2 || !(seconds > 0)) {
        fmt::print(stderr, "usage: acdream-soak [SECONDS]\n");
        return 2;
    }
    Soak soak;
    soak.roam(seconds);
    soak.cycle_appearances();
}
