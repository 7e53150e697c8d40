#pragma once

#include "fields/io.hpp"

namespace acdream::net::detail {

enum class AfterLayout : std::uint8_t { nothing, possessions };

/// The retail client's window layout, which has no length. ACE keeps whatever a client sent, so one that
/// cannot be understood is measured by what follows it.
void window_layout_field(Io& io, Bytes& layout, AfterLayout after);

}  // namespace acdream::net::detail
