#pragma once

#include <acdream/dat/dats.hpp>

#include <cstdint>
#include <map>
#include <string_view>

namespace acdream::game::check {

/// Counts and sums by name. All wrap at 64 bits, so the order of adding does not matter.
using Sums = std::map<std::string_view, std::uint64_t>;

/// Sums by dat and subject. A subject is "directory", a record type, or a pixel format.
using Census = std::map<std::pair<dat::DatKind, std::string_view>, Sums>;

/// Adds the sums of each dat's directory and records, as OpenAC's tests define them. A record that cannot be
/// decoded adds nothing.
void count_records(const dat::Dats& dats, Census& census);

}  // namespace acdream::game::check
