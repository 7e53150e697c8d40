#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The options that a server stores for a character.

namespace acdream::net {

/// A character option, as SetOption names it. ACE: `CharacterOption`.
enum class Option : std::uint32_t {
    auto_repeat_attacks = 0,
    ignore_allegiance_requests = 1,
    ignore_fellowship_requests = 2,
    ignore_all_trade_requests = 3,
    disable_most_weather_effects = 4,
    always_daylight_outdoors = 5,
    let_other_players_give_you_items = 6,
    keep_combat_targets_in_view = 7,
    display_3d_tooltips = 8,
    attempt_to_deceive_other_players = 9,
    run_as_default_movement = 10,
    stay_in_chat_mode_after_sending_message = 11,
    advanced_combat_interface = 12,
    auto_target = 13,
    vivid_targeting_indicator = 14,
    share_fellowship_exp_and_luminance = 15,
    accept_corpse_looting_permissions = 16,
    share_fellowship_loot = 17,
    automatically_accept_fellowship_requests = 18,
    side_by_side_vitals = 19,
    show_coordinates_by_the_radar = 20,
    display_spell_durations = 21,
    disable_house_restriction_effects = 22,
    drag_item_to_player_opens_trade = 23,
    show_allegiance_logons = 24,
    use_charge_attack = 25,
    use_crafting_chance_of_success_dialog = 26,
    listen_to_allegiance_chat = 27,
    allow_others_to_see_your_date_of_birth = 28,
    allow_others_to_see_your_age = 29,
    allow_others_to_see_your_chess_rank = 30,
    allow_others_to_see_your_fishing_skill = 31,
    allow_others_to_see_your_number_of_deaths = 32,
    display_timestamps = 33,
    salvage_multiple_materials_at_once = 34,
    listen_to_general_chat = 35,
    listen_to_trade_chat = 36,
    listen_to_lfg_chat = 37,
    listen_to_roleplay_chat = 38,
    appear_offline = 39,
    allow_others_to_see_your_number_of_titles = 40,
    use_main_pack_as_default_for_picking_up_items = 41,
    lead_missile_targets = 42,
    use_fast_missiles = 43,
    filter_language = 44,
    confirm_use_of_rare_gems = 45,
    listen_to_society_chat = 46,
    show_your_helm_or_head_gear = 47,
    disable_distance_fog = 48,
    use_mouse_turning = 49,
    show_your_cloak = 50,
    lock_ui = 51,
    listen_to_pk_death_messages = 52,
    character_options1_default = 53,
    character_options2_default = 54,
};

/// The first word of character options. ACE: `CharacterOptions1`.
namespace option_bit {
enum : std::uint32_t {
    auto_repeat_attack = 0x2,
    ignore_allegiance_requests = 0x4,
    ignore_fellowship_requests = 0x8,
    allow_give = 0x40,
    view_combat_target = 0x80,
    show_tooltips = 0x100,
    use_deception = 0x200,
    toggle_run = 0x400,
    stay_in_chat_mode = 0x800,
    advanced_combat_ui = 0x1000,
    auto_target = 0x2000,
    vivid_targeting_indicator = 0x8000,
    disable_most_weather_effects = 0x10000,
    ignore_trade_requests = 0x20000,
    fellowship_share_xp = 0x40000,
    accept_loot_permits = 0x80000,
    fellowship_share_loot = 0x100000,
    side_by_side_vitals = 0x200000,
    coordinates_on_radar = 0x400000,
    spell_duration = 0x800000,
    disable_house_restriction_effects = 0x2000000,
    drag_item_on_player_opens_secure_trade = 0x4000000,
    display_allegiance_logon_notifications = 0x8000000,
    use_charge_attack = 0x10000000,
    auto_accept_fellow_request = 0x20000000,
    hear_allegiance_chat = 0x40000000,
    use_craft_success_dialog = 0x80000000,
};
}  // namespace option_bit

/// The second word of character options. ACE: `CharacterOptions2`.
namespace option2_bit {
enum : std::uint32_t {
    persistent_at_day = 0x1,
    display_date_of_birth = 0x2,
    display_chess_rank = 0x4,
    display_fishing_skill = 0x8,
    display_number_deaths = 0x10,
    display_age = 0x20,
    time_stamp = 0x40,
    salvage_multiple = 0x80,
    hear_general_chat = 0x100,
    hear_trade_chat = 0x200,
    hear_lfg_chat = 0x400,
    hear_roleplay_chat = 0x800,
    appear_offline = 0x1000,
    display_number_character_titles = 0x2000,
    main_pack_preferred = 0x4000,
    lead_missile_targets = 0x8000,
    use_fast_missiles = 0x10000,
    filter_language = 0x20000,
    confirm_volatile_rare_use = 0x40000,
    hear_society_chat = 0x80000,
    show_helm = 0x100000,
    disable_distance_fog = 0x200000,
    use_mouse_turning = 0x400000,
    show_cloak = 0x800000,
    lock_ui = 0x1000000,
    hear_pk_death = 0x2000000,
};
}  // namespace option2_bit

/// An option's bit in the two stored words: `options` is the low half, and `options2` the high half.
/// It is 0 for a value that is no single option.
[[nodiscard]] constexpr std::uint64_t option_mask(Option option) {
    constexpr std::array<std::uint8_t, 53> bits{1,  2,  3,  17, 16, 32, 6,  7,  8,  9,  10, 11, 12, 13,
                                                15, 18, 19, 20, 29, 21, 22, 23, 25, 26, 27, 28, 31, 30,
                                                33, 37, 34, 35, 36, 38, 39, 40, 41, 42, 43, 44, 45, 46,
                                                47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57};
    const auto index = static_cast<std::size_t>(option);
    return index < bits.size() ? std::uint64_t{1} << bits[index] : 0;
}

}  // namespace acdream::net
