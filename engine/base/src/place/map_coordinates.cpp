#include "forms.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <cmath>
#include <string>

namespace acdream {
namespace place_forms {
namespace {

// Map coordinates count units of ten cells, from the middle of a cell near the map's centre.
constexpr double metres_per_unit = 240;
constexpr double map_origin_units = 101.95;
constexpr double map_metres = map_blocks * double{block_size};

/// A number and the letters after it, such as `42.1n`, `33,6 east` or `94m`.
struct Quantity {
    std::string_view digits;  ///< With their sign, points and commas.
    std::string_view unit;
    std::size_t start = 0;
    std::size_t end = 0;

    [[nodiscard]] bool is_latitude() const {
        return unit == "n" || unit == "s" || unit == "north" || unit == "south";
    }
    [[nodiscard]] bool is_longitude() const {
        return unit == "e" || unit == "w" || unit == "east" || unit == "west";
    }
};

std::vector<Quantity> quantities_of(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<Quantity> found;
    for (std::size_t at = 0; (at = text.find_first_of(digits, at)) != std::string_view::npos;) {
        std::size_t start = at;
        const auto starts_word = [&](std::size_t index) {
            return index == 0 || std::string_view{" ,;:|/=+*~@`([<>{\"'"}.contains(text[index - 1]);
        };
        if (char_at(text, start - 1) == '.' && (starts_word(start - 1) || char_at(text, start - 2) == '-'))
            --start;
        if (char_at(text, start - 1) == '-' && starts_word(start - 1)) --start;
        at = text.substr(0, skip(text, at, "0123456789.,")).find_last_of(digits) + 1;
        Quantity quantity{.digits = text.substr(start, at - start), .start = start, .end = at};
        const std::size_t unit_start =
            skip(text, char_at(text, at) == '.' && is_letter(char_at(text, at + 1)) ? at + 1 : at, " ");
        const std::size_t unit_end = skip(text, unit_start, "abcdefghijklmnopqrstuvwxyz");
        quantity.unit = text.substr(unit_start, unit_end - unit_start);
        if (!quantity.unit.empty()) quantity.end = unit_end;
        // Digits inside a word, as in a hex id, are no number, but "33.6e42.1n" has two.
        const bool follows_coordinate = !found.empty() && found.back().end == start &&
                                        (found.back().is_latitude() || found.back().is_longitude());
        if (!is_letter(char_at(text, start - 1)) || follows_coordinate) {
            found.push_back(quantity);
        } else {
            at = skip(text, start, digits);
        }
    }
    return found;
}

bool adjacent(std::string_view text, const Quantity& first, const Quantity& second) {
    return skip(text, first.end, " ,;/|&-+") >= second.start;
}

Result<double> value_of(const Quantity& quantity) {
    std::string_view digits = quantity.digits;
    // In "7,42.1n" the comma ends an earlier column.
    if (const std::size_t comma = digits.rfind(',');
        comma != std::string_view::npos && digits.substr(comma).contains('.'))
        digits.remove_prefix(comma + 1);
    const auto value = parse_decimal(digits);
    if (!value) return fail("\"{}\" has more than one decimal mark", quantity.digits);
    return quantity.unit.starts_with('s') || quantity.unit.starts_with('w') ? -*value : *value;
}

/// The height in metres that a number after map coordinates gives, if it gives one. `Z` marks map units, as
/// plugins print them. A number with no unit is a height only where nothing else follows.
Result<std::optional<double>> height_of(std::string_view text, const Quantity& quantity) {
    constexpr double max_metres = 2400;
    const std::string_view unit = quantity.unit;
    const bool in_metres = unit == "m" || unit == "metres" || unit == "meters" ||
                           (unit.empty() && skip(text, quantity.end, " .)]>}|`\"'") == text.size());
    if (unit != "z" && !in_metres) return std::nullopt;
    if (const auto checked = check_leading_comma(text, quantity.start); !checked) return fail(checked);
    const auto value = parse_decimal(quantity.digits);
    if (!value) return fail("its height, \"{}\", is not a number", quantity.digits);
    const double metres = in_metres ? *value : *value * metres_per_unit;
    if (std::abs(metres) <= max_metres) return metres;
    if (in_metres) return fail("its height, {} m, is beyond the limit of {} m", metres, max_metres);
    return fail("Z counts map units of 240 m, so {0}Z is {1} m; for metres write {0}m", *value, metres);
}

Result<Place> place_on_map(const Quantity& latitude, const Quantity& longitude,
                           std::optional<double> height) {
    const auto north = value_of(latitude), east = value_of(longitude);
    if (!north || !east) return fail(north ? east : north);
    const double x = (*east + map_origin_units) * metres_per_unit;
    const double y = (*north + map_origin_units) * metres_per_unit;
    if (std::min(x, y) < 0 || std::max(x, y) > map_metres)
        return fail("it is off the map, which ends at 102");
    const Frame frame{
        .origin = {static_cast<float>(x), static_cast<float>(y), static_cast<float>(height.value_or(0))}};
    return Place{outdoor_position({}, frame), height ? Place::Precision::exact : Place::Precision::map};
}

/// Whether `quantity` may be the decimals of the number before it, as in "4, 2n".
bool may_be_decimals(std::string_view text, const Quantity& before, const Quantity& quantity) {
    const auto is_whole = [](const Quantity& number) {
        return number.digits.find_first_of(".,") == std::string_view::npos;
    };
    return before.unit.empty() && is_whole(before) && is_whole(quantity) &&
           char_at(text, before.start - 1) != ':' && skip(text, before.end, " .,'") == quantity.start;
}

}  // namespace

Result<std::vector<Place>> find_map_coordinates(std::string_view text) {
    const std::vector<Quantity> quantities = quantities_of(text);
    std::vector<Place> places;
    for (std::size_t i = 0; i + 1 < quantities.size(); ++i) {
        const Quantity &first = quantities[i], &second = quantities[i + 1];
        const bool north_first = first.is_latitude() && second.is_longitude();
        if ((!north_first && !(first.is_longitude() && second.is_latitude())) ||
            !adjacent(text, first, second))
            continue;
        if (i > 0 && may_be_decimals(text, quantities[i - 1], first)) {
            return fail("it is unclear whether {0} and {1} are one number; if they are, write {0}.{1}",
                        quantities[i - 1].digits, first.digits);
        }
        for (const std::size_t start : {first.start, second.start}) {
            if (const auto checked = check_leading_comma(text, start); !checked) return fail(checked);
        }
        const bool has_more = i + 2 < quantities.size() && adjacent(text, second, quantities[i + 2]);
        const auto height = has_more ? height_of(text, quantities[i + 2]) : std::nullopt;
        if (!height) return fail(height);
        const auto place =
            north_first ? place_on_map(first, second, *height) : place_on_map(second, first, *height);
        if (!place) return fail(place);
        places.push_back(*place);
    }
    if (places.empty() && quantities.size() >= 2 &&
        text.find_first_not_of("0123456789.,;- nsew") == std::string_view::npos)
        return fail("map coordinates are one number followed by N or S and one followed by E or W");
    return places;
}

}  // namespace place_forms

std::string map_coordinates(const Position& position) {
    using namespace place_forms;
    const Vec3 metres = position.seen_from({});
    const double east = metres.x() / metres_per_unit - map_origin_units;
    const double north = metres.y() / metres_per_unit - map_origin_units;
    return fmt::format("{:.1f}{}, {:.1f}{}", std::abs(north), north < 0 ? 'S' : 'N', std::abs(east),
                       east < 0 ? 'W' : 'E');
}

}  // namespace acdream
