#pragma once

#include "records/common.hpp"

#include <acdream/dat/input.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<InputDevice> auto& device) {
    io("type", device.type);
    io("guid", device.guid);
}

void fields(auto& io, RecordOf<InputControl> auto& control) {
    io("device", control.device);
    io("sub_control", control.sub_control);
    io("key", control.key);
    io("modifiers", control.modifiers, Hex{});
}

void fields(auto& io, RecordOf<KeyBinding> auto& binding) {
    io("control", binding.control);
    io("activation", binding.activation, Hex{});
    io("action", binding.action, Hex{});
}

void fields(auto& io, RecordOf<KeyMap> auto& map) {
    io("id", map.id);
    io("name", map.name, Text::packed);
    io("guid", map.guid);
    io("devices", map.devices);
    io("modifier_keys", map.modifier_keys);
    io("input_maps", map.input_maps);
}

void fields(auto& io, RecordOf<InputAction> auto& action) {
    io("magic", action.magic);
    io("unused_flag", action.unused_flag);
    io("toggle", action.toggle);
    io("unused_list", action.unused_list);
    io("action_class", action.action_class);
    io("name", action.name, Hex{});
    io("description", action.description, Hex{});
}

void fields(auto& io, RecordOf<InputConflicts> auto& entry) {
    io("input_map", entry.input_map, Hex{});
    io("conflicts", entry.conflicts, list32.of(Hex{}));
}

void fields(auto& io, RecordOf<ActionMap> auto& map) {
    io("id", map.id);
    io("input_maps", map.input_maps, hash_list.of(hash_list));
    io("string_table", map.string_table);
    io("conflicts", map.conflicts, packed_hashed);
}

}  // namespace acdream::dat::format
