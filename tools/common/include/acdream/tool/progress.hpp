#pragma once

#include <acdream/base/detail/progress.hpp>

namespace acdream::tool {

using acdream::detail::Progress;

}  // namespace acdream::tool
