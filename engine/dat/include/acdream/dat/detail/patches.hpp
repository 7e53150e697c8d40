#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/dat/dats.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace acdream::dat::detail {

/// The maximum size of a record from a server, once inflated.
inline constexpr std::uint32_t max_patch_record_bytes = 64U << 20;

/// Inflates a record that a server sent, and checks that it decodes. An error names it.
[[nodiscard]] Result<Bytes> unpack_patch_record(DatKind kind, std::uint32_t id, bool compressed, Bytes sent);

/// A record that a server adds, replaces or purges.
struct PatchRecord {
    std::uint32_t id = 0;
    std::uint32_t iteration = 0;
    Bytes bytes;  ///< Empty: it is purged.
};

/// One server's patches: a folder of dats, each written once and never changed. Of an id's entries in all of
/// them the latest whose iteration is complete counts, so the order of the files does not matter, and any
/// number of processes may add to the folder without a lock. Any thread may call anything.
class Patches {
public:
    /// A patched record's file and entry.
    struct Place {
        std::shared_ptr<const Container> holder;  ///< Null: it is purged.
        Entry entry;
    };

    /// Opens a folder of patches, which is made when it is first needed. If a file is damaged, the patches of
    /// its dat are removed.
    [[nodiscard]] static Result<std::shared_ptr<Patches>> open(const std::filesystem::path& folder,
                                                               const Dats& own, const Logger& log);
    Patches();
    ~Patches();

    /// The iteration up to which all are complete, here or in the user's dat.
    [[nodiscard]] std::uint32_t iteration(DatKind kind) const;
    /// Looks a record up. Empty if no patch adds, replaces or purges it.
    [[nodiscard]] std::optional<Place> find(DatKind kind, std::uint32_t id) const;
    /// Whether a record is stored or purged as of this iteration or a later one, complete or not.
    [[nodiscard]] bool holds(DatKind kind, std::uint32_t id, std::uint32_t iteration) const;

    /// Fails if one of the files is known to have been cut or overwritten. Makes no system call.
    [[nodiscard]] Result<> check_unchanged() const;

    /// Loads the files that other processes have added. Fails if patches have been removed.
    [[nodiscard]] Result<> refresh(DatKind kind);
    /// Writes one more file, which also says that all iterations up to `complete` are now on disk.
    [[nodiscard]] Result<> add(DatKind kind, std::vector<PatchRecord> records, std::uint32_t complete);

    /// Gives `own` with the patches searched first, or without patches if they are null.
    [[nodiscard]] static Dats laid_over(const Dats& own, std::shared_ptr<const Patches> patches);
    /// Lists one dat's ids in rising order, with its patches applied.
    [[nodiscard]] static std::vector<std::uint32_t> ids_in(const Dats& dats, DatKind kind);
    /// Reads a record's bytes, with the patches applied. Fails if they do not hold its id.
    [[nodiscard]] static Result<Bytes> read(const Dats& dats, DatKind kind, std::uint32_t id);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::dat::detail
