#pragma once

#include <cstdint>
#include <span>

namespace acdream::render {

/// Calls `copy(first, count)` for the runs of elements whose revision is above `seen`.
/// There are at most `max_runs`: the last takes in all that remains.
void copy_changed(std::span<const std::uint64_t> revisions, std::uint64_t seen, int max_runs, auto&& copy) {
    std::size_t end = revisions.size();
    while (end > 0 && revisions[end - 1] <= seen) --end;
    for (std::size_t at = 0; at < end;) {
        while (revisions[at] <= seen) ++at;
        const std::size_t first = at;
        if (--max_runs <= 0) at = end;
        while (at < end && revisions[at] > seen) ++at;
        copy(first, at - first);
    }
}

}  // namespace acdream::render
