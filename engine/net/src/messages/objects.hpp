#pragma once

#include "messages/movement.hpp"

#include <acdream/net/messages/objects.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, PaletteChange& value) {
    io("palette", value.palette, palette_id);
    io("offset", value.offset);
    io("length", value.length);
}

inline void fields(Io& io, TextureChange& value) {
    io("part", value.part);
    io("from", value.from, texture_id);
    io("to", value.to, texture_id);
}

inline void fields(Io& io, PartChange& value) {
    io("part", value.part);
    io("model", value.model, model_id);
}

inline void fields(Io& io, Appearance& value) {
    io.derived("version", std::uint8_t{0x11});
    const std::size_t palettes = io.count8("palettes", value.palettes.size());
    const std::size_t textures = io.count8("textures", value.textures.size());
    const std::size_t parts = io.count8("parts", value.parts.size());
    if (palettes != 0) io("base_palette", value.base_palette, palette_id);
    io.elements("palettes", value.palettes, palettes);
    io.elements("textures", value.textures, textures);
    io.elements("parts", value.parts, parts);
    io.align();
}

inline void fields(Io& io, Attachment& value) {
    io("object", value.object);
    io("location", value.location);
}

inline void fields(Io& io, ObjectStamps& value) {
    io("position", value.position);
    io("movement", value.movement);
    io("state", value.state);
    io("vector", value.vector);
    io("teleport", value.teleport);
    io("server_control", value.server_control);
    io("forced_position", value.forced_position);
    io("appearance", value.appearance);
    io("instance", value.instance);
}

inline void fields(Io& io, InitialMovement& value) {
    ByteCount size{io, "size"};
    io.maybe("movement", value.movement, io.reading() ? size.stored() != 0 : value.movement.has_value());
    size.end();
    if (value.movement) io("autonomous", value.autonomous);
}

inline void fields(Io& io, PhysicsDescription& value) {
    Flags flags{io, "flags", value.other_flags};
    io("state", value.state, hex);
    if (!flags(0x10000, "movement", value.movement)) flags(0x20000, "placement", value.placement);
    flags(0x8000, "position", value.position);
    flags(0x2, "motion_table", value.motion_table, hex);
    flags(0x800, "sound_table", value.sound_table, hex);
    flags(0x1000, "effect_table", value.effect_table, hex);
    flags(0x1, "setup", value.setup, hex);
    flags(0x20, "parent", value.parent);
    flags(0x40, "children", value.children);
    flags(0x80, "scale", value.scale);
    flags(0x100, "friction", value.friction);
    flags(0x200, "elasticity", value.elasticity);
    flags(0x40000, "translucency", value.translucency);
    flags(0x4, "velocity", value.velocity);
    flags(0x8, "acceleration", value.acceleration);
    flags(0x10, "spin", value.spin);
    flags(0x2000, "default_effect", value.default_effect);
    flags(0x4000, "default_effect_intensity", value.default_effect_intensity);
    io("stamps", value.stamps);
    io.align();
}

/// The traits, one of which announces a second word of flags, and that word.
inline Flags second_flags(Io& io, GameDescription& value) {
    constexpr std::uint32_t announced = 0x04000000;
    const bool needed = value.icon_underlay != 0 || value.cooldown != 0 || value.cooldown_seconds != 0 ||
                        value.pet_owner || value.other_second_flags != 0;
    const std::uint32_t traits = io.derived("traits", value.traits | (needed ? announced : 0), hex);
    if (io.reading()) value.traits = traits;
    io.align();
    if (traits & announced) return {io, "second_flags", value.other_second_flags};
    return {io, value.other_second_flags};
}

inline void fields(Io& io, GameDescription& value) {
    Flags flags{io, "flags", value.other_flags};
    io("name", value.name);
    io("class_id", value.class_id, packed);
    io("icon", value.icon, icon_id);
    io("item_type", value.item_type, hex);
    Flags more = second_flags(io, value);
    flags(0x1, "plural_name", value.plural_name);
    flags(0x2, "item_capacity", value.item_capacity);
    flags(0x4, "pack_capacity", value.pack_capacity);
    flags(0x100, "ammo_type", value.ammo_type);
    flags(0x8, "value", value.value);
    flags(0x10, "usable", value.usable, hex);
    flags(0x20, "use_radius", value.use_radius);
    flags(0x80000, "target_type", value.target_type, hex);
    flags(0x80, "icon_effects", value.icon_effects, hex);
    flags(0x200, "combat_use", value.combat_use);
    flags(0x400, "structure", value.structure);
    flags(0x800, "max_structure", value.max_structure);
    flags(0x1000, "stack_size", value.stack_size);
    flags(0x2000, "max_stack_size", value.max_stack_size);
    flags(0x4000, "container", value.container);
    flags(0x8000, "wielder", value.wielder);
    flags(0x10000, "valid_locations", value.valid_locations, hex);
    flags(0x20000, "wielded_location", value.wielded_location, hex);
    flags(0x40000, "coverage", value.coverage, hex);
    flags(0x100000, "radar_color", value.radar_color);
    flags(0x800000, "radar_behavior", value.radar_behavior);
    flags(0x8000000, "effect", value.effect);
    flags(0x1000000, "workmanship", value.workmanship);
    flags(0x200000, "burden", value.burden);
    flags(0x400000, "spell", value.spell);
    flags(0x2000000, "house_owner", value.house_owner);
    flags(0x4000000, "house_restrictions", value.house_restrictions);
    flags(0x20000000, "hook_item_types", value.hook_item_types, hex);
    flags(0x40, "monarch", value.monarch);
    flags(0x10000000, "hook_type", value.hook_type);
    flags(0x40000000, "icon_overlay", value.icon_overlay, icon_id);
    more(0x1, "icon_underlay", value.icon_underlay, icon_id);
    flags(0x80000000, "material", value.material);
    more(0x2, "cooldown", value.cooldown);
    more(0x4, "cooldown_seconds", value.cooldown_seconds);
    more(0x8, "pet_owner", value.pet_owner);
    io.align();
}

inline void fields(Io& io, ObjectDescription& value) {
    io("id", value.id);
    io("appearance", value.appearance);
    io("physics", value.physics);
    io("game", value.game);
}

template <std::uint32_t Opcode, class Key, class Value>
void fields(Io& io, PlayerUpdate<Opcode, Key, Value>& message) {
    io("stamp", message.stamp);
    io("key", message.key);
    if constexpr (std::is_same_v<Key, StringProperty>) io.align();
    io("value", message.value, std::is_same_v<Key, DataProperty> ? hex : usual);
}

template <std::uint32_t Opcode, class Key, class Value>
void fields(Io& io, ObjectUpdate<Opcode, Key, Value>& message) {
    io("stamp", message.stamp);
    if constexpr (std::is_same_v<Key, StringProperty>) {
        io("key", message.key);
        io("object", message.object);
        io.align();
    } else {
        io("object", message.object);
        io("key", message.key);
    }
    io("value", message.value, std::is_same_v<Key, DataProperty> ? hex : usual);
}

inline void fields(Io& io, s2c::CreateObject& message) {
    io("object", message.object);
}

inline void fields(Io& io, s2c::UpdateObject& message) {
    io("object", message.object);
}

inline void fields(Io& io, s2c::PlayerIs& message) {
    io("player", message.player);
}

inline void fields(Io& io, s2c::DeleteObject& message) {
    io("object", message.object);
    io("instance_stamp", message.instance_stamp);
    io.align();
}

inline void fields(Io& io, s2c::UpdateAppearance& message) {
    io("object", message.object);
    io("appearance", message.appearance);
    io("instance_stamp", message.instance_stamp);
    io("appearance_stamp", message.appearance_stamp);
}

inline void fields(Io& io, s2c::Attach& message) {
    io("parent", message.parent);
    io("child", message.child);
    io("location", message.location);
    io("placement", message.placement);
    io("parent_instance_stamp", message.parent_instance_stamp);
    io("child_position_stamp", message.child_position_stamp);
}

inline void fields(Io& io, s2c::PickedUp& message) {
    io("object", message.object);
    io("instance_stamp", message.instance_stamp);
    io("position_stamp", message.position_stamp);
}

inline void fields(Io& io, s2c::SetState& message) {
    io("object", message.object);
    io("state", message.state, hex);
    io("instance_stamp", message.instance_stamp);
    io("state_stamp", message.state_stamp);
}

inline void fields(Io& io, s2c::PlaySound& message) {
    io("object", message.object);
    io("sound", message.sound);
    io("volume", message.volume);
}

inline void fields(Io& io, s2c::PlayEffect& message) {
    io("object", message.object);
    io("effect", message.effect);
    io("intensity", message.intensity);
}

inline void fields(Io& io, s2c::SetEnvironment& message) {
    io("change", message.change);
}

inline void fields(Io& io, c2s::RequestAppearance& message) {
    io("object", message.object);
}

}  // namespace acdream::net::detail
