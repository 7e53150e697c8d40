#include "address.hpp"

#include "folding.hpp"

#include <acdream/base/detail/fail.hpp>

#include <charconv>

namespace acdream::settings {

Result<std::uint16_t> parse_port(std::string_view digits) {
    int port = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, port).ptr != end || port < 1 || port > Address::max_port)
        return fail("the port \"{}\" is not a whole number from 1 to {}", digits, Address::max_port);
    return static_cast<std::uint16_t>(port);
}

Result<Address> parse_address(std::string_view text) {
    Address address;
    std::string_view host = trimmed(text);
    const std::size_t colon = host.rfind(':');
    if (colon != std::string_view::npos &&
        (host.find(':') == colon || host.substr(0, colon).ends_with(']'))) {
        const auto port = parse_port(trimmed(host.substr(colon + 1)));
        if (!port) return fail(port);
        address.port = *port;
        host = trimmed(host.substr(0, colon));
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.empty() || host.find_first_of("/ @") != std::string_view::npos) {
        return fail("\"{}\" is not a server such as play.example.org:9000", text);
    }
    address.host = host;
    return address;
}

std::string server_key(const Address& address) {
    if (address.host.empty()) return "practice";
    const std::string host = trimmed_lower_case(address.host);
    return fmt::format("{}:{}", host.contains(':') ? "[" + host + "]" : host,
                       address.port.value_or(Address::default_port));
}

std::string server_key(std::string_view text) {
    const auto address = parse_address(text);
    return address && trimmed_lower_case(text) != "practice" ? server_key(*address)
                                                             : trimmed_lower_case(text);
}

}  // namespace acdream::settings
