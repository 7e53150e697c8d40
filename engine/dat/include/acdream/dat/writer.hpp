#pragma once

#include <acdream/dat/container.hpp>
#include <acdream/dat/record.hpp>

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>

namespace acdream::dat {

/// The id that a record is filed under.
template <class Record>
[[nodiscard]] constexpr std::uint32_t entry_id(const Record& record) {
    if constexpr (std::same_as<decltype(record.id), LandblockId>) {
        return CellId::in(record.id, Record::cell_index).value;
    } else {
        return record.id.value;
    }
}

/// How the name of a dat ends while it is being written. One is left behind if the process is killed.
inline constexpr std::string_view partial_extension = ".partial";

/// Collects entries, then writes a whole dat that ACE and DatReaderWriter can read. For one thread at a time.
class DatWriter {
public:
    /// An empty dat, at iteration 1.
    explicit DatWriter(DatKind kind);
    /// Starts with the header and entries of an existing dat, which is read again by `save`.
    [[nodiscard]] static Result<DatWriter> from(const Container& original);
    DatWriter(DatWriter&&) noexcept;
    DatWriter& operator=(DatWriter&&) noexcept;
    ~DatWriter();

    /// Adds an entry, or replaces the one with this id.
    void add(std::uint32_t id, Bytes bytes, std::uint32_t iteration = 1);
    template <class Record>
    [[nodiscard]] Result<> add(const Record& record) {
        auto bytes = encode(record);
        if (!bytes) return std::unexpected{bytes.error()};
        add(entry_id(record), std::move(*bytes));
        return {};
    }
    /// Says that the dat holds every iteration from 1 to this.
    void set_iteration(std::uint32_t iteration);

    /// Writes beside `path` and then renames, so that `path` is at every moment the old file or the new.
    /// The writer is empty afterwards. A dat holds at most 2 GiB.
    [[nodiscard]] Result<> save(const std::filesystem::path& path);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace acdream::dat
