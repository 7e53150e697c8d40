#pragma once

#include <acdream/dat/appearance.hpp>
#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace acdream::dat {

/// A town where a new character can start.
struct StartingArea {
    std::string name;
    std::vector<Location> locations;
};

/// A hair style that character creation offers.
struct HairStyle {
    Id<RenderSurface> icon;
    bool bald = false;
    Id<Setup> alternate_setup;  ///< If set, it replaces the body.
    ObjDesc look;
};

/// A pair of eyes that character creation offers.
struct EyeStrip {
    Id<RenderSurface> icon;
    Id<RenderSurface> bald_icon;
    ObjDesc look;
    ObjDesc bald_look;
};

/// A nose or a mouth that character creation offers.
struct FaceStrip {
    Id<RenderSurface> icon;
    ObjDesc look;
};

/// A garment that character creation offers.
struct StartingGear {
    std::string name;
    Id<ClothingTable> clothing;
    std::uint32_t weenie_class = 0;
};

/// The body of one sex of one heritage, and its choices of appearance.
struct Sex {
    std::string name;
    std::uint32_t scale = 100;  ///< Per cent.
    Id<Setup> setup;
    Id<SoundTable> sound_table;
    Id<RenderSurface> icon;
    Id<Palette> base_palette;
    Id<PaletteSet> skin_palettes;
    Id<PhysicsScriptTable> script_table;
    Id<MotionTable> motion_table;
    Id<CombatTable> combat_table;
    ObjDesc base_look;
    std::vector<Id<PaletteSet>> hair_colors;
    std::vector<HairStyle> hair_styles;
    std::vector<Id<Palette>> eye_colors;
    std::vector<EyeStrip> eyes;
    std::vector<FaceStrip> noses;
    std::vector<FaceStrip> mouths;
    std::vector<StartingGear> headgear;
    std::vector<StartingGear> shirts;
    std::vector<StartingGear> pants;
    std::vector<StartingGear> footwear;
    std::vector<std::uint32_t> clothing_colors;  ///< Keys of ClothingTable::dyes.
};

/// A heritage's own cost for a skill, which overrides the SkillTable's.
struct SkillCost {
    std::uint32_t skill = 0;
    std::int32_t trained = 0;
    std::int32_t specialized = 0;
};

/// A template of attributes and skills for a new character.
struct Profession {
    std::string name;
    Id<RenderSurface> icon;
    std::uint32_t title = 0;
    std::int32_t strength = 0;
    std::int32_t endurance = 0;
    std::int32_t coordination = 0;
    std::int32_t quickness = 0;
    std::int32_t focus = 0;
    std::int32_t self = 0;
    std::vector<std::uint32_t> trained_skills;
    std::vector<std::uint32_t> specialized_skills;
};

/// A playable heritage, such as Aluvian. ACE: `HeritageGroupCG`.
struct Heritage {
    std::string name;
    Id<RenderSurface> icon;
    Id<Setup> setup;
    Id<Setup> backdrop;
    std::uint32_t attribute_credits = 0;
    std::uint32_t skill_credits = 0;
    std::vector<std::int32_t> primary_areas;  ///< Into CharGen::starting_areas.
    std::vector<std::int32_t> secondary_areas;
    std::vector<SkillCost> skill_costs;
    std::vector<Profession> professions;
    Table<std::uint32_t, Sex> sexes;
};

/// Everything that character creation offers.
struct CharGen {
    static constexpr RecordKind kind{"CharGen", 0x0E000002, 0x0E000002};

    Id<CharGen> id{kind.first};
    Id<CharGen> second_id{kind.first};
    std::vector<StartingArea> starting_areas;
    Table<std::uint32_t, Heritage> heritages;
};

}  // namespace acdream::dat
