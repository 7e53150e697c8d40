#pragma once

#include <acdream/base/result.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace acdream::settings {

/// A server as people type it.
struct Address {
    /// A server listens on the next port too.
    static constexpr int highest_port = 65'534;

    std::string host;
    std::optional<std::uint16_t> port;
};

/// `HOST`, `HOST:PORT` or `[ADDRESS]:PORT`.
[[nodiscard]] Result<Address> parse_address(std::string_view text);

}  // namespace acdream::settings
