#include "commands.hpp"

#include <fmt/core.h>

#include <array>

namespace acdream::settings {
namespace {

struct Row {
    Command command;
    std::string_view name, label, keys;
    std::string_view group;  ///< Empty for that of the row above.
};

// The keys are retail's, which gives the friends and the enchantments none.
#define ROW(name, ...) {Command::name, #name, __VA_ARGS__}
constexpr Row rows[] = {
    ROW(forward, "Forward", "W,Up", "Movement"),
    ROW(backward, "Backward", "X,Down"),
    ROW(turn_left, "Turn left", "A,Left"),
    ROW(turn_right, "Turn right", "D,Right"),
    ROW(sidestep_left, "Sidestep left", "Z,Alt+A,Alt+Left"),
    ROW(sidestep_right, "Sidestep right", "C,Alt+D,Alt+Right"),
    ROW(walk, "Walk, while held", "Left Shift"),
    ROW(auto_run, "Autorun", "Q"),
    ROW(stop, "Stop", "S"),
    ROW(jump, "Jump", "Space"),
    ROW(stand, "Stand", "Y"),
    ROW(sit, "Sit", "G"),
    ROW(crouch, "Crouch", "H"),
    ROW(lie_down, "Lie down", "B"),
    ROW(camera_left, "Camera left", "Keypad 4", "Camera"),
    ROW(camera_right, "Camera right", "Keypad 6"),
    ROW(camera_up, "Camera up", "Keypad 8"),
    ROW(camera_down, "Camera down", "Keypad 2"),
    ROW(camera_closer, "Camera closer", "Keypad Minus"),
    ROW(camera_farther, "Camera farther", "Keypad Plus"),
    ROW(camera_reset, "Default view", "Keypad 0"),
    ROW(camera_first_person, "First-person view", "Keypad Period"),
    ROW(camera_overhead, "Overhead view", "Keypad 5"),
    ROW(use, "Use", "R", "Items"),
    ROW(appraise, "Appraise", "E"),
    ROW(pick_up, "Pick up", "F"),
    ROW(split_stack, "Split a stack", "T"),
    ROW(cancel, "Close or deselect", "Esc"),
    ROW(closest_monster, "Closest monster", "Apostrophe", "Selection"),
    ROW(previous_monster, "Previous monster", "L"),
    ROW(next_monster, "Next monster", "Semicolon"),
    ROW(last_attacker, "Last attacker", "Home"),
    ROW(closest_item, "Closest item", "Backslash"),
    ROW(previous_item, "Previous item", "Left Bracket"),
    ROW(next_item, "Next item", "Right Bracket"),
    ROW(closest_player, "Closest player", "Slash"),
    ROW(previous_player, "Previous player", "Comma"),
    ROW(next_player, "Next player", "Period"),
    ROW(closest_on_radar, "Closest on the radar", "Backspace"),
    ROW(previous_on_radar, "Previous on the radar", "Minus"),
    ROW(next_on_radar, "Next on the radar", "Equals"),
    ROW(previous_fellow, "Previous fellow", "N"),
    ROW(next_fellow, "Next fellow", "M"),
    ROW(previous_selection, "Previous selection", "P"),
    ROW(toggle_combat, "Combat or peace", "Grave", "Combat"),
    ROW(attack_low, "Attack low", "Delete"),
    ROW(attack_medium, "Attack medium", "End"),
    ROW(attack_high, "Attack high", "Page Down"),
    ROW(less_power, "Less power or accuracy", "Insert"),
    ROW(more_power, "More power or accuracy", "Page Up"),
    ROW(cast, "Cast the chosen spell", "End", "Magic"),
    ROW(previous_spell, "Previous spell", "Delete"),
    ROW(next_spell, "Next spell", "Page Down"),
    ROW(first_spell, "First spell", "Ctrl+Delete"),
    ROW(last_spell, "Last spell", "Ctrl+Page Down"),
    ROW(previous_spell_bar, "Previous spell bar", "Insert"),
    ROW(next_spell_bar, "Next spell bar", "Page Up"),
    ROW(first_spell_bar, "First spell bar", "Ctrl+Insert"),
    ROW(last_spell_bar, "Last spell bar", "Ctrl+Page Up"),
    ROW(make_shortcut, "Make a shortcut", "0,Ctrl+0", "Shortcuts"),
    ROW(chat, "Chat", "Enter,Tab", "Chat and emotes"),
    ROW(wave, "Wave", "J"),
    ROW(cheer, "Cheer", "O"),
    ROW(laugh, "Laugh", "I"),
    ROW(cry, "Cry", "U"),
    ROW(point, "Point", "K"),
    ROW(help_panel, "Help", "F1", "Panels"),
    ROW(allegiance_panel, "Allegiance", "F3"),
    ROW(fellowship_panel, "Fellowship", "F4"),
    ROW(friends_panel, "Friends", ""),
    ROW(spell_book_panel, "Spellbook", "F5"),
    ROW(enchantments_panel, "Enchantments", ""),
    ROW(attributes_panel, "Attributes", "F8"),
    ROW(skills_panel, "Skills", "F9"),
    ROW(map_panel, "Map", "F10"),
    ROW(options_panel, "Options", "F11"),
    ROW(inventory_panel, "Inventory", "F12"),
    ROW(plugins_panel, "Plugins", "Ctrl+Shift+F1"),
    ROW(screenshot, "Screenshot", "Keypad Star"),
    ROW(full_screen, "Full screen", "Alt+Enter"),
    ROW(log_off, "Log off", "Shift+Esc"),
};
#undef ROW

Mode mode_of(Command command) {
    if (command >= Command::attack_low && command <= Command::more_power) return Mode::weapon;
    return command >= Command::cast && command <= Command::spell_9 ? Mode::magic : Mode::any;
}

std::array<CommandInfo, command_count> make_table() {
    std::array<CommandInfo, command_count> table;
    std::string_view group;
    const auto add = [&](Command command, std::string_view name, std::string_view label,
                         std::string_view keys) {
        table.at(static_cast<std::size_t>(command)) = {std::string{name}, std::string{label}, group,
                                                       mode_of(command), std::string{keys}};
    };
    for (const Row& row : rows) {
        if (!row.group.empty()) group = row.group;
        add(row.command, row.name, row.label, row.keys);
    }
    constexpr std::size_t digits = 9;
    group = "Magic";
    for (std::size_t n = 1; n <= digits; ++n)
        add(nth(Command::spell_1, n - 1), fmt::format("spell_{}", n), fmt::format("Cast spell {}", n),
            std::to_string(n));
    group = "Shortcuts";
    for (std::size_t n = 1; n <= 2 * digits; ++n)
        add(nth(Command::shortcut_1, n - 1), fmt::format("shortcut_{}", n), fmt::format("Shortcut {}", n),
            n <= digits ? fmt::format("{0},Ctrl+{0}", n) : fmt::format("Alt+{}", n - digits));
    return table;
}

}  // namespace

const CommandInfo& info(Command command) {
    static const auto table = make_table();
    return table.at(static_cast<std::size_t>(command));
}

}  // namespace acdream::settings
