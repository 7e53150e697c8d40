#include "core/message_router.hpp"
#include "items/consumed_items.hpp"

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
void handle_salvage(ClientContext& context, s2c::Salvaged& sent) {
    event::Salvaged salvaged{std::to_underlying(sent.skill)};
    std::string list;
    for (const auto& [material, workmanship, units] : sent.results) {
        const auto& yield = salvaged.yields.emplace_back(event::Salvaged::Yield{
            material, workmanship > 0 ? static_cast<float>(std::min(workmanship, 10.0)) : 0,
            static_cast<int>(std::min(units, 1'000'000U))});
        const std::string name = name_of_material(context.assets, material);
        list += fmt::format("{}{} {} (workmanship {:.2f})", list.empty() ? "" : ", ", yield.units,
                            name.empty() ? "salvage" : name, yield.workmanship);
    }
    if (list.empty()) return;
    const dat::Skill* skill = context.tables->skills->skills.find(salvaged.skill);
    std::string line = fmt::format("You obtain {}", list);
    if (skill != nullptr) line += " by your skill in " + skill->name;
    if (sent.bonus_percent > 0)
        line += fmt::format(", with {}% more for your augmentation", sent.bonus_percent);
    context.print(line + '.');
    context.emit(std::move(salvaged));
}

}  // namespace

void route_salvage(MessageRouter& router) {
    router.add(handle_salvage);
}

ActionId Client::salvage(std::span<const ObjectId> items) {
    ClientContext& context = *context_;
    if (const auto refused = context.actions.refuse_unless_ready()) return *refused;
    ObjectId tool = context.state.salvage_tool;
    for (const Object* item : context.state.possessions())
        if (!context.state.owns(tool) && item->is(ItemType::salvage_tool)) tool = item->id;
    if (!context.state.owns(tool)) return context.actions.refuse("You need an Ust to salvage.");
    if (items.empty()) return context.actions.refuse("Choose something first.");
    const ConsumedItems consumed{context.state, items};
    if (!consumed.objection().empty()) return context.actions.refuse(consumed.objection());
    for (const ObjectId id : items)
        if (const Object& item = *context.find(id); !item.can_be_salvaged())
            return context.actions.refuse(fmt::format("The {} cannot be salvaged.", full_name(item)));
    context.send(c2s::SalvageItems{to_wire(tool), consumed.ids()});
    return context.actions.confirm_by_ping(ActionKind::payment, [consumed](const State& state) {
        const std::size_t spent = consumed.spent(state);
        return succeeded_if(spent == consumed.ids().size(),
                            spent == 0 ? "Nothing was salvaged." : "Not all of it was salvaged.");
    });
}

ActionId Client::close_salvage() {
    if (std::exchange(context_->state.salvage_tool, {}) != ObjectId::none)
        context_->changed(Part::salvage_tool);
    return context_->actions.end_now();
}

std::string Client::material_name(std::uint32_t material) const {
    return name_of_material(assets(), material);
}

std::string Client::full_name(const Object& object) const {
    const std::string material = material_name(object.material);
    return object.name.contains(material) ? object.name : material + ' ' + object.name;
}

}  // namespace acdream::client
