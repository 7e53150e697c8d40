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
#include <acdream/dat/region.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/dat/texture.hpp>
#include <acdream/dat/weenies.hpp>

#include <array>

namespace acdream::fuzz {

struct RecordType {
    dat::RecordKind kind;
    Result<Bytes> (*blank)();
    /// Empty if the bytes do not decode.
    std::optional<Result<Bytes>> (*rewritten)(ByteView);
};

/// A master property list in which each id from 1 to 21 has the type of that number.
inline const dat::PropertyTypes& property_types() {
    static const dat::PropertyTypes types = [] {
        dat::MasterProperty list;
        for (std::uint32_t id = 1; id <= 21; ++id) list.properties.add(id, {.type = dat::PropertyType{id}});
        return dat::PropertyTypes{list};
    }();
    return types;
}

template <class Record>
std::optional<Result<Bytes>> rewritten_as(ByteView bytes) {
    Result<Record> record;
    if constexpr (requires { typename Record::Context; }) {
        record = dat::decode<Record>(bytes, property_types());
    } else {
        record = dat::decode<Record>(bytes);
    }
    if (!record) return std::nullopt;
    return dat::encode(*record);
}

template <class... Records>
inline constexpr std::array types_of{
    RecordType{Records::kind, [] { return dat::encode(Records{}); }, rewritten_as<Records>}...};

/// A piece's tag is a place in this list. Those of the cell dat are first.
inline constexpr auto record_types =
    types_of<dat::Landblock, dat::LandblockInfo, dat::EnvCell, dat::Animation, dat::CharGen,
             dat::ChatPoseTable, dat::ClothingTable, dat::CombatTable, dat::ContractTable, dat::DegradeTable,
             dat::DualEnumIdMap, dat::EnumIdMap, dat::EnumMapper, dat::Environment, dat::ExperienceTable,
             dat::Font, dat::GfxObj, dat::LanguageString, dat::MotionTable, dat::NameFilterTable,
             dat::Palette, dat::PaletteSet, dat::ParticleEmitter, dat::PhysicsScript, dat::PhysicsScriptTable,
             dat::Region, dat::RenderSurface, dat::SceneryList, dat::Setup, dat::SkillTable, dat::SoundTable,
             dat::SpellComponentTable, dat::SpellTable, dat::StringTable, dat::Surface, dat::SurfaceTexture,
             dat::TabooTable, dat::VitalTable, dat::Wave, dat::ActionMap, dat::BadDataTable,
             dat::DbProperties, dat::IterationList, dat::KeyMap, dat::LanguageInfo, dat::Layout,
             dat::MasterProperty, dat::MaterialInstance, dat::MaterialModifier, dat::ObjectHierarchy,
             dat::QualityFilter, dat::RenderMaterial, dat::RenderTexture>;

}  // namespace acdream::fuzz
