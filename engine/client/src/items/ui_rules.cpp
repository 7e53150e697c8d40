#include <acdream/client/ui_rules.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace acdream::client {

bool asks_for_target(const State& state, const Object& item) {
    return item.needs_target() && item.fits == 0 && !item.is(ItemType::salvage_tool) && state.owns(item.id);
}

ActionId drop_on_slot(Client& client, ObjectId item, ObjectId container, int place, ObjectId occupant,
                      int amount) {
    const Object* moved = client.state().find(item);
    const Object* target = item != occupant ? client.state().find(occupant) : nullptr;
    if (moved != nullptr && target != nullptr) {
        if (target->weenie_class == moved->weenie_class && target->stack_size < target->max_stack_size)
            return client.merge(item, occupant, amount);
        if (target->item_capacity > 0 && moved->item_capacity <= 0)
            return client.put_in_pack(item, occupant, 0, amount);
    }
    return client.put_in_pack(item, container, place, amount);
}

ActionId drop_on_equipment(Client& client, ObjectId item, std::uint32_t slots, int amount) {
    constexpr std::uint32_t paired =
        slot::left_wrist | slot::right_wrist | slot::left_finger | slot::right_finger;
    const Object* dropped = client.state().find(item);
    const std::uint32_t fits = dropped != nullptr ? dropped->fits : 0;
    const bool off_hand = slots == slot::shield && (fits & slot::melee) != 0;
    return client.wield(item, off_hand ? slots : fits & slots & paired, amount);
}

void assign_shortcut(Client& client, std::size_t slot, ObjectId item) {
    const auto before = client.state().player.shortcuts;
    if (slot >= before.size() || !client.state().owns(item) || before[slot] == item) return;
    for (std::size_t other = 0; other < before.size(); ++other)
        if (before[other] == item) client.set_shortcut(other, before[slot]);
    client.set_shortcut(slot, item);
}

void add_shortcut(Client& client, ObjectId item) {
    const State& state = client.state();
    const auto& shortcuts = state.player.shortcuts;
    if (std::ranges::find(shortcuts, item) != shortcuts.end()) return;
    const auto* free = std::ranges::find_if(shortcuts, [&](ObjectId held) { return !state.owns(held); });
    assign_shortcut(client, static_cast<std::size_t>(free - shortcuts.begin()), item);
}

void clear_distant_selection(Client& client) {
    if (client.state().distance_to(client.state().selection) > 2 * block_size) client.select(ObjectId::none);
}

std::optional<float> level_progress(const Player& player, const dat::ExperienceTable* table) {
    if (player.next_level <= player.total_experience || player.total_experience < 0) return std::nullopt;
    const auto level = static_cast<std::size_t>(player.level);
    const double start =
        table != nullptr && level < table->levels.size() ? static_cast<double>(table->levels[level]) : 0;
    const double earned = static_cast<double>(player.total_experience) - start;
    return earned > 0 ? static_cast<float>(earned / (static_cast<double>(player.next_level) - start)) : 0;
}

std::vector<ActiveEnchantment> active_enchantments(const Client& client) {
    constexpr std::uint32_t vitae_spell = 666;
    std::map<std::pair<bool, std::uint16_t>, ActiveEnchantment> strongest;
    for (const Enchantment& enchantment : client.state().player.enchantments) {
        const dat::Spell* spell = client.spell(enchantment.spell);
        if (spell == nullptr || enchantment.spell == vitae_spell) continue;
        ActiveEnchantment& best = strongest[{enchantment.beneficial(), enchantment.category}];
        if (best.spell == nullptr || std::pair{enchantment.power, enchantment.began} >
                                         std::pair{best.enchantment->power, best.enchantment->began})
            best = {&enchantment, spell};
    }
    std::vector<ActiveEnchantment> active;
    active.reserve(strongest.size());
    for (const auto& [key, best] : strongest) active.push_back(best);
    return active;
}

std::vector<std::uint32_t> starting_areas_of(const dat::CharGen& choices, const dat::Heritage& heritage) {
    const std::size_t count = choices.starting_areas.size();
    std::vector<std::uint32_t> offered;
    const auto add = [&](std::uint32_t area) {
        if (area < count && std::ranges::find(offered, area) == offered.end()) offered.push_back(area);
    };
    for (const auto* areas : {&heritage.primary_areas, &heritage.secondary_areas})
        for (const std::int32_t area : *areas) add(static_cast<std::uint32_t>(area));
    if (offered.empty())
        for (std::uint32_t area = 0; area < count; ++area) add(area);
    return offered;
}

TrainingRange training_range(const CreationRules& rules, std::uint32_t heritage, std::uint32_t skill) {
    const dat::Heritage* known = rules.choices().heritages.find(heritage);
    const int credits = known != nullptr ? static_cast<int>(known->skill_credits) : 0;
    const auto cost = [&](Training level) { return rules.cost(heritage, skill, level); };
    TrainingRange range{cost(Training::trained) == 0 ? Training::trained : Training::untrained,
                        Training::untrained};
    if (cost(Training::trained) <= credits)
        range.max = cost(Training::specialized) <= credits ? Training::specialized : Training::trained;
    return range;
}

}  // namespace acdream::client
