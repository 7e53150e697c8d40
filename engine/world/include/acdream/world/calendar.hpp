#pragma once

#include <acdream/base/result.hpp>
#include <acdream/dat/region.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace acdream::world {

/// A date and time in Dereth's calendar.
struct Date {
    std::int32_t year = 0;
    std::uint32_t day = 0;  ///< Of the year, from 0.
    float time = 0;         ///< A fraction of the day, from 0 at midnight up to 1.
};

/// The date when the server's clock says `seconds`. In a calendar whose days have no length it is always
/// noon.
[[nodiscard]] Date date_at(const dat::Calendar& calendar, double seconds);
/// The server's clock at a date. To set the hour: `seconds_at(calendar, {today.year, today.day, time})`.
[[nodiscard]] double seconds_at(const dat::Calendar& calendar, const Date& date);
/// Formats a date in the calendar's own words, such as `Dawnsong, Seedsow 12, 10 P.Y.`
[[nodiscard]] std::string describe(const dat::Calendar& calendar, const Date& date);

/// Reads a time as a fraction of the day: `18:30`, `6:30 pm`, `18.30`, `1830`, `7`, `noon` or `midnight`.
[[nodiscard]] Result<float> parse_time_of_day(std::string_view text);
/// Formats a fraction of the day as `HH:MM`.
[[nodiscard]] std::string clock_time(float time);

}  // namespace acdream::world
