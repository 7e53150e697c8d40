#include "motion_lookup.hpp"

#include <utility>

namespace acdream::world {
namespace {

std::uint32_t table_key(Motion stance, Motion motion) {
    return dat::MotionTable::key(std::to_underlying(stance), std::to_underlying(motion));
}

std::uint64_t link_key(std::uint32_t from, std::uint32_t to) {
    return std::uint64_t{from} << 32U | to;
}

const dat::MotionData* entry_or_null(const auto& index, auto key) {
    const auto found = index.find(key);
    return found == index.end() ? nullptr : found->second;
}

}  // namespace

MotionLookup::MotionLookup(std::shared_ptr<const dat::MotionTable> table)
    : table_{table ? std::move(table) : std::make_shared<dat::MotionTable>()} {
    for (const auto& [key, data] : table_->cycles) cycles_.emplace(key, &data);
    for (const auto& [from, onward] : table_->links) {
        for (const auto& [to, data] : onward) links_.emplace(link_key(from, to), &data);
    }
}

Motion MotionLookup::default_stance() const {
    return Motion{table_->default_style};
}

Motion MotionLookup::default_state(Motion stance) const {
    const std::uint32_t* state = table_->style_defaults.find(std::to_underlying(stance));
    return state != nullptr ? Motion{*state} : Motion::none;
}

const dat::MotionData* MotionLookup::cycle(Motion stance, Motion state) const {
    return entry_or_null(cycles_, table_key(stance, state));
}

const dat::MotionData* MotionLookup::modifier(Motion stance, Motion motion) const {
    const dat::MotionData* own = table_->modifiers.find(table_key(stance, motion));
    return own != nullptr ? own : table_->modifiers.find(table_key(Motion::none, motion));
}

const dat::MotionData* MotionLookup::link(Motion stance, MotionCommand from, MotionCommand to) const {
    if (from.speed < 0 || to.speed < 0) {
        const dat::MotionData* way_back = stored_link(stance, to.motion, from.motion);
        return way_back != nullptr ? way_back : stored_link(stance, from.motion, default_state(stance));
    }
    const dat::MotionData* direct = stored_link(stance, from.motion, to.motion);
    return direct != nullptr ? direct : stored_link(stance, Motion::none, to.motion);
}

const dat::MotionData* MotionLookup::stored_link(Motion stance, Motion from, Motion to) const {
    return entry_or_null(links_, link_key(table_key(stance, from), std::to_underlying(to)));
}

}  // namespace acdream::world
