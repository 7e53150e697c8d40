#pragma once

#include <acdream/dat/container.hpp>
#include <acdream/dat/record.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <string>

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

/// What `DatWriter::save` reports, and what it tolerates.
struct SaveOptions {
    /// Called now and then with the number of entries written since the last call. An error cancels the save.
    std::function<Result<>(std::size_t entries)> on_progress;
    /// Called for each entry of the original dat that cannot be read. That entry is written as far as it can
    /// be read, and stays damaged. Without this callback such an entry fails the save.
    std::function<void(const Error&)> on_damaged_entry;
};

/// Collects entries, then writes a whole dat that ACE and DatReaderWriter can read. For one thread at a time.
class DatWriter {
public:
    /// Starts an empty dat, at iteration 1.
    explicit DatWriter(DatKind kind);
    /// Starts with the header and entries of an existing dat, which is read again by `save`.
    [[nodiscard]] static Result<DatWriter> from(const Container& original);
    DatWriter(DatWriter&&) noexcept;
    DatWriter& operator=(DatWriter&&) noexcept;
    ~DatWriter();

    /// Adds an entry, or replaces the one with this id.
    void add(std::uint32_t id, Bytes bytes, std::uint32_t iteration = 1);
    /// Encodes a record and adds it under its own id.
    template <class Record>
    [[nodiscard]] Result<> add(const Record& record) {
        auto bytes = encode(record);
        if (!bytes) return std::unexpected{bytes.error()};
        add(entry_id(record), std::move(*bytes));
        return {};
    }
    /// Records that the dat holds every iteration from 1 to this.
    void set_iteration(std::uint32_t iteration);

    /// Writes the dat, and replaces `path` with it in one step: at every moment it is the old file or the
    /// new. The old file's owner and mode are kept. The writer is empty afterwards. A dat holds at most 2
    /// GiB.
    [[nodiscard]] Result<> save(const std::filesystem::path& path, const SaveOptions& options = {});
    /// Writes the dat to a seekable stream, as `save` does to a file. Errors call it `name`.
    [[nodiscard]] Result<> write(std::ostream& out, const std::string& name, const SaveOptions& options = {});

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::dat
