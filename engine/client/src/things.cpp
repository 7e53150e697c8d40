#include "errors.hpp"
#include "objects.hpp"
#include "routes.hpp"

#include <acdream/net/messages/items.hpp>

#include <fmt/core.h>

// Using, moving, wearing and looking at things.

namespace acdream::client {
namespace {

constexpr const char* unknown_thing = "That is no longer there.";

/// `amount` comes back as a number.
std::optional<ActionId> refuse_unless_movable(Game& game, ObjectId id, int& amount) {
    if (const auto refused = game.ledger.refuse_unless_ready()) return refused;
    const Object* item = game.find(id);
    if (item == nullptr) return game.ledger.refuse(unknown_thing);
    if (item->has(ObjectFlag::stuck) || item->is(ItemType::creature))
        return game.ledger.refuse(fmt::format("{} cannot be moved.", item->name));
    if (amount == Client::all) amount = item->stack_size;
    if (amount < 1 || amount > item->stack_size)
        return game.ledger.refuse(fmt::format("Choose an amount from 1 to {}.", item->stack_size));
    return std::nullopt;
}

/// The main pack before the others, and the main pack too if all are full, for the server to refuse.
/// `promised` are the packs that earlier steps will fill.
ObjectId pack_with_room(const State& state, const Object& item, std::span<const ObjectId> promised = {}) {
    const auto has_room = [&](const Object* pack) {
        return pack != nullptr &&
               std::ssize(pack->items) + std::ranges::count(promised, pack->id) < pack->item_capacity;
    };
    if (takes_pack_slot(item) || has_room(state.self())) return state.player.id;
    for (const ObjectId pack : state.self()->packs)
        if (has_room(state.find(pack))) return pack;
    return state.player.id;
}

/// Clothes and armour take all that they fit; a ring takes one finger, a free one if there is any.
std::uint32_t best_slots(const State& state, const Object& item) {
    constexpr std::uint32_t body_slots = slot::neck - 1;
    if ((item.fits & body_slots) != 0) return item.fits;
    for (std::uint32_t left = item.fits; left != 0; left &= left - 1)
        if (const std::uint32_t one = left & -left; state.wielded(one) == nullptr) return one;
    return item.fits & -item.fits;
}

bool takes_both_hands(const Object& item, std::uint32_t slots) {
    return (slots & (slot::two_handed | slot::held)) != 0 ||
           ((slots & slot::missile) != 0 && item.ammunition_type != 0);
}

/// ACE refuses these pairs rather than taking one off.
bool is_in_the_way(const Object& worn, const Object& item, std::uint32_t slots) {
    constexpr std::uint32_t shooting = slot::missile | slot::ammunition;
    if (worn.coverage != 0 && item.coverage != 0) return (worn.coverage & item.coverage) != 0;
    if ((worn.wielded_at & slots) != 0) return true;
    if ((worn.wielded_at & slot::any_weapon) != 0 && (slots & slot::any_weapon) != 0) return true;
    if ((worn.wielded_at | slots) == shooting)
        return worn.ammunition_type != 0 && item.ammunition_type != 0 &&
               worn.ammunition_type != item.ammunition_type;
    if (worn.wielded_at == slot::shield)
        return takes_both_hands(item, slots) || (slots == slot::missile && worn.is(ItemType::melee_weapon));
    return slots == slot::shield && takes_both_hands(worn, worn.wielded_at);
}

void take_refusal(Game& game, s2c::ItemRefused& refusal) {
    const std::uint32_t code = std::to_underlying(refusal.error);
    // A vendor's refusal comes this way too, and then the use ends as if it had worked.
    const Awaits awaits = game.ledger.find(Awaits::item) != nullptr ? Awaits::item : Awaits::use;
    Pending* action = game.ledger.find(awaits);
    if (action == nullptr || action->retry_at) return;
    if (refusal.error == net::ErrorCode::youre_too_busy && game.ledger.retry(awaits)) return;
    if (code != 0 || action->failure.empty()) {
        const std::string why = code != 0 ? describe_error(code) : "You cannot do that with it.";
        if (why != action->failure) game.print(why, Channel::error);
        game.ledger.complain(why, code);
    }
    game.ledger.end(Awaits::item);
}

void take_use_done(Game& game, s2c::UseDone& done) {
    const std::uint32_t code = std::to_underlying(done.error);
    if (code == 0) return game.ledger.end(Awaits::use);
    if (done.error == net::ErrorCode::youre_too_busy && game.ledger.retry(Awaits::use)) return;
    if (game.ledger.find(Awaits::use) == nullptr) return tell_of_error(game, code);
    game.ledger.fail(Awaits::use, describe_error(code), code);
}

Appraisal::Highlights highlights_of(const std::optional<net::Highlights>& sent) {
    return sent ? Appraisal::Highlights{sent->changed, sent->raised} : Appraisal::Highlights{};
}

void take_appraisal(Game& game, s2c::Appraisal& sent) {
    const ObjectId id = ours(sent.object);
    if (id == ObjectId::none) return;
    Appraisal appraisal{id, sent.success, properties_of(sent.properties), std::move(sent.spells)};
    if (const auto& creature = sent.creature) {
        const net::CreatureAttributes a = creature->attributes.value_or(net::CreatureAttributes{});
        appraisal.creature = {{creature->health, a.stamina, a.mana},
                              {creature->max_health, a.max_stamina, a.max_mana}};
        if (creature->attributes)
            appraisal.creature->attributes = {a.strength,     a.endurance, a.quickness,
                                              a.coordination, a.focus,     a.self};
        appraisal.creature->highlights = highlights_of(creature->highlights);
    }
    if (const auto& w = sent.weapon)
        appraisal.weapon = {w->damage_type, w->speed,        std::to_underlying(w->skill),
                            w->damage,      w->variance,     w->damage_modifier,
                            w->offense,     w->max_velocity, w->max_velocity_estimated != 0};
    if (const auto& a = sent.armor)
        appraisal.protection = {a->slashing, a->piercing, a->bludgeoning, a->cold,
                                a->fire,     a->acid,     a->nether,      a->lightning};
    if (const auto& hook = sent.hook) appraisal.hook = {hook->flags, hook->valid_locations, hook->ammo_type};
    if (const auto& a = sent.armor_levels)
        appraisal.armor_levels = {a->head, a->chest,     a->abdomen,   a->upper_arm, a->lower_arm,
                                  a->hand, a->upper_leg, a->lower_leg, a->foot};
    appraisal.armor_highlights = highlights_of(sent.armor_highlights);
    appraisal.weapon_highlights = highlights_of(sent.weapon_highlights);
    appraisal.resistance_highlights = highlights_of(sent.resistance_highlights);
    if (game.find(id) != nullptr || game.state.vendor) {
        game.state.appraisals[id] = std::move(appraisal);
        game.emit(event::Appraised{id});
    }
    game.ledger.end(Awaits::appraisal, std::to_underlying(id));
}

void set_fraction(Game& game, net::ObjectId id, std::optional<float> Object::* member, float fraction) {
    Object* object = game.find(id);
    if (object == nullptr) return;
    object->*member = fraction > 0 ? std::min(fraction, 1.0F) : 0;
    game.changed(object->id, Aspect::properties);
}

}  // namespace

void item_answered(Game& game, ObjectId item) {
    Pending* action = game.ledger.find(Awaits::item);
    if (action == nullptr || action->subject != std::to_underlying(item)) return;
    action->failure.clear();
    action->code = 0;
    if (!game.ledger.take_next_step(Awaits::item)) game.ledger.end(Awaits::item);
}

void route_things(Routes& routes) {
    routes.add(take_refusal);
    routes.add(take_use_done);
    routes.add(take_appraisal);
    routes.add<s2c::Health>([](Game& game, auto& health) {
        set_fraction(game, health.object, &Object::health, health.fraction);
    });
    routes.add<s2c::ItemMana>([](Game& game, auto& mana) {
        if (mana.success) set_fraction(game, mana.item, &Object::mana, mana.fraction);
    });
}

void Client::select(ObjectId object) {
    Game& game = *game_;
    const Object* chosen = game.find(object);
    const Object* before = game.find(game.state.selection);
    if (chosen == before) return;
    game.state.selection = chosen != nullptr ? object : ObjectId::none;
    game.changed(Part::selection);
    // ACE also takes the watched creature as the player's target, for healing kits and the like.
    if (chosen != nullptr && chosen->is(ItemType::creature)) {
        game.act(c2s::WatchHealth{theirs(object)});
    } else if (before != nullptr && before->is(ItemType::creature)) {
        game.act(c2s::WatchHealth{});
    }
    if (game.state.owns(object) && chosen->icon_effects != 0) game.act(c2s::QueryItemMana{theirs(object)});
}

ActionId Client::appraise(ObjectId object) {
    Game& game = *game_;
    if (!game.in_world()) return game.ledger.refuse("You are not in the world.");
    const auto is_this = [&](const Vendor::Ware& ware) { return ware.item.id == object; };
    if (game.find(object) == nullptr &&
        (!game.state.vendor || std::ranges::none_of(game.state.vendor->wares, is_this)))
        return game.ledger.refuse(unknown_thing);
    game.send(c2s::Appraise{theirs(object)});
    return game.ledger.begin(Awaits::appraisal, std::to_underlying(object));
}

ActionId Client::activate(ObjectId object) {
    const Object* thing = state().find(object);
    if (thing == nullptr || thing->has(ObjectFlag::stuck) || thing->is(ItemType::creature))
        return use(object);
    if (!state().owns(object) || thing->wielder != ObjectId::none) return pick_up(object);
    if (thing->fits != 0) return wield(object);
    if (!thing->needs_target() || thing->is(ItemType::salvage_tool)) return use(object);
    const bool has_target = state().selection != ObjectId::none && state().selection != object;
    if (!has_target && !thing->has(ObjectFlag::healing_kit))
        return game_->ledger.refuse(fmt::format("Select what to use {} on.", thing->name));
    return use_on(object, has_target ? state().selection : state().player.id);
}

ActionId Client::use(ObjectId object) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_ready()) return *refused;
    if (game.find(object) == nullptr) return game.ledger.refuse(unknown_thing);
    if (game.find(object)->is(ItemType::salvage_tool) && game.state.owns(object)) {
        // The server hears of an Ust only with the items to salvage.
        game.state.salvage_tool = object;
        game.changed(Part::salvage_tool);
        const ActionId opened = game.ledger.begin(Awaits::use);
        game.ledger.end(Awaits::use);
        return opened;
    }
    return game.ledger.start(Awaits::use, {step({}, c2s::Use{theirs(object)})});
}

ActionId Client::use_on(ObjectId tool, ObjectId target) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_ready()) return *refused;
    if (game.find(tool) == nullptr || game.find(target) == nullptr) return game.ledger.refuse(unknown_thing);
    return game.ledger.start(Awaits::use, {step({}, c2s::UseOn{theirs(tool), theirs(target)})});
}

ActionId Client::pick_up(ObjectId item) {
    int amount = all;
    if (const auto refused = refuse_unless_movable(*game_, item, amount)) return *refused;
    return move_item(item, pack_with_room(state(), *state().find(item)));
}

ActionId Client::move_item(ObjectId item, ObjectId container, int place, int amount) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_movable(game, item, amount)) return *refused;
    if (game.find(container) == nullptr || container == item)
        return game.ledger.refuse("It cannot go there.");
    const auto at = static_cast<std::uint32_t>(std::max(place, 0));
    return game.ledger.start(
        Awaits::item, {amount == game.find(item)->stack_size
                           ? step(item, c2s::PutInContainer{theirs(item), theirs(container), at})
                           : step(item, c2s::SplitToContainer{theirs(item), theirs(container), at, amount})});
}

ActionId Client::drop(ObjectId item, int amount) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_movable(game, item, amount)) return *refused;
    if (!game.state.owns(item)) return game.ledger.refuse("You do not have that.");
    return game.ledger.start(Awaits::item, {amount == game.find(item)->stack_size
                                                ? step(item, c2s::Drop{theirs(item)})
                                                : step(item, c2s::SplitToGround{theirs(item), amount})});
}

ActionId Client::give(ObjectId item, ObjectId receiver, int amount) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_movable(game, item, amount)) return *refused;
    if (!game.state.owns(item)) return game.ledger.refuse("You do not have that.");
    if (game.find(receiver) == nullptr || receiver == game.state.player.id)
        return game.ledger.refuse("Choose whom to give it to.");
    return game.ledger.start(Awaits::item, {step(item, c2s::Give{theirs(receiver), theirs(item), amount})});
}

ActionId Client::wield(ObjectId item, std::uint32_t slots, int amount) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_movable(game, item, amount)) return *refused;
    const Object& thing = *game.find(item);
    const bool in_off_hand = slots == slot::shield && thing.fits == slot::melee;
    if (!in_off_hand && (thing.fits & (slots != 0 ? slots : ~0U)) == 0)
        return game.ledger.refuse(fmt::format("{} cannot be worn or held there.", thing.name));
    if (!in_off_hand && (slots == 0 || thing.coverage != 0)) slots = best_slots(game.state, thing);

    std::vector<Step> steps;
    std::vector<ObjectId> packs;
    for (const Object* worn : game.state.possessions()) {
        if (worn->wielded_at == 0 || worn == &thing || !is_in_the_way(*worn, thing, slots)) continue;
        packs.push_back(pack_with_room(game.state, *worn, packs));
        steps.push_back(step(worn->id, c2s::PutInContainer{theirs(worn->id), theirs(packs.back())}));
    }
    steps.push_back(amount == thing.stack_size ? step(item, c2s::Wield{theirs(item), slots})
                                               : step(item, c2s::SplitToWield{theirs(item), slots, amount}));
    return game.ledger.start(Awaits::item, std::move(steps));
}

ActionId Client::merge(ObjectId from, ObjectId onto, int amount) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_movable(game, from, amount)) return *refused;
    const Object* target = game.find(onto);
    if (target == nullptr || from == onto || target->weenie_class != game.find(from)->weenie_class)
        return game.ledger.refuse("Those do not stack together.");
    amount = std::min(amount, target->max_stack_size - target->stack_size);
    if (amount < 1) return game.ledger.refuse("That stack is full.");
    return game.ledger.start(Awaits::item,
                             {step(onto, c2s::MergeStacks{theirs(from), theirs(onto), amount})});
}

}  // namespace acdream::client
