#pragma once

#include <acdream/base/detail/spelling.hpp>

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::tool {

/// What lies between runs of the letters in `gaps`.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view line,
                                                        std::string_view gaps = " \t,");

/// The shortest text that reads back as the same float; `null` for NaN and infinity.
[[nodiscard]] std::string json_number(float value);
/// `[1,2.5,3]`.
[[nodiscard]] std::string json_numbers(std::initializer_list<float> values);
/// Pieces of JSON as an array.
[[nodiscard]] std::string json_array(std::span<const std::string> items);
/// The same, with each on a line of its own.
[[nodiscard]] std::string json_lines(std::span<const std::string> items);

}  // namespace acdream::tool
