#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace acdream::render {

struct DirtyRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Finds at most `max_ranges` ranges that cover all elements whose revision is above `seen`. If there would
/// be more, it merges the closest, so that little is uploaded that has not changed.
inline void find_dirty_ranges(std::span<const std::uint64_t> revisions, std::uint64_t seen,
                              std::size_t max_ranges, std::vector<DirtyRange>& changed) {
    changed.clear();
    const auto add = [](std::span<DirtyRange> all, std::size_t& size, DirtyRange next, std::size_t gap) {
        if (size > 0 && next.first - (all[size - 1].first + all[size - 1].count) <= gap) {
            all[size - 1].count = next.first + next.count - all[size - 1].first;
        } else {
            all[size++] = next;
        }
    };
    for (std::size_t at = 0; at < revisions.size(); ++at) {
        if (revisions[at] > seen) changed.push_back({at, 1});
    }
    std::size_t gap = 0;
    do {
        std::size_t size = 0;
        for (const DirtyRange next : changed) add(changed, size, next, gap);
        changed.resize(size);
        gap = 2 * gap + 1;
    } while (changed.size() > max_ranges);
}

}  // namespace acdream::render
