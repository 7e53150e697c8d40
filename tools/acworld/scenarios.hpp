#pragma once

#include <acdream/physics/body.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What `acworld simulate` reads. docs/physics.md describes the file.

namespace acdream::acworld {

struct ScenarioStep {
    // Once, in this order:
    std::optional<Vec3> velocity;
    std::optional<physics::MotionInput> input;
    std::optional<physics::Motion> action;
    std::optional<float> jump;
    // Then `repeat` times:
    std::optional<Vec3> move;
    std::optional<float> tick;
    int repeat = 1;
};

struct Scenario {
    std::string name;
    physics::BodyOptions body;
    Position start;
    std::vector<ScenarioStep> steps;
};

/// A file may ask for this many repetitions in all.
inline constexpr int most_repetitions = 1'000'000;

/// An error names the scenario, the step and the key.
[[nodiscard]] Result<std::vector<Scenario>> parse_scenarios(std::string_view text);

}  // namespace acdream::acworld
