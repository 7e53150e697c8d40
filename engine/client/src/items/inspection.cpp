#include "core/errors.hpp"
#include "core/message_router.hpp"
#include "items/items.hpp"
#include "objects/objects.hpp"

#include <acdream/net/messages/items.hpp>
#include <acdream/net/messages/retail.hpp>

// Selecting and appraising objects.

namespace acdream::client {
namespace {

Appraisal::Highlights highlights_of(const std::optional<net::Highlights>& sent) {
    return sent ? Appraisal::Highlights{sent->changed, sent->raised} : Appraisal::Highlights{};
}

void handle_appraisal(ClientContext& context, s2c::Appraisal& sent) {
    const ObjectId id = from_wire(sent.object);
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
    if (context.find(id) != nullptr || context.state.vendor) {
        context.state.appraisals[id] = std::move(appraisal);
        context.emit(event::Appraised{id});
    }
    if (id == context.world_session.items.watched)
        context.world_session.items.appraised_at = context.state.time;
    context.actions.end(ActionKind::appraisal, std::to_underlying(id));
}

void set_fraction(ClientContext& context, net::ObjectId id, std::optional<float> Object::* member,
                  float fraction) {
    Object* object = context.find(id);
    if (object == nullptr) return;
    object->*member = fraction > 0 ? std::min(fraction, 1.0F) : 0;
    context.changed(object->id, Aspect::properties);
}

void handle_inscription(ClientContext& context, s2c::Inscription& sent) {
    const auto found = context.state.appraisals.find(from_wire(sent.item));
    if (found == context.state.appraisals.end()) return;
    found->second.properties.set(net::StringProperty::inscription, std::move(sent.text));
    found->second.properties.set(net::StringProperty::scribe_name, std::move(sent.scribe_name));
    context.emit(event::Appraised{found->first});
}

}  // namespace

void route_inspection(MessageRouter& router) {
    router.add(handle_inscription);
    router.add<s2c::ItemAppraiseDone>([](ClientContext&, auto&) {});
    router.add(handle_appraisal);
    router.add<s2c::Health>([](ClientContext& context, auto& health) {
        set_fraction(context, health.object, &Object::health, health.fraction);
    });
    router.add<s2c::ItemMana>([](ClientContext& context, auto& mana) {
        if (mana.success) set_fraction(context, mana.item, &Object::mana, mana.fraction);
    });
}

void set_selection(ClientContext& context, ObjectId object) {
    const Object* chosen = context.find(object);
    const Object* before = context.find(context.state.selection);
    if (chosen == before) return;
    context.state.selection = chosen != nullptr ? object : ObjectId::none;
    context.changed(Part::selection);
    // ACE also takes the watched creature as the player's target, for healing kits and the like.
    if (chosen != nullptr && chosen->is(ItemType::creature)) {
        context.act(c2s::WatchHealth{to_wire(object)});
    } else if (before != nullptr && before->is(ItemType::creature)) {
        context.act(c2s::WatchHealth{});
    }
    if (context.state.owns(object) && chosen->icon_effects != 0)
        context.act(c2s::QueryItemMana{to_wire(object)});
}

void refresh_appraisal(ClientContext& context) {
    constexpr double interval = 0.75;
    ItemState& items = context.world_session.items;
    const Object* object = context.find(items.watched);
    if (object == nullptr || !items.appraised_at) return;
    const bool polls =
        object->is(ItemType::creature) && context.state.player.combat_mode != CombatMode::peace;
    if (!std::exchange(items.watched_changed, false) &&
        (!polls || context.state.time - *items.appraised_at < interval))
        return;
    items.appraised_at.reset();
    context.act(c2s::Appraise{to_wire(items.watched)});
}

ActionId Client::select(ObjectId object) {
    ClientContext& context = *context_;
    const Object* chosen = context.find(object);
    if (object != ObjectId::none && (chosen == nullptr || chosen->has(ObjectFlag::hidden_from_panels)))
        return context.actions.refuse(object_gone);
    context.world_session.combat
        .selected_monster = {};  // So that auto-target leaves the player's choice alone.
    set_selection(context, object);
    return context.actions.end_now();
}

void Client::watch_appraisal(ObjectId object) {
    ItemState& items = context_->world_session.items;
    if (std::exchange(items.watched, object) == object) return;
    items.watched_changed = false;
    items.appraised_at = state().time;
}

ActionId Client::appraise(ObjectId object) {
    ClientContext& context = *context_;
    if (const auto refused = context.actions.refuse_unless_in_world()) return *refused;
    const auto is_this = [&](const Vendor::Ware& ware) { return ware.item.id == object; };
    if (context.find(object) == nullptr &&
        (!context.state.vendor || std::ranges::none_of(context.state.vendor->wares, is_this)))
        return context.actions.refuse(object_gone);
    context.send(c2s::Appraise{to_wire(object)});
    return context.actions.begin(ActionKind::appraisal, std::to_underlying(object));
}

}  // namespace acdream::client
