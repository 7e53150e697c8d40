#include "streamer/coverage.hpp"

#include <algorithm>

namespace acdream::scene {

int blocks_between(LandblockId a, LandblockId b) {
    return std::max(std::abs(a.x() - b.x()), std::abs(a.y() - b.y()));
}

void Coverage::set_radius(int radius, int slack) {
    kept_ = radius < 0 ? radius : radius + slack;
    move_to(center_);
    if (std::exchange(radius_, radius) == radius) return;
    offsets_.clear();
    for (int east = -radius; east <= radius; ++east) {
        for (int north = -radius; north <= radius; ++north)
            offsets_.push_back({static_cast<std::int16_t>(east), static_cast<std::int16_t>(north)});
    }
    std::ranges::stable_sort(
        offsets_, {}, [](Offset offset) { return offset.east * offset.east + offset.north * offset.north; });
    // Growing would take a whole frame's time at once.
    const auto side = static_cast<std::size_t>(std::clamp(2 * kept_ + 1, 0, map_blocks));
    held_.reserve(side * side);
    indexes_.reserve(side * side);
}

void Coverage::move_to(std::optional<LandblockId> center) {
    center_ = center;
    checked_ = 0;
    unswept_ = held_.size();
}

HeldBlock* Coverage::take_missing(int& checks) {
    for (; center_ && checked_ < offsets_.size() && checks > 0; --checks) {
        const Offset offset = offsets_[checked_++];
        const int x = center_->x() + offset.east;
        const int y = center_->y() + offset.north;
        if (!LandblockId::on_map(x, y) || is_held_[LandblockId::at(x, y).value]) continue;
        const LandblockId block = LandblockId::at(x, y);
        is_held_[block.value] = true;
        indexes_[block.value] = held_.size();
        return &held_.emplace_back(HeldBlock{.block = block});
    }
    return nullptr;
}

std::optional<HeldBlock> Coverage::take_unwanted(int& checks) {
    for (; unswept_ > 0 && checks > 0; --checks) {
        const LandblockId block = held_[--unswept_].block;
        if (!center_ || blocks_between(block, *center_) > kept_) return remove(unswept_);
    }
    return std::nullopt;
}

HeldBlock* Coverage::find(LandblockId block, std::uint32_t request_id) {
    HeldBlock* held = find(block);
    return held != nullptr && held->request_id == request_id ? held : nullptr;
}

HeldBlock* Coverage::find(LandblockId block) {
    const auto found = indexes_.find(block.value);
    return found != indexes_.end() ? &held_[found->second] : nullptr;
}

void Coverage::forget(LandblockId block) {
    remove(indexes_.at(block.value));
    checked_ = 0;
}

/// Removes by swapping with the last, which has been swept already, unless all before it are yet to be.
HeldBlock Coverage::remove(std::size_t index) {
    std::swap(held_[index], held_.back());
    indexes_[held_[index].block.value] = index;
    HeldBlock held = std::move(held_.back());
    held_.pop_back();
    indexes_.erase(held.block.value);
    is_held_[held.block.value] = false;
    unswept_ = std::min(unswept_, held_.size());
    return held;
}

}  // namespace acdream::scene
