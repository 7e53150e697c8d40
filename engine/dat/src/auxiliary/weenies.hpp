#pragma once

#include "auxiliary/nesting.hpp"

#include <acdream/dat/weenies.hpp>

namespace acdream::dat::format {

struct FilterList {
    const char* name;
    std::vector<std::uint32_t> QualityFilter::* member;
};

/// The sizes of all of `lists`, and then the lists.
template <std::size_t Count>
void filter_lists(auto& io, RecordOf<QualityFilter> auto& filter,
                  const std::array<FilterList, Count>& lists) {
    std::array<std::size_t, Count> sizes{};
    for (std::size_t at = 0; at < Count; ++at)
        sizes[at] = io.count(lists[at].name, (filter.*lists[at].member).size(), Width::u32);
    for (std::size_t at = 0; at < Count; ++at)
        io(lists[at].name, filter.*lists[at].member, exactly(sizes[at]));
}

void fields(auto& io, RecordOf<QualityFilter> auto& filter) {
    io("id", filter.id);
    filter_lists(io, filter,
                 std::to_array<FilterList>({{"ints", &QualityFilter::ints},
                                            {"int64s", &QualityFilter::int64s},
                                            {"bools", &QualityFilter::bools},
                                            {"floats", &QualityFilter::floats},
                                            {"data_ids", &QualityFilter::data_ids},
                                            {"instance_ids", &QualityFilter::instance_ids},
                                            {"strings", &QualityFilter::strings},
                                            {"positions", &QualityFilter::positions}}));
    filter_lists(io, filter,
                 std::to_array<FilterList>({{"attributes", &QualityFilter::attributes},
                                            {"vitals", &QualityFilter::vitals},
                                            {"skills", &QualityFilter::skills}}));
}

void fields(auto& io, RecordOf<BadDataTable> auto& table) {
    io("id", table.id);
    io("bad_ids", table.bad_ids, hashed);
}

template <class Io>
void fields(Io& io, RecordOf<HierarchyNode> auto& node, int depth = 1) {
    io("name", node.name, Text::scrambled);
    io("weenie", node.weenie);
    io("children", node.children, list32.of([depth](Io& inner, auto& child) {
        nested(inner, depth + 1, [&] { fields(inner, child, depth + 1); });
    }));
}

void fields(auto& io, RecordOf<ObjectHierarchy> auto& hierarchy) {
    io("id", hierarchy.id);
    io("root", hierarchy.root);
}

}  // namespace acdream::dat::format
