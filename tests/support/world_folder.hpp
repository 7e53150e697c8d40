#pragma once

#include "scratch_folder.hpp"

#include <acdream/dat/writer.hpp>
#include <acdream/world/assets.hpp>

namespace acdream::test {

/// A scratch folder of true dats that hold a Region and the records that are added.
struct WorldFolder : ScratchFolder {
    /// Height index `n` is `n` metres.
    WorldFolder() {
        for (std::size_t index = 0; index < region.height_table.size(); ++index) {
            region.height_table[index] = static_cast<float>(index);
        }
    }

    template <class Record>
    void add(const Record& record) {
        (Record::kind.first == 0 ? cell : portal).add(record).value();
    }

    /// Writes what was added since the last time, in place of what was there.
    void save() {
        add(region);
        portal.save(path() / dat::file_name(dat::DatKind::portal)).value();
        cell.save(path() / dat::file_name(dat::DatKind::cell)).value();
    }
    [[nodiscard]] world::Assets open(world::AssetOptions options = {}) {
        save();
        return world::Assets::open(path(), std::move(options)).value();
    }

    dat::Region region;
    dat::DatWriter portal{dat::DatKind::portal};
    dat::DatWriter cell{dat::DatKind::cell};
};

}  // namespace acdream::test
