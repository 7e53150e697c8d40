#include "format.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::client::report {
namespace {

/// Leaves out units that count zero, but for the seconds.
std::string duration_in(std::span<const Named<std::int64_t>> units, double seconds,
                        std::string_view separator) {
    auto left = static_cast<std::int64_t>(seconds > 0 ? std::min(seconds, 1e12) : 0);
    std::string text;
    for (const auto& [length, name] : units) {
        if (left >= length || length == 1) append(text, fmt::format("{}{}", left / length, name), separator);
        left %= length;
    }
    return text;
}

}  // namespace

void append(std::string& list, std::string_view entry, std::string_view separator) {
    if (!list.empty() && !entry.empty()) list += separator;
    list += entry;
}

std::string bit_names(std::span<const Named<std::uint32_t>> table, std::uint32_t mask,
                      std::string_view separator) {
    std::string list;
    for (const auto& [bits, name] : table)
        if ((mask & bits) != 0) append(list, name, separator);
    return list;
}

const char* band_name(std::span<const Named<double>> table, double value) {
    const char* found = "";
    for (const auto& [least, name] : table)
        if (value >= least) found = name;
    return found;
}

const char* name_at(std::span<const char* const> table, std::int64_t index) {
    return index >= 0 && index < std::ssize(table) ? table[static_cast<std::size_t>(index)] : "";
}

std::string with_commas(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(number < 0 ? 0 - bits : bits));
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string bonus(double factor, int decimals) {
    const double size = std::abs(factor - 1) * 100;
    return fmt::format("{}{:.{}f}%", factor < 1 ? '-' : '+', decimals == 0 ? std::round(size) : size,
                       decimals);
}

std::string percent(double fraction) {
    return fmt::format("{:.0f}%", fraction * 100);
}

std::string short_duration(double seconds) {
    constexpr Named<std::int64_t> units[]{{2'592'000, "mo"}, {86'400, "d"}, {3600, "h"}, {60, "m"}, {1, "s"}};
    return duration_in(units, seconds, " ");
}

std::string long_duration(double seconds) {
    constexpr Named<std::int64_t> units[]{
        {31'536'000, " years"}, {86'400, " days"}, {3600, " hours"}, {60, " minutes"}, {1, " seconds"}};
    return duration_in(units, seconds, ", ");
}

}  // namespace acdream::client::report
