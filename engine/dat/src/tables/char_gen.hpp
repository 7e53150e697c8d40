#pragma once

#include "records/appearance.hpp"

#include <acdream/dat/char_gen.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<StartingArea> auto& area) {
    io("name", area.name, Text::packed);
    io("locations", area.locations, packed_list);
}

void fields(auto& io, RecordOf<HairStyle> auto& style) {
    io("icon", style.icon);
    io("bald", style.bald, OneByte{});
    io("alternate_setup", style.alternate_setup);
    io("look", style.look);
}

void fields(auto& io, RecordOf<EyeStrip> auto& strip) {
    io("icon", strip.icon);
    io("bald_icon", strip.bald_icon);
    io("look", strip.look);
    io("bald_look", strip.bald_look);
}

void fields(auto& io, RecordOf<FaceStrip> auto& strip) {
    io("icon", strip.icon);
    io("look", strip.look);
}

void fields(auto& io, RecordOf<StartingGear> auto& gear) {
    io("name", gear.name, Text::packed);
    io("clothing", gear.clothing);
    io("weenie_class", gear.weenie_class);
}

void fields(auto& io, RecordOf<Sex> auto& sex) {
    io("name", sex.name, Text::packed);
    io("scale", sex.scale);
    io("setup", sex.setup);
    io("sound_table", sex.sound_table);
    io("icon", sex.icon);
    io("base_palette", sex.base_palette);
    io("skin_palettes", sex.skin_palettes);
    io("script_table", sex.script_table);
    io("motion_table", sex.motion_table);
    io("combat_table", sex.combat_table);
    io("base_look", sex.base_look);
    io("hair_colors", sex.hair_colors, packed_list);
    io("hair_styles", sex.hair_styles, packed_list);
    io("eye_colors", sex.eye_colors, packed_list);
    io("eyes", sex.eyes, packed_list);
    io("noses", sex.noses, packed_list);
    io("mouths", sex.mouths, packed_list);
    io("headgear", sex.headgear, packed_list);
    io("shirts", sex.shirts, packed_list);
    io("pants", sex.pants, packed_list);
    io("footwear", sex.footwear, packed_list);
    io("clothing_colors", sex.clothing_colors, packed_list);
}

void fields(auto& io, RecordOf<SkillCost> auto& cost) {
    io("skill", cost.skill);
    io("trained", cost.trained);
    io("specialized", cost.specialized);
}

void fields(auto& io, RecordOf<Profession> auto& profession) {
    io("name", profession.name, Text::packed);
    io("icon", profession.icon);
    io("title", profession.title);
    io("strength", profession.strength);
    io("endurance", profession.endurance);
    io("coordination", profession.coordination);
    io("quickness", profession.quickness);
    io("focus", profession.focus);
    io("self", profession.self);
    io("trained_skills", profession.trained_skills, packed_list);
    io("specialized_skills", profession.specialized_skills, packed_list);
}

void fields(auto& io, RecordOf<Heritage> auto& heritage) {
    io("name", heritage.name, Text::packed);
    io("icon", heritage.icon);
    io("setup", heritage.setup);
    io("backdrop", heritage.backdrop);
    io("attribute_credits", heritage.attribute_credits);
    io("skill_credits", heritage.skill_credits);
    io("primary_areas", heritage.primary_areas, packed_list);
    io("secondary_areas", heritage.secondary_areas, packed_list);
    io("skill_costs", heritage.skill_costs, packed_list);
    io("professions", heritage.professions, packed_list);
    io("sexes", heritage.sexes, packed_hashed);
}

void fields(auto& io, RecordOf<CharGen> auto& choices) {
    io("id", choices.id);
    io("second_id", choices.second_id);
    io("starting_areas", choices.starting_areas, packed_list);
    io("heritages", choices.heritages, packed_hashed);
}

}  // namespace acdream::dat::format
