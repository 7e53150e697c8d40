#include "transport/packet.hpp"

#include <acdream/net/messages/chat.hpp>
#include <acdream/net/messages/objects.hpp>
#include <acdream/net/messages/player.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <random>

namespace acdream::bench {
namespace {

namespace s2c = net::s2c;

/// A creature in armour.
s2c::CreateObject typical_creature(net::ObjectId id, const net::WorldPosition& position) {
    net::ObjectDescription object{.id = id};
    object.appearance.base_palette = 0x0400007E;
    object.appearance.palettes.assign(6, {0x04000100, 8, 16});
    object.appearance.textures.assign(12, {1, 0x05000100, 0x05000200});
    object.appearance.parts.assign(16, {1, 0x01000100});
    object.physics = {.movement = net::InitialMovement{net::Movement{}},
                      .position = position,
                      .motion_table = 0x09000001,
                      .sound_table = 0x20000001,
                      .setup = 0x02000001,
                      .scale = 1.2F};
    object.game = {.name = "Weathered Gate Sentry",
                   .class_id = 1234,
                   .icon = 0x06001036,
                   .item_capacity = 102,
                   .usable = 1,
                   .radar_behavior = net::RadarBehavior::show_always};
    return {object};
}

/// A busy town: mostly movement, and one object in twenty described whole.
std::vector<Bytes> typical_messages() {
    std::vector<Bytes> messages;
    const auto add = [&](std::size_t count, const auto& message) {
        messages.insert(messages.end(), count, net::encode(message).value());
    };
    for (std::uint32_t index = 0; index < 100; ++index) {
        const net::ObjectId id{0x80000000 + index};
        const net::WorldPosition position{{0xA9B40019}, {{84, 7, 94}, {0.8F, 0, 0, 0.6F}}};
        add(7, s2c::UpdatePosition{.object = id, .position = position, .grounded = true});
        add(5,
            s2c::UpdateMotion{.object = id,
                              .movement = {.motion = {.stance = 0x3D, .forward = 7, .forward_speed = 2.5F}}});
        add(3, s2c::ObjectInt{.object = id, .value = 100});
        add(2, s2c::PlayEffect{.object = id});
        add(1, s2c::UpdateEnchantment{});
        add(1, s2c::SystemText{"The Weathered Gate Sentry resists your spell."});
        add(1, typical_creature(id, position));
    }
    std::ranges::shuffle(messages, std::mt19937{1});
    return messages;
}

template <class... Messages>
bool decode_one_of(ByteView bytes) {
    const net::MessageKind kind = net::peek_kind(bytes);
    return ((kind == Messages::kind && net::decode<Messages>(bytes).has_value()) || ...);
}

void for_each_message(benchmark::State& state, const auto& job) {
    const std::vector<Bytes> messages = typical_messages();
    for ([[maybe_unused]] auto iteration : state) {
        for (const Bytes& bytes : messages) job(bytes);
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(messages));
}

void decode_messages(benchmark::State& state) {
    for_each_message(state, [&](ByteView bytes) {
        if (!decode_one_of<s2c::UpdatePosition, s2c::UpdateMotion, s2c::ObjectInt, s2c::PlayEffect,
                           s2c::UpdateEnchantment, s2c::SystemText, s2c::CreateObject>(bytes)) {
            state.SkipWithError("a message was not decoded");
        }
    });
}

void checksum_messages(benchmark::State& state) {
    for_each_message(state, [](ByteView bytes) { benchmark::DoNotOptimize(net::wire::hash(bytes)); });
}

BENCHMARK(decode_messages)->Name("message_decode/engine");
BENCHMARK(checksum_messages)->Name("message_decode/checksum");

}  // namespace
}  // namespace acdream::bench
