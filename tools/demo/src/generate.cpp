#include <acdream/demo/generate.hpp>

#include "kit/catalog.hpp"
#include "land/region.hpp"
#include "land/terrain.hpp"
#include "nature/flora.hpp"
#include "town/settlements.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/dat/region.hpp>

#include <system_error>

namespace acdream::demo {
namespace {

/// A mistyped folder must not cost someone their game.
bool holds_other_dats(const std::filesystem::path& folder) {
    const auto dats = dat::Dats::open(folder);
    if (!dats) return false;
    const auto region = dats->load(dat::region_id);
    return !region || region->name != region_name;
}

}  // namespace

Result<> generate(const std::filesystem::path& folder, const Options& options) {
    if (options.size < 1 || options.size > map_blocks)
        return fail("the size is {}, but must be from 1 to {}", options.size, map_blocks);
    if (holds_other_dats(folder))
        return fail("{}: holds dats that are not a demo world; name another folder", folder.string());
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail("{}: {}", folder.string(), error.message());

    Catalog catalog;
    const Flora flora = add_flora(catalog);
    add_region(catalog, flora);
    add_landblocks(catalog, options, add_settlements(catalog, flora));
    return catalog.save(folder);
}

}  // namespace acdream::demo
