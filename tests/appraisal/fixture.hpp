#pragma once

#include "client/scripted_server.hpp"
#include "support/world_folder.hpp"

#include <acdream/client/appraisal.hpp>
#include <acdream/dat/char_gen.hpp>
#include <acdream/dat/enum_map.hpp>

namespace acdream::test {

using client::Appraisal;
using Int = net::IntProperty;
using Int64 = net::Int64Property;
using Bool = net::BoolProperty;
using Float = net::FloatProperty;
using String = net::StringProperty;

/// A line for each of the report's: `Label: value`, then `[+]` or `[-]` for a highlight, and `[met]` or
/// `[unmet]`.
inline std::string text_of(const client::AppraisalReport& report) {
    std::string text = report.title + '\n';
    for (const auto& [heading, lines] : report.sections) {
        if (!heading.empty()) text += "# " + heading + '\n';
        for (const client::AppraisalLine& line : lines) {
            text += line.label.empty() ? line.value : line.label + ": " + line.value;
            if (line.highlight != client::Highlight::none)
                text += line.highlight == client::Highlight::buffed ? " [+]" : " [-]";
            if (line.met) text += *line.met ? " [met]" : " [unmet]";
            text += '\n';
        }
    }
    return text;
}

/// Dats that name a few things under retail's numbers.
inline world::Assets name_tables(WorldFolder& folder) {
    dat::DualEnumIdMap materials{{0x27000000}};
    for (const auto& [id, name] : {std::pair{24U, "Green_Jade"},
                                   {26U, "Imperial_Topaz"},
                                   {35U, "Red_Garnet"},
                                   {38U, "Ruby"},
                                   {59U, "Copper"}})
        materials.client.names.add(id, name);
    dat::EnumMapper creatures{{0x2200000E}};
    creatures.names.add(3, "Drudge");
    creatures.names.add(44, "Fire_Elemental");
    dat::SkillTable skills;
    for (const auto& [id, name] : {std::pair{6U, "Melee Defense"},
                                   {44U, "Heavy Weapons"},
                                   {47U, "Missile Weapons"},
                                   {54U, "Summoning"}})
        skills.skills.add(id, {.name = name});
    dat::SpellTable spells;
    spells.spells.add(1, {.name = "Might", .description = "Adds strength."});
    spells.spells.add(2, {.name = "Edge", .description = "Adds damage."});
    dat::CharGen char_gen;
    char_gen.heritages.add(1, {.name = "Aluvian"});
    char_gen.heritages.add(3, {.name = "Sho"});
    folder.add(materials);
    folder.add(creatures);
    folder.add(skills);
    folder.add(spells);
    folder.add(char_gen);
    return folder.open();
}

/// An object and its appraisal, to be filled in and reported by a client that is offline.
class Report : public testing::Test {
protected:
    using Ints = std::initializer_list<std::pair<Int, int>>;

    void set(Ints ints) {
        for (const auto& [key, value] : ints) appraisal.properties.ints[std::to_underlying(key)] = value;
    }
    void set(Int64 key, std::int64_t value) { appraisal.properties.longs[std::to_underlying(key)] = value; }
    void set(Bool key, bool value) { appraisal.properties.bools[std::to_underlying(key)] = value; }
    void set(Float key, double value) { appraisal.properties.floats[std::to_underlying(key)] = value; }
    void set(String key, const char* value) { appraisal.properties.strings[std::to_underlying(key)] = value; }

    [[nodiscard]] std::string text() const { return text_of(appraisal_report(viewer, object, appraisal)); }
    /// What follows an item's title, value and burden.
    [[nodiscard]] std::string body() const {
        const std::string whole = text();
        return whole.substr(whole.find('\n', whole.find("Burden")) + 1);
    }

    WorldFolder folder;
    client::Client viewer{name_tables(folder)};
    client::Object object{.name = "Thing"};
    Appraisal appraisal{.succeeded = true};
};

}  // namespace acdream::test
