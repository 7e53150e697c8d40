#include <acdream/base/detail/fail.hpp>
#include <acdream/base/position.hpp>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>
#include <vector>

namespace acdream {
namespace {

// Map coordinates count units of ten cells, from the middle of a cell near the map's centre.
constexpr double metres_per_unit = 240;
constexpr double map_origin_units = 101.95;
constexpr double map_metres = map_blocks * double{block_size};
constexpr float farthest_from_block = 100'000;

std::vector<std::string_view> words_of(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,[]";
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
        words.push_back(text.substr(at, text.find_first_of(separators, at) - at));
        at += words.back().size();
    }
    return words;
}

/// Removes a finite number from the front of `text`.
std::optional<float> take_number(std::string_view& text) {
    float number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || !std::isfinite(number)) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

Result<Place> parse_loc(std::string_view text) {
    const std::size_t bracket = text.find('[');
    const auto before = words_of(text.substr(0, bracket));
    const auto id = parse_id(before.empty() ? "" : before.back());
    if (!id) return fail("\"{}\" has no cell id before its [", text);
    const CellId cell{*id};
    if (!LandblockId::on_map(cell.block().x(), cell.block().y()))
        return fail("cell {} is off the map", to_string(cell));

    std::vector<float> numbers;
    for (const std::string_view word : words_of(text.substr(bracket))) {
        std::string_view rest = word;
        const auto number = take_number(rest);
        if (!number || !rest.empty()) return fail("\"{}\" in \"{}\" is not a number", word, text);
        if (std::abs(*number) > farthest_from_block) return fail("{} in \"{}\" is too large", word, text);
        numbers.push_back(*number);
    }
    if (numbers.size() != 3 && numbers.size() != 7)
        return fail("\"{}\" needs [x y z], then all or none of w x y z", text);

    Frame frame{.origin = {numbers[0], numbers[1], numbers[2]}};
    if (numbers.size() == 7) {
        frame.rotation = Quat{numbers[3], numbers[4], numbers[5], numbers[6]};
        if (frame.rotation.squaredNorm() < 1e-6F) return fail("the rotation in \"{}\" is zero", text);
        frame.rotation.normalize();
    }
    return Place{cell.indoors() ? Position{cell, frame} : outdoor_position(cell.block(), frame)};
}

/// Units east and north, from two numbers that are each followed by a compass letter.
std::optional<Vec2> compass_units(std::string_view text) {
    std::string joined;
    for (const std::string_view word : words_of(text)) joined += word;
    std::optional<float> east, north;
    for (std::string_view rest = joined; !rest.empty(); rest.remove_prefix(1)) {
        // Cut at the letter, or "33.6E42.1N" would read as an exponent.
        std::string_view digits = rest.substr(0, rest.find_first_of("NnSsEeWw"));
        rest.remove_prefix(digits.size());
        const auto number = take_number(digits);
        if (!number || !digits.empty() || rest.empty()) return std::nullopt;
        const int letter = std::toupper(rest.front());
        auto& axis = letter == 'N' || letter == 'S' ? north : east;
        if (axis) return std::nullopt;
        axis = letter == 'N' || letter == 'E' ? *number : -*number;
    }
    if (!east || !north) return std::nullopt;
    return Vec2{*east, *north};
}

}  // namespace

Result<Place> parse_place(std::string_view text) {
    if (text.contains('[')) return parse_loc(text);
    if (const auto units = compass_units(text)) {
        const double x = (units->x() + map_origin_units) * metres_per_unit;
        const double y = (units->y() + map_origin_units) * metres_per_unit;
        if (std::min(x, y) < 0 || std::max(x, y) > map_metres) return fail("\"{}\" is off the map", text);
        const Frame frame{.origin = {static_cast<float>(x), static_cast<float>(y), 0}};
        return Place{outdoor_position({}, frame), Place::Precision::map};
    }
    if (!parse_id(text)) {
        return fail("\"{}\" is not a place: give a landblock (0xA9B4), map coordinates (42.1N, 33.6E) or a "
                    "/loc line (0xA9B40019 [84 7.1 94] 1 0 0 0)",
                    text);
    }
    const auto block = parse_landblock(text);
    if (!block) return fail(block);
    return Place{outdoor_position(*block, {.origin = {block_size / 2, block_size / 2, 0}}),
                 Place::Precision::landblock};
}

std::string to_string(const Position& position) {
    const auto& [origin, rotation] = position.frame;
    return fmt::format("{} [{:.6f} {:.6f} {:.6f}] {:.6f} {:.6f} {:.6f} {:.6f}", to_string(position.cell),
                       origin.x(), origin.y(), origin.z(), rotation.w(), rotation.x(), rotation.y(),
                       rotation.z());
}

std::string map_coordinates(const Position& position) {
    const Vec3 metres = position.seen_from({});
    const double east = metres.x() / metres_per_unit - map_origin_units;
    const double north = metres.y() / metres_per_unit - map_origin_units;
    return fmt::format("{:.1f}{}, {:.1f}{}", std::abs(north), north < 0 ? 'S' : 'N', std::abs(east),
                       east < 0 ? 'W' : 'E');
}

}  // namespace acdream
