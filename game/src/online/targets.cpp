#include "targets.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using client::Object;
using client::ObjectFlag;
using client::ObjectId;

/// Nearest first.
std::vector<ObjectId> those_around(const client::State& state,
                                   const std::function<bool(const Object&)>& wanted) {
    std::vector<std::pair<float, ObjectId>> found;
    for (const auto& [id, object] : state.objects) {
        const auto distance = state.distance_to(id);
        if (id != state.player.id && distance && *distance <= Targets::range && !object.hidden() &&
            !object.has(ObjectFlag::hidden_from_panels) && wanted(object))
            found.emplace_back(*distance, id);
    }
    std::ranges::sort(found);
    std::vector<ObjectId> ids(found.size());
    std::ranges::transform(found, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

/// A `step` of 0 is the first. The others go round from `current`.
std::optional<ObjectId> step_among(const std::vector<ObjectId>& ids, ObjectId current, int step) {
    if (ids.empty()) return std::nullopt;
    const auto at = std::ranges::find(ids, current);
    if (step == 0 || at == ids.end()) return step < 0 ? ids.back() : ids.front();
    return *(ids.begin() + (at - ids.begin() + step + std::ssize(ids)) % std::ssize(ids));
}

bool is_monster(const Object& it) {
    return it.is(client::ItemType::creature) && it.has(ObjectFlag::attackable) &&
           !it.has(ObjectFlag::player) && it.health != 0.0F;
}
bool is_item(const Object& it) {
    return !it.is(client::ItemType::creature);
}
bool is_player(const Object& it) {
    return it.has(ObjectFlag::player);
}
bool is_on_radar(const Object& it) {
    return it.radar_behavior > 1;
}

}  // namespace

std::optional<ObjectId> Targets::choose(const settings::Commands& commands, const client::State& state,
                                        std::span<const client::Event> events) {
    using settings::Command;
    for (const client::Event& event : events) {
        if (const auto* blow = std::get_if<client::event::Blow>(&event); blow != nullptr && !blow->by_player)
            attacker_ = blow->opponent;
    }
    if (state.selection != current_ && current_ != ObjectId::none) previous_ = current_;
    current_ = state.selection;

    struct Kind {
        Command closest, previous, next;
        bool (*wanted)(const Object&);
    };
    for (const Kind& kind :
         {Kind{Command::closest_monster, Command::previous_monster, Command::next_monster, is_monster},
          {Command::closest_item, Command::previous_item, Command::next_item, is_item},
          {Command::closest_player, Command::previous_player, Command::next_player, is_player},
          {Command::closest_on_radar, Command::previous_on_radar, Command::next_on_radar, is_on_radar}}) {
        for (const auto& [command, step] :
             {std::pair{kind.closest, 0}, {kind.previous, -1}, {kind.next, 1}}) {
            if (commands.pressed(command))
                return step_among(those_around(state, kind.wanted), current_, step);
        }
    }
    const auto is_fellow = [&](const Object& it) {
        return state.fellowship &&
               std::ranges::count(state.fellowship->members, it.id, &client::Fellow::id) != 0;
    };
    if (commands.pressed(Command::previous_fellow))
        return step_among(those_around(state, is_fellow), current_, -1);
    if (commands.pressed(Command::next_fellow))
        return step_among(those_around(state, is_fellow), current_, 1);
    // A blow comes with a name and no id.
    if (commands.pressed(Command::last_attacker))
        return step_among(those_around(state, [&](const Object& it) { return it.name == attacker_; }),
                          current_, 0);
    if (commands.pressed(Command::previous_selection) && state.find(previous_) != nullptr) return previous_;
    return std::nullopt;
}

}  // namespace acdream::game
