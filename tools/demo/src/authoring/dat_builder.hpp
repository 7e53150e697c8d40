#pragma once

#include <acdream/base/result.hpp>
#include <acdream/dat/writer.hpp>

#include <array>
#include <cstdint>
#include <filesystem>

namespace acdream::demo {

/// Collects the records of the three dats, and gives out their ids. The first record that fails to encode is
/// reported by `save`.
class DatBuilder {
public:
    /// An unused id, for a record that must be named before it is added.
    template <class Record>
    [[nodiscard]] Id<Record> reserve() {
        return {Record::kind.first + first_free + used_[Record::kind.first >> 24]++};
    }

    /// Adds a record to the portal dat, under a new id unless it has one.
    template <class Record>
    Id<Record> add(Record record) {
        if (!record.id) record.id = reserve<Record>();
        record_error(portal_.add(record));
        return record.id;
    }

    template <class Record>
    void add_to_cell_dat(const Record& record) {
        record_error(cell_.add(record));
    }

    template <class Record>
    void add_to_language_dat(const Record& record) {
        record_error(language_.add(record));
    }

    /// Writes the three dats. With `force`, it replaces a demo world that was changed.
    [[nodiscard]] Result<> save(const std::filesystem::path& folder, bool force);

private:
    /// Lower ids are kept for landmarks.hpp, and for those with a meaning in retail, such as 0x010001EC.
    static constexpr std::uint32_t first_free = 0x200;

    void record_error(const Result<>& result);

    dat::DatWriter portal_{dat::DatKind::portal};
    dat::DatWriter cell_{dat::DatKind::cell};
    dat::DatWriter language_{dat::DatKind::language};
    std::array<std::uint32_t, 256> used_{};  ///< By an id's high byte.
    Result<> status_;
};

template <class Record>
[[nodiscard]] constexpr dat::ModelId as_model(Id<Record> id) {
    return {id.value};
}

}  // namespace acdream::demo
