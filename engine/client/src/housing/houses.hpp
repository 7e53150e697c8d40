#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Prints who may enter a house.
void print_guests(ClientContext& context, const House& house);

}  // namespace acdream::client
