/// @file
/// The messages between client and server, for C++. packets.h describes each function.
#pragma once

#include <acdream/ext/actions.hpp>
#include <acdream/ext/packets.h>

namespace acdream::sdk {

/// One message between client and server.
struct Message : detail::Copy<acdream_message> {
    using Copy::Copy;
    std::vector<std::uint8_t> bytes{Original::bytes, Original::bytes + size};
    std::string name = take(Original::name);
};

/// Watches, filters and sends the messages between client and server.
class Packets : public Extension<acdream_ext_packets> {
public:
    static constexpr const char* extension_name = ACDREAM_EXT_PACKETS;
    static constexpr std::uint32_t extension_version = ACDREAM_EXT_PACKETS_VERSION;
    explicit Packets(Host& owner) : Extension{owner, extension_name, extension_version} {}

    /// Calls `function(const Message&)` for each message. It returns true to drop it, and may call `replace`.
    template <class Function>
    Subscription filter(acdream_direction directions, Function function) const {
        return host().subscribe(table().filter, detail::on_copy<Message>(std::move(function)), directions);
    }
    /// Calls `function(const Message&)` for each message, after all filters.
    template <class Function>
    Subscription watch(acdream_direction directions, Function function) const {
        return host().subscribe(table().watch, detail::on_copy<Message>(std::move(function)), directions);
    }
    bool replace(const std::vector<std::uint8_t>& bytes) const {
        return call(table().replace, bytes.data(), bytes.size());
    }
    Action send(acdream_direction direction, const std::vector<std::uint8_t>& bytes) const {
        return {host(), call(table().send, direction, bytes.data(), bytes.size())};
    }
};

}  // namespace acdream::sdk
