#include "support/property.hpp"

#include <acdream/world/detail/sky.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace acdream::world {
namespace {

dat::Calendar dereth_calendar() {
    return {.zero_time_of_year = 3600,
            .zero_year = 10,
            .day_length = 7620,
            .days_per_year = 360,
            .year_spec = "P.Y.",
            .times_of_day = {{0, true, "Night"}, {0.25, false, "Morning"}, {0.5, false, "Afternoon"}},
            .seasons = {{0, "Thaw"}, {30, "Sowing"}}};
}

testing::AssertionResult close_to(const Vec3& found, const Vec3& wanted) {
    if ((found - wanted).norm() < 1e-5F) return testing::AssertionSuccess();
    return testing::AssertionFailure() << found.x() << ' ' << found.y() << ' ' << found.z();
}

TEST(Calendar, CountsFromTheRegionsOffset) {
    const dat::Calendar calendar = dereth_calendar();
    EXPECT_EQ(describe(calendar, date_at(calendar, 0)), "Morning, Thaw 1, 10 P.Y.");
    EXPECT_FLOAT_EQ(date_at(calendar, 0).time, 3600.F / 7620);
    EXPECT_EQ(describe(calendar, date_at(calendar, 7620.0 * (106 * 360 + 41) + 210)),
              "Afternoon, Sowing 12, 116 P.Y.");
    const Date before = date_at(calendar, -3600.000001);
    EXPECT_EQ(before.year, 9);
    EXPECT_EQ(before.day, 359);
    EXPECT_LT(before.time, 1);
}

TEST(Calendar, SecondsAndDatesAgree) {
    test::check_property([] {
        const double seconds = *rc::gen::resize(100, rc::gen::inRange(0, 2'000'000'000)) + 0.5;
        RC_ASSERT(std::abs(seconds_at(dereth_calendar(), date_at(dereth_calendar(), seconds)) - seconds) <
                  1e-3);
    });
}

TEST(Calendar, WithNoDaysItIsNoon) {
    EXPECT_EQ(describe({}, date_at({}, 1234)), "12:00, day 1, 0");
    EXPECT_EQ(date_at(dereth_calendar(), NAN).time, 0.5);
}

TEST(Calendar, ReadsTimesAsPeopleTypeThem) {
    for (const char* text :
         {"18:30", " 18:30\r\n", "6:30pm", "6:30 PM", "6.30 p.m.", "1830", "18h30", "18:30:00"}) {
        EXPECT_EQ(parse_time_of_day(text).value_or(-1), 18.5F / 24) << text;
    }
    for (const char* text : {"0", "00:00", "24:00", "12am", "Midnight"})
        EXPECT_EQ(parse_time_of_day(text).value_or(-1), 0) << text;
    for (const char* text : {"12", "12 pm", "NOON"})
        EXPECT_EQ(parse_time_of_day(text).value_or(-1), 0.5) << text;
    for (const char* text :
         {"", ":", "24:01", "25:00", "12:60", "13pm", "-1:00", "0.5", "1:2:3", "pm", "12345", "{}"}) {
        EXPECT_FALSE(parse_time_of_day(text)) << text;
    }
    for (int minute = 0; minute < 24 * 60; ++minute) {
        const float time = static_cast<float>(minute) / (24 * 60);
        ASSERT_EQ(parse_time_of_day(clock_time(time)).value(), time);
    }
}

TEST(Sky, DayGroupsAreRetails) {
    dat::Region region{.calendar = dereth_calendar()};
    EXPECT_EQ(day_group_of(region, {}), nullptr);
    region.sky.day_groups.resize(20);
    const auto group = [&](const Date& date) {
        return day_group_of(region, date) - region.sky.day_groups.data();
    };
    EXPECT_EQ(group({10, 0}), 16);
    EXPECT_EQ(group({116, 83}), 18);
    EXPECT_EQ(group({312, 312}), 7);
    EXPECT_EQ(group({127, 359}), 4);
}

TEST(Sky, LightBlendsBetweenKeyframesAndAcrossMidnight) {
    using dat::Color;
    dat::DayGroup day{.keyframes = {{.begin = 0.25,
                                     .sun_brightness = 1,
                                     .sun_heading = 90,
                                     .sun_color = Color::from_argb(0xFFFF0000),
                                     .ambient_brightness = 0.1F,
                                     .fog_start = 0,
                                     .fog_end = 400,
                                     .fog_mode = 1},
                                    {.begin = 0.5,
                                     .sun_brightness = 3,
                                     .sun_heading = 90,
                                     .sun_pitch = 60,
                                     .sun_color = Color::from_argb(0xFF0000FF),
                                     .ambient_brightness = 0.9F,
                                     .ambient_color = Color::from_argb(0xFF00FF00),
                                     .fog_start = 150,
                                     .fog_end = 2400,
                                     .fog_color = Color::from_argb(0xFFFFFFFF),
                                     .fog_mode = 1}}};
    const Daylight morning = daylight_at(day, 0.375);
    EXPECT_TRUE(close_to(morning.sun, {std::sqrt(3.F), 0, 1}));
    EXPECT_TRUE(close_to(morning.sun_color, {0.5, 0, 0.5}));
    EXPECT_TRUE(close_to(morning.ambient_color, {0, 0.5, 0}));
    EXPECT_FLOAT_EQ(morning.ambient, 0.5);
    EXPECT_FLOAT_EQ(morning.model_ambient(), 0.9F);
    EXPECT_FLOAT_EQ(morning.fog.value().start, 75);
    EXPECT_FLOAT_EQ(morning.fog.value().end, 1400);
    EXPECT_TRUE(close_to(morning.fog.value().color, {0.5, 0.5, 0.5}));

    EXPECT_FLOAT_EQ(daylight_at(day, 0.25).ambient, 0.2F);
    EXPECT_FLOAT_EQ(daylight_at(day, 0.875).ambient, 0.5);
    EXPECT_FLOAT_EQ(daylight_at(day, 0.0625).ambient, 0.3F);
    EXPECT_FLOAT_EQ(daylight_at(day, 1.0625).ambient, 0.3F);

    day.keyframes[1].fog_mode = 0;
    EXPECT_FALSE(daylight_at(day, 0.26F).fog);
    day.keyframes.erase(day.keyframes.begin());
    EXPECT_FLOAT_EQ(daylight_at(day, 0.1F).ambient, 0.9F);
    EXPECT_FLOAT_EQ(daylight_at({}, 0.1F).ambient, 0.3F);
}

TEST(Sky, ABodyRisesInTheEastAndSetsInTheWest) {
    const dat::DayGroup day{
        .objects = {{.begin_time = 0.25, .end_time = 0.75, .end_angle = 180, .model = {1}}}};
    const auto direction = [&](float time) -> Vec3 {
        return sky_object_at(day, 0, time).rotation * Vec3::UnitX();
    };
    EXPECT_TRUE(close_to(direction(0.25), Vec3::UnitX()));
    EXPECT_TRUE(close_to(direction(0.5), Vec3::UnitZ()));
    EXPECT_TRUE(close_to(direction(0.75), -Vec3::UnitX()));
    EXPECT_TRUE(sky_object_at(day, 0, 0.3F).visible);
    EXPECT_FALSE(sky_object_at(day, 0, 0.2F).visible);
    EXPECT_FALSE(sky_object_at(day, 0, 0.8F).visible);
    EXPECT_FALSE(sky_object_at(day, 1, 0.5).visible);
}

TEST(Sky, ReplacementsGoByTheirIndex) {
    const dat::DayGroup day{.objects = {{.model = {1}}, {.begin_angle = 90, .model = {2}}},
                            .keyframes = {{.begin = 0,
                                           .replacements = {{1, {3}, 270, 0, 20, 0},
                                                            {.object_index = 0, .transparent = 50},
                                                            {.object_index = 9}}},
                                          {.begin = 0.5, .replacements = {{1, {}, 0, 100, 60, 60}}}}};
    const SkyObjectState body = sky_object_at(day, 1, 0.125);
    EXPECT_EQ(body.model.value, 3);
    EXPECT_FLOAT_EQ(body.translucency.value(), 0.25);
    EXPECT_FLOAT_EQ(body.luminosity.value(), 0.3F);
    EXPECT_FALSE(body.diffuse);
    // Its +Y is first turned to the west, and then tipped about the world's Y.
    EXPECT_TRUE(close_to(body.rotation * Vec3::UnitY(), -Vec3::UnitZ()));
    EXPECT_EQ(sky_object_at(day, 1, 0.6F).model.value, 2);
    EXPECT_FALSE(sky_object_at(day, 0, 0.125).translucency);
}

TEST(Sky, WeatherIsHeldAtItsHeight) {
    const auto body_with = [](std::uint32_t properties) {
        return sky_object_at(
            {.objects = {{.texture_velocity_y = 2, .model = {1}, .script = {5}, .properties = properties}}},
            0, 0);
    };
    const SkyObjectState rain = body_with(0x5);
    EXPECT_TRUE(rain.visible && rain.weather && rain.foreground && !rain.hidden_by_override);
    EXPECT_EQ(rain.texture_velocity.y(), 2);
    EXPECT_EQ(rain.script.value, 5);
    EXPECT_TRUE(close_to(rain.frame({1, 2, 3}).origin, {1, 2, -120}));
    EXPECT_TRUE(close_to(body_with(0xC).frame({1, 2, 3}).origin, {1, 2, 3}));
    EXPECT_TRUE(body_with(0x2).hidden_by_override);
}

}  // namespace
}  // namespace acdream::world
