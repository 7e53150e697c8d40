#include "demo_world.hpp"

#include <acdream/dat/region.hpp>
#include <acdream/dat/sound.hpp>

#include <gtest/gtest.h>

namespace acdream::test {
namespace {

TEST(DemoSounds, TheLastOfSeveralVariantsIsASpare) {
    for (const dat::SoundTable& table : every<dat::SoundTable>()) {
        for (const auto& [type, choices] : table.sounds) {
            const auto& all = choices.variants;
            EXPECT_TRUE(all.size() == 1 || all.back().wave == all.at(all.size() - 2).wave) << type;
        }
    }
}

TEST(DemoStorm, RainIsInFrontAndLightningBehindOnItsOwnModel) {
    const auto regions = every<dat::Region>();
    std::vector<bool> in_front;
    for (const dat::DayGroup& day : regions.at(0).sky.day_groups) {
        if (day.name != "Rainy" || !in_front.empty()) continue;
        for (const dat::SkyObject& object : day.objects)
            if ((object.properties & dat::SkyObject::weather) != 0 &&
                object.script != decltype(object.script){})
                in_front.push_back((object.properties & dat::SkyObject::after_landscape) != 0);
    }
    EXPECT_EQ(in_front, (std::vector{true, false}));
}

}  // namespace
}  // namespace acdream::test
