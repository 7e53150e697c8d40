#include "forms.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/printable.hpp>
#include <acdream/base/detail/strings.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>
#include <utility>

namespace acdream {
namespace place_forms {
namespace {

/// Puts text in lower case, with spaces for all blanks and ASCII for what web pages and word processors
/// substitute.
std::string normalised(std::string_view text) {
    constexpr std::pair<std::string_view, std::string_view> substitutes[]{
        {"\u00A0", " "}, {"\u2009", " "},  {"\u202F", " "},  {"\u3000", " "}, {"\u2212", "-"},
        {"\u2013", "-"}, {"\uFF0C", ","},  {"\u00B0", ""},   {"\u200B", ""},  {"\u2018", "'"},
        {"\u2019", "'"}, {"\u201C", "\""}, {"\u201D", "\""}, {"\u00AB", "<"}, {"\u00BB", ">"},
        {"\u27E8", "<"}, {"\u27E9", ">"},  {"\uFF08", "("},  {"\uFF09", ")"}, {"\u3010", "["},
        {"\u3011", "]"}, {"\u3001", ";"},  {"\u2502", "|"},  {"\u2192", ">"}, {"->", ">"},
        {"&lt;", "<"},   {"&gt;", ">"}};
    std::string plain = detail::printable(lower_case(text));
    for (const auto& [from, to] : substitutes) {
        for (std::size_t at = 0; (at = plain.find(from, at)) != std::string::npos;)
            plain.replace(at, from.size(), to);
    }
    return std::string{trimmed(plain)};
}

/// Whether two places differ only by rounding, as a row of ACE's SQL and its `@teleloc` comment do.
bool same_place(const Place& a, const Place& b) {
    constexpr float rounding = 0.01F;
    const Position &first = a.position, &second = b.position;
    return (first.cell == second.cell || (!first.cell.indoors() && !second.cell.indoors())) &&
           (first.frame.origin - second.seen_from(first.cell.block())).norm() < rounding;
}

std::string describe(const Place& place) {
    if (place.precision == Place::Precision::exact) return to_string(place.position);
    return place.precision == Place::Precision::map ? map_coordinates(place.position)
                                                    : to_string(place.position.cell);
}

Result<Place> find_one_place(std::string_view pasted) {
    const auto rewritten = with_hex_cell_ids(pasted);
    if (!rewritten) return fail(rewritten);
    const std::string_view text = *rewritten;
    if (parse_id(text)) return place_of_id(text);
    // The most precise form wins, as one message often gives a place in two.
    for (const auto find : {find_loc_lines, find_map_coordinates, find_bare_ids}) {
        const auto places = find(text);
        if (!places) return fail(places);
        if (places->empty()) continue;
        for (const Place& other : *places) {
            if (!same_place(places->front(), other))
                return fail("it names both {} and {}; keep one", describe(places->front()), describe(other));
        }
        return places->front();
    }
    return fail(
        "give a landblock (0xA9B4), a cell (0x01D90102), map coordinates (42.1N, 33.6E) or a /loc line "
        "(0xA9B40019 [84 7.1 94] 1 0 0 0)");
}

}  // namespace

Result<> check_leading_comma(std::string_view text, std::size_t start) {
    if (char_at(text, start - 1) != ',') return {};
    const std::string_view digits = text.substr(start, skip(text, start, "0123456789") - start);
    const std::size_t end = start + digits.size();
    const bool has_point = char_at(text, end) == '.' && is_digit(char_at(text, end + 1));
    if (digits.empty() || has_point) return {};
    // A comma is a separator where it directly follows a column, which may be quoted.
    const std::string_view before = text.substr(0, start - 1);
    if (before.ends_with("\"\"") || before.ends_with("''")) return {};
    const std::size_t last = before.find_last_not_of("\"'`*");
    if (last != std::string_view::npos && !std::string_view{" ,;:|/=+-([<{"}.contains(before[last]))
        return {};
    return fail("it is unclear whether \",{0}\" is 0.{0} or {0}; write one of those", digits);
}

std::optional<double> parse_decimal(std::string_view text) {
    std::string digits{text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text};
    std::ranges::replace(digits, ',', '.');
    double number = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, number);
    if (error != std::errc{} || end != last || !std::isfinite(number)) return std::nullopt;
    return number;
}

}  // namespace place_forms

Result<Place> parse_place(std::string_view text) {
    constexpr std::size_t max_bytes = 4096, max_quoted_bytes = 120;
    auto place = text.size() > max_bytes ? fail("it is longer than {} bytes", max_bytes)
                                         : place_forms::find_one_place(place_forms::normalised(text));
    if (place) return place;
    text = trimmed(text);
    return fail("\"{}{}\" is not a place: {}", detail::printable(text.substr(0, max_quoted_bytes)),
                text.size() > max_quoted_bytes ? "..." : "", place.error().message);
}

}  // namespace acdream
