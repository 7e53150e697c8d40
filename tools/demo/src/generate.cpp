#include <acdream/demo/generate.hpp>

#include "authoring/dat_builder.hpp"
#include "extension.hpp"
#include "gear/gear.hpp"
#include "rules/tables.hpp"
#include "scenery/flora.hpp"
#include "terrain/landblocks.hpp"
#include "terrain/region.hpp"
#include "town/settlements.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/dat/region.hpp>

#include <system_error>

namespace acdream::demo {
namespace {

using dat::DatKind;

bool holds_demo_portal(const std::filesystem::path& folder) {
    const auto path = dat::find_dat(folder, DatKind::portal);
    if (!path) return false;
    const auto portal = dat::Container::open(*path);
    if (!portal) return false;
    const auto bytes = portal->read(dat::region_id.value);
    if (!bytes) return false;
    const auto region = dat::decode<dat::Region>(*bytes);
    return region && region->name == region_name;
}

/// Fails if the folder holds dats that are not a demo world, so that a mistyped folder loses nothing.
Result<> check_no_other_dats(const std::filesystem::path& folder) {
    if (holds_demo_portal(folder)) return {};
    for (const DatKind kind : {DatKind::portal, DatKind::cell, DatKind::language})
        if (const auto path = dat::find_dat(folder, kind))
            return fail("{}: is not part of a demo world; remove it, or name another folder", path->string());
    return {};
}

}  // namespace

Result<> generate(const std::filesystem::path& folder, const Options& options) {
    return generate(folder, options, [](DatBuilder&, LandblockInfos&) {});
}

Result<> generate(const std::filesystem::path& folder, const Options& options, const Extension& extend) {
    if (options.size < 1 || options.size > map_blocks)
        return fail("the size is {}, but must be from 1 to {}", options.size, map_blocks);
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail("{}: cannot be made a folder: {}", folder.string(), error.message());
    if (auto safe = check_no_other_dats(folder); !safe) return safe;

    DatBuilder dats;
    const Flora flora = add_flora(dats);
    add_region(dats, flora);
    LandblockInfos infos = add_settlements(dats, flora);
    extend(dats, infos);
    add_landblocks(dats, options, infos);
    add_rules(dats);
    add_gear(dats);
    return dats.save(folder);
}

}  // namespace acdream::demo
