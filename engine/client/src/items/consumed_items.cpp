#include "items/consumed_items.hpp"

#include "core/errors.hpp"

#include <fmt/core.h>

namespace acdream::client {

ConsumedItems::ConsumedItems(const State& state, std::span<const ObjectId> items) {
    constexpr std::size_t limit = 1000;
    if (items.size() > limit) objection_ = fmt::format("Choose no more than {} items.", limit);
    for (const ObjectId id : items) {
        if (!state.owns(id)) objection_ = not_owned;
        if (!objection_.empty()) return;
        const Object& item = *state.find(id);
        if (item.wielded_at != 0) objection_ = fmt::format("Take off the {} first.", item.name);
        if (state.trade && std::ranges::count(state.trade->offered, id) > 0)
            objection_ = fmt::format("The {} is being traded.", item.name);
        sizes_[id] = item.stack_size;
    }
}

std::vector<net::ObjectId> ConsumedItems::ids() const {
    std::vector<net::ObjectId> ids;
    ids.reserve(sizes_.size());
    for (const auto& [id, size] : sizes_) ids.push_back(to_wire(id));
    return ids;
}

std::size_t ConsumedItems::spent(const State& state) const {
    return static_cast<std::size_t>(std::ranges::count_if(sizes_, [&](const auto& before) {
        return !state.owns(before.first) || state.find(before.first)->stack_size < before.second;
    }));
}

}  // namespace acdream::client
