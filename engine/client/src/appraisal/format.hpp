#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <span>
#include <string>

// Numbers, masks and lists as retail prints them.

namespace acdream::client::report {

/// A name for a value, for the bits of a mask, or for a band of values from this one up.
template <class Key>
struct Named {
    Key key;
    const char* name;
};

/// Adds an entry to a list. An empty one adds nothing.
void append(std::string& list, std::string_view entry, std::string_view separator = ", ");
/// The names of the entries that share a bit with `mask`, in the table's order.
[[nodiscard]] std::string bit_names(std::span<const Named<std::uint32_t>> table, std::uint32_t mask,
                                    std::string_view separator = ", ");
/// The name of the last band that begins at or below `value`, or "". The table is in rising order.
[[nodiscard]] const char* band_name(std::span<const Named<double>> table, double value);
/// The entry at `index`, or "" if there is none.
[[nodiscard]] const char* name_at(std::span<const char* const> table, std::int64_t index);

/// `1,234,567`.
[[nodiscard]] std::string with_commas(std::int64_t number);
/// `1 key` or `3 keys`.
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);
/// A multiplier as a bonus: 1.15 is `+15%`, or with one decimal `+15.0%`.
[[nodiscard]] std::string bonus(double factor, int decimals = 0);
/// A fraction as a percentage: 0.25 is `25%`.
[[nodiscard]] std::string percent(double fraction);
/// `1mo 2d 3h 4m 5s`, with months of 30 days.
[[nodiscard]] std::string short_duration(double seconds);
/// `2 days, 3 hours, 5 seconds`.
[[nodiscard]] std::string long_duration(double seconds);

}  // namespace acdream::client::report
