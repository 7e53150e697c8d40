#include "format.hpp"
#include "spelling.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace acdream::settings {
namespace {

/// Reads one object's members. One that is absent, null or unusable leaves its target alone.
struct Reader {
    const json::object& object;
    std::string path;
    std::vector<std::string>& problems;

    [[nodiscard]] const json::value* find(std::string_view name) const {
        const auto* found = member(object, name);
        return found != nullptr && !found->value().is_null() ? &found->value() : nullptr;
    }

    void refuse(std::string_view name, std::string_view wanted) const {
        problems.push_back(fmt::format("{}{} must be {}", path, name, wanted));
    }

    [[nodiscard]] std::optional<Reader> inside(std::string_view name) const {
        const json::value* value = find(name);
        if (value == nullptr) return {};
        if (value->is_object())
            return Reader{value->get_object(), fmt::format("{}{}.", path, name), problems};
        refuse(name, "an object");
        return {};
    }

    void read(std::string_view name, std::string& target) const {
        const json::value* value = find(name);
        if (value == nullptr) return;
        if (!value->is_string()) return refuse(name, "text in quotes");
        target = trimmed(value->get_string());
    }

    void read(std::string_view name, bool& target) const {
        const json::value* value = find(name);
        if (value == nullptr) return;
        if (!value->is_bool()) return refuse(name, "true or false");
        target = value->get_bool();
    }

    template <class Target, class Number>
    void read(std::string_view name, Target& target, Number least, Number greatest) const {
        const json::value* value = find(name);
        if (value == nullptr) return;
        constexpr bool whole = std::is_integral_v<Number>;
        constexpr double rounding = 1e-6;
        const double number = number_in(*value);
        const bool usable = number >= least - rounding && number <= greatest + rounding &&
                            (!whole || number == std::floor(number));
        if (!usable)
            return refuse(name,
                          fmt::format("a {}number from {} to {}", whole ? "whole " : "", least, greatest));
        target = static_cast<Number>(number);
    }
};

void read_keys(const Reader& keys, Bindings& bindings) {
    for (std::size_t index = 0; index < command_count; ++index) {
        const auto command = static_cast<Command>(index);
        const std::string& name = info(command).name;
        const json::value* value = keys.find(name);
        if (value == nullptr) continue;
        const json::array list = value->is_array() ? value->get_array() : json::array(1, *value);
        std::vector<Chord> chords;
        for (const json::value& item : list)
            if (const auto chord = item.is_string() ? Chord::parse(item.get_string()) : std::nullopt)
                chords.push_back(*chord);
        if (chords.size() != list.size() || chords.size() > Bindings::most_chords)
            keys.refuse(name,
                        fmt::format("a list of up to {} keys, such as \"Ctrl+F5\"", Bindings::most_chords));
        else
            bindings.set(command, chords);
    }
}

}  // namespace

const json::key_value_pair* member(const json::object& object, std::string_view name) {
    const std::string wanted = folded(name);
    const json::key_value_pair* found = nullptr;
    for (const auto& entry : object)
        if (folded(entry.key()) == wanted) found = &entry;
    return found;
}

double number_in(const json::value& value) {
    if (value.is_number()) return value.to_number<double>();
    if (!value.is_string()) return NAN;
    const std::string_view digits = trimmed(value.get_string());
    double number = NAN;
    const char* past = digits.data() + digits.size();
    return std::from_chars(digits.data(), past, number).ptr == past ? number : NAN;
}

Settings decode(const json::object& document, std::vector<std::string>& problems) {
    Settings settings;
    const Reader top{document, "", problems};
    top.read("dat_folder", settings.dat_folder);
    top.read("server", settings.server);
    top.read("account", settings.account);
    top.read("volume", settings.volume, 0.0F, 1.0F);
    top.read("view_distance", settings.view_distance, 0, Settings::farthest_view);
    if (const auto mouse = top.inside("mouse")) {
        mouse->read("sensitivity", settings.mouse.sensitivity, Mouse::least_sensitivity,
                    Mouse::greatest_sensitivity);
        mouse->read("invert_y", settings.mouse.invert_y);
    }

    if (const auto keys = top.inside("keys")) read_keys(*keys, settings.keys);
    return settings;
}

}  // namespace acdream::settings
