#include "items.hpp"
#include "objects.hpp"
#include "routes.hpp"

#include <acdream/net/messages/items.hpp>
#include <acdream/net/messages/retail.hpp>

// Selecting and appraising objects.

namespace acdream::client {
namespace {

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
    if (id == game.visit.items.watched) game.visit.items.appraised_at = game.state.time;
    game.ledger.end(Awaits::appraisal, std::to_underlying(id));
}

void set_fraction(Game& game, net::ObjectId id, std::optional<float> Object::* member, float fraction) {
    Object* object = game.find(id);
    if (object == nullptr) return;
    object->*member = fraction > 0 ? std::min(fraction, 1.0F) : 0;
    game.changed(object->id, Aspect::properties);
}

void take_inscription(Game& game, s2c::Inscription& sent) {
    const auto found = game.state.appraisals.find(ours(sent.item));
    if (found == game.state.appraisals.end()) return;
    auto& strings = found->second.properties.strings;
    strings[std::to_underlying(net::StringProperty::inscription)] = std::move(sent.text);
    strings[std::to_underlying(net::StringProperty::scribe_name)] = std::move(sent.scribe_name);
    game.emit(event::Appraised{found->first});
}

}  // namespace

void route_inspection(Routes& routes) {
    routes.add(take_inscription);
    routes.add<s2c::ItemAppraiseDone>([](Game&, auto&) {});
    routes.add(take_appraisal);
    routes.add<s2c::Health>([](Game& game, auto& health) {
        set_fraction(game, health.object, &Object::health, health.fraction);
    });
    routes.add<s2c::ItemMana>([](Game& game, auto& mana) {
        if (mana.success) set_fraction(game, mana.item, &Object::mana, mana.fraction);
    });
}

void set_selection(Game& game, ObjectId object) {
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

void refresh_appraisal(Game& game) {
    constexpr double interval = 0.75;
    ItemState& items = game.visit.items;
    const Object* object = game.find(items.watched);
    if (object == nullptr || !items.appraised_at) return;
    const bool polls = object->is(ItemType::creature) && game.state.player.combat_mode != CombatMode::peace;
    if (!std::exchange(items.watched_changed, false) &&
        (!polls || game.state.time - *items.appraised_at < interval))
        return;
    items.appraised_at.reset();
    game.act(c2s::Appraise{theirs(items.watched)});
}

ActionId Client::select(ObjectId object) {
    Game& game = *game_;
    const Object* chosen = game.find(object);
    if (object != ObjectId::none && (chosen == nullptr || chosen->has(ObjectFlag::hidden_from_panels)))
        return game.ledger.refuse(object_gone);
    game.visit.combat.selected_monster = {};  // So that auto-target leaves the player's choice alone.
    set_selection(game, object);
    return game.ledger.end_now();
}

void Client::watch_appraisal(ObjectId object) {
    ItemState& items = game_->visit.items;
    if (std::exchange(items.watched, object) == object) return;
    items.watched_changed = false;
    items.appraised_at = state().time;
}

ActionId Client::appraise(ObjectId object) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    const auto is_this = [&](const Vendor::Ware& ware) { return ware.item.id == object; };
    if (game.find(object) == nullptr &&
        (!game.state.vendor || std::ranges::none_of(game.state.vendor->wares, is_this)))
        return game.ledger.refuse(object_gone);
    game.send(c2s::Appraise{theirs(object)});
    return game.ledger.begin(Awaits::appraisal, std::to_underlying(object));
}

}  // namespace acdream::client
