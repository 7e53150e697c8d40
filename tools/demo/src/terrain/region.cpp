#include "terrain/region.hpp"

#include "scenery/habitats.hpp"
#include "sky/sky.hpp"
#include "terrain/landblocks.hpp"
#include "terrain/terrain_types.hpp"

#include <acdream/dat/region.hpp>

namespace acdream::demo {
namespace {

/// The lengths are retail's, as a server's clock assumes them.
dat::Calendar calendar() {
    return {.zero_time_of_year = 3600,
            .zero_year = 10,
            .day_length = 7620,
            .days_per_year = 360,
            .year_spec = "A.D.",
            .times_of_day = {{0, true, "Night"},
                             {0.22F, false, "Dawn"},
                             {0.3F, false, "Morning"},
                             {0.5F, false, "Afternoon"},
                             {0.72F, false, "Dusk"},
                             {0.8F, true, "Evening"}},
            .days_of_week = {"Firstday", "Marketday", "Midweek", "Millday", "Fishday", "Restday"},
            .seasons = {{0, "Spring"}, {90, "Summer"}, {180, "Autumn"}, {270, "Winter"}}};
}

}  // namespace

void add_region(DatBuilder& dats, const Flora& flora) {
    dat::Region region{.name = std::string{region_name},
                       .max_object_height = 200,
                       .sky_height = 1000,
                       .height_table = height_table(),
                       .calendar = calendar(),
                       .parts = dat::Region::has_sky | dat::Region::has_scenes | dat::Region::has_sounds,
                       .sky = add_sky(dats)};
    add_terrain_types(dats, region);
    add_habitats(dats, flora, region);
    dats.add(std::move(region));
}

}  // namespace acdream::demo
