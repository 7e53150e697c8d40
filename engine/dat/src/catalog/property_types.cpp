#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/dat/properties.hpp>

#include <algorithm>

namespace acdream::dat {
namespace {

Result<MasterProperty> master_list_of(const Container& dat) {
    const auto bytes = detail::read_portal_record(dat, master_property_id.value);
    if (!bytes) return fail(bytes);
    return decode<MasterProperty>(*bytes);
}

}  // namespace

PropertyTypes::PropertyTypes(const MasterProperty& list) : why_missing_{} {
    for (const auto& [id, property] : list.properties) by_id_.emplace_back(id, property.type);
    std::ranges::sort(by_id_);
}

PropertyTypes PropertyTypes::from(const Result<MasterProperty>& list) {
    if (list) return PropertyTypes{*list};
    PropertyTypes none;
    none.why_missing_ = list.error().message;
    return none;
}

PropertyTypes PropertyTypes::of(const Dats& dats) {
    return from(dats.load(master_property_id));
}

PropertyTypes PropertyTypes::of(const Container& dat) {
    return from(master_list_of(dat));
}

Result<PropertyType> PropertyTypes::find(std::uint32_t property) const {
    if (!why_missing_.empty()) return fail("the master property list is needed: {}", why_missing_);
    const auto found = std::ranges::lower_bound(by_id_, std::pair{property, PropertyType{}});
    if (found == by_id_.end() || found->first != property)
        return fail("the master property list has no {}", hex_id(property));
    return found->second;
}

}  // namespace acdream::dat
