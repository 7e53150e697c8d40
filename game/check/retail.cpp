#include "retail.hpp"

#include "entries.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace acdream::game::check {
namespace {

using enum dat::DatKind;

// The figures are those of OpenAC's tests on the retail dats (crates/ac-dat/tests/retail_*.rs).

Census published_directories() {
    const auto directory = [](std::uint64_t entries, std::uint64_t ids, std::uint64_t sizes) {
        return Sums{{"entries", entries}, {"sum of ids", ids}, {"sum of sizes", sizes}};
    };
    return {{{portal, "directory"}, directory(79'694, 12'954'366'271'963, 852'004'981)},
            {{cell, "directory"}, directory(805'348, 885'331'203'500'348, 210'460'134)},
            {{highres, "directory"}, directory(2'295, 235'257'826'768, 130'328'616)},
            {{language, "directory"}, directory(118, 70'111'925'641, 700'113)}};
}

// clang-format off
Census published_geometry() {
    return {
        {{cell, "LandBlock"}, {{"records", 65'025}, {"with objects", 5'346}, {"sum of heights", 121'748'928},
            {"sum of terrain words", 31'651'457'476}}},
        {{cell, "LandBlockInfo"}, {{"records", 5'346}, {"cells", 729'888}, {"objects", 42'942},
            {"buildings", 6'979}, {"portals", 16'937}, {"restrictions", 7'140}}},
        {{cell, "EnvCell"}, {{"records", 734'976}, {"surfaces", 3'881'969}, {"portals", 1'867'699},
            {"visible cells", 56'600'648}, {"objects", 597'863}, {"restricted", 103'766},
            {"seen outside", 61'702}, {"float checksum", 3'350'201'757'555'273},
            {"integer checksum", 223'602'620'109'315}}},
        {{portal, "Environment"}, {{"records", 772}, {"structures", 3'168}, {"vertices", 45'800},
            {"UVs", 78'548}, {"polygons", 38'189}, {"physics polygons", 30'726}, {"portals", 7'997},
            {"cell BSP nodes", 21'919}, {"physics BSP nodes", 47'894}, {"drawing BSP nodes", 16'643},
            {"BSP leaves", 25'531}, {"BSP polygons", 61'107}, {"BSP portals", 0},
            {"float checksum", 242'294'764'889'394}, {"integer checksum", 6'511'912'983}}},
        {{portal, "GfxObj"}, {{"records", 15'318}, {"surfaces", 33'655},
            {"sum of surface ids", 4'517'189'281'772}, {"vertices", 615'119}, {"UVs", 1'077'669},
            {"polygons", 869'312}, {"physics polygons", 115'159}, {"polygon corners", 3'130'393},
            {"front UV indices", 2'734'851}, {"back UV indices", 36}, {"with a degrade table", 4'131},
            {"physics BSP nodes", 250'638}, {"drawing BSP nodes", 663'131}, {"BSP leaves", 125'948 + 84'948},
            {"BSP polygons", 115'158 + 846'311}, {"BSP portals", 910}}},
        {{portal, "Setup"}, {{"records", 5'935}, {"parts", 22'960}, {"placements", 19'466}, {"hooks", 0},
            {"lights", 608}}},
        {{portal, "GfxObjDegradeInfo"}, {{"records", 4'131}, {"levels", 14'344},
            {"sum of model ids", 171'435'610'537}, {"sum of modes", 16'928},
            {"float checksum", 40'875'820'483'274}}},
        {{portal, "Scene"}, {{"records", 179}, {"objects", 1'167}, {"float checksum", 4'959'599'954'196},
            {"integer checksum", 32'969'515'353}}},
    };
}

Census published_surfaces() {
    return {
        {{portal, "Surface"}, {{"records", 6'152}, {"sum of flags", 13'386'345},
            {"sum of texture ids", 503'286'005'590}, {"sum of palette ids", 0},
            {"sum of colours", 655'685'763'174}, {"translucency checksum", 275'483'055'869},
            {"luminosity checksum", 807'011'010'504}, {"diffuse checksum", 6'549'966'507'245}}},
        {{portal, "SurfaceTexture"}, {{"records", 7'221}, {"images", 10'245},
            {"sum of image ids", 1'031'505'938'734}}},
        {{portal, "RenderSurface"}, {{"records", 20'684}, {"sum of widths", 1'699'194},
            {"sum of heights", 1'710'713}, {"sum of formats", 1'749'157'732'944}, {"bytes", 605'978'157},
            {"sum of palette ids", 281'062'801'779}, {"sum of bytes", 52'329'243'894}}},
        {{highres, "RenderSurface"}, {{"records", 2'294}, {"sum of widths", 469'120},
            {"sum of heights", 516'736}, {"sum of formats", 816'919'499'070}, {"bytes", 130'268'416},
            {"sum of palette ids", 86'105'499'606}, {"sum of bytes", 8'766'013'741}}},
        {{portal, "Palette"}, {{"records", 4'521}, {"colours", 9'259'008},
            {"sum of colours", 39'652'977'767'096'732}}},
        {{portal, "PalSet"}, {{"records", 2'681}, {"palettes", 5'038},
            {"sum of palette ids", 338'124'116'919}}},
        {{portal, "ClothingTable"}, {{"records", 1'917}, {"bodies", 15'803}, {"dyes", 18'742},
            {"sum of keys", 530'341'845'481}, {"part checksum", 775'928'287'477},
            {"texture checksum", 6'849'456'218'977}, {"range checksum", 98'242'984},
            {"sum of palette set ids", 6'464'871'470'424}}},
    };
}

Census published_behaviour() {
    return {
        {{portal, "Animation"}, {{"records", 2'066}, {"parts", 44'142}, {"root frames", 9'878},
            {"frames", 95'006}, {"hooks", 6'419}, {"float checksum", 6'050'853'782'724'954}}},
        {{portal, "MotionTable"}, {{"records", 436}, {"styles", 1'287}, {"cycles", 18'451},
            {"modifiers", 1'222}, {"link targets", 42'537}, {"clips", 79'162},
            {"float checksum", 117'832'409'979'700}, {"integer checksum", 44'382'335'134'662}}},
        {{portal, "Wave"}, {{"records", 786}, {"bytes", 52'397'474}, {"sum of header bytes", 214'484}}},
        {{portal, "SoundTable"}, {{"records", 190}, {"sounds", 4'184}, {"float checksum", 13'376'753'677'244},
            {"integer checksum", 702'129'851'850}}},
        {{portal, "ParticleEmitter"}, {{"records", 2'051}, {"integer checksum", 61'628'659'163}}},
        {{portal, "PhysicsScript"}, {{"records", 4'248}, {"hooks", 12'268},
            {"float checksum", 9'743'704'462'169'473'024U}}},
        {{portal, "PhysicsScriptTable"}, {{"records", 164}, {"effects", 11'427},
            {"float checksum", 24'476'083'290'116}, {"integer checksum", 26'813'161'537'969}}},
        {{portal, "CombatTable"}, {{"records", 71}, {"maneuvers", 886},
            {"integer checksum", 2'140'505'049'268}}},
        {{portal, "SpellTable"}, {{"spells", 6'266}, {"sets", 139}, {"integer checksum", 631'186'387'752}}},
        {{portal, "SpellComponentTable"}, {{"components", 163}}},
        {{language, "StringTable"}, {{"records", 15}, {"entries", 6'899}, {"strings", 7'050},
            {"variables", 151}}},
        {{portal, "MasterProperty"}, {{"properties", 383}, {"names", 384}}},
        {{language, "LayoutDesc"}, {{"records", 101}, {"elements", 2'162}, {"states", 1'142},
            {"properties", 5'033}, {"media steps", 2 + 3 + 2 + 101 + 1'310 + 2 + 6 + 13 + 3 + 3 + 6}}},
    };
}
// clang-format on

Census published_pixels() {
    const auto images = [](std::uint64_t count, std::uint64_t hash) {
        return Sums{{"images", count}, {"pixel hash", hash}};
    };
    return {{{highres, "A8R8G8B8"}, images(3, 0x54FD'BBC1'BF5F'B9DE)},
            {{highres, "LSCAPE_ALPHA"}, images(8, 0x3E20'5AC9'F18B'AF2E)},
            {{highres, "DXT1"}, images(986, 0x11CD'3246'91A4'DECB)},
            {{highres, "DXT5"}, images(1, 0xEE0E'34F1'4C5E'D282)},
            {{highres, "INDEX16"}, images(1'283, 0xD0BC'CEE6'A033'C517)},
            {{highres, "R8G8B8"}, images(13, 0x8267'8CC9'4A0B'BE5D)},
            {{portal, "A4R4G4B4"}, images(2, 0xA3E6'F9F4'C67B'4D89)},
            {{portal, "A8"}, images(86, 0x7397'939C'9B3A'618A)},
            {{portal, "A8R8G8B8"}, images(12'984, 0xBCDF'DBDA'78B9'01CC)},
            {{portal, "LSCAPE_ALPHA"}, images(16, 0x8C05'A616'E7BC'FD5C)},
            {{portal, "LSCAPE_R8G8B8"}, images(33, 0x83B6'9B88'1170'F4D5)},
            {{portal, "DXT1"}, images(1'971, 0x7369'0F3C'D600'8018)},
            {{portal, "DXT3"}, images(5, 0x175A'948C'5840'3D88)},
            {{portal, "DXT5"}, images(127, 0x7A4B'6EF0'529D'C7CA)},
            {{portal, "INDEX16"}, images(4'182, 0xD816'E350'F282'A997)},
            {{portal, "P8"}, images(6, 0xDCDC'5895'E4E8'8618)},
            {{portal, "R5G6B5"}, images(3, 0xAB99'297E'8C86'16AB)},
            {{portal, "R8G8B8"}, images(1'190, 0x758E'CF78'6FA1'DF91)},
            // Correct JPEG decoders differ in their low bits, so that hash is not compared.
            {{portal, "JPEG"}, {{"images", 79}}}};
}

std::uint64_t figure_of(const Census& census, const Census::key_type& subject, std::string_view name) {
    const auto sums = census.find(subject);
    return sums != census.end() && sums->second.contains(name) ? sums->second.at(name) : 0;
}

}  // namespace

std::uint32_t retail_iteration(dat::DatKind file) {
    switch (file) {
    case portal: return 2072;
    case highres: return 497;
    case language: return 994;
    default: return 982;
    }
}

bool is_last_retail(const dat::Dats& dats) {
    return std::ranges::all_of(all_dats, [&](dat::DatKind file) {
        return dats.container(file) == nullptr || dats.iteration(file) == retail_iteration(file);
    });
}

Census retail_census() {
    Census all = published_directories();
    for (const auto part : {published_geometry, published_surfaces, published_behaviour, published_pixels})
        all.merge(part());
    return all;
}

Section compare_census(const dat::Dats& dats, const Census& ours, const Census& published) {
    Section section;
    std::size_t compared = 0, equal = 0;
    for (const dat::DatKind file : all_dats) {
        if (dats.container(file) == nullptr) {
            section.notes.add(fmt::format("there is no {} dat, so its figures are skipped", name_of(file)));
            continue;
        }
        for (const auto& [subject, sums] : published) {
            if (subject.first != file) continue;
            // One line for each subject, so that one fault does not crowd the others out of the report.
            std::string differences;
            for (const auto& [name, expected] : sums) {
                const std::uint64_t found = figure_of(ours, subject, name);
                ++compared;
                equal += found == expected ? 1 : 0;
                if (found == expected) continue;
                differences += name == "pixel hash"
                                   ? fmt::format("; {} {:#x}, published {:#x}", name, found, expected)
                                   : fmt::format("; {} {}, published {}", name, found, expected);
            }
            if (differences.empty()) continue;
            section.failures.add(
                fmt::format("{} {}: {}", name_of(file), subject.second, differences.substr(2)));
            if (subject.second == "directory") {
                section.notes.add(
                    fmt::format("the {} dat has retail's iteration but other entries: it may be "
                                "edited or incomplete",
                                name_of(file)));
            }
        }
    }
    section.summary = fmt::format("{} of {} counts, sums and pixel hashes are as published", equal, compared);
    return section;
}

}  // namespace acdream::game::check
