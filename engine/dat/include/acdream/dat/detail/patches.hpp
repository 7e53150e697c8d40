#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/dat/dats.hpp>

#include <optional>

namespace acdream::dat::detail {

/// The most that one record from a server may have, once inflated.
inline constexpr std::uint32_t max_patch_record_bytes = 64U << 20;

/// A record as a server sent it, inflated, and decoded to see that it is sound. An error names it.
[[nodiscard]] Result<Bytes> unpack_patch_record(DatKind kind, std::uint32_t id, bool compressed, Bytes sent);

struct PatchRecord {
    std::uint32_t id = 0;
    std::uint32_t iteration = 0;
    Bytes bytes;  ///< Empty: it is purged.
};

/// One server's patches: a folder of dats, each written once and never changed. Of an id's entries in all of
/// them the latest whose iteration is whole counts, so the order of the files does not matter, and any number
/// of processes may add to the folder without a lock. Any thread may call anything.
class Patches {
public:
    struct Place {
        std::shared_ptr<const Container> holder;  ///< Null: it is purged.
        Entry entry;
    };

    /// The folder is made when it is first needed. If a file is damaged, the patches of its dat are removed.
    [[nodiscard]] static Result<std::shared_ptr<Patches>> open(const std::filesystem::path& folder,
                                                               const Dats& own, const Logger& log);
    Patches();
    ~Patches();

    /// All up to this are whole, here or in the user's dat.
    [[nodiscard]] std::uint32_t iteration(DatKind kind) const;
    /// Empty if the patches say nothing of it.
    [[nodiscard]] std::optional<Place> find(DatKind kind, std::uint32_t id) const;
    /// It is on disk, or purged, as of this iteration or a later one, whole or not.
    [[nodiscard]] bool holds(DatKind kind, std::uint32_t id, std::uint32_t iteration) const;

    /// Takes in what others have written since. Fails if some of what was there has been lost.
    [[nodiscard]] Result<> refresh(DatKind kind);
    /// Writes one more file, which also says that all iterations up to `whole` are now on disk.
    [[nodiscard]] Result<> add(DatKind kind, std::vector<PatchRecord> records, std::uint32_t whole);

    /// `own`, with these looked in first.
    [[nodiscard]] static Dats laid_over(const Dats& own, std::shared_ptr<const Patches> patches);
    /// One dat's entries as bytes, with its patches if it has any. Ids rise.
    [[nodiscard]] static std::vector<std::uint32_t> ids_in(const Dats& dats, DatKind kind);
    [[nodiscard]] static Result<Bytes> read(const Dats& dats, DatKind kind, std::uint32_t id);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace acdream::dat::detail
