#include "commands.hpp"
#include "scenarios.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/tool/files.hpp>
#include <acdream/tool/progress.hpp>
#include <acdream/tool/text.hpp>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <optional>
#include <utility>

namespace acdream::acworld {
namespace {

std::string state_as_json(const physics::Body& body) {
    const auto numbers = [](const Vec3& vector) {
        return tool::json_numbers({vector.x(), vector.y(), vector.z()});
    };
    const auto& [cell, frame] = body.position();
    const dat::Animation* animation = body.sequencer().animation();
    return fmt::format(
        R"({{"cell":"{}","position":{},"velocity":{},"contact":{},"walkable":{},"heading":{},"animation":"{}","frame":{}}})",
        to_string(cell), numbers(frame.origin), numbers(body.velocity()),
        body.support() != physics::Support::air, body.support() == physics::Support::walkable,
        tool::json_number(heading_of(frame.rotation)), hex_id(animation != nullptr ? animation->id.value : 0),
        static_cast<int>(body.sequencer().frame()));
}

std::string state_as_text(const physics::Body& body) {
    static constexpr std::array supports{"air", "steep", "ground"};
    const auto& [cell, frame] = body.position();
    const Vec3& velocity = body.velocity();
    return fmt::format(
        "  {} {:9.3f} {:9.3f} {:9.3f}  heading {:5.1f}  velocity {:6.2f} {:6.2f} {:6.2f}  {}\n",
        to_string(cell), frame.origin.x(), frame.origin.y(), frame.origin.z(), heading_of(frame.rotation),
        velocity.x(), velocity.y(), velocity.z(), supports.at(std::to_underlying(body.support())));
}

/// Runs a scenario, and describes the body's state after placement and after each repetition.
Result<std::vector<std::string>> run_scenario(physics::World& world, const Scenario& scenario,
                                              const auto& describe, tool::Progress& progress) {
    auto body = world.add(scenario.body, scenario.start);
    if (!body) return fail(body);
    std::vector<std::string> states{describe(*body)};
    for (const ScenarioStep& step : scenario.steps) {
        if (step.velocity) body->set_velocity(*step.velocity);
        if (step.input) body->set_input(*step.input);
        if (step.action) body->act(*step.action);
        if (step.jump) body->jump(*step.jump);
        for (int done = 0; done < step.repeat; ++done) {
            if (step.move) body->move(*step.move);
            if (step.tick) body->tick(*step.tick);
            states.push_back(describe(*body));
            progress.advance();
        }
    }
    return states;
}

}  // namespace

tool::Action simulate_command(tool::Arguments& arguments) {
    const auto& folder = arguments.dat_folder();
    const auto& file =
        arguments.required("SCENARIOS", "A JSON file of bodies and what they do", tool::parse_path);
    const bool& json = arguments.flag("--json", "Print JSON");
    return [&]() -> Result<> {
        const auto assets = open_assets(folder);
        if (!assets) return fail(assets);
        const auto text = tool::read_text(file);
        if (!text) return fail(text);
        const auto scenarios = parse_scenarios(*text);
        if (!scenarios) return fail("{}: {}", detail::path_to_utf8(file), scenarios.error().message);

        physics::World world{*assets};
        std::optional<tool::Progress> progress{std::in_place, "simulating", count_repetitions(*scenarios)};
        std::vector<std::string> results;
        for (const Scenario& scenario : *scenarios) {
            const auto states =
                run_scenario(world, scenario, json ? state_as_json : state_as_text, *progress);
            if (!states)
                return fail("{}: scenario {}: {}", detail::path_to_utf8(file), results.size() + 1,
                            states.error().message);
            results.push_back(
                json ? fmt::format(R"({{"name":{},"states":{}}})",
                                   tool::printable_json(
                                       boost::json::serialize(boost::json::string_view{scenario.name})),
                                   tool::json_lines(*states))
                     : fmt::format("{}\n{}", tool::printable(scenario.name), fmt::join(*states, "")));
        }
        progress.reset();
        return print_result(*assets, json ? fmt::format("{{\"scenarios\":{}}}\n", tool::json_lines(results))
                                          : fmt::format("{}", fmt::join(results, "")));
    };
}

}  // namespace acdream::acworld
