#pragma once

#include <acdream/ext/offers.h>
#include <acdream/plugin-abi/caller.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace acdream::plugin {

/// The extension acdream.offers, for one host.
class Offers {
public:
    void add_to(Extensions& extensions);

    /// Sets the one plugin that may offer: the one that is starting, whose dependents have yet to.
    void set_starting(const Caller* starting) { starting_ = starting; }
    /// Adds what `provider` offers to the extensions of a plugin that depends on it.
    void add_offers_of(const Caller& provider, Extensions& extensions) const;

private:
    struct Offer {
        const Caller* provider = nullptr;
        std::uint32_t version = 0;
        const void* table = nullptr;
    };

    Result<> accept(Caller& caller, const std::string& name, std::uint32_t version, const void* table);

    const Caller* starting_ = nullptr;
    std::map<std::string, Offer, std::less<>> offers_;
};

}  // namespace acdream::plugin
