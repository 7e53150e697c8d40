#pragma once

#include <acdream/base/result.hpp>
#include <acdream/dat/writer.hpp>

#include <array>
#include <filesystem>

// The folder that a demo world is written to. Beside the dats it has a file of their checksums, by which the
// next run tells whether anyone has changed them.

namespace acdream::demo {

/// The dats of a demo world, in the order that they are written.
inline constexpr std::array world_dats{dat::DatKind::portal, dat::DatKind::cell, dat::DatKind::language};

/// Fails if writing a world into `folder` would lose anything. With `force`, a changed demo world may be
/// lost.
[[nodiscard]] Result<> check_replaceable(const std::filesystem::path& folder, bool force);

/// Replaces all three dats or none, and records their checksums. `writers` are in the order of `world_dats`.
[[nodiscard]] Result<> write_world(const std::filesystem::path& folder,
                                   const std::array<dat::DatWriter*, 3>& writers, bool force);

}  // namespace acdream::demo
