#pragma once

#include <acdream/ext/offers.h>
#include <acdream/plugin-abi/caller.hpp>

#include <functional>
#include <map>
#include <string>

namespace acdream::plugin {

/// The extension acdream.offers, for one host.
class Offers {
public:
    void add_to(Extensions& extensions);

    /// Only the plugin that is starting may offer, or its dependents would have missed it.
    void open_for(const Caller* starting) { starting_ = starting; }
    /// Adds what `provider` offers to the extensions of a plugin that depends on it.
    void pass_on(const Caller& provider, Extensions& extensions) const;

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
