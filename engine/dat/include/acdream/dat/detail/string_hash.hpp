#pragma once

#include <acdream/base/detail/encoding.hpp>

#include <cstdint>
#include <string>

namespace acdream::dat::detail {

/// Retail's hash of a string, which takes its Windows-1252 bytes as signed. A StringTable's keys are these.
inline std::uint32_t string_hash(const std::string& text) {
    constexpr std::uint32_t top = 0xF0000000;
    std::uint32_t hash = 0;
    for (const char byte : acdream::detail::to_windows_1252(text).value_or("")) {
        hash = (hash << 4) + static_cast<std::uint32_t>(static_cast<std::int8_t>(byte));
        hash = (hash ^ (hash & top) >> 24) & ~top;
    }
    return hash;
}

}  // namespace acdream::dat::detail
