#pragma once

#include <acdream/dat/advancement.hpp>
#include <acdream/dat/animation.hpp>
#include <acdream/dat/appearance.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/char_gen.hpp>
#include <acdream/dat/combat.hpp>
#include <acdream/dat/contract.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/enum_map.hpp>
#include <acdream/dat/font.hpp>
#include <acdream/dat/input.hpp>
#include <acdream/dat/iteration.hpp>
#include <acdream/dat/landblock.hpp>
#include <acdream/dat/language.hpp>
#include <acdream/dat/layout.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/material.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/properties.hpp>
#include <acdream/dat/region.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/dat/texture.hpp>
#include <acdream/dat/weenies.hpp>

#include <array>

namespace acdream::dat {

template <class... Records>
struct RecordList {
    /// An array of `make.operator()<Record>()` for each record type, in order.
    static constexpr auto table(auto make) {
        return std::array { make.template operator()<Records>()... };
    }
};

/// The one list of record types, from which both `record_codecs` and dat-json's `record_types` are made.
using AllRecords =
    RecordList<Landblock, LandblockInfo, EnvCell, GfxObj, Setup, Animation, Palette, SurfaceTexture,
               RenderSurface, Surface, MotionTable, Wave, Environment, CharGen, VitalTable, SkillTable,
               ChatPoseTable, SpellTable, SpellComponentTable, ExperienceTable, ContractTable, TabooTable,
               NameFilterTable, PaletteSet, ClothingTable, DegradeTable, SceneryList, Region, SoundTable,
               EnumMapper, StringTable, EnumIdMap, DualEnumIdMap, CombatTable, LanguageString,
               ParticleEmitter, PhysicsScript, PhysicsScriptTable, Font, ObjectHierarchy, BadDataTable,
               QualityFilter, KeyMap, RenderTexture, RenderMaterial, MaterialModifier, MaterialInstance,
               Layout, ActionMap, MasterProperty, LanguageInfo, DbProperties, IterationList>;

template <class Record>
concept HoldsProperties = requires { typename Record::Context; };

/// Decodes a record of any type; most have no use for `types`.
template <class Record>
Result<Record> decode_any(ByteView bytes, const PropertyTypes& types) {
    if constexpr (HoldsProperties<Record>) {
        return decode<Record>(bytes, types);
    } else {
        return decode<Record>(bytes);
    }
}

}  // namespace acdream::dat
