#include "offers.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <tuple>

namespace acdream::plugin {

void Offers::add_to(Extensions& extensions) {
    static constexpr acdream_ext_offers offers_table{
        .struct_size = sizeof(acdream_ext_offers),
        .offer = [](const acdream_host* host, const char* name, std::uint32_t version,
                    const void* table) noexcept {
            Caller& caller = Caller::of(host);
            const std::string text = name == nullptr ? "" : name;
            const auto accepted = context_of<Offers>(host).accept(caller, text, version, table);
            if (!accepted)
                caller.report(fmt::format("cannot offer \"{}\": {}", text, accepted.error().message));
            return accepted.has_value();
        }};
    // The host's owner may have added one of its own.
    std::ignore = extensions.add(ACDREAM_EXT_OFFERS, ACDREAM_EXT_OFFERS_VERSION, &offers_table, *this);
    extensions.on_stop([this](const Caller& stopped) {
        std::erase_if(offers_, [&](const auto& offer) { return offer.second.provider == &stopped; });
    });
}

Result<> Offers::accept(Caller& caller, const std::string& name, std::uint32_t version, const void* table) {
    constexpr std::size_t max_name_bytes = 256;
    constexpr std::ptrdiff_t max_offers = 256;
    if (&caller != starting_) return fail("offers are made in initialize or enable");
    if (name.empty() || name.size() > max_name_bytes || version == 0 || table == nullptr)
        return fail("it needs a name of 1 to {} bytes, a version of 1 or more, and a table", max_name_bytes);
    if (const auto taken = offers_.find(name); taken != offers_.end())
        return fail("{} already does", taken->second.provider->id());
    if (name.starts_with("acdream.") || caller.extensions().find(name, 1) != nullptr)
        return fail("the name is the host's");
    if (std::ranges::count(offers_, &caller, [](const auto& offer) { return offer.second.provider; }) ==
        max_offers)
        return fail("it has made {} offers", max_offers);
    offers_.emplace(name, Offer{&caller, version, table});
    return {};
}

void Offers::add_offers_of(const Caller& provider, Extensions& extensions) const {
    for (const auto& [name, offer] : offers_) {
        // A dependency may be listed twice.
        if (offer.provider == &provider) std::ignore = extensions.add(name, offer.version, offer.table);
    }
}

}  // namespace acdream::plugin
