#pragma once

#include "realm.hpp"

// Things coming, going and moving where players can see them, and players' tasks.

namespace acdream::serve {

/// Keys of sound tables and effect tables, and motion commands, as retail numbers them.
enum class Sound : std::uint32_t {
    wound = 0x0C,
    bow_release = 0x2C,
    hit = 0x30,
    drink = 0x41,
    lifestone = 0x51,
    raise = 0x8B,
    wield = 0x8C,
    unwield = 0x8D,
    receive = 0x8E,
    pick_up = 0x8F,
    drop = 0x90,
    unlock = 0x93,
    locked = 0x94,
};
enum class Effect : std::uint32_t { heal = 0x1F, fizzle = 0x51, level_up = 0x8A };
namespace motions {
inline constexpr Motion sword_combat{0x8000003E}, bow_combat{0x8000003F}, magic{0x80000049};
inline constexpr Motion pick_up{0x40000018}, aim{0x4000001E};
inline constexpr Motion slash_high{0x1000005B}, attack_high{0x10000062};
inline constexpr Motion lifestone_recall{0x10000153}, log_out{0x1000011E};
}  // namespace motions

[[nodiscard]] constexpr std::uint16_t low_half(Motion motion) {
    return static_cast<std::uint16_t>(motion);
}

/// Describes what has come into range, and forgets what has long been out of it.
void look_around(Player& player);
/// Puts a thing in the world. Those in range are told.
void spawn(Realm& realm, Thing& thing, const Position& position);
/// Takes a thing out of the world, but keeps it.
void withdraw(Realm& realm, Thing& thing, bool picked_up = false);
/// For good, with all that it holds. It must be in no container.
void destroy(Realm& realm, Thing& thing);

void report_position(Realm& realm, Thing& thing, bool grounded = true);
void set_state(Realm& realm, Thing& thing, std::uint32_t set, std::uint32_t clear);
void set_movement(Realm& realm, Thing& thing, const Movement& movement, bool autonomous = false);
/// ACE sends states and blows alike as the forward command. A blow stays at its target.
void animate(Realm& realm, Thing& thing, Motion stance, Motion command, ObjectId target = {});
/// An action that is sent in the list, as emotes are.
void gesture(Realm& realm, Thing& thing, Motion action);
void turn_to(Realm& realm, Thing& thing, Motion stance, const Thing& target);
void move_to(Realm& realm, Thing& thing, Motion stance, const Thing& target, float within, float run_rate,
             float speed = 1);
void play(Realm& realm, const Thing& thing, Sound sound);
void play(Realm& realm, const Thing& thing, Effect effect);
/// Whether no wall lies between two creatures' chests.
[[nodiscard]] bool in_sight(Realm& realm, const Thing& one, const Thing& other);

/// Has the player turn to a thing, or walk there first. It replaces any other task.
void approach(Player& player, const Thing& goal, std::function<void(bool)> then,
              std::optional<float> reach = {});
/// The player is busy meanwhile.
void occupy(Player& player, double seconds, std::function<void(bool)> then);
void interrupt(Player& player);
void advance_task(Player& player);
/// Returns false if a question of that type is already waiting. No answer in 30 seconds is a no.
bool ask(Player& player, QuestionType type, const std::string& text, std::function<void(bool)> then);
void take_answer(Player& player, const c2s::Answer& answer);

}  // namespace acdream::serve
