#include "builder.hpp"
#include "format.hpp"
#include "names.hpp"

namespace acdream::client {
namespace report {
namespace {

using Section = void (*)(Builder&);

// Retail's three pages, each in its order.
constexpr Section item_page[]{add_value,
                              add_tinkering,
                              add_ratings,
                              add_combat,
                              add_armor,
                              add_spell_names,
                              add_special_properties,
                              add_usage,
                              add_level_limits,
                              add_wield_requirements,
                              add_use_requirements,
                              add_item_level,
                              add_activation_requirements,
                              add_caster,
                              add_consumable,
                              add_capacity,
                              add_lock,
                              add_uses,
                              add_mana,
                              add_spells,
                              add_enchantments,
                              add_description,
                              add_inscription};
constexpr Section creature_page[]{add_identity, add_attributes, add_creature_ratings};
constexpr Section character_page[]{add_identity,     add_attributes,       add_affiliations,
                                   add_armor_levels, add_creature_ratings, add_history};

std::span<const Section> page_for(const Builder& out) {
    if (!out.appraisal.creature) return item_page;
    if (is_character(out)) return character_page;
    return creature_page;
}

std::string title_of(const Builder& out) {
    const Object& object = out.object;
    if (is_character(out)) {
        constexpr int female = 2;
        std::string title{allegiance_title(out[Int::heritage_group], out[Int::gender] == female,
                                           out[Int::allegiance_rank])};
        append(title, object.name, " ");
        return title;
    }
    std::string name = out[String::gear_plating_name];
    if (name.empty())
        name = object.stack_size > 1 && !object.plural_name.empty() ? object.plural_name
                                                                    : out.client.full_name(object);
    return object.stack_size > 1 ? fmt::format("{} {}", object.stack_size, name) : name;
}

}  // namespace
}  // namespace report

AppraisalReport appraisal_report(const Client& client, const Object& object, const Appraisal& appraisal) {
    report::Builder out{client, object, appraisal};
    out.result.title = report::title_of(out);
    for (const report::Section add : report::page_for(out)) {
        out.section();
        add(out);
    }
    return std::move(out.result);
}

AppraisalReport appraisal_report(const Client& client, const Object& object) {
    const auto& appraisals = client.state().appraisals;
    if (const auto found = appraisals.find(object.id); found != appraisals.end())
        return appraisal_report(client, object, found->second);
    const Appraisal none;
    report::Builder out{client, object, none};
    out.result.title = report::title_of(out);
    if (!object.is(ItemType::creature) && !object.has(ObjectFlag::stuck)) {
        out.add("Value", report::with_commas(object.value));
        out.add("Burden", report::with_commas(object.burden));
    }
    return std::move(out.result);
}

}  // namespace acdream::client
