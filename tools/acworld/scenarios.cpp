#include "scenarios.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/tool/text.hpp>

#include <boost/json/parser.hpp>
#include <boost/json/value.hpp>

#include <algorithm>
#include <utility>

namespace acdream::acworld {
namespace {

/// Reads the keys of a JSON object, in any letter case. A bad value reads as absent, and the first sets
/// `error`.
class ScenarioKeys {
public:
    ScenarioKeys(const boost::json::value& value, std::string where, std::optional<Error>& error)
        : object_{value.if_object()}, where_{std::move(where)}, error_{error} {
        if (object_ == nullptr && !error_) error_ = Error{where_ + "expected an object"};
    }

    void set_error(std::string_view key, std::string_view cause) const {
        if (!error_) error_ = Error{fmt::format("{}\"{}\" {}", where_, key, cause)};
    }
    void require(std::string_view key) const {
        if (find(key) == nullptr) set_error(key, "is missing");
    }

    [[nodiscard]] std::optional<float> number(std::string_view key, float min, float max) const {
        return read(key, fmt::format("a number from {} to {}", min, max),
                    [&](const auto& value) { return as_number(value, min, max); });
    }
    [[nodiscard]] std::optional<Vec3> vector(std::string_view key) const {
        return read(key, "three numbers, none beyond a million",
                    [](const auto& value) -> std::optional<Vec3> {
                        const auto* list = value.if_array();
                        if (list == nullptr || list->size() != 3) return std::nullopt;
                        const auto part = [&](std::size_t at) { return as_number((*list)[at], -1e6F, 1e6F); };
                        if (!part(0) || !part(1) || !part(2)) return std::nullopt;
                        return Vec3{*part(0), *part(1), *part(2)};
                    });
    }
    [[nodiscard]] std::optional<std::uint32_t> id(std::string_view key) const {
        return read(key, "a hex id in quotes", [](const auto& value) -> std::optional<std::uint32_t> {
            if (!value.is_string()) return std::nullopt;
            const auto id = parse_id(value.get_string());
            return id ? std::optional{*id} : std::nullopt;
        });
    }
    [[nodiscard]] std::optional<std::string> text(std::string_view key) const {
        return read(key, "text", [](const auto& value) {
            return value.is_string() ? std::optional<std::string>{value.get_string()} : std::nullopt;
        });
    }
    [[nodiscard]] std::optional<bool> flag(std::string_view key) const {
        return read(key, "true or false", [](const auto& value) {
            return value.is_bool() ? std::optional{value.get_bool()} : std::nullopt;
        });
    }
    [[nodiscard]] std::optional<ScenarioKeys> object(std::string_view key) const {
        const auto* value = find(key);
        if (value == nullptr) return std::nullopt;
        return ScenarioKeys{*value, fmt::format("{}{}: ", where_, key), error_};
    }
    /// Reads a list of objects. Errors call each `item_name`.
    [[nodiscard]] std::vector<ScenarioKeys> objects(std::string_view key, std::string_view item_name) const {
        std::vector<ScenarioKeys> objects;
        const auto* value = find(key);
        if (value != nullptr && !value->is_array()) set_error(key, "must be a list");
        if (value == nullptr || !value->is_array()) return objects;
        for (const auto& item : value->get_array()) {
            objects.emplace_back(item, fmt::format("{}{} {}: ", where_, item_name, objects.size() + 1),
                                 error_);
        }
        return objects;
    }

private:
    static std::optional<float> as_number(const boost::json::value& value, float min, float max) {
        if (!value.is_number()) return std::nullopt;
        const auto number = value.to_number<double>();
        return number >= min && number <= max ? std::optional{static_cast<float>(number)} : std::nullopt;
    }

    [[nodiscard]] const boost::json::value* find(std::string_view key) const {
        if (object_ == nullptr) return nullptr;
        const auto found =
            std::ranges::find_if(*object_, [&](const auto& entry) { return lower_case(entry.key()) == key; });
        return found == object_->end() || found->value().is_null() ? nullptr : &found->value();
    }

    template <class Convert>
    std::invoke_result_t<Convert, const boost::json::value&>
    read(std::string_view key, std::string_view expected, Convert convert) const {
        const auto* value = find(key);
        if (value == nullptr) return std::nullopt;
        auto converted = convert(*value);
        if (!converted) set_error(key, fmt::format("must be {}", expected));
        return converted;
    }

    const boost::json::object* object_;
    std::string where_;
    std::optional<Error>& error_;
};

ScenarioStep read_step(const ScenarioKeys& keys) {
    using physics::Motion;
    ScenarioStep step{.velocity = keys.vector("velocity"),
                      .jump = keys.number("jump", 0, 1),
                      .move = keys.vector("move"),
                      .tick = keys.number("tick", 0, 2),
                      .repeat = static_cast<int>(keys.number("repeat", 0, max_repetitions).value_or(1))};
    if (const auto action = keys.id("action")) step.action = Motion{*action};
    if (const auto input = keys.object("input")) {
        const auto command = [&](std::string_view key) {
            return physics::MotionCommand{Motion{input->id(key).value_or(0)}};
        };
        step.input = {Motion{input->id("stance").value_or(std::to_underlying(Motion::non_combat))},
                      command("forward"), command("sidestep"), command("turn"),
                      input->flag("run").value_or(false)};
    }
    return step;
}

Scenario read_scenario(const ScenarioKeys& keys) {
    for (const auto* key : {"setup", "cell", "position"}) keys.require(key);
    Scenario scenario{.name = keys.text("name").value_or("")};
    scenario.body.model = {keys.id("setup").value_or(0)};
    scenario.body.scale = keys.number("scale", 0, physics::BodyOptions::max_scale).value_or(1);
    scenario.start = {{keys.id("cell").value_or(0)},
                      {keys.vector("position").value_or(Vec3::Zero()),
                       from_heading(keys.number("heading", -1e6F, 1e6F).value_or(0))}};
    if (const auto motion = keys.object("motion")) {
        const auto skill = [&](std::string_view key) {
            return static_cast<std::uint32_t>(motion->number(key, 0, 1e6F).value_or(0));
        };
        scenario.body.motion_table = {motion->id("table").value_or(0)};
        scenario.body.skills = {skill("run_skill"), skill("jump_skill"),
                                motion->number("burden", 0, 1e6F).value_or(0)};
    }
    for (const ScenarioKeys& step : keys.objects("steps", "step")) scenario.steps.push_back(read_step(step));
    return scenario;
}

}  // namespace

std::size_t count_repetitions(std::span<const Scenario> scenarios) {
    std::size_t count = 0;
    for (const Scenario& scenario : scenarios) {
        for (const ScenarioStep& step : scenario.steps) count += static_cast<std::size_t>(step.repeat);
    }
    return count;
}

Result<std::vector<Scenario>> parse_scenarios(std::string_view text) {
    constexpr std::size_t max_bytes = 4 << 20;
    if (text.size() > max_bytes) return fail("larger than the limit of {} MiB", max_bytes >> 20);
    boost::json::parse_options options;
    options.allow_comments = true;
    options.allow_trailing_commas = true;
    boost::json::parser parser{{}, options};
    boost::system::error_code syntax;
    const auto used = parser.write(text.data(), text.size(), syntax);
    if (syntax)
        return fail("line {}: not valid JSON: {}", 1 + std::ranges::count(text.substr(0, used), '\n'),
                    syntax.message());

    const boost::json::value file = parser.release();
    std::optional<Error> error;
    const ScenarioKeys keys{file, "", error};
    keys.require("scenarios");
    std::vector<Scenario> scenarios;
    for (const ScenarioKeys& scenario : keys.objects("scenarios", "scenario"))
        scenarios.push_back(read_scenario(scenario));
    if (error) return std::unexpected{*error};
    if (const std::size_t repetitions = count_repetitions(scenarios); repetitions > max_repetitions)
        return fail("it asks for {} repetitions; the limit is {}", repetitions, max_repetitions);
    return scenarios;
}

}  // namespace acdream::acworld
