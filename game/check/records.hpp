#pragma once

#include "census.hpp"
#include "report.hpp"

namespace acdream::game::check {

/// Decodes every record, encodes it again, and compares the bytes.
[[nodiscard]] Section check_records(const dat::Dats& dats);

/// Decodes every image and sound, and adds each pixel format's count and hash to `census`.
[[nodiscard]] Section check_media(const dat::Dats& dats, Census& census);

}  // namespace acdream::game::check
