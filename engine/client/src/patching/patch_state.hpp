#pragma once

#include <acdream/dat/detail/patches.hpp>

#include <array>
#include <deque>
#include <map>
#include <set>
#include <string>

namespace acdream::client {

/// A dat patch that the server offered at login, while it downloads.
struct Download {
    /// The part for one dat.
    struct DatPart {
        std::map<std::uint32_t, std::uint32_t> wanted;  ///< Iterations by id, of what has not come.
        std::map<std::uint32_t, std::size_t> lacking;   ///< By iteration, how many of those it has.
        std::vector<dat::detail::PatchRecord> unsaved;
    };

    std::shared_ptr<dat::detail::Patches> patches;
    std::array<DatPart, 4> parts;  ///< By DatKind.
    std::uint64_t bytes = 0, unsaved_bytes = 0;
    double saved_at = 0;
};

/// Records of the cell dat that are asked for in the world.
struct CellRequests {
    std::set<std::uint32_t> asked;    ///< Each is asked for once in a stay in the world.
    std::set<std::uint32_t> awaited;  ///< ACE says nothing of what it lacks, so these are given up in time.
    std::vector<dat::detail::PatchRecord> unsaved;
    std::optional<LandblockId> center;
    bool all_asked = false;  ///< Around `center`.
    bool may_probe = false;  ///< One record may be asked of a server that is not known to send any.
    double last_record_at = 0, saved_at = 0;
};

/// Whether the server sends records of the cell dat on request.
enum class CellService : std::uint8_t { unknown, available, refused };

/// A connection's state of dat patching (retail's DDD).
struct PatchState {
    std::filesystem::path folder;  ///< Empty if patches are not taken.
    bool accepted = false;         ///< The server has accepted the dats.
    bool has_characters = false;   ///< The character list has come, and waits for `accepted`.
    std::optional<Download> download;
    CellService cell_service = CellService::unknown;
    std::uint64_t cell_bytes = 0;
    std::size_t changes_seen = 0;
};

/// The most that a patch, and the cells of one connection, may have once inflated.
inline constexpr std::uint64_t max_patch_bytes = std::uint64_t{2} << 30;

}  // namespace acdream::client
