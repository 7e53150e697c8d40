#include "demo_world.hpp"

#include <acdream/dat/advancement.hpp>
#include <acdream/dat/char_gen.hpp>
#include <acdream/dat/enum_map.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/texture.hpp>

#include <gtest/gtest.h>

namespace acdream::test {
namespace {

TEST(DemoRules, EveryProfessionIsAffordable) {
    const auto skills = every<dat::SkillTable>().at(0).skills;
    const auto char_gen = every<dat::CharGen>().at(0);
    for (const auto& [number, heritage] : char_gen.heritages) {
        for (const dat::Profession& job : heritage.professions) {
            EXPECT_EQ(job.strength + job.endurance + job.coordination + job.quickness + job.focus + job.self,
                      heritage.attribute_credits);
            std::uint32_t credits = 0;
            for (const std::uint32_t skill : job.trained_skills) credits += skills.find(skill)->trained_cost;
            for (const std::uint32_t skill : job.specialized_skills)
                credits += skills.find(skill)->specialized_cost;
            EXPECT_LE(credits, heritage.skill_credits) << job.name;
        }
    }
}

TEST(DemoRules, EverySpellHasAnIconAndComponentsThatCanBeOwned) {
    const auto components = every<dat::SpellComponentTable>().at(0).components;
    const auto classes = demo_world().dats().load(Id<dat::DualEnumIdMap>{0x27000002}).value().client.ids;
    const auto table = every<dat::SpellTable>().at(0);
    ASSERT_FALSE(table.spells.empty());
    for (const auto& [number, spell] : table.spells) {
        EXPECT_TRUE(demo_world().dats().contains(spell.icon)) << spell.name;
        for (const std::uint32_t component : spell.components)
            EXPECT_TRUE(component == 0 || (components.find(component) && classes.find(component)))
                << spell.name;
    }
}

}  // namespace
}  // namespace acdream::test
