#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace acdream::dat {

class Container;
class Dats;
struct MasterProperty;

/// The type of a property's value. Each names the C++ type that `Property::value` then holds.
enum class PropertyType : std::uint32_t {
    boolean = 1,    ///< bool
    integer,        ///< std::int32_t
    long_integer,   ///< std::int64_t
    real,           ///< float
    vector,         ///< PackedVec3
    color,          ///< Color
    string,         ///< std::string
    string_info,    ///< StringInfo
    enumeration,    ///< std::uint32_t
    data_id,        ///< std::uint32_t
    waveform,       ///< std::uint32_t
    instance_id,    ///< std::uint32_t
    position,       ///< Location
    time_stamp,     ///< std::uint64_t
    bitfield32,     ///< std::uint32_t
    bitfield64,     ///< std::uint64_t
    array,          ///< std::vector<Property>
    structure,      ///< PropertyTable
    string_token,   ///< std::string
    property_name,  ///< std::uint32_t
    tri_state,      ///< std::uint8_t
};

/// The type of each property id, from the master property list. A stored property gives only its id, so
/// layouts and DB properties cannot be decoded without this.
class PropertyTypes {
public:
    /// Makes an empty list, which knows no property.
    PropertyTypes() = default;
    /// Takes the types from a decoded master property list.
    explicit PropertyTypes(const MasterProperty& list);
    /// Loads the dats' list. If it is missing or damaged, the result is empty and `find` says why.
    [[nodiscard]] static PropertyTypes of(const Dats& dats);
    /// Loads the list from this portal dat, or else from the one in the same folder.
    [[nodiscard]] static PropertyTypes of(const Container& dat);

    /// Looks up a property's type.
    [[nodiscard]] Result<PropertyType> find(std::uint32_t property) const;
    [[nodiscard]] bool empty() const { return by_id_.empty(); }

private:
    [[nodiscard]] static PropertyTypes from(const Result<MasterProperty>& list);

    std::vector<std::pair<std::uint32_t, PropertyType>> by_id_;  ///< Sorted.
    std::string why_missing_ = "none was given";                 ///< Empty if there is a list.
};

/// Reads a `Layout` or `DbProperties`. `Dats::load` does this by itself.
template <class Record>
[[nodiscard]] Result<Record> decode(ByteView bytes, const PropertyTypes& types);

}  // namespace acdream::dat
