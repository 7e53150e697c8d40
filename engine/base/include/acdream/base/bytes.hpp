#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace acdream {

/// An owned buffer of bytes.
using Bytes = std::vector<std::uint8_t>;
/// A read-only view of bytes that something else owns.
using ByteView = std::span<const std::uint8_t>;

}  // namespace acdream
