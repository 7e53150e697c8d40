// The pages of creatures and characters.

#include "builder.hpp"
#include "format.hpp"
#include "names.hpp"

#include <bit>

namespace acdream::client::report {
namespace {

constexpr const char* not_assessed = "???";

/// A line of two ratings. It appears when either is positive, or a third that it does not print.
struct RatingPair {
    const char *label, *before, *between;
    Int first, second;
    std::optional<Int> unprinted;
};
constexpr RatingPair rating_pairs[]{
    {"Dmg/CritDmg", "Rating: ", "/", Int::damage_rating, Int::crit_damage_rating, Int::crit_rating},
    {"Dmg/CritDmg", "Resist: ", "/", Int::damage_resist_rating, Int::crit_damage_resist_rating,
     Int::crit_resist_rating},
    {"PK Dmg/Res", "Rating: ", "/", Int::pk_damage_rating, Int::pk_damage_resist_rating},
    {"Overpower %", "+", "/-", Int::overpower, Int::overpower_resist},
    {"DoT/Life", "Resist: ", "/", Int::dot_resist_rating, Int::life_resist_rating}};

void add_character_identity(Builder& out) {
    constexpr const char* genders[]{"", "Male", "Female"};
    const world::Assets& assets = out.client.assets();
    std::string heritage = name_at(genders, out[Int::gender]);
    append(heritage,
           out[Int::heritage_group] != 0 ? heritage_name(assets, out[Int::heritage_group])
                                         : creature_type_name(assets, out[Int::creature_type]),
           " ");
    out.sentence(std::move(heritage));
    // `title_name` makes a name up for a title that the dats lack, and the profession is better than that.
    const std::uint32_t id = out.bits(Int::character_title_id);
    const std::string title = id != 0 ? out.client.title_name(id) : "";
    const bool is_named = id != 0 && title != fmt::format("Title {}", id);
    out.sentence(is_named || !out.has(String::profession) ? title : out[String::profession]);
    if (out.object.has(ObjectFlag::player_killer)) {
        out.sentence("Player Killer");
    } else {
        out.sentence(out.object.has(ObjectFlag::light_killer) ? "Player Killer Lite" : "Non-Player Killer");
    }
}

/// A failed appraisal tells only the percentage of health.
std::string vital_text(const Builder& out, Vital vital) {
    const std::uint64_t current = out.appraisal.creature->vitals[std::to_underlying(vital)];
    const std::uint64_t maximum = out.appraisal.creature->max_vitals[std::to_underlying(vital)];
    if (maximum == 0 || (!out.appraisal.succeeded && vital != Vital::health)) return not_assessed;
    const std::uint64_t share = (100 * current + maximum / 2) / maximum;
    if (!out.appraisal.succeeded) return fmt::format("{} %", share);
    return vital == Vital::health ? fmt::format("{}/{} ({} %)", current, maximum, share)
                                  : fmt::format("{}/{}", current, maximum);
}

void add_society(Builder& out) {
    constexpr Named<double> ranks[]{{1, "Initiate"}, {101, "Adept"},   {301, "Knight"},
                                    {601, "Lord"},   {1001, "Master"}, {1501, ""}};
    if (!out.has(Int::faction1_bits)) return;
    const auto among = [](std::uint32_t bits) {
        return std::ranges::find_if(societies, [=](const Society& each) { return (bits & each.bit) != 0; });
    };
    const Society* society = among(out.bits(Int::faction1_bits));
    if (society == std::end(societies)) return void(out.add("Society", not_assessed));
    AppraisalLine& line = out.add("Society", society->name);
    append(line.value, band_name(ranks, out[society->rank]), " ~ ");
    if (const auto own = static_cast<std::uint32_t>(out.of_player(Int::faction1_bits));
        among(own) != std::end(societies))
        line.highlight = (own & society->bit) != 0 ? Highlight::buffed : Highlight::debuffed;
}

}  // namespace

bool is_character(const Builder& out) {
    return out.appraisal.creature && (out.has(String::profession) || out.has(Int::character_title_id));
}

void add_identity(Builder& out) {
    if (is_character(out)) {
        add_character_identity(out);
    } else {
        out.sentence(creature_type_name(out.client.assets(), out[Int::creature_type]));
    }
    out.add("Level", out[Int::level] > 0 ? std::to_string(out[Int::level]) : not_assessed);
}

void add_attributes(Builder& out) {
    // AttributeMask has a bit for each attribute in the order of their numbers, and then for each vital.
    constexpr unsigned first_vital_bit = 6;
    const Appraisal::Creature& creature = *out.appraisal.creature;
    using enum Attribute;
    for (const Attribute attribute : {strength, endurance, coordination, quickness, focus, self}) {
        const auto index = static_cast<std::size_t>(attribute) - 1;
        const std::uint32_t value = creature.attributes ? (*creature.attributes)[index] : 0;
        out.add(attribute_name(static_cast<std::int32_t>(attribute)),
                value > 0 ? std::to_string(value) : not_assessed,
                highlight_of(creature.highlights, 1U << index));
    }
    constexpr Named<Vital> vitals[]{
        {Vital::health, "Health"}, {Vital::stamina, "Stamina"}, {Vital::mana, "Mana"}};
    for (const auto& [vital, name] : vitals)
        out.add(name, vital_text(out, vital),
                highlight_of(creature.highlights, 1U << (first_vital_bit + std::to_underlying(vital))));
}

void add_affiliations(Builder& out) {
    add_society(out);
    if (out[Int::allegiance_rank] < 1) return;
    out.show("Allegiance", String::allegiance_name);
    if (!out.has(String::monarchs_title)) {
        out.add("Alleg. Monarch", counted(std::max(out[Int::allegiance_followers], 0), "Follower"));
    } else if (out[String::monarchs_title] == out[String::patrons_title]) {
        out.show("Monarch/Patron", String::monarchs_title);
    } else {
        out.show("Monarch", String::monarchs_title);
        out.show("Patron", String::patrons_title);
    }
}

void add_armor_levels(Builder& out) {
    constexpr std::int32_t unenchantable = 9999;
    constexpr const char* rows[]{"Head/Chest/Groin", "Bicep/Wrist/Hand", "Thigh/Shin/Foot"};
    // Vulnerabilities can make a level negative.
    std::array<std::int32_t, 9> levels{};
    if (out.appraisal.armor_levels) levels = std::bit_cast<decltype(levels)>(*out.appraisal.armor_levels);
    if (std::ranges::max(levels) <= 0) return;
    for (std::size_t row = 0; row < std::size(rows); ++row) {
        std::string text;
        for (const std::int32_t level : std::span{levels}.subspan(3 * row, 3))
            append(text,
                   level >= unenchantable ? fmt::format("*{}", level - unenchantable) : std::to_string(level),
                   "/");
        out.add(rows[row], "AL: " + text);
    }
    if (std::ranges::max(levels) >= unenchantable) out.sentence("* = Unenchantable");
}

void add_creature_ratings(Builder& out) {
    for (const auto& [label, before, between, first, second, unprinted] : rating_pairs)
        if (out[first] > 0 || out[second] > 0 || (unprinted && out[*unprinted] > 0))
            out.add(label, fmt::format("{}{}{}{}", before, out[first], between, out[second]));
}

void add_history(Builder& out) {
    out.show("Fellowship", String::fellowship);
    out.show("Arrived in Dereth", String::date_of_birth);
    if (out.has(Int::age)) out.add("Time in Dereth", short_duration(out[Int::age]));
    out.show("Chess Rank", Int::chess_rank);
    out.show("Fishing Skill", Int::fake_fishing_skill);
    if (out.has(Int::num_deaths))
        out.add("Deaths", out[Int::num_deaths] > 0 ? std::to_string(out[Int::num_deaths]) : "Has never died");
    out.show("Titles Earned", Int::num_character_titles);
    out.show("Enlightenment", Int::enlightenment);
}

}  // namespace acdream::client::report
