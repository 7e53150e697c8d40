#include "format.hpp"

#include <acdream/base/detail/text.hpp>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <cmath>

namespace acdream::settings {
namespace {

/// So that 0.35F is not written as 0.3499999940395355.
double tidy(float number) {
    return std::round(static_cast<double>(number) * 1000) / 1000;
}

json::object encode(const Settings& settings) {
    json::object top;
    // JSON cannot hold other bytes than UTF-8, though a path can.
    const auto put_text = [&](std::string_view name, const std::string& text) {
        if (!text.empty() && detail::to_utf16(text)) top[name] = text;
    };
    put_text("dat_folder", settings.dat_folder);
    put_text("server", settings.server);
    put_text("account", settings.account);
    top["volume"] = tidy(settings.volume);
    if (settings.view_distance) top["view_distance"] = *settings.view_distance;

    json::object& mouse = top["mouse"].emplace_object();
    mouse["sensitivity"] = tidy(settings.mouse.sensitivity);
    mouse["invert_y"] = settings.mouse.invert_y;

    json::object& keys = top["keys"].emplace_object();
    const Bindings defaults;
    for (std::size_t index = 0; index < command_count; ++index) {
        const auto command = static_cast<Command>(index);
        if (settings.keys[command] == defaults[command]) continue;
        json::array& list = keys[info(command).name].emplace_array();
        for (const Chord& chord : settings.keys[command]) list.emplace_back(chord.name());
    }
    return top;
}

void merge(json::object& target, const json::object& before, const json::object& after) {
    for (const auto& entry : before) {
        if (after.contains(entry.key())) continue;
        while (const auto* gone = member(target, entry.key())) target.stable_erase(gone);
    }
    for (const auto& entry : after) {
        const json::value* was = before.if_contains(entry.key());
        if (was != nullptr && *was == entry.value()) continue;
        const auto* spelled = member(target, entry.key());
        json::value& slot = target[spelled != nullptr ? spelled->key() : entry.key()];
        if (!entry.value().is_object()) {
            slot = entry.value();
            continue;
        }
        merge(slot.is_object() ? slot.get_object() : slot.emplace_object(),
              was != nullptr ? was->get_object() : json::object{}, entry.value().get_object());
    }
}

std::string indented(const json::value& value, const std::string& margin) {
    if (value.is_double()) {
        const double number = value.get_double();
        return std::isfinite(number) ? fmt::format("{}", number) : number < 0 ? "-1e999" : "1e999";
    }
    std::string items;
    if (const json::array* list = value.if_array()) {
        for (const json::value& item : *list) items += (items.empty() ? "" : ", ") + indented(item, margin);
        return "[" + items + "]";
    }
    if (!value.is_object() || value.get_object().empty()) return json::serialize(value);
    for (const auto& entry : value.get_object()) {
        items += fmt::format("{}\n  {}{}: {}", items.empty() ? "" : ",", margin, json::serialize(entry.key()),
                             indented(entry.value(), margin + "  "));
    }
    return "{" + items + "\n" + margin + "}";
}

}  // namespace

void apply_changes(json::object& document, const Settings& before, const Settings& after) {
    if (member(document, "version") == nullptr) document["version"] = format_version;
    merge(document, encode(before), encode(after));
}

std::string to_text(const json::object& document) {
    return indented(document, "") + "\n";
}

}  // namespace acdream::settings
