#include "entries.hpp"

#include <acdream/base/detail/parallel.hpp>

namespace acdream::game::check {

std::string_view name_of(dat::DatKind file) {
    switch (file) {
    case dat::DatKind::portal: return "portal";
    case dat::DatKind::highres: return "highres";
    case dat::DatKind::language: return "language";
    default: return "cell";
    }
}

std::vector<dat::Entry> entries_of(const dat::Dats& dats, dat::DatKind file) {
    const dat::Container* container = dats.container(file);
    return container != nullptr ? container->list().value_or(std::vector<dat::Entry>{})
                                : std::vector<dat::Entry>{};
}

std::vector<std::uint32_t> ids_of(const dat::Dats& dats, dat::DatKind file, const dat::RecordKind& kind) {
    std::vector<std::uint32_t> ids;
    for (const dat::Entry& entry : entries_of(dats, file)) {
        if (kind.holds(entry.id)) ids.push_back(entry.id);
    }
    return ids;
}

void for_each_id(std::string label, std::span<const std::uint32_t> ids,
                 const std::function<void(std::uint32_t)>& work) {
    constexpr std::size_t batch = 4;
    detail::parallel_for(std::move(label), ids.size(), batch, [&](std::size_t first, std::size_t end) {
        for (const std::uint32_t id : ids.subspan(first, end - first)) work(id);
    });
}

}  // namespace acdream::game::check
