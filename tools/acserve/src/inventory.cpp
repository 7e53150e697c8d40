#include "inventory.hpp"

#include "combat.hpp"
#include "looks.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

SlotKind slot_of(const Thing& item) {
    return item.is(Role::pack) ? SlotKind::pack : SlotKind::item;
}

/// Where on the body something is held, and in which placement; zeros for clothes and ammunition.
std::pair<std::uint32_t, std::uint32_t> grip_for(std::uint32_t location) {
    switch (location) {
    case equip::melee_weapon:
    case equip::held: return {1, 1};
    case equip::missile_weapon: return {2, 3};
    case equip::shield: return {3, 6};
    default: return {};
    }
}

void report_location(const Player& player, Thing& item) {
    player.send(
        item.stamped(s2c::ObjectInt{.object = item.id, .key = IntProperty::current_wielded_location}));
}

void take_off(Player& player, Thing& item) {
    const bool was_held = item.physics.parent.has_value();
    take_out(player.realm, item);
    report_looks(player);
    report_link(player, item, InstanceProperty::wielder, {});
    report_location(player, item);
    player.send(s2c::PickedUp{item.id, item.physics.stamps.instance, ++item.physics.stamps.position});
    play(player.realm, player.self, Sound::unwield);
    if (!was_held) return;
    for (const Player* witness : player.realm.witnesses(player.self))
        if (witness != &player) witness->send(s2c::DeleteObject{item.id});
    suit_stance(player);
}

}  // namespace

Thing& holder_of(Realm& realm, Thing& item) {
    Thing* const next = realm.find(item.game.container ? item.game.container : item.game.wielder);
    return next ? holder_of(realm, *next) : item;
}

Thing* owned(const Player& player, ObjectId id) {
    Thing* const item = player.realm.find(id);
    return item && id != player.id() && holder_of(player.realm, *item).id == player.id() ? item : nullptr;
}

Thing* perceived(const Player& player, ObjectId id) {
    Thing* const thing = player.realm.find(id);
    if (!thing) return nullptr;
    const ObjectId holder = holder_of(player.realm, *thing).id;
    return holder == player.id() || holder == player.viewing || player.known.contains(id) ? thing : nullptr;
}

Thing* worn_at(const Player& player, std::uint32_t locations) {
    for (const ObjectId id : player.self.worn)
        if (Thing& item = player.realm.things.at(id); (item.game.wielded_location & locations) != 0)
            return &item;
    return nullptr;
}

std::vector<Thing*> possessions(Realm& realm, const Thing& holder) {
    std::vector<Thing*> found;
    for (const ObjectId id : holder.contents) {
        found.push_back(&realm.things.at(id));
        for (Thing* inner : possessions(realm, *found.back())) found.push_back(inner);
    }
    for (const ObjectId id : holder.worn) found.push_back(&realm.things.at(id));
    return found;
}

int count_of(const Player& player, std::uint32_t class_id) {
    int count = 0;
    for (const Thing* item : possessions(player.realm, player.self))
        if (item->game.class_id == class_id) count += item->amount();
    return count;
}

int load_of(Realm& realm, const Thing& holder) {
    int load = holder.game.burden;
    for (const Thing* item : possessions(realm, holder)) load += item->game.burden;
    return load;
}

int free_slots(Realm& realm, const Thing& container, bool for_packs) {
    int slots = for_packs ? container.game.pack_capacity : container.game.item_capacity;
    for (const ObjectId id : container.contents) slots -= realm.things.at(id).is(Role::pack) == for_packs;
    return slots;
}

bool can_take(const Player& player, int items, int packs, int burden) {
    constexpr int most_per_strength = 3 * 150;
    return items <= std::max(0, free_slots(player.realm, player.self, false)) &&
           packs <= free_slots(player.realm, player.self, true) &&
           load_of(player.realm, player.self) + burden <=
               most_per_strength * attribute_of(player, Attribute::strength);
}

bool can_take(const Player& player, const Thing& item) {
    return can_take(player, !item.is(Role::pack), item.is(Role::pack), load_of(player.realm, item));
}

std::vector<ContainedItem> list_contents(Realm& realm, const Thing& container) {
    std::vector<ContainedItem> items;
    for (const ObjectId id : container.contents) items.push_back({id, slot_of(realm.things.at(id))});
    return items;
}

std::string counted_name(const Thing& item) {
    return item.amount() == 1 ? item.game.name : fmt::format("{} {}s", item.amount(), item.game.name);
}

s2c::ItemContained put_in(Realm& realm, Thing& container, Thing& item, std::uint32_t place) {
    // Packs and items are numbered apart.
    auto at = container.contents.begin();
    std::uint32_t passed = 0;
    for (; at != container.contents.end() && passed < place; ++at)
        passed += slot_of(realm.things.at(*at)) == slot_of(item);
    container.contents.insert(at, item.id);
    item.game.container = container.id;
    return {item.id, container.id, passed, slot_of(item)};
}

void take_out(Realm& realm, Thing& item) {
    if (Thing* const container = realm.find(std::exchange(item.game.container, {})))
        std::erase(container->contents, item.id);
    Thing* const wearer = realm.find(std::exchange(item.game.wielder, {}));
    if (!wearer) return;
    std::erase(wearer->worn, item.id);
    std::erase_if(wearer->physics.children, [&](const Attachment& child) { return child.object == item.id; });
    item.game.wielded_location = 0;
    item.physics.parent.reset();
    item.physics.placement = describe_kind(*item.kind).physics.placement;
    dress(realm, *wearer);
}

void put_on(Realm& realm, Thing& wearer, Thing& item, std::uint32_t location) {
    wearer.worn.push_back(item.id);
    item.game.wielder = wearer.id;
    item.game.wielded_location = location;
    if (const auto [grip, placement] = grip_for(location); grip != 0) {
        wearer.physics.children.push_back({item.id, grip});
        item.physics.parent = {wearer.id, grip};
        item.physics.placement = placement;
    }
    dress(realm, wearer);
}

void report_load(const Player& player) {
    player.set(IntProperty::encumbrance_val, load_of(player.realm, player.self));
    player.set(IntProperty::coin_value, count_of(player, classes::pyreal));
}

void report_link(const Player& player, Thing& item, InstanceProperty link, ObjectId to) {
    player.send(item.stamped(s2c::ObjectInstance{.object = item.id, .key = link, .value = to}));
}

void resize(const Player& player, Thing& stack, int amount) {
    stack.set_amount(amount);
    const auto stamp = stack.stamped(s2c::ObjectInt{.key = IntProperty::stack_size}).stamp;
    const s2c::StackSize update{stamp, stack.id, stack.game.stack_size,
                                static_cast<std::uint32_t>(stack.game.value)};
    if (stack.in_world())
        player.realm.broadcast(stack, update);
    else
        player.send(update);
}

void show_contents(const Player& player, const Thing& container) {
    player.send(s2c::Contents{container.id, list_contents(player.realm, container)});
    for (const ObjectId id : container.contents) {
        const Thing& item = player.realm.things.at(id);
        player.send(s2c::CreateObject{item});
        if (item.is(Role::pack)) show_contents(player, item);
    }
}

void grant(Player& player, Thing& item) {
    const auto contained = put_in(player.realm, player.self, item);
    player.send(s2c::CreateObject{item});
    if (item.is(Role::pack)) show_contents(player, item);
    player.send(contained);
    report_load(player);
}

void detach(Player& player, Thing& item) {
    if (item.game.wielder) take_off(player, item);
    if (item.in_world()) withdraw(player.realm, item, true);
    take_out(player.realm, item);
}

void surrender(Player& player, Thing& item, Parting how) {
    const bool was_worn = bool{item.game.wielder};
    detach(player, item);
    if (!was_worn && how == Parting::traded) report_link(player, item, InstanceProperty::container, {});
    if (!was_worn && (how == Parting::used_up || how == Parting::given))
        player.send(s2c::ItemRemoved{item.id});
    if (how == Parting::traded || (was_worn && how == Parting::used_up))
        player.send(s2c::DeleteObject{item.id});
    report_load(player);
}

void consume(Player& player, Thing& item, int amount) {
    if (amount < item.amount()) {
        resize(player, item, item.amount() - amount);
        return report_load(player);
    }
    surrender(player, item, Parting::used_up);
    destroy(player.realm, item);
}

void consume(Player& player, std::uint32_t class_id, int amount) {
    for (Thing* item : possessions(player.realm, player.self)) {
        if (item->game.class_id != class_id || amount == 0) continue;
        const int taken = std::min(amount, item->amount());
        amount -= taken;
        consume(player, *item, taken);
    }
}

void wear(Player& player, Thing& item, std::uint32_t location) {
    Realm& realm = player.realm;
    put_on(realm, player.self, item, location);
    // ACE clears these two, and only the event says who wields the item.
    report_link(player, item, InstanceProperty::wielder, {});
    report_location(player, item);
    player.send(s2c::ItemWielded{item.id, location});
    if (item.physics.parent) {
        for (const Player* witness : realm.witnesses(player.self))
            if (witness != &player) witness->send(s2c::CreateObject{item});
        realm.broadcast(player.self, s2c::Attach{player.id(), item.id, item.physics.parent->location,
                                                 *item.physics.placement, player.self.physics.stamps.instance,
                                                 ++item.physics.stamps.position});
    }
    report_looks(player);
    play(realm, player.self, Sound::wield);
    suit_stance(player);
}

}  // namespace acdream::serve
