#include "bodies.hpp"
#include "items.hpp"
#include "objects.hpp"
#include "routes.hpp"

#include <acdream/net/messages/items.hpp>

namespace acdream::client {
namespace {

constexpr std::size_t most_early_contents = 256, most_in_a_container = 4096;

ObjectId listed_in(const Game& game, ObjectId id) {
    if (const auto stray = game.visit.strays.find(id); stray != game.visit.strays.end())
        return stray->second.container;
    const Object* object = game.state.find(id);
    return object != nullptr ? object->container : ObjectId::none;
}

void forget_open_container(Game& game) {
    game.state.open_container = {};
    game.changed(Part::open_container);
}

void take_contained(Game& game, s2c::ItemContained& move) {
    const ObjectId id = ours(move.item);
    if (Object* item = game.find(id)) take_from_world(game, *item);
    put_in(game, id, ours(move.container), move.place, move.slot_kind != net::SlotKind::item);
    if (id == game.state.open_container) forget_open_container(game);
    item_answered(game, id);
}

void take_wielded(Game& game, s2c::ItemWielded& move) {
    const ObjectId id = ours(move.item);
    take_out(game, id);
    if (Object* item = game.find(id); item != nullptr && id != game.state.player.id) {
        if (item->position) take_from_world(game, *item);
        item->wielder = game.state.player.id;
        item->wielded_at = move.location;
        game.changed(id, Aspect::whereabouts);
    }
    item_answered(game, id);
}

void take_stack_size(Game& game, s2c::StackSize& stack) {
    constexpr std::uint32_t most = std::numeric_limits<std::int32_t>::max();
    if (Object* item = game.find(stack.item)) {
        const auto size = static_cast<std::int32_t>(std::clamp(stack.size, 1U, most));
        item->burden = static_cast<std::int32_t>(std::int64_t{item->burden} * size / item->stack_size);
        item->stack_size = size;
        item->value = static_cast<std::int32_t>(std::min(stack.value, most));
        game.changed(item->id, Aspect::properties);
    }
    item_answered(game, ours(stack.item));
}

void take_contents(Game& game, s2c::Contents& contents) {
    set_contents(game, ours(contents.container), std::move(contents.items));
    const Object* container = game.find(contents.container);
    if (container == nullptr || !container->position || container == game.self()) return;
    game.state.open_container = container->id;
    game.changed(Part::open_container);
}

}  // namespace

bool takes_pack_slot(const Object& item) {
    return item.has(ObjectFlag::takes_pack_slot) || item.is(ItemType::container);
}

void take_out(Game& game, ObjectId id) {
    if (Object* container = game.find(listed_in(game, id))) {
        std::erase(container->items, id);
        std::erase(container->packs, id);
        game.changed(container->id, Aspect::contents);
    }
    game.visit.strays.erase(id);
    Object* object = game.find(id);
    if (object == nullptr || (object->container == ObjectId::none && object->wielder == ObjectId::none))
        return;
    object->container = object->wielder = {};
    object->wielded_at = 0;
    game.changed(id, Aspect::whereabouts);
}

void put_in(Game& game, ObjectId id, ObjectId container, std::optional<std::size_t> place, bool as_pack) {
    if (id == container || id == ObjectId::none || id == game.state.player.id) return take_out(game, id);
    Object* holder = game.find(container);
    const bool stays = !place && listed_in(game, id) == container;
    if (!stays) take_out(game, id);
    if (!stays && holder != nullptr) {
        std::vector<ObjectId>& list = as_pack ? holder->packs : holder->items;
        if (list.size() >= most_in_a_container) return;
        const std::size_t at = std::min(place.value_or(list.size()), list.size());
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(at), id);
        game.changed(container, Aspect::contents);
    }
    if (Object* object = game.find(id)) {
        game.visit.strays.erase(id);
        object->container = container;
        if (!stays) game.changed(id, Aspect::whereabouts);
    } else if (holder != nullptr) {
        game.visit.strays[id] = {container, game.state.time};
    }
}

void set_contents(Game& game, ObjectId container, std::vector<net::ContainedItem> contents) {
    Object* holder = game.find(container);
    if (holder == nullptr) {
        if (game.visit.early_contents.size() >= most_early_contents) game.visit.early_contents.clear();
        game.visit.early_contents[container] = std::move(contents);
        return;
    }
    for (std::vector<ObjectId>* list : {&holder->items, &holder->packs})
        for (const ObjectId id : std::exchange(*list, {})) take_out(game, id);
    for (const auto& [item, kind] : contents)
        put_in(game, ours(item), container, most_in_a_container, kind != net::SlotKind::item);
    game.changed(container, Aspect::contents);
}

void shelve(Game& game, Object& object) {
    if (auto early = game.visit.early_contents.extract(object.id))
        set_contents(game, object.id, std::move(early.mapped()));
    for (const auto& [id, item] : game.state.objects) {
        std::vector<ObjectId>& list = takes_pack_slot(item) ? object.packs : object.items;
        if (item.container == object.id &&
            std::ranges::count(object.items, id) + std::ranges::count(object.packs, id) == 0)
            list.push_back(id);
    }
}

void route_containers(Routes& routes) {
    routes.add(take_contained);
    routes.add(take_wielded);
    routes.add(take_stack_size);
    routes.add(take_contents);
    routes.add<s2c::ItemDropped>([](Game& game, auto& move) {
        take_out(game, ours(move.item));
        item_answered(game, ours(move.item));
    });
    routes.add<s2c::ItemRemoved>([](Game& game, auto& move) {
        remove_object(game, ours(move.item));
        item_answered(game, ours(move.item));
    });
    routes.add<s2c::ContainerClosed>([](Game& game, auto& closed) {
        if (ours(closed.container) == game.state.open_container) forget_open_container(game);
    });
}

void close_container(Game& game) {
    if (game.state.open_container == ObjectId::none) return;
    game.act(c2s::CloseContainer{theirs(game.state.open_container)});
    forget_open_container(game);
}

ActionId Client::close_container() {
    const bool sends = game_->in_world() && state().open_container != ObjectId::none;
    client::close_container(*game_);
    return game_->ledger.end_now(sends ? ActionResult::sent : ActionResult::done);
}

}  // namespace acdream::client
