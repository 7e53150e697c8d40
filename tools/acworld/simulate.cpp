#include "commands.hpp"
#include "scenarios.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/tool/files.hpp>
#include <acdream/tool/text.hpp>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// The state after placement, and after each repetition.
Result<std::vector<std::string>> play_scenario(physics::World& world, const Scenario& scenario,
                                               const auto& describe) {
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
        if (!scenarios) return fail("{}: {}", file.string(), scenarios.error().message);

        physics::World world{*assets};
        std::vector<std::string> results;
        for (const Scenario& scenario : *scenarios) {
            const auto states = play_scenario(world, scenario, json ? state_as_json : state_as_text);
            if (!states)
                return fail("{}: scenario {}: {}", file.string(), results.size() + 1, states.error().message);
            results.push_back(
                json ? fmt::format(R"({{"name":{},"states":{}}})",
                                   boost::json::serialize(boost::json::string_view{scenario.name}),
                                   tool::json_lines(*states))
                     : fmt::format("{}\n{}", scenario.name, fmt::join(*states, "")));
        }
        if (json) {
            fmt::print("{{\"scenarios\":{}}}\n", tool::json_lines(results));
        } else {
            fmt::print("{}", fmt::join(results, ""));
        }
        return {};
    };
}

}  // namespace acdream::acworld
