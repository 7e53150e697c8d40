#pragma once

#include <acdream/physics/body.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What `acworld simulate` reads. docs/physics.md describes the file.

namespace acdream::acworld {

/// One step of a scenario: changes to the body, then repeated moves and ticks.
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

/// A body, where it starts, and what it does.
struct Scenario {
    std::string name;
    physics::BodyOptions body;
    Position start;
    std::vector<ScenarioStep> steps;
};

/// The most repetitions that one file may ask for.
inline constexpr std::size_t max_repetitions = 1'000'000;

/// Adds up the repetitions of every step.
[[nodiscard]] std::size_t count_repetitions(std::span<const Scenario> scenarios);

/// Parses a scenario file. An error names the scenario, the step and the key.
[[nodiscard]] Result<std::vector<Scenario>> parse_scenarios(std::string_view text);

}  // namespace acdream::acworld
