#pragma once

#include <cstddef>

namespace acdream::test {

/// Counts this thread's calls of `operator new` from now on. Link `acdream-allocation-count`.
class AllocationCount {
public:
    [[nodiscard]] std::size_t count() const { return so_far() - before_; }

private:
    static std::size_t so_far();
    std::size_t before_ = so_far();
};

}  // namespace acdream::test
