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
    static constexpr int max_port = 65'534;
    static constexpr std::uint16_t default_port = 9000;

    std::string host;
    std::optional<std::uint16_t> port;
};

/// Parses `HOST`, `HOST:PORT` or `[ADDRESS]:PORT`.
[[nodiscard]] Result<Address> parse_address(std::string_view text);
[[nodiscard]] Result<std::uint16_t> parse_port(std::string_view digits);

/// What a server is known by, however it was typed: `host:port` in lower case. With no host, `practice`.
[[nodiscard]] std::string server_key(const Address& address);
/// The key of a server as it was typed. Text that is no address gives itself, in lower case.
[[nodiscard]] std::string server_key(std::string_view text);

}  // namespace acdream::settings
