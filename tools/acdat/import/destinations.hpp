#pragma once

#include "sources.hpp"

#include <acdream/dat/container.hpp>

#include <span>

namespace acdream::acdat {

/// A dat, and the files to import into it.
struct Destination {
    std::filesystem::path dat;
    std::vector<Source> sources;  ///< By rising id. Several may have one id.
};

/// Assigns each of a folder's files to a dat, by its record's type and then by which dat has its id. The
/// result is in the order of `dats`, and omits those that get no file.
[[nodiscard]] Result<std::vector<Destination>> assign_to_dats(std::span<const dat::Container> dats,
                                                              std::vector<Source> sources);

}  // namespace acdream::acdat
