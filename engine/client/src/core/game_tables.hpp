#pragma once

#include <acdream/dat/advancement.hpp>
#include <acdream/dat/enum_map.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/world/assets.hpp>

#include <memory>
#include <set>
#include <unordered_map>

namespace acdream::client {

/// Loads a table that the dats may lack. Null, with nothing logged, if they do.
template <class Record>
[[nodiscard]] std::shared_ptr<const Record> optional_table(const world::Assets& assets, Id<Record> id) {
    return assets.dats().contains(id) ? assets.get(id) : nullptr;
}

/// The dats' tables of game rules, shared by all clients. One that the dats lack is empty.
struct GameTables {
    [[nodiscard]] static std::shared_ptr<const GameTables> of(const world::Assets& assets);

    std::shared_ptr<const dat::VitalTable> vitals;
    std::shared_ptr<const dat::SkillTable> skills;
    std::shared_ptr<const dat::ExperienceTable> experience;
    std::shared_ptr<const dat::SpellTable> spell_table;
    std::shared_ptr<const dat::DualEnumIdMap> component_classes;
    std::shared_ptr<const dat::ChatPoseTable> poses;
    std::unordered_map<std::uint32_t, const dat::Spell*> spells;
    std::set<std::uint32_t> set_spells;  ///< Those that sets of equipment give.
};

}  // namespace acdream::client
