#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace acdream::render {

struct Stretch {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Finds at most `most` stretches that hold all elements whose revision is above `seen`. If there would be
/// more, it joins those that lie closest, so that little is copied that has not changed.
inline void find_changed(std::span<const std::uint64_t> revisions, std::uint64_t seen, std::size_t most,
                         std::vector<Stretch>& changed) {
    changed.clear();
    const auto add = [](std::span<Stretch> all, std::size_t& size, Stretch next, std::size_t gap) {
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
        for (const Stretch next : changed) add(changed, size, next, gap);
        changed.resize(size);
        gap = 2 * gap + 1;
    } while (changed.size() > most);
}

}  // namespace acdream::render
