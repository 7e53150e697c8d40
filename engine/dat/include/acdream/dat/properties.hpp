#pragma once

#include <acdream/dat/property_types.hpp>
#include <acdream/dat/strings.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace acdream::dat {

/// Where a StringInfo's text came from. Only Turbine's tools stored it.
struct StringSource {
    std::string token;
    std::string english;
    std::string comment;
};

/// Localized text: an entry of a StringTable, or else a literal.
struct StringInfo {
    enum class Mode : std::uint8_t { table, literal, generated };

    Mode mode = Mode::table;
    std::string literal;          ///< With Mode::literal.
    std::uint32_t string_id = 0;  ///< With the other modes: a key of `table`.
    Id<StringTable> table;
    std::optional<StringSource> source;
    Table<std::uint32_t, StringInfo> variables;
};

struct Property;
/// Properties by their id.
using PropertyTable = Table<std::uint32_t, Property>;
/// A property's value. `PropertyType` says which alternative goes with each type.
using PropertyValue =
    std::variant<bool, std::uint8_t, std::int32_t, std::uint32_t, std::int64_t, std::uint64_t, float,
                 PackedVec3, Color, Location, std::string, StringInfo, std::vector<Property>, PropertyTable>;

/// A typed value of a UI element or an option. These are not the properties of a server's objects.
struct Property {
    std::uint32_t id = 0;  ///< A key of MasterProperty::properties.
    PropertyType type = PropertyType::boolean;
    PropertyValue value;
};

/// The name, type and limits of one property id.
struct PropertyDesc {
    std::uint32_t name = 0;  ///< A key of MasterProperty::names.
    PropertyType type = PropertyType::boolean;
    std::uint32_t group = 0;
    std::uint32_t provider = 0;
    std::uint32_t data = 0;  ///< For an enumeration, the id of its EnumMapper.
    std::uint32_t patch_flags = 0;
    std::optional<PropertyValue> default_value;
    std::optional<PropertyValue> max_value;
    std::optional<PropertyValue> min_value;
    float prediction_timeout = 0;
    std::uint8_t inheritance = 0;  ///< 0 class only, 1 instance only, 2 either.
    std::uint8_t dat_file = 0;     ///< 0 the client's, 1 the server's, 2 both.
    std::uint8_t propagation = 0;
    std::uint8_t caching = 0;
    bool required = false;
    bool read_only = false;
    bool no_checkpoint = false;
    bool recorded = false;
    bool do_not_replay = false;
    bool absolute_time_stamp = false;
    bool groupable = false;
    bool propagate_to_children = false;
    Table<std::uint32_t, std::uint32_t> available_properties;  ///< What an array or a structure may hold.
};

/// The master property list: the name, type and limits of every property id.
struct MasterProperty {
    static constexpr RecordKind kind{"MasterProperty", 0x39000000, 0x39FFFFFF};

    Id<MasterProperty> id{0x39000001};
    std::uint32_t base_names = 0;  ///< An EnumMapper that holds further names.
    std::uint32_t unknown = 0;
    Table<std::uint32_t, std::string> names;
    Table<std::uint32_t, PropertyDesc> properties;
};

/// The id of the one master property list.
inline constexpr Id<MasterProperty> master_property_id{0x39000001};

/// A collection of properties.
struct DbProperties {
    static constexpr RecordKind kind{"DBProperties", 0x78000000, 0x7FFFFFFF};
    using Context = PropertyTypes;

    Id<DbProperties> id;
    PropertyTable properties;
};

}  // namespace acdream::dat
