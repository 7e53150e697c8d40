#include "address.hpp"

#include "spelling.hpp"

#include <acdream/base/detail/fail.hpp>

#include <charconv>

namespace acdream::settings {

Result<Address> parse_address(std::string_view text) {
    Address address;
    std::string_view host = trimmed(text);
    const std::size_t colon = host.rfind(':');
    if (colon != std::string_view::npos &&
        (host.find(':') == colon || host.substr(0, colon).ends_with(']'))) {
        const std::string_view digits = trimmed(host.substr(colon + 1));
        int port = 0;
        const char* end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, port).ptr != end || port < 1 ||
            port > Address::highest_port) {
            return fail("the port \"{}\" is not a whole number from 1 to {}", digits, Address::highest_port);
        }
        address.port = static_cast<std::uint16_t>(port);
        host = trimmed(host.substr(0, colon));
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.empty() || host.find_first_of("/ @") != std::string_view::npos) {
        return fail("\"{}\" is not a server such as play.example.org:9000", text);
    }
    address.host = host;
    return address;
}

}  // namespace acdream::settings
