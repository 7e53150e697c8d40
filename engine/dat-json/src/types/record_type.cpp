#include "records/animation.hpp"
#include "records/appearance.hpp"
#include "records/cell.hpp"
#include "records/effect.hpp"
#include "records/landblock.hpp"
#include "records/model.hpp"
#include "records/region.hpp"
#include "records/sound.hpp"
#include "records/texture.hpp"
#include "tables/char_gen.hpp"
#include "tables/magic.hpp"
#include "tables/rules.hpp"
#include "tables/strings.hpp"
#include "types/json.hpp"

#include <acdream/dat-json/record_type.hpp>

#include <algorithm>
#include <array>

namespace acdream::dat {
namespace {

template <class Record>
Result<std::string> to_json(ByteView bytes) {
    const Result<Record> record = decode<Record>(bytes);
    if (!record) return std::unexpected{record.error()};
    format::Json<format::JsonSink> io;
    io.visit(*record, format::Usual{});
    return io.finish();
}

template <class Record>
Result<Bytes> from_json(std::string_view json) {
    try {
        Record record;
        format::Json<format::JsonSource>{json}.visit(record, format::Usual{});
        return encode(record);
    } catch (const format::FieldError& error) {
        return std::unexpected{Error{error.what()}};
    }
}

template <class Record>
Result<Bytes> reencode(ByteView bytes) {
    const Result<Record> record = decode<Record>(bytes);
    if (!record) return std::unexpected{record.error()};
    return encode(*record);
}

template <class... Records>
constexpr std::array types_of{
    RecordType{Records::kind, to_json<Records>, from_json<Records>, reencode<Records>}...};

constexpr auto types =
    types_of<Landblock, LandblockInfo, EnvCell, GfxObj, Setup, Animation, Palette, SurfaceTexture,
             RenderSurface, Surface, MotionTable, Wave, Environment, CharGen, VitalTable, SkillTable,
             ChatPoseTable, SpellTable, SpellComponentTable, ExperienceTable, ContractTable, TabooTable,
             NameFilterTable, PaletteSet, ClothingTable, DegradeTable, SceneryList, Region, SoundTable,
             EnumMapper, StringTable, EnumIdMap, DualEnumIdMap, CombatTable, LanguageString, ParticleEmitter,
             PhysicsScript, PhysicsScriptTable, Font>;

std::string_view cell_record_name(CellId id) {
    if (id.index() == Landblock::cell_index) return Landblock::kind.name;
    if (id.index() == LandblockInfo::cell_index) return LandblockInfo::kind.name;
    return id.indoors() ? EnvCell::kind.name : "";
}

}  // namespace

std::span<const RecordType> record_types() {
    return types;
}

const RecordType* record_type(DatKind file, std::uint32_t id) {
    const auto type = std::ranges::find_if(types, [&](const RecordType& candidate) {
        if (file == DatKind::cell) return candidate.kind.name == cell_record_name(CellId{id});
        return id != 0 && candidate.kind.holds(id);
    });
    return type == types.end() ? nullptr : &*type;
}

}  // namespace acdream::dat
