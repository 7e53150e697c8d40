#include <acdream/dat/detail/patches.hpp>

#include "container/file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/advancement.hpp>
#include <acdream/dat/animation.hpp>
#include <acdream/dat/appearance.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/char_gen.hpp>
#include <acdream/dat/combat.hpp>
#include <acdream/dat/contract.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/region.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/dat/texture.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::dat::detail {
namespace {

template <class Record>
Result<> check_as(ByteView bytes) {
    const auto record = decode<Record>(bytes);
    if (!record) return fail("as a {}, {}", Record::kind.name, record.error().message);
    if constexpr (std::same_as<Record, Region>) {
        if (!std::ranges::all_of(record->height_table, [](float height) { return std::isfinite(height); }))
            return fail("its heights are not all numbers");
    }
    return {};
}

template <class... Records>
Result<> check_among(std::uint32_t id, ByteView bytes) {
    Result<> checked;
    ((Records::kind.holds(id) ? void(checked = check_as<Records>(bytes)) : void()), ...);
    return checked;
}

/// Checks that a record decodes. Types that the client never loads are not checked.
Result<> check_record(DatKind kind, std::uint32_t id, ByteView bytes) {
    if (bytes.empty()) return fail("it is empty");
    if (kind != DatKind::cell) {
        return check_among<Animation, CharGen, ChatPoseTable, ClothingTable, CombatTable, ContractTable,
                           DegradeTable, Environment, ExperienceTable, GfxObj, MotionTable, Palette,
                           PaletteSet, ParticleEmitter, PhysicsScript, PhysicsScriptTable, Region,
                           RenderSurface, SceneryList, Setup, SkillTable, SoundTable, SpellComponentTable,
                           SpellTable, Surface, SurfaceTexture, VitalTable, Wave>(id, bytes);
    }
    switch (CellId{id}.index()) {
    case Landblock::cell_index: return check_as<Landblock>(bytes);
    case LandblockInfo::cell_index: return check_as<LandblockInfo>(bytes);
    default: return check_as<EnvCell>(bytes);
    }
}

}  // namespace

Result<Bytes> unpack_patch_record(DatKind kind, std::uint32_t id, bool compressed, Bytes sent) {
    auto bytes = compressed ? inflate_entry(sent, max_patch_record_bytes) : Result<Bytes>{std::move(sent)};
    const auto checked = bytes ? check_record(kind, id, *bytes) : fail(bytes);
    if (!checked) return fail("{} of {}: {}", hex_id(id), file_name(kind), checked.error().message);
    return bytes;
}

}  // namespace acdream::dat::detail
