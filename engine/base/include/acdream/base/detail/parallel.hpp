#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace acdream::detail {

/// Calls `work(first, end)` for each batch of the indices below `count`, on every core, and waits for all.
/// Shows a progress bar named `label`. An exception that `work` throws is thrown again here.
void parallel_for(std::string label, std::size_t count, std::size_t batch,
                  const std::function<void(std::size_t first, std::size_t end)>& work);

}  // namespace acdream::detail
