#pragma once

#include "fields/io.hpp"

namespace acdream::net::detail {

/// Reads past the retail client's window layout, which has no length.
void skim_window_layout(Io& io);

}  // namespace acdream::net::detail
