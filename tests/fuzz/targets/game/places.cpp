#include "demo_assets.hpp"

#include <acdream/world/calendar.hpp>
#include <acdream/world/cells.hpp>

#include <settings/address.hpp>

namespace acdream::fuzz {

/// All that is typed on a command line: a place, an id, a time of day or an address.
bool try_place(const FuzzContext& context, ByteView input) {
    const std::string text{input.begin(), input.end()};
    const auto place = parse_place(text);
    if (place) {
        const Position& position = place->position;
        require(position.frame.origin.allFinite() && position.frame.rotation.coeffs().allFinite(),
                "a place is made of numbers");
        require(parse_place(to_string(position)).has_value(), "a place can be typed as it is printed");
        require(!map_coordinates(position).empty(), "a place has coordinates");
        std::ignore = world::CellSearch{demo_assets(context)}.locate(position);
    }
    const auto time = world::parse_time_of_day(text);
    require(!time || (*time >= 0 && *time <= 1), "a time is within the day");
    const bool is_id = parse_id(text).has_value(), is_address = settings::parse_address(text).has_value();
    return place || time || is_id || is_address;
}

}  // namespace acdream::fuzz
