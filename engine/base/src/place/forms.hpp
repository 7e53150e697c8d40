#pragma once

#include <acdream/base/position.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The forms that a place is written in. Each search skips the text around what it finds, and fails on what
// looks like its form but is malformed or ambiguous. The text is in lower case.

namespace acdream::place_forms {

/// Finds each `/loc` line: a cell id, then x y z and perhaps a rotation, with or without brackets.
[[nodiscard]] Result<std::vector<Place>> find_loc_lines(std::string_view text);
/// Finds each pair of map coordinates, with its height if one follows.
[[nodiscard]] Result<std::vector<Place>> find_map_coordinates(std::string_view text);
/// Finds each landblock or cell id that stands without coordinates.
[[nodiscard]] Result<std::vector<Place>> find_bare_ids(std::string_view text);

/// Rewrites in hex each decimal cell id that is unambiguous. Fails on digits that name a cell in both bases.
[[nodiscard]] Result<std::string> with_hex_cell_ids(std::string_view text);
/// Fails if the number at `start` follows a comma that may be a decimal mark or a separator, as in ` ,5`.
[[nodiscard]] Result<> check_leading_comma(std::string_view text, std::size_t start);
/// The place that an id alone names: a landblock's middle, an outdoor cell's middle, or an indoor cell.
[[nodiscard]] Result<Place> place_of_id(std::string_view id);
/// Reads a whole finite number, whose decimal mark is a point or a comma.
[[nodiscard]] std::optional<double> parse_decimal(std::string_view text);

/// Whether a character is an ASCII digit.
[[nodiscard]] inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
/// Whether a character is a lower-case ASCII letter.
[[nodiscard]] inline bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}
/// The character at `index`, or 0 outside the text, on either side.
[[nodiscard]] inline char char_at(std::string_view text, std::size_t index) {
    return index < text.size() ? text[index] : '\0';
}
/// The first index from `at` on whose character is not in `skipped`, or the text's size.
[[nodiscard]] inline std::size_t skip(std::string_view text, std::size_t at, std::string_view skipped) {
    return std::min(text.find_first_not_of(skipped, at), text.size());
}

}  // namespace acdream::place_forms
