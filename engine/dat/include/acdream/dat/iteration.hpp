#pragma once

#include <acdream/dat/container.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// The iterations that a dat holds. Every dat has one; `Container::iteration` gives its `count`.
struct IterationList {
    static constexpr RecordKind kind{"Iteration", iteration_file_id, iteration_file_id};

    Id<IterationList> id{kind.first};  ///< The fixed id, which is not stored.
    std::uint32_t count = 0;
    /// A negative number is minus the length of a run, and its first iteration follows. Any other number is
    /// one iteration. Retail's is always {-count, 1}.
    std::vector<std::int32_t> runs;
};

}  // namespace acdream::dat
