#include "character/character.hpp"
#include "character/stats.hpp"
#include "objects/objects.hpp"

#include <utility>

namespace acdream::serve {

void approach(Player& player, const WorldObject& goal, std::function<void(bool)> callback,
              std::optional<float> reach) {
    constexpr double timeout = 15, min_wait = 0.3;
    constexpr float arms_length = 2, turn_rate = 1.5F;
    constexpr float usual_radius = 0.6F;
    cancel_task(player);
    const float radius = goal.game.use_radius.value_or(usual_radius);
    player.task = Task{std::move(callback), player.world.now + timeout, goal.id, reach.value_or(radius)};
    if (distance_between(player.self, goal) <= player.task->reach) {
        player.task->goal = {};
        const Quat before = player.self.position().frame.rotation;
        turn_to(player.world, player.self, player.stance, goal);
        // A shot or a spell waits for the whole turn, since its motion would end that.
        const float angle = before.angularDistance(player.self.position().frame.rotation);
        player.task->until =
            player.world.now + min_wait + (player.task->reach > arms_length ? angle / turn_rate : 0);
    } else if (player.known.contains(goal.id)) {
        constexpr float charge_speed = 1.5F;
        const bool charges = player.attack && player.has_option(option_bit::use_charge_attack);
        move_to(player.world, player.self, player.stance, goal, radius, run_rate_of(player),
                charges ? charge_speed : 1);
    } else {
        cancel_task(player);
    }
}

void start_timed_task(Player& player, double seconds, std::function<void(bool)> callback) {
    cancel_task(player);
    player.task = Task{std::move(callback), player.world.now + seconds};
}

void cancel_task(Player& player) {
    if (const auto task = std::exchange(player.task, {})) task->callback(false);
}

void update_task(Player& player) {
    if (!player.task) return;
    const bool late = player.world.now >= player.task->until;
    bool done = late;
    if (player.task->goal) {
        const WorldObject* const goal = player.world.find(player.task->goal);
        if (late || !goal || !goal->in_world()) return cancel_task(player);
        done = distance_between(player.self, *goal) <= player.task->reach;
    }
    if (done) std::exchange(player.task, {})->callback(true);
}

bool ask_confirmation(Player& player, QuestionType type, const std::string& text,
                      std::function<void(bool)> callback) {
    for (const auto& [key, waiting] : player.confirmations)
        if (key.first == type) return false;
    const std::uint32_t context = ++player.world.serial;
    player.confirmations[{type, context}] = std::move(callback);
    player.send(s2c::Question{type, context, text});
    player.world.schedule(30, [&player, type, context] {
        if (player.confirmations.contains({type, context}))
            player.send(s2c::QuestionWithdrawn{type, context});
        // As on ACE, the other kinds stay open until the client answers.
        if (type == QuestionType::swear_allegiance || type == QuestionType::fellowship)
            handle_answer(player, {type, context, false});
    });
    return true;
}

void handle_answer(Player& player, const c2s::Answer& answer) {
    if (const auto question = player.confirmations.extract({answer.type, answer.context}))
        question.mapped()(answer.yes);
}

}  // namespace acdream::serve
