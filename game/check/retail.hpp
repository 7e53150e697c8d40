#pragma once

#include "census.hpp"
#include "report.hpp"

namespace acdream::game::check {

/// The iteration of each of the last retail dats.
[[nodiscard]] std::uint32_t retail_iteration(dat::DatKind file);

/// Whether each dat that is present has its last retail iteration.
[[nodiscard]] bool is_last_retail(const dat::Dats& dats);

/// The published counts, sums and pixel hashes of the last retail dats.
[[nodiscard]] Census retail_census();

/// Compares each published figure of the dats that are present with ours. A sum that ours lacks is 0.
[[nodiscard]] Section compare_census(const dat::Dats& dats, const Census& ours, const Census& published);

}  // namespace acdream::game::check
