/// @file
/// <acdream/ext/offers.h> for C++. A dependent takes an offer with `Host::require<Table>(name, version)`.
#pragma once

#include <acdream/ext/offers.h>
#include <acdream/plugin.hpp>

#include <string>

namespace acdream::sdk {

/// Offers extensions to the plugins that depend on this one.
class Offers : public Extension<acdream_ext_offers> {
public:
    static constexpr const char* extension_name = ACDREAM_EXT_OFFERS;
    static constexpr std::uint32_t extension_version = ACDREAM_EXT_OFFERS_VERSION;
    explicit Offers(Host& host) : Extension{host, extension_name, extension_version} {}

    /// Offers a table as an extension. Call it in the plugin's constructor. `offered` must last as long as
    /// the plugin, and its functions must not throw: see `Host::guard`.
    template <class Table>
    bool offer(const std::string& name, std::uint32_t version, const Table* offered) const {
        return call(table().offer, name.c_str(), version, offered);
    }
};

}  // namespace acdream::sdk
