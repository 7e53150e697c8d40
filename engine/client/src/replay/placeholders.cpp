#include "replay/placeholders.hpp"

#include "core/message_router.hpp"

#include <acdream/dat/model.hpp>
#include <acdream/net/messages/items.hpp>
#include <acdream/world/terrain.hpp>

namespace acdream::client {
namespace {

constexpr std::uint32_t human_setup = 0x02000001, human_motion_table = 0x09000001;

net::ObjectDescription unknown_item(net::ObjectId id) {
    return {.id = id, .game = {.name = "Unknown " + hex_id(id.value)}};
}

/// Whatever moves is taken for a creature, and a player for a man.
net::ObjectDescription unknown_creature(net::ObjectId id, const net::WorldPosition& place,
                                        const net::MoveStamps& stamps) {
    constexpr std::uint32_t players = 0x5;
    constexpr std::uint8_t item_places = 102, pack_places = 7;
    net::ObjectDescription description = unknown_item(id);
    description.game.item_type = net::item_type::creature;
    description.game.traits = net::trait::stuck;
    description.game.radar_behavior = net::RadarBehavior::show_always;
    description.physics = {.state = net::physics_state::gravity | net::physics_state::edge_slide,
                           .position = place,
                           .stamps = {.teleport = stamps.teleport,
                                      .forced_position = stamps.forced_position,
                                      .instance = stamps.instance}};
    if (id.value >> 28 != players) return description;
    description.game.traits |= net::trait::player;
    description.game.item_capacity = item_places;
    description.game.pack_capacity = pack_places;
    description.physics.setup = human_setup;
    description.physics.motion_table = human_motion_table;
    return description;
}

/// A spot in Holtburg.
net::WorldPosition anywhere(const world::Assets& assets) {
    Position spot = outdoor_position(LandblockId{0xA9B4}, {{96, 100, 0}});
    spot.frame.origin.z() = world::ground_at(assets, spot).value_or(world::Ground{}).height;
    return {spot.cell, pack(spot.frame)};
}

}  // namespace

void replace_missing_player_model(const world::Assets& assets, net::Bytes& message) {
    const auto replace = [&](auto& described) {
        net::ObjectDescription& object = described.object;
        if ((object.game.traits & net::trait::player) == 0 ||
            assets.dats().contains(Id<dat::Setup>{object.physics.setup}))
            return;
        object.physics.setup = human_setup;
        object.physics.motion_table = human_motion_table;
        object.appearance = {};
        if (auto bytes = net::encode(described)) message = std::move(*bytes);
    };
    on<s2c::CreateObject>(message, replace);
    on<s2c::UpdateObject>(message, replace);
}

Placeholders::Placeholders(ClientContext& context, const RecordedConnection& recorded) : context_{context} {
    context.state.player.id = from_wire(recorded.player);
    create(unknown_creature(recorded.player, recorded.place ? *recorded.place : anywhere(context.assets),
                            recorded.stamps));
}

void Placeholders::prepare_for(net::ByteView message) {
    on<s2c::CreateObject>(message, [&](auto& created) { described_.insert(created.object.id.value); });
    on<s2c::UpdatePosition>(message, [&](auto& update) {
        create(unknown_creature(
            update.object, update.position,
            {update.instance_stamp, 0, update.teleport_stamp, update.forced_position_stamp}));
    });
    on<s2c::ItemContained>(message, [&](auto& move) { create(unknown_item(move.item)); });
    on<s2c::ItemWielded>(message, [&](auto& move) { create(unknown_item(move.item)); });
}

void Placeholders::create(net::ObjectDescription description) {
    if (context_.find(description.id) != nullptr || !described_.insert(description.id.value).second) return;
    if (const auto message = net::encode(s2c::CreateObject{std::move(description)}))
        receive(context_, *message);
}

}  // namespace acdream::client
