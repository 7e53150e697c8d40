#pragma once

#include "records/common.hpp"

#include <acdream/dat/iteration.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<IterationList> auto& list) {
    io("count", list.count);
    io("runs", list.runs, to_the_end);
}

}  // namespace acdream::dat::format
