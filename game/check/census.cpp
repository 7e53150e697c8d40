#include "census.hpp"

#include "entries.hpp"

#include <acdream/base/detail/parallel.hpp>
#include <acdream/dat/appearance.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/combat.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/layout.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/dat/texture.hpp>

#include <fmt/core.h>

#include <bit>
#include <mutex>

// Which fields go into each sum, and where a sum wraps at 32 bits, is fixed by the published figures.

namespace acdream::game::check {
namespace {

/// A field's stored bits as a number: a float gives its bit pattern, and an id or an enum its value.
template <class Value>
std::uint64_t bits(Value value) {
    if constexpr (sizeof value == 1) return std::bit_cast<std::uint8_t>(value);
    if constexpr (sizeof value == 2) return std::bit_cast<std::uint16_t>(value);
    if constexpr (sizeof value == 4) return std::bit_cast<std::uint32_t>(value);
    if constexpr (sizeof value == 8) return std::bit_cast<std::uint64_t>(value);
}

std::uint64_t sum64(auto... fields) {
    return (bits(fields) + ...);
}

std::uint64_t sum32(auto... fields) {
    return static_cast<std::uint32_t>(sum64(fields...));
}

std::uint64_t sum_of(const auto& list) {
    std::uint64_t sum = 0;
    for (const auto& value : list) sum += bits(value);
    return sum;
}

constexpr std::string_view integers = "integer checksum", floats = "float checksum";

void count(Sums& sums, const dat::Landblock& block) {
    sums["with objects"] += bits(block.has_objects);
    sums["sum of heights"] += sum_of(block.height_index);
    sums["sum of terrain words"] += sum_of(block.terrain);
}

void count(Sums& sums, const dat::LandblockInfo& info) {
    sums["cells"] += info.cell_count;
    sums["objects"] += info.objects.size();
    sums["buildings"] += info.buildings.size();
    for (const dat::Building& building : info.buildings) sums["portals"] += building.portals.size();
    sums["restrictions"] += info.restrictions.size();
}

void count(Sums& sums, const dat::EnvCell& cell) {
    const auto low_half = [](auto id) { return static_cast<std::uint16_t>(id.value); };
    sums["surfaces"] += cell.surfaces.size();
    sums["portals"] += cell.portals.size();
    sums["visible cells"] += cell.visible_cells.size();
    sums["objects"] += cell.objects.size();
    sums["restricted"] += bits((cell.flags & dat::EnvCell::has_restriction) != 0);
    sums["seen outside"] += bits((cell.flags & dat::EnvCell::seen_outside) != 0);
    std::uint64_t &integer_sum = sums[integers], &float_sum = sums[floats];
    float_sum += sum64(cell.frame.origin.x, cell.frame.rotation.w);
    integer_sum += sum32(cell.flags, low_half(cell.environment), cell.structure, cell.restriction) +
                   sum_of(cell.visible_cells);
    for (const auto surface : cell.surfaces) integer_sum += low_half(surface);
    for (const dat::CellPortal& portal : cell.portals)
        integer_sum += sum64(portal.flags, portal.polygon, portal.other_cell, portal.other_portal);
    for (const dat::StaticObject& object : cell.objects) {
        integer_sum += bits(object.model);
        float_sum += bits(object.frame.origin.z);
    }
}

void count_tree(Sums& sums, std::string_view name, const dat::BspTree& tree) {
    sums[name] += tree.nodes.size();
    std::uint64_t &leaves = sums["BSP leaves"], &polygons = sums["BSP polygons"],
                  &portals = sums["BSP portals"];
    for (const dat::BspNode& node : tree.nodes) {
        leaves += bits(node.is_leaf());
        polygons += node.polygons.size();
        portals += node.portals.size();
    }
}

/// Counts what a GfxObj and a CellStructure both have.
void count_mesh(Sums& sums, const auto& mesh) {
    sums["vertices"] += mesh.vertices.size();
    std::uint64_t& uvs = sums["UVs"];
    for (const auto& [key, vertex] : mesh.vertices) uvs += vertex.uvs.size();
    sums["polygons"] += mesh.polygons.size();
    sums["physics polygons"] += mesh.physics_polygons.size();
    count_tree(sums, "physics BSP nodes", mesh.physics_bsp);
    count_tree(sums, "drawing BSP nodes", mesh.drawing_bsp);
}

void count(Sums& sums, const dat::GfxObj& model) {
    count_mesh(sums, model);
    sums["surfaces"] += model.surfaces.size();
    sums["sum of surface ids"] += sum_of(model.surfaces);
    sums["with a degrade table"] += bits(bool{model.degrade});
    std::uint64_t &corners = sums["polygon corners"], &front = sums["front UV indices"],
                  &back = sums["back UV indices"];
    for (const dat::PolygonTable* polygons : {&model.polygons, &model.physics_polygons}) {
        for (const auto& [key, polygon] : *polygons) {
            corners += polygon.vertices.size();
            front += polygon.front_uvs.size();
            back += polygon.back_uvs.size();
        }
    }
}

void count(Sums& sums, const dat::Environment& environment) {
    sums["structures"] += environment.structures.size();
    std::uint64_t &integer_sum = sums[integers], &float_sum = sums[floats];
    for (const auto& [number, structure] : environment.structures) {
        count_mesh(sums, structure);
        count_tree(sums, "cell BSP nodes", structure.cell_bsp);
        sums["portals"] += structure.portal_polygons.size();
        integer_sum += sum32(number, structure.vertex_type) + sum_of(structure.portal_polygons);
        for (const auto& [key, vertex] : structure.vertices) {
            integer_sum += key;
            float_sum += sum64(vertex.position.x, vertex.normal.z);
            for (const dat::Uv& uv : vertex.uvs) float_sum += bits(uv.u);
        }
        for (const dat::PolygonTable* polygons : {&structure.polygons, &structure.physics_polygons}) {
            for (const auto& [key, polygon] : *polygons) {
                integer_sum +=
                    sum32(key, polygon.stippling, polygon.sides, polygon.front_surface, polygon.back_surface,
                          polygon.vertices.size(), polygon.front_uvs.size(), polygon.back_uvs.size()) +
                    sum_of(polygon.vertices);
            }
        }
    }
}

void count(Sums& sums, const dat::Setup& setup) {
    sums["parts"] += setup.parts.size();
    sums["placements"] += setup.placements.size();
    for (const auto& [key, placement] : setup.placements) sums["hooks"] += placement.hooks.size();
    sums["lights"] += setup.lights.size();
}

void count(Sums& sums, const dat::DegradeTable& table) {
    sums["levels"] += table.levels.size();
    for (const dat::DegradeLevel& level : table.levels) {
        sums["sum of model ids"] += bits(level.gfx_obj);
        sums["sum of modes"] += bits(level.mode);
        sums[floats] += sum32(level.min_distance, level.ideal_distance, level.max_distance);
    }
}

void count(Sums& sums, const dat::Surface& surface) {
    sums["sum of flags"] += surface.flags;
    if (surface.textured()) {
        sums["sum of texture ids"] += bits(surface.texture);
        sums["sum of palette ids"] += bits(surface.palette);
    } else {
        sums["sum of colours"] += surface.color.argb();
    }
    sums["translucency checksum"] += bits(surface.translucency);
    sums["luminosity checksum"] += bits(surface.luminosity);
    sums["diffuse checksum"] += bits(surface.diffuse);
}

void count(Sums& sums, const dat::SurfaceTexture& texture) {
    sums["images"] += texture.images.size();
    sums["sum of image ids"] += sum_of(texture.images);
}

void count(Sums& sums, const dat::RenderSurface& image) {
    sums["sum of widths"] += image.width;
    sums["sum of heights"] += image.height;
    sums["sum of formats"] += bits(image.format);
    sums["sum of palette ids"] += bits(image.default_palette);
    sums["bytes"] += image.data.size();
    sums["sum of bytes"] += sum_of(image.data);
}

void count(Sums& sums, const dat::Palette& palette) {
    sums["colours"] += palette.colors.size();
    std::uint64_t& sum = sums["sum of colours"];
    for (const dat::Color color : palette.colors) sum += color.argb();
}

void count(Sums& sums, const dat::PaletteSet& set) {
    sums["palettes"] += set.palettes.size();
    sums["sum of palette ids"] += sum_of(set.palettes);
}

void count(Sums& sums, const dat::ClothingTable& table) {
    sums["bodies"] += table.bodies.size();
    for (const auto& [body, parts] : table.bodies) {
        sums["sum of keys"] += bits(body);
        for (const dat::ClothingPart& part : parts) {
            sums["part checksum"] += sum64(part.gfx_obj, part.part);
            for (const dat::ClothingTexture& change : part.textures)
                sums["texture checksum"] += sum64(change.old_texture, change.new_texture);
        }
    }
    sums["dyes"] += table.dyes.size();
    for (const auto& [key, dye] : table.dyes) {
        sums["sum of keys"] += key;
        for (const dat::ClothingPalette& palette : dye.palettes) {
            sums["sum of palette set ids"] += bits(palette.palette_set);
            for (const dat::ColorRange& range : palette.ranges)
                sums["range checksum"] += 3 * bits(range.offset) + range.length;
        }
    }
}

void count(Sums& sums, const dat::Animation& animation) {
    sums["parts"] += animation.part_count;
    sums["root frames"] += animation.root_motion.size();
    sums["frames"] += animation.frames.size();
    std::uint64_t &float_sum = sums[floats], &hooks = sums["hooks"];
    for (const PackedFrame& root : animation.root_motion) float_sum += sum64(root.origin.x, root.rotation.w);
    for (const dat::AnimationFrame& frame : animation.frames) {
        hooks += frame.hooks.size();
        for (const PackedFrame& part : frame.parts) float_sum += sum64(part.origin.z, part.rotation.x);
    }
}

void count_motions(Sums& sums, std::string_view name, const Table<std::uint32_t, dat::MotionData>& motions) {
    sums[name] += motions.size();
    for (const auto& [key, motion] : motions) {
        sums["clips"] += motion.clips.size();
        sums[integers] += sum64(key, motion.bitfield);
        for (const dat::AnimationClip& clip : motion.clips) {
            sums[integers] += sum32(clip.animation, clip.low_frame, clip.high_frame);
            sums[floats] += bits(clip.frame_rate);
        }
        sums[floats] += sum64(motion.velocity.y, motion.omega.z);  // Each is 0 unless it is stored.
    }
}

void count(Sums& sums, const dat::MotionTable& table) {
    sums["styles"] += table.style_defaults.size();
    sums[integers] += table.default_style;
    count_motions(sums, "cycles", table.cycles);
    count_motions(sums, "modifiers", table.modifiers);
    for (const auto& [key, targets] : table.links) {
        sums[integers] += key;
        count_motions(sums, "link targets", targets);
    }
}

void count(Sums& sums, const dat::SceneryList& list) {
    sums["objects"] += list.objects.size();
    for (const dat::SceneryObject& object : list.objects) {
        sums[integers] += sum32(object.model, object.align, object.orient, object.weenie);
        sums[floats] += sum64(object.frequency, object.base.origin.x, object.max_slope);
    }
}

void count(Sums& sums, const dat::Wave& wave) {
    sums["bytes"] += wave.data.size();
    sums["sum of header bytes"] += sum_of(wave.header);
}

void count(Sums& sums, const dat::SoundTable& table) {
    sums["sounds"] += table.sounds.size();
    sums[integers] += table.hash_key;
    for (const dat::SoundVariant& variant : table.defaults) {
        sums[integers] += bits(variant.wave);
        sums[floats] += bits(variant.volume);
    }
    for (const auto& [key, choices] : table.sounds) {
        sums[integers] += sum32(key, choices.unknown);
        for (const dat::SoundVariant& variant : choices.variants) {
            sums[integers] += bits(variant.wave);
            sums[floats] += sum64(variant.priority, variant.probability, variant.volume);
        }
    }
}

void count(Sums& sums, const dat::ParticleEmitter& emitter) {
    sums[integers] += sum32(emitter.unknown, emitter.emitter_type, emitter.particle_type, emitter.gfx_obj,
                            emitter.hardware_gfx_obj, emitter.max_particles, emitter.initial_particles,
                            emitter.total_particles, emitter.parent_local);
}

void count(Sums& sums, const dat::PhysicsScript& script) {
    sums["hooks"] += script.steps.size();
    for (const dat::ScriptStep& step : script.steps) sums[floats] += bits(step.start_time);
}

void count(Sums& sums, const dat::PhysicsScriptTable& table) {
    sums["effects"] += table.scripts.size();
    for (const auto& [key, choices] : table.scripts) {
        sums[integers] += key;
        for (const dat::ScriptChoice& choice : choices) {
            sums[integers] += bits(choice.script);
            sums[floats] += bits(choice.modifier);
        }
    }
}

void count(Sums& sums, const dat::CombatTable& table) {
    sums["maneuvers"] += table.maneuvers.size();
    for (const dat::CombatManeuver& move : table.maneuvers)
        sums[integers] += sum32(move.style, move.height, move.attack_type, move.min_skill, move.motion);
}

void count(Sums& sums, const dat::SpellTable& table) {
    sums["spells"] += table.spells.size();
    sums["sets"] += table.sets.size();
    for (const auto& [key, spell] : table.spells) {
        sums[integers] += sum32(key, spell.school, spell.icon, spell.category, spell.flags, spell.base_mana,
                                spell.power, spell.formula_version, spell.type, spell.meta_spell_id,
                                spell.caster_effect, spell.target_effect, spell.fizzle_effect,
                                spell.display_order, spell.non_component_target_type, spell.mana_modifier) +
                          sum_of(spell.components);
    }
}

void count(Sums& sums, const dat::SpellComponentTable& table) {
    sums["components"] += table.components.size();
}

void count(Sums& sums, const dat::StringTable& table) {
    sums["entries"] += table.strings.size();
    for (const auto& [key, entry] : table.strings) {
        sums["strings"] += entry.pieces.size();
        sums["variables"] += entry.variables.size();
    }
}

void count(Sums& sums, const dat::MasterProperty& list) {
    sums["properties"] += list.properties.size();
    sums["names"] += list.names.size();
}

void count(Sums& sums, const dat::Property& property) {
    ++sums["properties"];
    if (const auto* items = std::get_if<std::vector<dat::Property>>(&property.value)) {
        for (const dat::Property& item : *items) count(sums, item);
    } else if (const auto* members = std::get_if<dat::PropertyTable>(&property.value)) {
        for (const auto& [key, member] : *members) count(sums, member);
    }
}

void count(Sums& sums, const dat::ElementState& state) {
    sums["media steps"] += state.media.size();
    for (const auto& [key, property] : state.properties) count(sums, property);
}

void count(Sums& sums, const dat::LayoutElement& element) {
    ++sums["elements"];
    sums["states"] += element.states.size();
    count(sums, element.base_state);
    for (const auto& [key, state] : element.states) count(sums, state);
    for (const auto& [key, child] : element.children) count(sums, child);
}

void count(Sums& sums, const dat::Layout& layout) {
    for (const auto& [key, element] : layout.elements) count(sums, element);
}

template <class Record>
void decode_and_count(Sums& sums, ByteView bytes, const dat::PropertyTypes& types) {
    const auto record = [&] {
        if constexpr (std::same_as<Record, dat::Layout>) {
            return dat::decode<Record>(bytes, types);
        } else {
            return dat::decode<Record>(bytes);
        }
    }();
    if (!record) return;
    ++sums["records"];
    count(sums, *record);
}

template <class... Records>
auto counters_of() {
    return std::map<std::string_view, void (*)(Sums&, ByteView, const dat::PropertyTypes&)>{
        {Records::kind.name, decode_and_count<Records>}...};
}

void count_dat(const dat::Container& container, dat::DatKind file, std::span<const dat::Entry> entries,
               Census& census) {
    using namespace dat;
    const auto counters =
        counters_of<Landblock, LandblockInfo, EnvCell, GfxObj, Environment, Setup, DegradeTable, Surface,
                    SurfaceTexture, RenderSurface, Palette, PaletteSet, ClothingTable, Animation, MotionTable,
                    SceneryList, Wave, SoundTable, ParticleEmitter, PhysicsScript, PhysicsScriptTable,
                    CombatTable, SpellTable, SpellComponentTable, StringTable, MasterProperty, Layout>();
    const auto types = PropertyTypes::of(container);
    std::mutex mutex;
    const auto count_batch = [&](std::size_t first, std::size_t end) {
        std::map<std::string_view, Sums> subjects;
        Sums& directory = subjects["directory"];
        Bytes scratch;
        for (const Entry& entry : entries.subspan(first, end - first)) {
            ++directory["entries"];
            directory["sum of ids"] += entry.id;
            directory["sum of sizes"] += entry.size;
            const auto* codec = dat::detail::record_codec(file, entry.id);
            const auto counter = codec != nullptr ? counters.find(codec->kind.name) : counters.end();
            if (counter == counters.end()) continue;
            if (const auto bytes = container.read(entry, scratch); bytes && codec->check_id(entry.id, *bytes))
                counter->second(subjects[counter->first], *bytes, types);
        }
        const std::scoped_lock lock{mutex};
        for (const auto& [subject, sums] : subjects) {
            for (const auto& [name, sum] : sums) census[{file, subject}][name] += sum;
        }
    };
    constexpr std::size_t batch = 256;
    acdream::detail::parallel_for(fmt::format("{} sums", name_of(file)), entries.size(), batch, count_batch);
}

}  // namespace

void count_records(const dat::Dats& dats, Census& census) {
    for (const dat::DatKind file : all_dats) {
        if (const dat::Container* container = dats.container(file))
            count_dat(*container, file, entries_of(dats, file), census);
    }
}

}  // namespace acdream::game::check
