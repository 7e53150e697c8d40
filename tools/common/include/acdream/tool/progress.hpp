#pragma once

#include <acdream/base/detail/progress.hpp>

#include <string>
#include <thread>

namespace acdream::tool {

using acdream::detail::Progress;

/// Shows on stderr that work of unknown length goes on: once it has taken a second, its label and the time so
/// far.
class BusyIndicator {
public:
    explicit BusyIndicator(std::string label);

private:
    std::jthread thread_;
};

}  // namespace acdream::tool
