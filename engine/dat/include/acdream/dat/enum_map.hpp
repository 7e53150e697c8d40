#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>

namespace acdream::dat {

/// The names of an enumeration's values.
struct EnumMapper {
    static constexpr RecordKind kind{"EnumMapper", 0x22000000, 0x22FFFFFF};

    Id<EnumMapper> id;
    Id<EnumMapper> base;  ///< Holds further names.
    Table<std::uint32_t, std::string> names;
};

/// The id and the name that go with each value of an enumeration.
struct EnumIds {
    Table<std::uint32_t, std::uint32_t> ids;
    Table<std::uint32_t, std::string> names;
};

/// The data ids of an enumeration's values, for the client and for the server.
struct EnumIdMap {
    static constexpr RecordKind kind{"EnumIDMap", 0x25000000, 0x25FFFFFF};

    Id<EnumIdMap> id;
    EnumIds client;
    EnumIds server;
};

/// An EnumIdMap whose values are also looked up by id.
struct DualEnumIdMap {
    static constexpr RecordKind kind{"DualEnumIDMap", 0x27000000, 0x27FFFFFF};

    Id<DualEnumIdMap> id;
    EnumIds client;
    EnumIds server;
};

}  // namespace acdream::dat
