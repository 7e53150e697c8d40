// An item's worth, workmanship, level, uses and lock.

#include "builder.hpp"
#include "format.hpp"
#include "names.hpp"

#include <limits>

namespace acdream::client::report {
namespace {

struct ItemLevel {
    int level = 0;
    std::int64_t next = 0;  ///< The total experience of the next level, or of the last once it is reached.
};

/// `style` is ACE's ItemXpStyle: each level costs the same (1), twice the last (2), or `base` more (3).
ItemLevel item_level(std::int64_t experience, std::int64_t base, int max_level, int style) {
    constexpr int level_limit = 1000;
    const auto sum = [](std::int64_t a, std::int64_t b) {
        return a + std::min(b, std::numeric_limits<std::int64_t>::max() - a);
    };
    ItemLevel result;
    for (std::int64_t cost = base; result.level < std::min(max_level, level_limit); ++result.level) {
        result.next = sum(result.next, cost);
        if (experience < result.next) break;
        if (style != 1) cost = sum(cost, style == 2 ? cost : base);
    }
    return result;
}

void add_charges(Builder& out) {
    constexpr const char* label = "Number of uses remaining";
    if (out.has(Int::num_keys)) out.add("Contains", counted(out[Int::num_keys], "key"));
    if (out[Bool::unlimited_use]) {
        out.add(label, "Unlimited");
    } else if (out.has(Int::structure)) {
        out.show(label, Int::structure);
    } else if (!out.appraisal.succeeded && (out.is(net::trait::healer, HookFlag::healer) ||
                                            out.is(net::trait::lockpick, HookFlag::lockpick))) {
        out.add(label, "Unknown");
    }
}

/// An item with spells shows its mana beside them instead.
void add_mana_stone(Builder& out) {
    if (!out.appraisal.spells.empty()) return;
    out.show("Stored Mana", Int::item_cur_mana);
    if (out.has(Float::item_efficiency)) out.add("Efficiency", percent(out[Float::item_efficiency]));
    if (out.has(Float::mana_stone_destroy_chance))
        out.add("Chance of Destruction", percent(out[Float::mana_stone_destroy_chance]));
}

}  // namespace

void add_value(Builder& out) {
    out.add("Value", out.has(Int::value) ? with_commas(out[Int::value]) : "???");
    out.add("Burden", out.has(Int::encumbrance_val) ? with_commas(out[Int::encumbrance_val]) : "Unknown");
}

void add_tinkering(Builder& out) {
    if (out.has(Int::num_times_tinkered))
        out.sentence(
            fmt::format("This item has been tinkered {}.", counted(out[Int::num_times_tinkered], "time")));
    out.show("Last tinkered by", String::tinker_name);
    out.show("Imbued by", String::imbuer_name);
    if (!out.has(Int::item_workmanship)) return;
    // A bag of salvage has the sum of its items' workmanship.
    const int items = out[Int::num_items_in_material];
    const double mean = static_cast<double>(out[Int::item_workmanship]) / std::max(items, 1);
    std::string grade = workmanship_name(mean);
    append(grade, fmt::format("({:.{}f})", mean, items > 0 ? 2 : 0), " ");
    out.add("Workmanship", std::move(grade));
    if (items > 0) out.add("Salvaged from", counted(items, "item"));
}

void add_item_level(Builder& out) {
    const std::int64_t base = out[Int64::item_base_xp], experience = out[Int64::item_total_xp];
    const int max_level = out[Int::item_max_level], style = out[Int::item_xp_style];
    if (base > 0 && max_level > 0 && style > 0) {
        const auto [level, next] = item_level(experience, base, max_level, style);
        out.add("Item Level", fmt::format("{} / {}", level, max_level));
        out.add("Item XP", fmt::format("{} / {}", with_commas(experience), with_commas(next)));
    }
    constexpr int absorbs_damage = 2;
    if (out[Int::cloak_weave_proc] == absorbs_damage)
        out.sentence("This cloak has a chance to reduce an incoming attack by 200 damage.");
}

void add_consumable(Builder& out) {
    if (out.is(net::trait::healer, HookFlag::healer)) {
        out.show("Bonus to Healing Skill", Int::boost_value);
        if (out.has(Float::healkit_mod)) out.add("Restoration Bonus", percent(out[Float::healkit_mod]));
        return;
    }
    constexpr Named<net::Vital> effects[]{{net::Vital::health, "Health when used"},
                                          {net::Vital::stamina, "Stamina when consumed"},
                                          {net::Vital::mana, "Mana when used"}};
    const std::int64_t amount = out[Int::boost_value];
    for (const auto& [vital, effect] : effects)
        if (out.has(Int::boost_value) && net::Vital{out.bits(Int::booster_enum)} == vital)
            out.add(amount < 0 ? "Depletes" : "Restores", fmt::format("{} {}", std::abs(amount), effect));
}

void add_capacity(Builder& out) {
    if (out.appraisal.hook) return;
    std::string capacity;
    if (out.object.item_capacity > 0) capacity = counted(out.object.item_capacity, "item");
    if (out.object.pack_capacity > 0)
        append(capacity, counted(out.object.pack_capacity, "container"), " and ");
    if (!capacity.empty()) out.add("Can hold up to", std::move(capacity));
    if (out.has(Int::appraisal_pages) && out.has(Int::appraisal_max_pages))
        out.sentence(
            fmt::format("{} of {} pages full.", out[Int::appraisal_pages], out[Int::appraisal_max_pages]));
}

void add_lock(Builder& out) {
    if (out.appraisal.hook) return;
    const int resistance = out[Int::resist_lockpick];
    // On a lockpick, which has no lock, the same property is a bonus.
    if (!out.has(Bool::locked)) {
        if (resistance != 0) out.add("Bonus to Lockpick Skill", fmt::format("{:+}", resistance));
        return;
    }
    out.sentence(out[Bool::locked] ? "Locked" : "Unlocked");
    if (!out[Bool::locked]) return;
    if (!out.has(Int::resist_lockpick)) return out.sentence("You can't tell how hard the lock is to pick.");
    constexpr Named<double> by_chance[]{
        {0, "impossible"}, {1, "ridiculously difficult"}, {5, "extremely difficult"}, {15, "quite difficult"},
        {35, "difficult"}, {50, "challenging"},           {70, "mildly challenging"}, {85, "easy"},
        {95, "trivial"}};
    if (const int* chance = out.find(Int::appraisal_lockpick_success_percent);
        chance != nullptr && *chance >= 0)
        out.sentence(fmt::format("The lock looks {} to pick (Resistance {}).", band_name(by_chance, *chance),
                                 resistance));
}

void add_uses(Builder& out) {
    add_mana_stone(out);
    add_charges(out);
    // With either of these, the name is the owner's, and is shown as a requirement.
    if (!out[Bool::appraisal_has_allowed_wielder] && !out[Bool::appraisal_has_allowed_activator])
        out.show("Created by", String::craftsman_name);
    if (out.has(Bool::is_sellable) && !out[Bool::is_sellable]) out.sentence("This item cannot be sold.");
    if (out[Bool::rare_uses_timer])
        out.sentence(
            "This rare item has a timer restriction of 3 minutes. You will not be able to use another "
            "rare item with a timer within 3 minutes of using this one.");
    if (out.has(Int::rare_id)) out.add("Rare", fmt::format("#{}", out[Int::rare_id]));
}

}  // namespace acdream::client::report
