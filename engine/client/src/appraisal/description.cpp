// An item's prose: its use, description, portal restrictions and inscription.

#include "builder.hpp"
#include "core/names.hpp"
#include "format.hpp"
#include "names.hpp"

namespace acdream::client::report {
namespace {

/// ACE's PortalBitmask. Retail has no text for its other bits.
constexpr Named<std::uint32_t> portal_restrictions[]{{0x2, "Player Killers may not use this portal."},
                                                     {0x4, "Lite Player Killers may not use this portal."},
                                                     {0x8, "Non-Player Killers may not use this portal."},
                                                     {0x20, "This portal cannot be recalled nor linked to."},
                                                     {0x10, "This portal cannot be summoned."}};

/// `gem` is ACE's MaterialType.
std::string gems_named(const Builder& out, std::uint32_t gem, int count) {
    constexpr std::uint32_t ruby = 38, lapis_lazuli = 28, topazes[]{26, 49};
    constexpr std::uint32_t uncountable[]{11, 24, 27, 29, 32,
                                          36, 37, 40, 45, 46};  // Amber, jade and the like.
    std::string name = out.client.material_name(gem);
    if (name.empty() || count == 1 || gem == lapis_lazuli) return name;
    if (gem == ruby) return "Rubies";
    if (std::ranges::count(uncountable, gem) > 0) return "pieces of " + name;
    return name + (std::ranges::count(topazes, gem) > 0 ? "es" : "s");
}

/// A loot item's description is a bare noun, to which the client adds workmanship, material and gems.
std::string decorated(const Builder& out, std::string noun) {
    constexpr std::uint32_t with_workmanship = 0x1, with_gems = 0x4;
    const std::uint32_t wanted = out.bits(Int::appraisal_long_desc_decoration);
    const std::string material = out.client.material_name(out.bits(Int::material_type));
    if (const std::size_t at = noun.find(material); at != std::string::npos) noun.erase(at, material.size());
    std::string text = (wanted & with_workmanship) != 0 ? workmanship_name(out[Int::item_workmanship]) : "";
    append(text, material, " ");
    append(text, trimmed(noun), " ");
    const int count = out[Int::gem_count];
    if (const std::string gems = gems_named(out, out.bits(Int::gem_type), count);
        (wanted & with_gems) != 0 && count > 0 && !gems.empty())
        text += fmt::format(", set with {} {}", count, gems);
    return text;
}

std::string description_of(const Builder& out) {
    if (!out.has(String::long_desc)) return out[String::short_desc];
    const std::string text =
        out[out.has(String::gear_plating_name) ? String::gear_plating_name : String::long_desc];
    return out.has(Int::appraisal_long_desc_decoration) ? decorated(out, text) : text;
}

}  // namespace

void add_usage(Builder& out) {
    out.sentence(out[String::use]);
}

void add_description(Builder& out) {
    if (out.has(Int::lifespan) && out.has(Int::creation_timestamp) && out.has(Int::remaining_lifespan)) {
        const int seconds = out[Int::remaining_lifespan];
        out.sentence(seconds < 0 ? "This item is in the act of disintegrating."
                                 : fmt::format("This item expires in {}.", long_duration(seconds)));
    }
    out.sentence(description_of(out));
    for (const auto& [bit, text] : portal_restrictions)
        if ((out.bits(Int::portal_bitmask) & bit) != 0) out.sentence(text);
    if (out.has(Int64::augmentation_cost))
        out.sentence(fmt::format("Using this gem will drain {} points of your available experience.",
                                 with_commas(out[Int64::augmentation_cost])));
}

void add_inscription(Builder& out) {
    if (!out.is(net::trait::inscribable, HookFlag::inscribable) || out[String::inscription].empty()) return;
    out.show("Inscription", String::inscription);
    out.show("Inscribed by", String::scribe_name);
}

}  // namespace acdream::client::report
