#include "pursuits.hpp"

#include "company.hpp"
#include "inventory.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <cmath>

// Salvaging, tinkering and inscribing.

namespace acdream::serve {
namespace {

constexpr int full_bag = 100;

std::string with_material(const Thing& item) {
    if (item.game.material == 0) return item.game.name;
    return (item.game.material == demo::materials::iron ? "Iron " : "Steel ") + item.game.name;
}

/// What one salvaging gets of one material.
struct Heap {
    int units = 0, new_units = 0, items = 0;
    float workmanship = 0;  ///< Summed.
};

void bag_up(Player& player, std::uint32_t material, const Heap& heap) {
    for (int left = heap.units; left > 0; left -= full_bag) {
        Thing& bag = player.realm.make(material == demo::materials::iron ? classes::iron_salvage
                                                                         : classes::steel_salvage);
        bag.game.structure = static_cast<std::uint16_t>(std::min(left, full_bag));
        bag.game.name = fmt::format("Salvage ({})", bag.game.structure);
        bag.game.workmanship = heap.workmanship / static_cast<float>(heap.items);
        grant(player, bag);
    }
}

void salvage(Player& player, const c2s::SalvageItems& order) {
    const Thing* const tool = perceived(player, order.tool);
    if (!tool || tool->game.class_id != classes::ust)
        return player.send(s2c::Notice{ErrorCode::not_a_salvage_tool});
    if (!owned(player, tool->id))
        return player.send(s2c::Notice{ErrorCode::you_do_not_own_that_salvage_tool});
    std::map<std::uint32_t, Heap> heaps;
    for (const ObjectId id : order.items) {
        Thing* const item = owned(player, id);
        if (!item || item->game.wielder || item->game.material == 0 || item->game.workmanship == 0) continue;
        if (is_offered(player, *item)) {
            player.send(s2c::Notice{ErrorCode::you_cannot_salvage_items_in_trading});
            continue;
        }
        Heap& heap = heaps[item->game.material];
        const int fresh =
            static_cast<int>(item->game.workmanship) * (5 + skill_of(player, Skill::salvaging) / 10);
        heap.units += item->is(Role::salvage) ? item->game.structure : fresh;
        heap.new_units += item->is(Role::salvage) ? 0 : fresh;
        heap.workmanship += item->game.workmanship;
        ++heap.items;
        consume(player, *item, 1);
    }
    s2c::Salvaged result{Skill::salvaging};
    for (const auto& [material, heap] : heaps) {
        bag_up(player, material, heap);
        if (heap.new_units > 0)
            result.results.push_back({material, heap.workmanship / static_cast<float>(heap.items),
                                      static_cast<std::uint32_t>(heap.new_units)});
    }
    if (!result.results.empty() && !squelches(player, player, ChatType::salvaging)) player.send(result);
}

/// Iron hones a weapon, and steel hardens armour.
std::optional<Skill> skill_to_tinker(const Thing& bag, const Thing& target) {
    const bool iron = bag.game.material == demo::materials::iron;
    if (target.game.item_type != (iron ? item_type::melee_weapon : item_type::armor)) return std::nullopt;
    return iron ? Skill::weapon_tinkering : Skill::armor_tinkering;
}

void apply_salvage(Player& player, ObjectId bag_id, ObjectId target_id, double likelihood) {
    Thing *const bag = owned(player, bag_id), *const target = owned(player, target_id);
    if (!bag || !target || is_offered(player, *bag) || is_offered(player, *target)) return;
    const bool worked = player.realm.chance(likelihood);
    const std::string material = with_material(*bag);
    const std::string news = fmt::format("{} {} the {} (workmanship {:.2f}) to the {}.{}", player.name(),
                                         worked ? "successfully applies" : "fails to apply",
                                         material.substr(0, material.find(" (")), bag->game.workmanship,
                                         with_material(*target), worked ? "" : " The target is destroyed.");
    consume(player, *bag, 1);
    for (const Player* witness : player.realm.witnesses(player.self))
        if (!squelches(*witness, player, ChatType::craft)) witness->print(news, ChatType::craft);
    if (!worked) return consume(player, *target, 1);
    ++target->tinkers;
    player.send(s2c::UpdateObject{*target});
}

/// ACE does not answer, whether it is done or not.
void inscribe(Player& player, const c2s::Inscribe& order) {
    Thing* const item = owned(player, order.item);
    if (!item) return;
    if ((item->game.traits & trait::inscribable) == 0)
        return player.print("Target item cannot be inscribed.", ChatType::system);
    if (!item->scribe.empty() && item->scribe != player.name()) return;
    item->inscription = order.text;
    item->scribe = order.text.empty() ? "" : player.name();
}

}  // namespace

ErrorCode tinker(Player& player, Thing& bag, Thing& target) {
    constexpr int most_tinkers = 10;
    if (player.mode != CombatMode::peace) return ErrorCode::you_must_be_in_peace_mode_to_trade;
    const auto skill = skill_to_tinker(bag, target);
    if (!skill || !owned(player, target.id)) {
        player.print(
            fmt::format("The {} cannot be used on the {}.", with_material(bag), with_material(target)),
            ChatType::craft);
        return ErrorCode::none;
    }
    if (bag.game.structure < full_bag || target.game.workmanship == 0 || target.tinkers >= most_tinkers)
        return ErrorCode::you_do_not_pass_crafting_requirements;
    if (player.skills.at(*skill).training < Training::trained)
        return player.print("You are not trained in that kind of tinkering."), ErrorCode::none;
    const int difficulty = static_cast<int>(target.game.workmanship) * (1 + 5 * target.tinkers);
    const double likelihood = std::round(100 * odds(skill_of(player, *skill) + 150, difficulty)) / 100;
    const auto go_on = [&player, bag = bag.id, target = target.id, likelihood](bool yes) {
        yes ? apply_salvage(player, bag, target, likelihood)
            : player.send(s2c::Notice{ErrorCode::you_chicken_out});
    };
    if (!player.chose(option_bit::use_craft_success_dialog)) return go_on(true), ErrorCode::none;
    const std::string question = fmt::format("You determine that you have a {} percent chance to succeed.",
                                             std::lround(100 * likelihood));
    return ask(player, QuestionType::craft_interaction, question, go_on)
               ? ErrorCode::none
               : ErrorCode::confirmation_in_progress;
}

void add_crafts(Handlers& handlers) {
    handlers.add_all(salvage, inscribe);
}

}  // namespace acdream::serve
