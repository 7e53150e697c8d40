#pragma once

#include <acdream/client/appraisal.hpp>
#include <acdream/client/client.hpp>
#include <acdream/net/messages/keys.hpp>

#include <cmath>
#include <utility>

namespace acdream::client::report {

using Int = net::IntProperty;
using Int64 = net::Int64Property;
using Bool = net::BoolProperty;
using Float = net::FloatProperty;
using String = net::StringProperty;

/// ACE's HookFlags.
enum class HookFlag : std::uint32_t { inscribable = 0x1, healer = 0x2, lockpick = 0x8 };

/// Reads an appraisal by typed keys, and collects the report's lines.
class Builder {
public:
    Builder(const Client& viewer, const Object& examined, const Appraisal& answer)
        : client{viewer}, object{examined}, appraisal{answer} {}

    const Client& client;
    const Object& object;
    const Appraisal& appraisal;

    // Each `find` gives null for an absent property.

    [[nodiscard]] const std::int32_t* find(Int key) const { return in(appraisal.properties.ints, key); }
    [[nodiscard]] const std::int64_t* find(Int64 key) const { return in(appraisal.properties.longs, key); }
    [[nodiscard]] const bool* find(Bool key) const { return in(appraisal.properties.bools, key); }
    [[nodiscard]] const std::string* find(String key) const { return in(appraisal.properties.strings, key); }
    [[nodiscard]] const std::uint32_t* find(net::DataProperty key) const {
        return in(appraisal.properties.data_ids, key);
    }
    /// A value that is not finite counts as absent.
    [[nodiscard]] const double* find(Float key) const {
        const double* value = in(appraisal.properties.floats, key);
        return value != nullptr && std::isfinite(*value) ? value : nullptr;
    }
    [[nodiscard]] bool has(auto key) const { return find(key) != nullptr; }
    /// The property's value, or zero, false or "" if it is absent.
    [[nodiscard]] auto operator[](auto key) const {
        const auto* value = find(key);
        return value != nullptr ? *value : std::remove_cvref_t<decltype(*value)>{};
    }
    [[nodiscard]] std::uint32_t bits(Int key) const { return static_cast<std::uint32_t>((*this)[key]); }

    /// Whether the object has a bit of `net::trait`, or the item that hangs on it has the matching flag.
    [[nodiscard]] bool is(std::uint32_t trait, HookFlag flag) const {
        return appraisal.hook ? (appraisal.hook->flags & std::to_underlying(flag)) != 0
                              : (object.flags & trait) != 0;
    }
    /// A property of the player's own character, or zero.
    [[nodiscard]] std::int32_t of_player(Int key) const {
        const Object* self = client.state().self();
        return self != nullptr ? self->properties.get(key) : 0;
    }

    /// Begins a section. One that gets no lines is left out.
    void section(std::string_view heading = {}) { next_heading_ = heading; }
    /// Adds a line. The reference lasts until the next is added.
    AppraisalLine& add(std::string_view label, std::string value, Highlight highlight = Highlight::none) {
        if (next_heading_) result.sections.push_back({std::string{*std::exchange(next_heading_, {})}});
        return result.sections.back().lines.emplace_back(
            AppraisalLine{std::string{label}, std::move(value), highlight});
    }
    void sentence(std::string text) {
        if (!text.empty()) add({}, std::move(text));
    }
    /// Adds the property's value as it is, if it is present.
    void show(std::string_view label, Int key) {
        if (has(key)) add(label, std::to_string((*this)[key]));
    }
    void show(std::string_view label, String key) {
        if (std::string text = (*this)[key]; !text.empty()) add(label, std::move(text));
    }

    AppraisalReport result;

private:
    template <class Value>
    static const Value* in(const std::map<std::uint32_t, Value>& values, auto key) {
        const auto found = values.find(std::to_underlying(key));
        return found != values.end() ? &found->second : nullptr;
    }

    std::optional<std::string_view> next_heading_{""};
};

[[nodiscard]] inline Highlight highlight_of(Appraisal::Highlights masks, std::uint32_t bit) {
    if ((masks.changed & bit) == 0) return Highlight::none;
    return (masks.raised & bit) != 0 ? Highlight::buffed : Highlight::debuffed;
}

// Each of these adds one section, or none. report.cpp has their order.

// item.cpp
void add_value(Builder& out);
void add_tinkering(Builder& out);
void add_item_level(Builder& out);
void add_consumable(Builder& out);
void add_capacity(Builder& out);
void add_lock(Builder& out);
void add_uses(Builder& out);

// equipment.cpp
void add_ratings(Builder& out);
void add_combat(Builder& out);
void add_armor(Builder& out);
void add_caster(Builder& out);

// magic.cpp
void add_spell_names(Builder& out);
void add_special_properties(Builder& out);
void add_mana(Builder& out);
void add_spells(Builder& out);
void add_enchantments(Builder& out);

// requirements.cpp
void add_level_limits(Builder& out);
void add_wield_requirements(Builder& out);
void add_use_requirements(Builder& out);
void add_activation_requirements(Builder& out);

// description.cpp
void add_usage(Builder& out);
void add_description(Builder& out);
void add_inscription(Builder& out);

// creature.cpp
/// Retail's test for its character page, which some NPCs pass too.
[[nodiscard]] bool is_character(const Builder& out);
void add_identity(Builder& out);
void add_attributes(Builder& out);
void add_affiliations(Builder& out);
void add_armor_levels(Builder& out);
void add_creature_ratings(Builder& out);
void add_history(Builder& out);

}  // namespace acdream::client::report
