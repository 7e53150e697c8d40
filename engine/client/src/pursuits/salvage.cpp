#include "pursuits.hpp"

#include <acdream/net/messages/items.hpp>

#include <fmt/core.h>

namespace acdream::client {
namespace {

std::string name_of_material(const world::Assets& assets, std::uint32_t material) {
    const auto table = material != 0 ? optional_table(assets, Id<dat::DualEnumIdMap>{0x27000000}) : nullptr;
    const std::string* found = table ? table->client.names.find(material) : nullptr;
    std::string name = found != nullptr ? *found : "";
    std::ranges::replace(name, '_', ' ');
    return name;
}

/// Merging bags yields nothing new, and ACE then sends nothing.
void take_salvage(Game& game, s2c::Salvaged& sent) {
    event::Salvaged salvaged{std::to_underlying(sent.skill)};
    std::string list;
    for (const auto& [material, workmanship, units] : sent.results) {
        const auto& yield = salvaged.yields.emplace_back(event::Salvaged::Yield{
            material, workmanship > 0 ? static_cast<float>(std::min(workmanship, 10.0)) : 0,
            static_cast<int>(std::min(units, 1'000'000U))});
        const std::string name = name_of_material(game.assets, material);
        list += fmt::format("{}{} {} (workmanship {:.2f})", list.empty() ? "" : ", ", yield.units,
                            name.empty() ? "salvage" : name, yield.workmanship);
    }
    if (list.empty()) return;
    const dat::Skill* skill = game.rules->skills->skills.find(salvaged.skill);
    std::string line = fmt::format("You obtain {}", list);
    if (skill != nullptr) line += " by your skill in " + skill->name;
    if (sent.bonus_percent > 0)
        line += fmt::format(", with {}% more for your augmentation", sent.bonus_percent);
    game.print(line + '.');
    game.emit(std::move(salvaged));
}

}  // namespace

void route_salvage(Routes& routes) {
    routes.add(take_salvage);
}

ActionId Client::salvage(std::span<const ObjectId> items) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_ready()) return *refused;
    ObjectId tool = game.state.salvage_tool;
    for (const Object* item : game.state.possessions())
        if (!game.state.owns(tool) && item->is(ItemType::salvage_tool)) tool = item->id;
    if (!game.state.owns(tool)) return game.ledger.refuse("You need an Ust to salvage.");
    if (items.empty()) return game.ledger.refuse("Choose something first.");
    const Outlay outlay{game.state, items};
    if (!outlay.objection().empty()) return game.ledger.refuse(outlay.objection());
    for (const ObjectId id : items)
        if (const Object& item = *game.find(id); !item.can_be_salvaged())
            return game.ledger.refuse(fmt::format("The {} cannot be salvaged.", full_name(item)));
    game.send(c2s::SalvageItems{theirs(tool), outlay.ids()});
    return game.ledger.await_verdict(Awaits::outlay, [outlay](const State& state) {
        const std::size_t spent = outlay.spent(state);
        return worked_if(spent == outlay.ids().size(),
                         spent == 0 ? "Nothing was salvaged." : "Not all of it was salvaged.");
    });
}

ActionId Client::close_salvage() {
    if (std::exchange(game_->state.salvage_tool, {}) != ObjectId::none) game_->changed(Part::salvage_tool);
    return game_->ledger.end_now();
}

std::string Client::material_name(std::uint32_t material) const {
    return name_of_material(assets(), material);
}

std::string Client::full_name(const Object& object) const {
    const std::string material = material_name(object.material);
    return object.name.contains(material) ? object.name : material + ' ' + object.name;
}

}  // namespace acdream::client
