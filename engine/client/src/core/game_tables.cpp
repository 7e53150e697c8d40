#include "core/game_tables.hpp"

namespace acdream::client {
namespace {

template <class Record>
std::shared_ptr<const Record> table_or_empty(const world::Assets& assets,
                                             std::uint32_t id = Record::kind.first) {
    auto table = assets.get(Id<Record>{id});
    return table ? table : std::make_shared<const Record>();
}

}  // namespace

std::shared_ptr<const GameTables> GameTables::of(const world::Assets& assets) {
    return assets.shared<GameTables>(0, [&] {
        constexpr std::uint32_t classes_of_components = 0x27000002;
        GameTables rules{table_or_empty<dat::VitalTable>(assets),
                         table_or_empty<dat::SkillTable>(assets),
                         table_or_empty<dat::ExperienceTable>(assets),
                         table_or_empty<dat::SpellTable>(assets),
                         table_or_empty<dat::DualEnumIdMap>(assets, classes_of_components),
                         table_or_empty<dat::ChatPoseTable>(assets)};
        for (const auto& [id, spell] : rules.spell_table->spells) rules.spells.emplace(id, &spell);
        for (const auto& set : rules.spell_table->sets)
            for (const auto& tier : set.value) rules.set_spells.insert(tier.value.begin(), tier.value.end());
        return rules;
    });
}

}  // namespace acdream::client
