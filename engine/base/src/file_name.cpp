#include <acdream/base/detail/file_name.hpp>
#include <acdream/base/detail/strings.hpp>

#include <fmt/core.h>

#include <cstdint>

namespace acdream::detail {
namespace {

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

/// Whether Windows reserves this name for a device, as it does whatever follows a dot.
bool names_device(std::string_view text) {
    const std::string stem = lower_case(text.substr(0, text.find('.')));
    if (stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9')
        return stem.starts_with("com") || stem.starts_with("lpt");
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// Hashes with FNV-1a, which unlike std::hash is the same in every build.
std::uint64_t stable_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100'0000'01B3;
    return hash;
}

}  // namespace

std::string file_name_for(std::string_view text) {
    constexpr std::size_t max_length = 64;
    if (text.empty()) return "%";
    std::string name;
    std::uint64_t capitals = 0;  // A bit for each, as many file systems ignore letter case.
    for (std::size_t at = 0; at < text.size() && name.size() <= max_length; ++at) {
        const char c = text[at];
        if (is_capital(c) && at < max_length) capitals |= std::uint64_t{1} << at;
        const bool plain = is_capital(c) || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
                           (at > 0 && (c == '-' || (c == '.' && at + 1 < text.size())));
        if (plain && (at > 0 || !names_device(text))) {
            name += c;
        } else if (c == ' ' || c == ':') {
            name += c == ' ' ? '_' : '+';
        } else {
            name += fmt::format("%{:02X}", static_cast<unsigned char>(c));
        }
    }
    if (name.size() > max_length)
        return fmt::format("{}~{:016x}", name.substr(0, max_length), stable_hash(text));
    return capitals == 0 ? name : fmt::format("{}={:x}", name, capitals);
}

}  // namespace acdream::detail
