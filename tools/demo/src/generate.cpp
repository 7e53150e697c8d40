#include <acdream/demo/generate.hpp>

#include "extension.hpp"
#include "gear/gear.hpp"
#include "kit/catalog.hpp"
#include "land/region.hpp"
#include "land/terrain.hpp"
#include "nature/flora.hpp"
#include "rules/tables.hpp"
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

/// A mistyped folder must not cost someone their game.
Result<> check_nothing_is_lost(const std::filesystem::path& folder) {
    if (holds_demo_portal(folder)) return {};
    for (const DatKind kind : {DatKind::portal, DatKind::cell, DatKind::language})
        if (const auto path = dat::find_dat(folder, kind))
            return fail("{}: is not part of a demo world; remove it, or name another folder", path->string());
    return {};
}

}  // namespace

Result<> generate(const std::filesystem::path& folder, const Options& options) {
    return generate(folder, options, [](Catalog&, Infos&) {});
}

Result<> generate(const std::filesystem::path& folder, const Options& options, const Extension& extend) {
    if (options.size < 1 || options.size > map_blocks)
        return fail("the size is {}, but must be from 1 to {}", options.size, map_blocks);
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail("{}: cannot be made a folder: {}", folder.string(), error.message());
    if (auto safe = check_nothing_is_lost(folder); !safe) return safe;

    Catalog catalog;
    const Flora flora = add_flora(catalog);
    add_region(catalog, flora);
    Infos infos = add_settlements(catalog, flora);
    extend(catalog, infos);
    add_landblocks(catalog, options, infos);
    add_rules(catalog);
    add_gear(catalog);
    return catalog.save(folder);
}

}  // namespace acdream::demo
