#include "bodies.hpp"
#include "objects.hpp"
#include "routes.hpp"
#include "stats.hpp"

#include <acdream/net/messages/retail.hpp>

namespace acdream::client {
namespace {

template <class Key, class From, class To>
void copy_table(Table<Key, From>& table, std::map<std::uint32_t, To>& values) {
    for (auto& [key, value] : table.entries) values[std::to_underlying(key)] = std::move(value);
}

// Each `store` keeps a property, and each `mirror` copies it to the member that says the same.

void store(Properties& properties, net::IntProperty key, std::int32_t value) {
    properties.ints[std::to_underlying(key)] = value;
}
void store(Properties& properties, net::Int64Property key, std::int64_t value) {
    properties.longs[std::to_underlying(key)] = value;
}
void store(Properties& properties, net::BoolProperty key, bool value) {
    properties.bools[std::to_underlying(key)] = value;
}
void store(Properties& properties, net::FloatProperty key, double value) {
    properties.floats[std::to_underlying(key)] = value;
}
void store(Properties& properties, net::StringProperty key, const std::string& value) {
    properties.strings[std::to_underlying(key)] = value;
}
void store(Properties& properties, net::DataProperty key, net::DataId value) {
    properties.data_ids[std::to_underlying(key)] = value;
}
void store(Properties& properties, net::InstanceProperty key, net::ObjectId value) {
    properties.objects[std::to_underlying(key)] = ours(value);
}

void set_flag(Object& object, std::uint32_t flag, bool on) {
    object.flags = on ? object.flags | flag : object.flags & ~flag;
}

void mirror(Game& game, Object& object, net::IntProperty key, std::int32_t number) {
    using enum net::IntProperty;
    constexpr std::int32_t killer = 0x4, free_for_all = 0x20, light_killer = 0x40;
    const auto bits = static_cast<std::uint32_t>(number);
    switch (key) {
    case net::IntProperty::item_type: object.type = bits; break;
    case clothing_priority: object.coverage = bits; break;
    case encumbrance_val: object.burden = number; break;
    case items_capacity: object.item_capacity = number; break;
    case containers_capacity: object.pack_capacity = number; break;
    case valid_locations: object.fits = bits; break;
    case current_wielded_location: object.wielded_at = bits; break;
    case stack_size: object.stack_size = std::max(number, 1); break;
    case item_useable: object.usable = bits; break;
    case ui_effects: object.icon_effects = bits; break;
    case value: object.value = number; break;
    case max_structure: object.max_uses = number; break;
    case structure: object.uses = number; break;
    case radar_blip_color: object.radar_color = static_cast<std::uint8_t>(number); break;
    case showable_on_radar: object.radar_behavior = static_cast<std::uint8_t>(number); break;
    case player_killer_status:
        set_flag(object, net::trait::player_killer, number == killer);
        set_flag(object, net::trait::free_pk_status, number == free_for_all);
        set_flag(object, net::trait::pk_lite_status, number == light_killer);
        if (object.body) object.body->set_traits(traits_of(object));
        break;
    case combat_mode:
        if (object.id != game.state.player.id) break;
        game.state.player.combat_mode =
            number == 2 || number == 4 || number == 8 ? static_cast<CombatMode>(number) : CombatMode::peace;
        game.visit.combat.unanswered_stances = std::max(game.visit.combat.unanswered_stances - 1, 0);
        break;
    default: break;
    }
}

void mirror(Game&, Object& object, net::BoolProperty key, bool value) {
    if (key == net::BoolProperty::stuck) set_flag(object, net::trait::stuck, value);
    if (key == net::BoolProperty::retained) set_flag(object, net::trait::retained, value);
    if (key == net::BoolProperty::locked) set_flag(object, net::trait::openable, !value);
    if (key == net::BoolProperty::attackable) set_flag(object, net::trait::attackable, value);
    if (key == net::BoolProperty::autowield_left) set_flag(object, net::trait::wield_left, value);
    if (key == net::BoolProperty::ui_hidden) set_flag(object, net::trait::ui_hidden, value);
}

void mirror(Game&, Object& object, net::StringProperty key, const std::string& value) {
    if (key == net::StringProperty::name) object.name = value;
}

void mirror(Game&, Object& object, net::DataProperty key, net::DataId value) {
    if (key == net::DataProperty::icon) object.icon = {value};
    if (key == net::DataProperty::icon_overlay) object.icon_overlay = {value};
    if (key == net::DataProperty::icon_underlay) object.icon_underlay = {value};
}

void mirror(Game& game, Object& object, net::InstanceProperty key, net::ObjectId value) {
    if (key == net::InstanceProperty::house_owner) game.visit.tracking[object.id].house_owner = ours(value);
    if (key == net::InstanceProperty::monarch) object.monarch = ours(value);
    if (key == net::InstanceProperty::pet_owner) object.pet_owner = ours(value);
    if (key == net::InstanceProperty::wielder) object.wielder = ours(value);
    if (key != net::InstanceProperty::container || ours(value) == object.container) return;
    value ? put_in(game, object.id, ours(value), std::nullopt, takes_pack_slot(object))
          : take_out(game, object.id);
}

template <class Key, class Value>
void set_property(Game& game, ObjectId id, Key key, const Value& value) {
    const bool is_player = id == game.state.player.id;
    if (Object* object = game.find(id)) {
        store(object->properties, key, value);
        if constexpr (requires { mirror(game, *object, key, value); }) mirror(game, *object, key, value);
        game.changed(id, Aspect::properties);
    } else if (is_player) {
        store(game.own_properties(), key, value);
    }
    if (is_player) work_out_stats(game);
}

void set_position(Game& game, ObjectId id, net::PositionProperty key, const net::WorldPosition& position) {
    if (id == game.state.player.id && key == net::PositionProperty::last_outside_death)
        game.state.corpse = position_of(position);
}

template <class OfPlayer, class OfObject>
void route_property(Routes& routes) {
    routes.add<OfPlayer>([](Game& game, OfPlayer& update) {
        set_property(game, game.state.player.id, update.key, update.value);
    });
    routes.add<OfObject>([](Game& game, OfObject& update) {
        set_property(game, ours(update.object), update.key, update.value);
    });
}

/// Routes the removal of a kind of property, which retail's servers send and ACE does not.
template <class OfPlayer, class OfObject, auto Values>
void route_removal(Routes& routes) {
    static constexpr auto remove = [](Game& game, ObjectId id, auto key) {
        Object* object = game.find(id);
        if (object == nullptr || (object->properties.*Values).erase(std::to_underlying(key)) == 0) return;
        game.changed(id, Aspect::properties);
        if (id == game.state.player.id) work_out_stats(game);
    };
    routes.add<OfPlayer>(
        [](Game& game, OfPlayer& removal) { remove(game, game.state.player.id, removal.key); });
    routes.add<OfObject>(
        [](Game& game, OfObject& removal) { remove(game, ours(removal.object), removal.key); });
}

}  // namespace

Properties properties_of(net::Properties& properties) {
    Properties converted;
    copy_table(properties.ints, converted.ints);
    copy_table(properties.int64s, converted.longs);
    copy_table(properties.bools, converted.bools);
    copy_table(properties.floats, converted.floats);
    copy_table(properties.strings, converted.strings);
    copy_table(properties.data_ids, converted.data_ids);
    for (const auto& [key, value] : properties.instances) store(converted, key, value);
    return converted;
}

void route_properties(Routes& routes) {
    route_property<s2c::PlayerInt, s2c::ObjectInt>(routes);
    route_property<s2c::PlayerInt64, s2c::ObjectInt64>(routes);
    route_property<s2c::PlayerBool, s2c::ObjectBool>(routes);
    route_property<s2c::PlayerFloat, s2c::ObjectFloat>(routes);
    route_property<s2c::PlayerString, s2c::ObjectString>(routes);
    route_property<s2c::PlayerData, s2c::ObjectData>(routes);
    route_property<s2c::PlayerInstance, s2c::ObjectInstance>(routes);
    route_removal<s2c::RemovePlayerInt, s2c::RemoveObjectInt, &Properties::ints>(routes);
    route_removal<s2c::RemovePlayerInt64, s2c::RemoveObjectInt64, &Properties::longs>(routes);
    route_removal<s2c::RemovePlayerBool, s2c::RemoveObjectBool, &Properties::bools>(routes);
    route_removal<s2c::RemovePlayerFloat, s2c::RemoveObjectFloat, &Properties::floats>(routes);
    route_removal<s2c::RemovePlayerString, s2c::RemoveObjectString, &Properties::strings>(routes);
    route_removal<s2c::RemovePlayerData, s2c::RemoveObjectData, &Properties::data_ids>(routes);
    route_removal<s2c::RemovePlayerInstance, s2c::RemoveObjectInstance, &Properties::objects>(routes);
    routes.add<s2c::PlayerPosition>(
        [](Game& game, auto& update) { set_position(game, game.state.player.id, update.key, update.value); });
    routes.add<s2c::ObjectPosition>(
        [](Game& game, auto& update) { set_position(game, ours(update.object), update.key, update.value); });
}

}  // namespace acdream::client
