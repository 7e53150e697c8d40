#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>
#include <vector>

// Tables about weenies, the classes of a server's objects.

namespace acdream::dat {

/// A set of an object's properties, by type. One such filter says which of them enchantments may change.
struct QualityFilter {
    static constexpr RecordKind kind{"QualityFilter", 0x0E010000, 0x0E01FFFF};

    Id<QualityFilter> id;
    std::vector<std::uint32_t> ints;
    std::vector<std::uint32_t> int64s;
    std::vector<std::uint32_t> bools;
    std::vector<std::uint32_t> floats;
    std::vector<std::uint32_t> data_ids;
    std::vector<std::uint32_t> instance_ids;
    std::vector<std::uint32_t> strings;
    std::vector<std::uint32_t> positions;
    std::vector<std::uint32_t> attributes;
    std::vector<std::uint32_t> vitals;
    std::vector<std::uint32_t> skills;
};

/// Ids that are marked as bad.
struct BadDataTable {
    static constexpr RecordKind kind{"BadDataTable", 0x0E00001A, 0x0E00001A};

    Id<BadDataTable> id{kind.first};
    Table<std::uint32_t, std::uint32_t> bad_ids;
};

/// An item or a submenu of the ObjectHierarchy.
struct HierarchyNode {
    std::string name;
    std::uint32_t weenie = 0;  ///< A weenie class id, or 0 for a submenu.
    std::vector<HierarchyNode> children;
};

/// A menu of weenie classes.
struct ObjectHierarchy {
    static constexpr RecordKind kind{"ObjectHierarchy", 0x0E00000D, 0x0E00000D};

    Id<ObjectHierarchy> id{kind.first};
    HierarchyNode root;
};

}  // namespace acdream::dat
