#pragma once

#include <acdream/dat/strings.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace acdream::dat {

/// A Windows GUID, as it is stored.
using Guid = std::array<std::uint8_t, 16>;

/// A keyboard, mouse or joystick that a KeyMap refers to.
struct InputDevice {
    enum class Type : std::uint8_t { invalid, keyboard, mouse, joystick, simulated };

    Type type = Type::keyboard;
    Guid guid{};
};

/// A key, button or axis, with modifiers.
struct InputControl {
    std::uint8_t device = 0;  ///< An index into KeyMap::devices.
    std::uint8_t sub_control = 0;
    std::uint16_t key = 0;  ///< For a keyboard, DirectInput's scan code.
    std::uint32_t modifiers = 0;
};

/// Binds a control to an action.
struct KeyBinding {
    InputControl control;
    std::uint32_t activation = 0;
    std::uint32_t action = 0;  ///< A key of one of ActionMap::input_maps.
};

/// Default key bindings.
struct KeyMap {
    static constexpr RecordKind kind{"MasterInputMap", 0x14000000, 0x1400FFFF};

    Id<KeyMap> id;
    std::string name;
    Guid guid{};
    std::vector<InputDevice> devices;
    std::vector<InputControl> modifier_keys;  ///< Each with the modifier bits that it sets.
    Table<std::uint32_t, std::vector<KeyBinding>> input_maps;
};

/// An action that a key can be bound to.
struct InputAction {
    enum class Toggle : std::uint32_t { invalid, momentary, toggle, impulse, auto_repeat, continuous };

    std::uint32_t magic = 0;  ///< Retail accepts only 0.
    std::uint8_t unused_flag = 0;
    Toggle toggle = Toggle::momentary;
    std::vector<std::uint32_t> unused_list;
    std::uint32_t action_class = 0;  ///< 0 if a player cannot bind it.
    std::uint32_t name = 0;          ///< This and `description` are keys of ActionMap::string_table.
    std::uint32_t description = 0;
};

/// The input maps that may not bind a key that `input_map` binds.
struct InputConflicts {
    std::uint32_t input_map = 0;
    std::vector<std::uint32_t> conflicts;
};

/// The actions that keys can be bound to, by input map.
struct ActionMap {
    static constexpr RecordKind kind{"ActionMap", 0x26000000, 0x2600FFFF};

    Id<ActionMap> id{kind.first};
    Table<std::uint32_t, Table<std::uint32_t, InputAction>> input_maps;
    Id<StringTable> string_table;
    Table<std::uint32_t, InputConflicts> conflicts;
};

}  // namespace acdream::dat
