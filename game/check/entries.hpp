#pragma once

#include <acdream/dat/dats.hpp>

#include <array>
#include <functional>
#include <string>
#include <vector>

namespace acdream::game::check {

inline constexpr std::array all_dats{dat::DatKind::portal, dat::DatKind::cell, dat::DatKind::highres,
                                     dat::DatKind::language};

/// "portal", "cell", "highres" or "language".
[[nodiscard]] std::string_view name_of(dat::DatKind file);

/// One dat's entries, by rising id. Empty if there is no such dat, or if its directory is damaged, which
/// `check_records` reports.
[[nodiscard]] std::vector<dat::Entry> entries_of(const dat::Dats& dats, dat::DatKind file);

/// The ids of one type of record in one dat.
[[nodiscard]] std::vector<std::uint32_t> ids_of(const dat::Dats& dats, dat::DatKind file,
                                                const dat::RecordKind& kind);

/// Calls `work` with each id, on every core and with a progress bar.
void for_each_id(std::string label, std::span<const std::uint32_t> ids,
                 const std::function<void(std::uint32_t)>& work);

}  // namespace acdream::game::check
