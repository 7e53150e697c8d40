#pragma once

#include <acdream/dat/container.hpp>
#include <acdream/dat/landblock.hpp>
#include <acdream/dat/record.hpp>

#include <filesystem>
#include <memory>

namespace acdream::dat {

struct EnvCell;
namespace detail {
class Patches;
}

/// The file in `folder` that has the usual name for `kind`, in any letter case.
[[nodiscard]] Result<std::filesystem::path> find_dat(const std::filesystem::path& folder, DatKind kind);

/// The dats of one installation. Copies share the files, and any thread may call anything. Nothing is
/// cached. A record that is missing gives `Error::absent`; every error names the id. A record whose own id is
/// not its entry's is damaged, and gives an error.
class Dats {
public:
    /// The portal and cell dats are required; highres and language are not. Names may be in any letter case.
    [[nodiscard]] static Result<Dats> open(const std::filesystem::path& folder);

    /// Looks in the portal, highres and language dats, in that order. Include the record's header.
    template <class Record>
    [[nodiscard]] Result<Record> load(Id<Record> id) const {
        const auto found = find(Record::kind, id.value);
        if (!found) return std::unexpected{found.error()};
        auto record = load_found<Record>(*found);
        if (record) record->id = id;  // A few types do not store their own.
        return record;
    }
    [[nodiscard]] Result<Landblock> landblock(LandblockId id) const;
    [[nodiscard]] Result<LandblockInfo> landblock_info(LandblockId id) const;
    [[nodiscard]] Result<EnvCell> env_cell(CellId id) const;

    template <class Record>
    [[nodiscard]] bool contains(Id<Record> id) const {
        return find(Record::kind, id.value).has_value();
    }
    [[nodiscard]] bool contains(LandblockId id) const;
    /// Any id of the cell dat.
    [[nodiscard]] bool contains(CellId id) const;

    /// The newest iteration that is whole, counting a server's patches. 0 if there is no such dat.
    [[nodiscard]] std::uint32_t iteration(DatKind kind) const;
    /// The installation's own file, without patches. Null if it lacks that one.
    [[nodiscard]] const Container* container(DatKind kind) const;

private:
    friend class detail::Patches;
    struct Files;
    explicit Dats(std::shared_ptr<const Files> files) : files_{std::move(files)} {}

    struct Found {
        const Container* holder = nullptr;
        Entry entry;
        std::shared_ptr<const Container> patch;  ///< Keeps `holder` alive, if that is a patch.
    };
    [[nodiscard]] Result<Found> find(DatKind kind, std::uint32_t id) const;
    [[nodiscard]] Result<Found> find(const RecordKind& kind, std::uint32_t id) const;
    [[nodiscard]] static Error undecodable(const Found& found, const RecordKind& kind, const Error& cause);
    template <class Record>
    [[nodiscard]] Result<Record> load_from_cell_dat(CellId id) const;
    /// The entry's bytes, if they hold its id.
    [[nodiscard]] static Result<ByteView> read(const Found& found, const RecordKind& kind, Bytes& scratch);
    template <class Record>
    [[nodiscard]] Result<Record> decode_bytes(ByteView bytes) const {
        if constexpr (requires { typename Record::Context; }) {
            return decode<Record>(bytes, Record::Context::of(*this));
        } else {
            return decode<Record>(bytes);
        }
    }
    template <class Record>
    [[nodiscard]] Result<Record> load_found(const Found& found) const {
        Bytes scratch;
        const auto bytes = read(found, Record::kind, scratch);
        auto record = bytes ? decode_bytes<Record>(*bytes) : std::unexpected{bytes.error()};
        if (bytes && !record) record.error() = undecodable(found, Record::kind, record.error());
        return record;
    }

    std::shared_ptr<const Files> files_;
    std::shared_ptr<const detail::Patches> patches_;
};

}  // namespace acdream::dat
