#pragma once

#include "extension_context.hpp"

// The lists of numbers that the state extension gives.

namespace acdream::plugin {

std::size_t get_list(HostPointer host, acdream_list which, std::uint32_t of, std::uint32_t* out,
                     std::size_t capacity);

}  // namespace acdream::plugin
