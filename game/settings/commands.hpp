#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace acdream::settings {

/// All that a key can do in play. Files hold names, so the order is free to change.
enum class Command : std::uint8_t {
    forward,
    backward,
    turn_left,
    turn_right,
    sidestep_left,
    sidestep_right,
    walk,
    auto_run,
    stop,
    jump,
    stand,
    sit,
    crouch,
    lie_down,

    camera_left,
    camera_right,
    camera_up,
    camera_down,
    camera_closer,
    camera_farther,
    camera_reset,
    camera_first_person,
    camera_overhead,

    use,
    appraise,
    pick_up,
    split_stack,
    cancel,

    closest_monster,
    previous_monster,
    next_monster,
    last_attacker,
    closest_item,
    previous_item,
    next_item,
    closest_player,
    previous_player,
    next_player,
    closest_on_radar,
    previous_on_radar,
    next_on_radar,
    previous_fellow,
    next_fellow,
    previous_selection,

    toggle_combat,
    attack_low,
    attack_medium,
    attack_high,
    less_power,
    more_power,

    cast,
    previous_spell,
    next_spell,
    first_spell,
    last_spell,
    previous_spell_bar,
    next_spell_bar,
    first_spell_bar,
    last_spell_bar,
    spell_1,  ///< The rest are had by `nth`.
    spell_9 = spell_1 + 8,

    make_shortcut,
    shortcut_1,
    shortcut_18 = shortcut_1 + 17,

    chat,
    wave,
    cheer,
    laugh,
    cry,
    point,

    help_panel,
    allegiance_panel,
    fellowship_panel,
    friends_panel,
    spell_book_panel,
    enchantments_panel,
    attributes_panel,
    skills_panel,
    map_panel,
    options_panel,
    inventory_panel,
    plugins_panel,
    screenshot,
    full_screen,
    log_off,
};
inline constexpr std::size_t command_count = static_cast<std::size_t>(Command::log_off) + 1;

/// `nth(Command::shortcut_1, 2)` is the third shortcut.
[[nodiscard]] constexpr Command nth(Command first, std::size_t steps) {
    return static_cast<Command>(static_cast<std::size_t>(first) + steps);
}

/// Some keys mean one thing with a weapon out (melee or missile), and another with a wand.
enum class Mode : std::uint8_t { any, weapon, magic };

struct CommandInfo {
    std::string name;  ///< In the settings file. It never changes.
    std::string label;
    std::string_view group;
    Mode mode = Mode::any;
    std::string default_keys;  ///< With commas between.
};

[[nodiscard]] const CommandInfo& info(Command command);

}  // namespace acdream::settings
