#include <acdream/base/detail/parallel.hpp>
#include <acdream/base/detail/progress.hpp>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace acdream::detail {

void parallel_for(std::string label, std::size_t count, std::size_t batch,
                  const std::function<void(std::size_t first, std::size_t end)>& work) {
    // Each thread holds a record and what is made from it, so this also bounds the memory in use.
    constexpr unsigned max_threads = 16;
    Progress progress{std::move(label), count};
    std::atomic<std::size_t> next = 0;
    const auto run_batches = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < count;) {
            const std::size_t end = std::min(first + batch, count);
            work(first, end);
            progress.advance(end - first);
        }
    };
    std::vector<std::future<void>> workers(std::clamp(std::thread::hardware_concurrency(), 1U, max_threads));
    for (auto& worker : workers) worker = std::async(std::launch::async, run_batches);
    for (auto& worker : workers) worker.get();
}

}  // namespace acdream::detail
