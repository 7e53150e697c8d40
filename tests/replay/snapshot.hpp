#pragma once

#include <acdream/client/state.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace acdream::test {

/// All of a state but its times and places, as lines to compare.
inline std::string facts_of(const client::State& state) {
    using std::to_underlying;
    const auto ids = [](const auto& list) {
        std::string text;
        for (const client::ObjectId id : list) text += hex_id(to_underlying(id)) + ' ';
        return text;
    };
    const auto stat = [](const client::Stat& it) {
        return fmt::format("{} {} {} {} {}\n", it.start, it.ranks, it.experience, it.base, it.value);
    };
    const client::Player& player = state.player;
    std::string text = fmt::format(
        "stage {} in {} as {}, {} characters, {} skipped\nplayer, target, selected, open: {}\n"
        "level {} {} {} coins {} load {} vitae {} mode {}\nspells {} on bars {}\nshortcuts {}\noptions {}\n"
        "vendor {} trade {} fellowship {} friends {} questions {}\n",
        to_underlying(state.stage), state.world_name, state.account, state.characters.size(),
        state.skipped_messages,
        ids(std::array{player.id, player.attacking, state.selection, state.open_container}), player.level,
        player.total_experience, player.unspent_experience, player.coins, player.load, player.vitae,
        to_underlying(player.combat_mode), player.spells, player.spell_bars, ids(player.shortcuts),
        player.options.to_string(), state.vendor.has_value(), state.trade.has_value(),
        state.fellowship.has_value(), state.friends.size(), state.confirmations.size());
    for (const auto& attribute : player.attributes) text += "attribute " + stat(attribute);
    for (const auto& vital : player.vitals) text += fmt::format("vital {} of ", vital.current) + stat(vital);
    for (const auto& [id, skill] : player.skills) text += fmt::format("skill {} ", id) + stat(skill);
    for (const auto& spell : player.enchantments)
        text +=
            fmt::format("enchantment {} {} {} {}\n", spell.spell, spell.layer, spell.duration, spell.amount);

    std::map<client::ObjectId, std::string> objects;
    for (const auto& [id, it] : state.objects)
        objects[id] = fmt::format(
            "{} class {} flags {} {} stack {} worth {} health {} at {} links {} items {} packs {} look {} {} "
            "world {} {} {} {} {} {}\n",
            it.name, it.weenie_class, it.flags, it.physics_state, it.stack_size, it.value,
            it.health.value_or(-1), it.wielded_at, ids(std::array{id, it.container, it.wielder, it.parent}),
            ids(it.items), ids(it.packs), it.look.setup.value, it.look.changes.part_changes.size(),
            it.position.has_value(), it.body.has_value(), state.appraisals.contains(id), it.properties.ints,
            it.properties.longs, it.properties.bools);
    for (const auto& [id, line] : objects) text += line;
    return text;
}

/// To the last bit.
inline std::string places_of(const client::State& state) {
    std::map<client::ObjectId, std::string> lines;
    for (const auto& [id, object] : state.objects) {
        if (!object.position) continue;
        const auto& [cell, frame] = *object.position;
        lines[id] = fmt::format("{} {} {} {} {} {} {} {}\n", object.name, cell.value, frame.origin.x(),
                                frame.origin.y(), frame.origin.z(), frame.rotation.w(), frame.rotation.z(),
                                object.body ? std::to_underlying(object.body->sequencer().state()) : 0);
    }
    std::string text = fmt::format("server time {}\n", state.server_time);
    for (const auto& [id, line] : lines) text += line;
    return text;
}

}  // namespace acdream::test
