#include <acdream/client/state.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::client {

const Object* State::find(ObjectId id) const {
    const auto found = objects.find(id);
    return found == objects.end() ? nullptr : &found->second;
}

bool State::owns(ObjectId id) const {
    constexpr int deepest = 4;  // Packs do not nest, but a server could describe a ring of them.
    const Object* object = find(id);
    for (int depth = 0; object != nullptr && depth < deepest; ++depth) {
        const ObjectId holder = object->container != ObjectId::none ? object->container : object->wielder;
        if (holder == ObjectId::none) return false;
        if (holder == player.id) return true;
        object = find(holder);
    }
    return false;
}

std::vector<const Object*> State::possessions() const {
    std::vector<const Object*> owned;
    for (const auto& [id, object] : objects)
        if (owns(id)) owned.push_back(&object);
    std::ranges::sort(owned, {}, &Object::id);
    return owned;
}

const Object* State::wielded(std::uint32_t slots) const {
    for (const auto& [id, object] : objects)
        if (object.wielder == player.id && (object.wielded_at & slots) != 0) return &object;
    return nullptr;
}

std::optional<Position> State::shown(const Object& object) const {
    if (!object.position || !object.position_before) return object.position;
    const Position& now = *object.position;
    const float share = std::min(lag / physics::min_tick, 1.0F);
    const Vec3 from = object.position_before->seen_from(now.cell.block());
    return Position{now.cell,
                    {from + (now.frame.origin - from) * share,
                     object.position_before->frame.rotation.slerp(share, now.frame.rotation)}};
}

std::optional<float> State::distance_to(ObjectId id) const {
    const Object* from = self();
    const Object* to = find(id);
    if (from == nullptr || to == nullptr || !from->position || !to->position) return std::nullopt;
    return (to->position->seen_from(from->position->cell.block()) - from->position->frame.origin).norm();
}

std::int64_t Vendor::asks(const Object& ware, int amount) const {
    constexpr float note_rate = 1.15F;
    const float rate = ware.is(ItemType::trade_note) ? note_rate : asks_rate;
    const std::int64_t each = ware.value / std::max(ware.stack_size, 1);
    const auto price = [&](std::int64_t count) {
        return std::max<std::int64_t>(1,
                                      std::llround(std::ceil(rate * static_cast<float>(each * count) - 0.1)));
    };
    // Each stack is priced, and rounded, by itself.
    const int stack = std::max(ware.max_stack_size, 1);
    return amount / stack * price(stack) + (amount % stack > 0 ? price(amount % stack) : 0);
}

std::optional<std::int64_t> Vendor::pays(const Object& item) const {
    if ((item.type & buys_types) == 0 || item.value < 1) return std::nullopt;
    const float rate = item.is(ItemType::trade_note) ? 1 : pays_rate;
    return std::max<std::int64_t>(1, std::llround(std::floor(rate * static_cast<float>(item.value) + 0.1)));
}

}  // namespace acdream::client
