#pragma once

#include <acdream/dat/cell.hpp>
#include <acdream/world/assets.hpp>

#include <vector>

namespace acdream::test {

/// The world that the build wrote.
inline const world::Assets& demo_world() {
    static const world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
    return assets;
}

/// Throws if one cannot be read.
template <class Record>
std::vector<Record> every() {
    const dat::Dats& dats = demo_world().dats();
    const auto entries = dats.container(dat::DatKind::portal)->list();
    std::vector<Record> records;
    for (const dat::Entry& entry : entries.value())
        if (Record::kind.holds(entry.id)) records.push_back(dats.load(Id<Record>{entry.id}).value());
    return records;
}

inline std::vector<dat::LandblockInfo> every_landblock_info() {
    const dat::Dats& dats = demo_world().dats();
    const auto entries = dats.container(dat::DatKind::cell)->list();
    std::vector<dat::LandblockInfo> infos;
    for (const dat::Entry& entry : entries.value())
        if (const CellId id{entry.id}; id.index() == dat::LandblockInfo::cell_index)
            infos.push_back(dats.landblock_info(id.block()).value());
    return infos;
}

inline std::vector<dat::EnvCell> every_cell() {
    std::vector<dat::EnvCell> cells;
    for (const dat::LandblockInfo& info : every_landblock_info())
        for (std::uint32_t i = 0; i < info.cell_count; ++i)
            cells.push_back(
                demo_world()
                    .dats()
                    .env_cell(CellId::in(info.id, static_cast<std::uint16_t>(CellId::first_indoor + i)))
                    .value());
    return cells;
}

}  // namespace acdream::test
