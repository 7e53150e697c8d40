#include "yardstick.hpp"

#include <acdream/scene/pose.hpp>

#include <random>

namespace acdream::bench {
namespace {

/// Models in one landblock, each at its own place in one of 16 animations.
struct Crowd {
    static constexpr std::size_t instance_count = 1000;
    static constexpr std::size_t parts_each = 34;
    static constexpr std::size_t frame_count = std::size_t{16} * 30;

    Crowd() {
        std::mt19937 random{1};
        std::uniform_real_distribution<float> unit{-1, 1};
        const auto point = [&] { return Vec3{unit(random), unit(random), unit(random)}; };
        for (dat::AnimationFrame& frame : frames) {
            for (std::size_t part = 0; part < parts_each; ++part)
                frame.parts.push_back(
                    pack(Frame{point(), Quat{Eigen::AngleAxisf{unit(random), point().normalized()}}}));
        }
        const auto model = std::make_shared<scene::Model>();
        for (std::size_t part = 0; part < parts_each; ++part) {
            model->parts.push_back({std::make_shared<scene::Shape>(scene::Shape{{{}}, point(), 0.3F})});
        }
        for (std::size_t i = 0; i < instance_count; ++i) {
            const Frame frame{(point() + Vec3::Ones()) * 90, from_heading(unit(random) * 180)};
            positions.push_back(outdoor_position({0xA9B4}, frame));
            instances.push_back(scene.add(model, positions.back()));
        }
    }

    void pose(std::size_t instance, std::size_t tick) {
        const std::size_t at = (instance * 37 + tick) % (frame_count - 1);
        scene::show_pose(scene, instances[instance], {&frames[at], &frames[at + 1], 0.4F});
    }

    void measure(benchmark::State& state, const auto& step) {
        std::size_t tick = 0;
        for ([[maybe_unused]] auto iteration : state) {
            for (std::size_t instance = 0; instance < instance_count; ++instance) step(instance, tick);
            ++tick;
        }
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(instance_count * parts_each));
    }

    std::vector<dat::AnimationFrame> frames{frame_count};
    scene::Scene scene;
    std::vector<Position> positions;
    std::vector<scene::Instance> instances;
};

/// All of `show_pose`: blending, and writing what culling and the renderer read.
void pose_crowd(benchmark::State& state) {
    Crowd crowd;
    crowd.measure(state, [&](std::size_t instance, std::size_t tick) { crowd.pose(instance, tick); });
}

void move_and_pose_crowd(benchmark::State& state) {
    Crowd crowd;
    crowd.measure(state, [&](std::size_t instance, std::size_t tick) {
        crowd.scene.move(crowd.instances[instance], crowd.positions[instance]);
        crowd.pose(instance, tick);
    });
}

void set_crowd_poses(benchmark::State& state) {
    Crowd crowd;
    std::vector<Frame> pose;
    for (const PackedFrame& part : crowd.frames.front().parts) pose.push_back(unpack(part));
    crowd.measure(state, [&](std::size_t instance, std::size_t) {
        crowd.scene.set_pose(crowd.instances[instance], pose);
    });
}

[[maybe_unused]] const bool poses_registered = [] {
    using benchmark::RegisterBenchmark;
    RegisterBenchmark("pose/engine", pose_crowd);
    RegisterBenchmark("pose/memcpy", memcpy_yardstick, Crowd::instance_count * Crowd::parts_each, 64);
    RegisterBenchmark("pose_calls/move_and_show_pose", move_and_pose_crowd);
    RegisterBenchmark("pose_calls/set_pose", set_crowd_poses);
    return true;
}();

}  // namespace
}  // namespace acdream::bench
