#include "rule_editor.hpp"

namespace loot {
namespace {

bool edit_part(sdk::Ui ui, const char* label, std::string& part) {
    const bool changed = (ui.next_width(200).text_field(label, part, "anything") & ACDREAM_EDIT_CHANGED) != 0;
    part.erase(std::remove(part.begin(), part.end(), ','), part.end());  // It would end the clause.
    return changed;
}

bool edit_rule(sdk::Ui ui, Rule& rule) {
    bool changed = ui.next_width(80).next_key("action").choice("", rule.action, action_names);
    changed |= ui.same_line().next_width(114).choice("Kind", rule.kind, kind_names);
    changed |= edit_part(ui, "Name has", rule.name);
    changed |= edit_part(ui, "Spell has", rule.spell);
    for (auto limit = rule.limits.begin(); limit != rule.limits.end();) {
        changed |= ui.next_width(134).choice("", limit->stat, stat_names);
        changed |= ui.same_line().next_width(60).choice("", limit->at_most, {">=", "<="});
        changed |= ui.same_line().next_width(90).number_field("", limit->amount, 0, 1e9, 1);
        const bool dropped = ui.same_line().button("Drop");
        limit = dropped ? rule.limits.erase(limit) : limit + 1;
        changed |= dropped;
    }
    if (!ui.button("Add a limit")) return changed;
    rule.limits.emplace_back();
    return true;
}

}  // namespace

bool edit_rules(sdk::Ui ui, std::vector<Rule>& rules, std::size_t& chosen) {
    ui.note("The first rule that fits an item decides.");
    const auto row = [&](std::size_t index) {
        if (ui.next_key("rule").selectable(rules[index].text(), index == chosen)) chosen = index;
    };
    ui.table({{}}, rules.size(), row, 100);

    bool changed = ui.button("New");
    if (changed) {
        chosen = rules.size();
        rules.emplace_back();
    }
    if (chosen >= rules.size()) return changed;
    if (ui.same_line().button("Up") && chosen > 0) {
        std::swap(rules[chosen], rules[chosen - 1]);
        --chosen;
        changed = true;
    }
    if (ui.same_line().button("Remove")) {
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(chosen));
        return true;
    }
    ui.separator();
    return edit_rule(ui, rules[chosen]) || changed;
}

}  // namespace loot
