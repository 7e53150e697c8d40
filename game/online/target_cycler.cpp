#include "target_cycler.hpp"

#include <acdream/client/targeting.hpp>

#include <algorithm>

namespace acdream::game {
namespace {

using client::ObjectId;

/// A `step` of 0 is the first. The others go round from `current`.
std::optional<ObjectId> step_among(const std::vector<ObjectId>& ids, ObjectId current, int step) {
    if (ids.empty()) return std::nullopt;
    const auto at = std::ranges::find(ids, current);
    if (step == 0 || at == ids.end()) return step < 0 ? ids.back() : ids.front();
    return *(ids.begin() + (at - ids.begin() + step + std::ssize(ids)) % std::ssize(ids));
}

}  // namespace

std::optional<ObjectId> TargetCycler::choose(const settings::Commands& commands, const client::State& state) {
    using client::TargetKind;
    using settings::Command;
    if (state.selection != current_ && current_ != ObjectId::none) previous_ = current_;
    current_ = state.selection;

    struct Key {
        Command command;
        TargetKind kind;
        int step;
    };
    constexpr Key keys[]{{Command::closest_monster, TargetKind::hostile, 0},
                         {Command::previous_monster, TargetKind::hostile, -1},
                         {Command::next_monster, TargetKind::hostile, 1},
                         {Command::closest_item, TargetKind::item, 0},
                         {Command::previous_item, TargetKind::item, -1},
                         {Command::next_item, TargetKind::item, 1},
                         {Command::closest_player, TargetKind::player, 0},
                         {Command::previous_player, TargetKind::player, -1},
                         {Command::next_player, TargetKind::player, 1},
                         {Command::closest_on_radar, TargetKind::on_radar, 0},
                         {Command::previous_on_radar, TargetKind::on_radar, -1},
                         {Command::next_on_radar, TargetKind::on_radar, 1},
                         {Command::previous_fellow, TargetKind::fellow, -1},
                         {Command::next_fellow, TargetKind::fellow, 1}};
    for (const auto& [command, kind, step] : keys)
        if (commands.pressed(command)) return step_among(client::targets(state, kind), current_, step);
    if (commands.pressed(Command::last_attacker) && client::last_attacker(state) != ObjectId::none)
        return client::last_attacker(state);
    if (commands.pressed(Command::previous_selection) && state.find(previous_) != nullptr) return previous_;
    return std::nullopt;
}

}  // namespace acdream::game
