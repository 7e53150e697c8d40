#pragma once

#include "extension_context.hpp"

// Look-ups in the client's state, for the state extension.

namespace acdream::plugin {

/// The client's state, or an empty one for a null host.
inline const client::State& state_of(HostPointer host) {
    static const client::State none;
    return host == nullptr ? none : context_of<ExtensionContext>(host).client.state();
}

template <class Map>
const typename Map::mapped_type* entry_in(const Map& map, typename Map::key_type key) {
    const auto found = map.find(key);
    return found != map.end() ? &found->second : nullptr;
}

inline const client::Object* find_ware(const client::State& state, acdream_object_id id) {
    if (state.vendor)
        for (const client::Vendor::Ware& ware : state.vendor->wares)
            if (ware.item.id == id_in(id)) return &ware.item;
    return nullptr;
}

inline const client::Object* find_object(const client::State& state, acdream_object_id id) {
    const client::Object* object = state.find(id_in(id));
    return object != nullptr ? object : find_ware(state, id);
}

/// An object's own properties, then those of its appraisal. Either may be null.
inline std::array<const client::Properties*, 2> property_sources(const client::State& state,
                                                                 acdream_object_id id) {
    const client::Object* object = find_object(state, id);
    const client::Appraisal* appraisal = entry_in(state.appraisals, id_in(id));
    return {object != nullptr ? &object->properties : nullptr,
            appraisal != nullptr ? &appraisal->properties : nullptr};
}

inline const std::vector<client::HouseCost>* costs_of(const client::State& state, std::uint32_t bill) {
    if (bill == ACDREAM_BILL_OFFER_PRICE && state.house_offer) return &state.house_offer->price;
    if (bill == ACDREAM_BILL_OFFER_RENT && state.house_offer) return &state.house_offer->rent;
    if (bill == ACDREAM_BILL_OWN_PRICE && state.house) return &state.house->price;
    return bill == ACDREAM_BILL_OWN_RENT && state.house ? &state.house->rent : nullptr;
}

}  // namespace acdream::plugin
